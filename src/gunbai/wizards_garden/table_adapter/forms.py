"""The GM's own rulings in this game: conditions, modifiers, spells out of turn, and rolls called for."""

from collections.abc import Iterator
from dataclasses import replace

from gunbai.core.fight import Outcome
from gunbai.core.group import members
from gunbai.core.table_contract.forms import Answers, Field, Form, Number, Switch, Text
from gunbai.errors import BadInput
from gunbai.locale import N_, translator
from gunbai.wizards_garden.rules.actions import use_power
from gunbai.wizards_garden.rules.effects import begin_effect, check_falling
from gunbai.wizards_garden.rules.opening import identify_kind, parley
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.powers import EffectModel
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND, Battle
from gunbai.wizards_garden.state.events import AlreadyRunning
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Phase, Source
from gunbai.wizards_garden.table_adapter import fields
from gunbai.wizards_garden.table_adapter.own_conditions import as_written_out
from gunbai.wizards_garden.tactics.care import tend

_ = translator("wizards_garden")

TITLES = {
    "condition": N_("Add a condition"),
    "modifier": N_("Give a modifier"),
    "cast": N_("Cast a spell now"),
    "improvise": N_("Improvise a spell"),
    "parley": N_("Try a parley"),
    "tend": N_("Tend the wounded"),
    "identify": N_("Identification roll"),
}
SECRET = ("condition", "modifier")
MODIFIERS = (Effect.BLESSING, Effect.CURSE, Effect.WARD)
OUT_OF_TURN = {"medium": "sight", "quick": False}
WITHOUT_WIZARDRY = {"technique": "create"}


def _unused_in_condition(answers: Answers) -> set[str]:
    return {"condition"} if answers["name"] else {"disables"}


def _unused_in_modifier(answers: Answers) -> set[str]:
    """The GM's curse is not rolled, so only a ward has a nature."""
    return fields.unused(answers) | (set() if answers["effect"] == "ward" else {"nature"})


UNUSED = {"condition": _unused_in_condition, "modifier": _unused_in_modifier, "improvise": fields.unused}


def forms(battle: Battle, who: int | None) -> list[Form]:
    if who is None:
        return [] if battle.outcome is Outcome.UNDECIDED else [Form("tend", _(TITLES["tend"]), ())]
    found = [] if battle.fighters[who].dead else _for_one(battle, battle.fighters[who])
    return [Form(key, _(TITLES[key]), tuple(parts), UNUSED.get(key)) for key, parts in found]


def _for_one(battle: Battle, fighter: Fighter) -> Iterator[tuple[str, list[Field]]]:
    known = fields.condition_field(battle)
    other: list[Field] = [Text("name", _("Or another")), Switch("disables", _("That one stops every action"))]
    yield "condition", [known, *other, fields.rounds_field()]
    effects = {words.EFFECTS.spellings[effect][0]: words.EFFECTS.name(effect) for effect in MODIFIERS}
    yield "modifier", [Text("name", _("Name"), _("GM’s modifier")), *fields.effect_fields(effects)]
    if battle.standing & fighter.bit:
        if fighter.sheet.spells:
            yield "cast", [fields.power_field(_("Spell"), fighter.sheet.spells), fields.targets_field(battle)]
        yield "improvise", _improvised_fields(battle, fighter)
    if battle.phase is not Phase.AMBUSH:
        if (
            battle.outcome is Outcome.UNDECIDED
            and battle.party & battle.wizards & battle.able() & fighter.bit
        ):
            yield "parley", []
        if battle.enemies & ~battle.identified & fighter.bit:
            yield "identify", []


def _improvised_fields(battle: Battle, caster: Fighter) -> list[Field]:
    """Out of turn and at any range, a spell's medium and speed do not matter. A monster has no techniques."""
    idle = OUT_OF_TURN if caster.sheet.wizardry else {**OUT_OF_TURN, **WITHOUT_WIZARDRY}
    asked = [field for field in fields.spell_fields(battle, caster.sheet) if field.key not in idle]
    return asked if caster.sheet.wizardry else [*asked, Number("total", _("Fixed total"), 0, 99, 3)]


def submit(battle: Battle, who: int | None, form: str, answers: Answers) -> None:
    if who is None:
        tend(battle)
        return
    fighter = battle.fighters[who]
    if form == "condition":
        condition = answers["name"] or words.word_or_text(words.CONDITIONS, answers["condition"])
        stated = {**answers, "name": condition, "condition": condition, "effect": "condition", "impact": 0}
        _lay(battle, fighter, stated)
    elif form == "modifier":
        _lay(battle, fighter, answers)
    elif form == "cast":
        _cast(battle, fighter, fighter.sheet.powers[int(answers["power"])], answers)
    elif form == "parley":
        _parley(battle, fighter)
    elif form == "identify":
        _identify(battle, fighter)
    else:
        stated = {key: answer for key, answer in answers.items() if key != "total"}
        spell = fields.improvised(battle, {**OUT_OF_TURN, **WITHOUT_WIZARDRY, **stated})
        if "total" in answers:  # a monster has no techniques, so its magic is a special attack
            spell = replace(spell, source=Source.SPECIAL, total=answers["total"])
        _cast(battle, fighter, spell, answers)


def _parley(battle: Battle, speaker: Fighter) -> None:
    foes = [battle.fighters[who] for who in members(battle.enemies & battle.standing)]
    if all(foe.sheet.profile.hostility is None for foe in foes):
        raise BadInput(_("A parley is rolled against hostility, which no standing foe’s sheet gives."))
    ambushers = battle.surprisers & battle.enemies  # talking gives up only the party's own surprise
    parley(battle, speaker)
    battle.surprisers = ambushers


def _identify(battle: Battle, foe: Fighter) -> None:
    if foe.sheet.profile.fame is None:
        message = _("Identification is rolled against fame, which the sheet of {name} does not give.")
        raise BadInput(message.format(name=foe.name))
    identify_kind(battle, foe)


def _lay(battle: Battle, fighter: Fighter, answers: Answers) -> None:
    power = as_written_out(battle, fields.validated(EffectModel, answers).build(Source.SPELL))
    begin_effect(battle, fighter, power, max(battle.clock, TICKS_A_ROUND))
    battle.log.emit(AlreadyRunning(fighter.index, power))


def _cast(battle: Battle, caster: Fighter, spell: Power, answers: Answers) -> None:
    """Out of turn and at any range, but rolled as usual. Its targets fall or rise at once."""
    targets = fields.targets_of(answers)
    if not targets and spell.effect is not Effect.OTHER:
        raise BadInput(_("Pick at least one target."))
    unchecked, battle.unchecked = battle.unchecked & ~targets, 0
    use_power(battle, caster, spell, targets)
    check_falling(battle)
    battle.unchecked = unchecked
