"""The GM's own rulings in this game: conditions, modifiers, spells out of turn, and care after a fight."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, members, only
from gunbai.core.table_contract.forms import Answers, Field, Form, Number, Select, Switch, Text
from gunbai.errors import BadInput
from gunbai.locale import N_, listed, translator
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.narration.refusals import explain
from gunbai.sword_world.rules.basics.effect_changes import inflict
from gunbai.sword_world.rules.basics.wounds import kill, survives_death_check
from gunbai.sword_world.rules.magic.casting import cast_on
from gunbai.sword_world.rules.magic.operations import asks_for_points
from gunbai.sword_world.rules.magic.requirements import cost_refusal
from gunbai.sword_world.rules.magic.spell_numbers import is_area
from gunbai.sword_world.rules.sequence import recovery
from gunbai.sword_world.rules.sequence.action_events import expansions_of
from gunbai.sword_world.rules.sequence.carrying_on import goes_on
from gunbai.sword_world.rules.sequence.opening import check_monster, unchecked_foes
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.condition_book import bundled_conditions, situations
from gunbai.sword_world.state.abilities import (
    SELF,
    TOUCH,
    UNTIL_DISPELLED,
    Effect,
    Kind,
    Resist,
    Spell,
    Step,
    Tie,
    ending_in_effect,
)
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.events import Acted
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Intent
from gunbai.sword_world.state.terms import (
    BOUND,
    CHARMED,
    ENTANGLED,
    POISONED,
    SEIZED,
    STUCK,
    SWALLOWED,
    Action,
    School,
)
from gunbai.sword_world.table_adapter.composing import chosen_spell, points_field, spell_field, targets_field
from gunbai.sword_world.table_adapter.rulings import at_once
from gunbai.sword_world.tactics import care

_ = translator("sword_world")

TITLES = {
    "condition": N_("Add a condition"),
    "modifier": N_("Give a modifier"),
    "cast": N_("Cast a spell now"),
    "improvise": N_("Improvise a spell"),
    "identify": N_("Monster check"),
    "death-check": N_("Death check"),
    "kill": N_("Declare dead"),
    "first-aid": N_("First aid (30 minutes)"),
    "tend": N_("Tend the wounded"),
    "linger": N_("Ten minutes pass"),
    "camp": N_("Take a rest"),
    "hour": N_("An hour passes"),
    "sleep": N_("Six hours’ sleep"),
    "rest": N_("Days of rest"),
}
SECRET = ("condition", "modifier", "death-check", "kill", "first-aid")
MODIFIERS = {
    "attack": N_("Attack"),
    "evasion": N_("Evasion"),
    "mind_resistance": N_("Mind resistance"),
    "dexterity": N_("Dexterity"),
    "agility": N_("Agility"),
    "strength": N_("Strength"),
    "ward": N_("Damage taken off"),
}
IMPROVISED_KINDS = (Kind.DAMAGE, Kind.MIND_DAMAGE, Kind.HEAL, Kind.EFFECT)
NO_CONDITION = "none"


@cache
def _conditions() -> dict[str, Effect]:
    book = bundled_conditions()
    bare = {names[0]: Effect(names[0], bit) for bit, names in words.CONDITIONS.spellings.items()}
    return bare | {label: book[label] for label in (*situations(), "surprised", "poisoned")}


def forms(battle: Battle, who: int | None) -> list[Form]:
    found = _for_everyone(battle) if who is None else _for_one(battle, battle.fighters[who])
    return [
        Form(key, _(TITLES[key]), tuple(fields), partial(_unused, battle, who, key)) for key, fields in found
    ]


def _unused(battle: Battle, who: int | None, form: str, answers: Answers) -> list[str]:
    if form == "cast" and who is not None:
        spell = chosen_spell(battle.fighters[who], answers)
        return _unfit(count=asks_for_points(spell), targets=not _is_on_self(spell))
    if form == "condition":
        effect = _conditions().get(answers["condition"], Effect(""))
        return _unfit(value=_has_target_number(effect), source=_has_source(effect))
    if form != "improvise":
        return []
    return _unfit(key=answers["kind"] != Kind.EFFECT.value, rounds=answers["condition"] != NO_CONDITION)


def _unfit(**fits: bool) -> list[str]:
    return [key for key, fit in fits.items() if not fit]


def _is_on_self(spell: Spell) -> bool:
    return spell.range == SELF and not is_area(spell)


def _has_source(effect: Effect) -> bool:
    return effect.conditions & (CHARMED | SWALLOWED) != 0


def _has_target_number(effect: Effect) -> bool:
    return effect.conditions & (BOUND | STUCK | ENTANGLED | SEIZED | POISONED) != 0


def _for_everyone(battle: Battle) -> Iterator[tuple[str, list[Field]]]:
    if battle.outcome is not Outcome.UNDECIDED:
        yield "tend", []
        if _is_anyone_ailing(battle):
            yield "linger", []
        minutes = Number("minutes", _("Minutes"), 1, 365 * recovery.DAY, recovery.SLEEP)
        yield "camp", [minutes, Switch("untended", _("With no first aid or healing"))]
        yield "hour", []
        yield "sleep", []
        yield "rest", [Number("days", _("Days"), 1, 365, 1)]


def _is_anyone_ailing(battle: Battle) -> bool:
    party = recovery.living(battle, battle.party)
    return any(goes_on(battle, one, active) for one in party for active in one.effects)


def _for_one(battle: Battle, fighter: Fighter) -> Iterator[tuple[str, list[Field]]]:
    if fighter.dead:
        return
    label = Wording(battle).label
    conditions = {key: label(key) for key in _conditions()}
    rounds = Number("rounds", _("Rounds (empty for no end)"), 1, 9999, None)
    strength = Number("value", _("Target number to break free or cure"), 0, 99, 10)
    foes = {str(who): battle.fighters[who].name for who in members(battle.foes_of(fighter) & battle.standing)}
    source = Select("source", _("By whom"), foes | {str(NOBODY): _("none")})
    yield "condition", [Select("condition", _("Condition"), conditions), rounds, strength, source]
    amounts = [Number(key, _(name), 0 if key == "ward" else -99, 99) for key, name in MODIFIERS.items()]
    yield "modifier", [Text("name", _("Name (optional)")), *amounts, rounds]
    if battle.standing & fighter.bit:
        everyone = [battle.fighters[who] for who in members(battle.party | battle.enemies)]
        here = sum(one.bit for one in everyone if one.is_on_field())
        targets = targets_field(battle, here)
        if fighter.sheet.spells:
            yield "cast", [spell_field(battle, fighter), targets, points_field()]
        yield "improvise", [*_improvised_fields(fighter, conditions), rounds, targets]
    if (
        battle.phase is not Phase.OPENING
        and not fighter.is_character
        and unchecked_foes(battle) & fighter.bit
    ):
        yield "identify", []
    if fighter.life <= 0:
        yield "death-check", []
        if battle.outcome is not Outcome.UNDECIDED:
            yield "first-aid", []
    yield "kill", []


def _improvised_fields(caster: Fighter, conditions: dict[str, str]) -> list[Field]:
    power = max((magic.power for magic in caster.sheet.magic), default=caster.sheet.level)
    elements = {names[0]: words.ELEMENTS.name(bit) for bit, names in words.ELEMENTS.spellings.items()}
    return [
        Text("name", _("Name"), _("improvised spell")),
        Select("kind", _("Kind"), {kind.value: words.SPELL_KINDS.label(kind) for kind in IMPROVISED_KINDS}),
        Number("key", _("Key"), 0, 100, 10),
        Number("power", _("Magic power"), 0, 99, min(power, 99)),
        Number("cost", _("Cost in mind points"), 0, 999),
        Select("element", _("Element"), {"none": _("none"), **elements}),
        Select("condition", _("Condition"), {NO_CONDITION: _("none"), **conditions}),
    ]


def submit(battle: Battle, who: int | None, form: str, answers: Answers) -> None:
    with at_once(battle):
        if who is not None:
            _rule_on(battle, battle.fighters[who], form, answers)
        elif form in ("tend", "linger"):
            care.recover(battle, form == "tend")
        elif form == "camp":
            if not answers["untended"]:
                care.tend(battle)  # first aid comes before the hours' death checks
            care.take_rest(battle, answers["minutes"], not answers["untended"])
        elif form == "hour":
            recovery.pass_an_hour(battle)
        elif dying := recovery.too_hurt_to_rest(battle):
            message = _("{who} may still die. Give first aid or healing, or let the hours pass one by one.")
            raise BadInput(message.format(who=dying[0].name))
        else:
            recovery.rest_on(battle, answers["days"] * recovery.DAY if form == "rest" else recovery.SLEEP)


def _rule_on(battle: Battle, fighter: Fighter, form: str, answers: Answers) -> None:
    match form:
        case "condition":
            effect = _conditions()[answers["condition"]]
            value = answers["value"] if _has_target_number(effect) else 0
            source = int(answers["source"]) if _has_source(effect) else NOBODY
            if source != NOBODY:
                effect = replace(effect, tie=Tie.SOURCE)
            inflict(battle, fighter, ActiveEffect(effect, _ends(battle, answers), source, value))
        case "modifier":
            inflict(battle, fighter, ActiveEffect(_modifier(answers), _ends(battle, answers)))
        case "cast":
            _cast(battle, fighter, chosen_spell(fighter, answers), answers, int(answers["spell"]))
        case "improvise":
            _cast(battle, fighter, _improvised(answers), answers, DEFAULT)
        case "identify":
            check_monster(battle, fighter)
        case "first-aid":
            recovery.give_first_aid(battle, fighter)
        case _:
            if form == "kill" or not survives_death_check(battle, fighter):
                kill(battle, fighter)


def _modifier(answers: Answers) -> Effect:
    """With no name it goes by its amounts, so that it does not replace a different one."""
    amounts = {key: answers[key] for key in MODIFIERS if answers[key]}
    name = listed([f"{_(MODIFIERS[key])} {amount:+}" for key, amount in amounts.items()])
    return Effect(answers["name"] or name or _("GM’s modifier"), **amounts)


def _ends(battle: Battle, answers: Answers) -> int:
    """The present round is the first of them."""
    rounds: int | None = answers["rounds"]
    return NEVER if rounds is None else (max(battle.round, 1) + rounds) * MOMENTS_IN_ROUND - 1


def _improvised(answers: Answers) -> Spell:
    kind, effect = Kind(answers["kind"]), _conditions().get(answers["condition"])
    if kind is Kind.EFFECT and effect is None:
        raise BadInput(_("Pick the condition that the spell brings."))
    return Spell(
        answers["name"],
        School.INNATE,
        level=1,
        cost=answers["cost"],
        steps=ending_in_effect([Step(kind, answers["key"])], effect),
        range=TOUCH,
        resist={Kind.HEAL: Resist.NONE, Kind.EFFECT: Resist.NEGATES}.get(kind, Resist.REDUCES),
        helpful=kind is Kind.HEAL,
        element=words.ELEMENTS.get(answers["element"]) or 0,
        effect=effect,
        rounds=answers["rounds"] or UNTIL_DISPELLED,
        power=answers["power"],
    )


def _cast(battle: Battle, caster: Fighter, spell: Spell, answers: Answers, number: int) -> None:
    """Out of turn, at any range, and on just those whom the GM names. It is paid for and rolled as usual.

    `number` is its place on the sheet, or DEFAULT for one that is improvised.
    """
    targets = [caster.index] if _is_on_self(spell) else [int(who) for who in answers["targets"]]
    if not targets:
        raise BadInput(_("Pick at least one target."))
    others = tuple(targets[1:]) if number != DEFAULT and not is_area(spell) else ()
    intent = Intent(Action.CAST, targets[0], others=others, spell=number, count=answers.get("count", 1))
    if (refusal := cost_refusal(caster, spell, intent)) is not None:
        raise BadInput(explain(Wording(battle), caster.index, refusal))
    battle.log.emit(
        Acted(
            caster.index, Action.CAST.value, tuple(targets), (spell.name,), expansions=expansions_of(intent)
        )
    )
    cast_on(battle, caster, spell, intent, sum(map(only, targets)))
