"""Small pieces of text that the log, the labels and the sheets share."""

from collections.abc import Callable
from dataclasses import replace

from gunbai.locale import N_, current_language, listed, translator
from gunbai.schema.words import Vocabulary
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.events import Term, Total
from gunbai.wizards_garden.state.sheets import Power, Step
from gunbai.wizards_garden.state.terms import (
    EVERY_MANNER,
    INSTANT,
    ON_HIT,
    ON_ROUND_END,
    ON_STRUCK,
    WHOLE_FIGHT,
    Effect,
    Source,
)

_ = translator("wizards_garden")

RULE_NAMES = {
    "attack": N_("total"),
    "class": N_("class"),
    "accuracy": N_("accuracy"),
    "fixed-total": N_("fixed total"),
    "between-monsters": N_("between monsters"),
    "martial": N_("martial"),
    "lore": N_("lore"),
    "blessing": N_("blessing"),
    "curse": N_("curse"),
    "concealment": N_("concealed by"),
    "ability": "",
}
MOMENTS = {ON_HIT: N_("on a hit"), ON_STRUCK: N_("when struck"), ON_ROUND_END: N_("at the end of each round")}


def with_remarks(text: str, remarks: str) -> str:
    return text + _(" ({remarks})").format(remarks=remarks)


def labelled(label: str, number: object) -> str:
    return _("{label} {number}").format(label=label, number=number)


def points(halves: int) -> str:
    return f"{halves / 2:g}"


def rule_name(key: str) -> str:
    """What the rules call the value or modifier with this key."""
    if key in RULE_NAMES:
        return RULE_NAMES[key] and _(RULE_NAMES[key])
    if key.startswith("sense:"):
        return words.SENSES.name(words.SENSES.read(key.removeprefix("sense:")))
    if stat := words.STATS.get(key):
        return words.STATS.name(stat)
    if technique := words.TECHNIQUES.get(key):
        return words.TECHNIQUES.name(technique)
    return words.ABILITIES.name(key)


def total_text(total: Total, called: Callable[[str], str]) -> str:
    """`d100[23]/17 SL4 +3 (create) -4 (class) = 3`, or `evasion 6` for a fixed number."""
    terms = [
        replace(term, name=term.name and called(term.name))
        for term in total.terms
        if term.key != "success-level"
    ]
    if total.rolls:
        level = (total.halves - sum(term.halves for term in terms)) // 2
        rolled = _("d100[{rolls}]/{ability} SL{level}").format(
            rolls=",".join(map(str, total.rolls)), ability=total.ability, level=level
        )
        base = rolled if total.key == "attack" else f"{rule_name(total.key)} {rolled}"
    else:
        has_base = terms and terms[0].key not in ("curse", "blessing", "concealment", "ability")
        unmodified = total.halves - sum(term.halves for term in terms)
        first = terms.pop(0) if has_base else Term(total.key, "", unmodified)
        base = labelled(first.name or rule_name(first.key), points(first.halves))
    result = _("{total}").format(total=points(total.halves)) if total.rolls else points(total.halves)
    return " ".join([base, *map(_modifier, terms), "=", result]) if terms else base


def _modifier(term: Term) -> str:
    label = f"{rule_name(term.key)} {term.name}".strip()
    return _("{amount} ({label})").format(amount=f"{term.halves / 2:+g}", label=label)


def power_name(name: str) -> str:
    """A name of gunbai's own in the current language, and any other as it is."""
    if name in words.CONDITIONS.spellings:
        return words.CONDITIONS.name(name)
    return words.word_or_text(words.UNARMED, name) if name else _("improvised magic")


def name_of(power: Power) -> str:
    return power.english if power.english and current_language() == "en" else power_name(power.name)


def named(power: Power, particulars: str) -> str:
    return with_remarks(name_of(power), particulars)


def effect_text(power: Power) -> str:
    """What a power does and for how long, such as "ward 2 against heat, 3 rounds"."""
    lasting = power.duration != INSTANT or power.effect not in (Effect.DAMAGE, Effect.HEALING, Effect.RELEASE)
    is_permanent = power.source is Source.INNATE and power.effect is not Effect.CONDITION
    if not lasting or is_permanent or power.effect is Effect.OTHER:
        return what_it_does(power)
    return listed([what_it_does(power), duration_text(power.duration)])


def what_it_does(power: Power) -> str:
    remarks = listed(borne_phrases(power))
    return with_remarks(effect_name(power), remarks) if remarks else effect_name(power)


def borne_phrases(power: Power) -> list[str]:
    """What it does to its bearer. That of a bundled condition goes without saying."""
    phrases = []
    if power.disables:
        phrases += [] if power.condition in words.CONDITIONS.spellings else [_("cannot act")]
    elif power.forbids:
        phrases.append(_("forbids: {actions}").format(actions=_flags_text(words.ACTIONS, power.forbids)))
    if power.attack:
        phrases.append(_("{amount} to its attacks").format(amount=f"{power.attack:+}"))
    if power.hit_against:
        phrases.append(_("{amount} to attacks on it").format(amount=f"{power.hit_against:+}"))
    if power.out_of_reach_of:
        phrases.append(
            _("out of reach of {attacks}").format(attacks=_flags_text(words.MANNERS, power.out_of_reach_of))
        )
    for message, conditions in (
        (_("reached by {conditions}"), power.reached_by),
        (_("only under {conditions}"), power.only_while),
        (_("not under {conditions}"), power.unless),
    ):
        if conditions:
            phrases.append(message.format(conditions=_("/").join(map(power_name, conditions))))
    return phrases + [_trigger_text(trigger) for trigger in power.triggers]


def _flags_text(vocabulary: Vocabulary[int], flags: int) -> str:
    return _("/").join(vocabulary.name(flag) for flag in vocabulary if flags & flag == flag)


def _trigger_text(trigger: Step) -> str:
    moment = _(MOMENTS[trigger.when])
    if trigger.by != EVERY_MANNER:
        moment = with_remarks(moment, _flags_text(words.MANNERS, trigger.by))
    return _("{head}: {body}").format(head=moment, body=step_text(trigger))


def step_text(step: Step) -> str:
    power, text = step.power, what_it_does(step.power)
    if power.effect is Effect.RELEASE:
        return (_("{ending} on self") if step.to_self else _("{ending} on the other")).format(ending=text)
    if power.effect in (Effect.DAMAGE, Effect.HEALING):
        text = labelled(text, _("equal to the damage dealt") if step.by_dealt else power.impact)
    text = (_("{effect} to self") if step.to_self else _("{effect} to the other")).format(effect=text)
    if step.resistible:
        text = listed([text, labelled(_("impact"), power.impact)])
    return listed([text, duration_text(power.duration)]) if power.effect is Effect.CONDITION else text


def effect_name(power: Power) -> str:
    impact = power.impact
    senses = _("/").join(map(words.SENSES.name, power.senses))
    condition = (
        name_of(power)
        if power.condition == power.name
        else words.word_or_text(words.CONDITIONS, power.condition)
    )
    match power.effect:
        case Effect.WARD:
            natures = _("/").join(map(words.NATURES.name, power.stops))
            return _("ward {impact} against {natures}").format(impact=impact, natures=natures)
        case Effect.BLESSING:
            aided = words.word_or_text(words.AIDS, power.aided_name)
            return _("blessing {impact} on {attack}").format(impact=impact, attack=aided)
        case Effect.CURSE:
            return _("curse {impact} on {value}").format(impact=impact, value=words.STATS.name(power.lowers))
        case Effect.SENSING:
            return _("{senses} {impact}").format(impact=impact, senses=senses)
        case Effect.CONCEALMENT:
            return _("concealment {impact} from {senses}").format(impact=impact, senses=senses)
        case Effect.CONDITION | Effect.ABILITY:
            return condition
        case Effect.RELEASE:
            return _("ends {condition}").format(condition=condition)
        case _:
            return words.EFFECTS.name(power.effect)


def duration_text(duration: int) -> str:
    if duration == INSTANT:
        return _("for this step")
    if duration == WHOLE_FIGHT:
        return _("for the whole fight")
    return _("for 1 round") if duration == 1 else _("for {count} rounds").format(count=duration)
