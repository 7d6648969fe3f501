"""Small pieces of text that the log, the labels and the sheets share."""

from gunbai.locale import N_, listed, translator
from gunbai.wizards_garden import words
from gunbai.wizards_garden.events import Term, Total
from gunbai.wizards_garden.sheets import Power
from gunbai.wizards_garden.terms import INSTANT, WHOLE_FIGHT, Effect, Source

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
}


def with_remarks(text: str, remarks: str) -> str:
    return text + _(" ({remarks})").format(remarks=remarks)


def labelled(label: str, number: object) -> str:
    return _("{label} {number}").format(label=label, number=number)


def points(halves: int) -> str:
    return f"{halves / 2:g}"


def rule_name(key: str) -> str:
    """What the rules call the value or modifier with this key."""
    if key in RULE_NAMES:
        return _(RULE_NAMES[key])
    if key.startswith("sense:"):
        return words.SENSES.name(words.SENSES.read(key.removeprefix("sense:")))
    if stat := words.STATS.get(key):
        return words.STATS.name(stat)
    if technique := words.TECHNIQUES.get(key):
        return words.TECHNIQUES.name(technique)
    return words.ABILITIES.name(key)


def total_text(total: Total) -> str:
    """`d100[23]/17 SL4 +3 (create) -4 (class) = 3`, or `evasion 6` for a fixed number."""
    terms = [term for term in total.terms if term.key != "success-level"]
    if total.rolls:
        level = (total.halves - sum(term.halves for term in terms)) // 2
        rolled = _("d100[{rolls}]/{ability} SL{level}").format(
            rolls=",".join(map(str, total.rolls)), ability=total.ability, level=level
        )
        base = rolled if total.key == "attack" else f"{rule_name(total.key)} {rolled}"
    else:
        has_base = terms and terms[0].key not in ("curse", "blessing", "concealment")
        unmodified = total.halves - sum(term.halves for term in terms)
        first = terms.pop(0) if has_base else Term(total.key, "", unmodified)
        base = labelled(first.name or rule_name(first.key), points(first.halves))
    result = _("{total}").format(total=points(total.halves)) if total.rolls else points(total.halves)
    return " ".join([base, *map(_modifier, terms), "=", result]) if terms else base


def _modifier(term: Term) -> str:
    label = f"{rule_name(term.key)} {term.name}".strip()
    return _("{amount} ({label})").format(amount=f"{term.halves / 2:+g}", label=label)


def power_name(name: str) -> str:
    return words.word_or_text(words.UNARMED, name) if name else _("improvised magic")


def effect_text(power: Power) -> str:
    """What a power does and for how long, such as "ward 2 against heat, 3 rounds"."""
    lasting = power.duration != INSTANT or power.effect not in (Effect.DAMAGE, Effect.HEALING, Effect.RELEASE)
    if not lasting or power.source is Source.INNATE or power.effect is Effect.OTHER:
        return what_it_does(power)
    return listed([what_it_does(power), _duration_text(power.duration)])


def what_it_does(power: Power) -> str:
    impact = power.impact
    senses = _("/").join(map(words.SENSES.name, power.senses))
    condition = words.word_or_text(words.CONDITIONS, power.condition)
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
        case Effect.CONDITION:
            is_own_hold = power.disables and power.condition not in words.CONDITIONS.spellings
            return with_remarks(condition, _("cannot act")) if is_own_hold else condition
        case Effect.RELEASE:
            return _("ends {condition}").format(condition=condition)
        case _:
            return words.EFFECTS.name(power.effect)


def _duration_text(duration: int) -> str:
    if duration == INSTANT:
        return _("for this step")
    if duration == WHOLE_FIGHT:
        return _("for the whole fight")
    return _("for 1 round") if duration == 1 else _("for {count} rounds").format(count=duration)
