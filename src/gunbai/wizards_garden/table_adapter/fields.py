"""The parts of forms that describe an effect or a spell, and what their answers come to."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from gunbai.core.group import Group, members, only
from gunbai.core.table_contract.forms import Answers, Field, Number, Select, SelectMany, Switch, Text
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.problems import problems_in
from gunbai.schema.words import Vocabulary
from gunbai.wizards_garden.narration.phrases import name_of
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.abilities import MOST_ROUNDS
from gunbai.wizards_garden.schema.orders import Improvisation
from gunbai.wizards_garden.schema.powers import EFFECTS_OF_KEY, HARMFUL, LASTING, EffectModel
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.sheets import Power, Sheet
from gunbai.wizards_garden.state.terms import Effect, Nature
from gunbai.wizards_garden.table_adapter.own_conditions import as_written_out, own_condition_names

_ = translator("wizards_garden")

SomeModel = TypeVar("SomeModel", bound=EffectModel)

USUAL = "usual"  # as on a sheet that leaves the key out
EFFECTS_OF_FIELD = {
    **EFFECTS_OF_KEY,
    "duration": LASTING,
    "impact": (Effect.DAMAGE, Effect.HEALING, *LASTING),
    "nature": (*HARMFUL, Effect.WARD),
    "delivery": HARMFUL,
    "total": HARMFUL,
    "technique": HARMFUL,
}


def options(vocabulary: Vocabulary[Any]) -> dict[str, str]:
    return {spellings[0]: vocabulary.name(meaning) for meaning, spellings in vocabulary.spellings.items()}


def _or_usual(vocabulary: Vocabulary[Any]) -> dict[str, str]:
    return {USUAL: _("as usual"), **options(vocabulary)}


def targets_field(battle: Battle) -> SelectMany:
    names = {str(who): battle.fighters[who].name for who in members(battle.present)}
    return SelectMany("targets", _("Targets"), names)


def targets_of(answers: Answers) -> Group:
    return sum(only(int(who)) for who in answers["targets"])


def power_field(label: str, powers: tuple[Power, ...]) -> Select:
    return Select("power", label, {str(power.slot): name_of(power) for power in powers})


def condition_field(battle: Battle) -> Select:
    return Select("condition", _("Condition"), options(words.CONDITIONS) | own_condition_names(battle))


def rounds_field() -> Number:
    return Number("duration", _("Rounds (empty for the whole fight)"), 1, MOST_ROUNDS, None)


def effect_fields(effects: Mapping[str, str]) -> list[Field]:
    return [
        Select("effect", _("Effect"), effects),
        Number("impact", _("Impact"), 0, 99, 2),
        Select("nature", _("Nature (for a ward, the one that it stops)"), _or_usual(words.NATURES)),
        Select("lowers", _("What a curse lowers"), options(words.STATS)),
        Select("aids", _("What a blessing aids"), options(words.AIDS)),
        rounds_field(),
    ]


def _techniques(caster: Sheet) -> dict[str, str]:
    """The caster's best comes first."""
    named = options(words.TECHNIQUES)
    if caster.wizardry is None:
        return named
    return dict(sorted(named.items(), key=lambda one: -getattr(caster.wizardry, one[0]).level))


def spell_fields(battle: Battle, caster: Sheet) -> list[Field]:
    mediums, effects = options(words.MEDIUMS), options(words.EFFECTS)
    del effects[Effect.ABILITY.value]  # it needs keys that the form does not have
    return [
        Text("name", _("Name")),
        Select("technique", _("Technique"), _techniques(caster)),
        Select("medium", _("Medium"), dict(reversed(mediums.items()))),
        *effect_fields(effects),
        Select("delivery", _("Sure-hit or aimed"), _or_usual(words.DELIVERIES)),
        condition_field(battle),
        Select("senses", _("Sense"), options(words.SENSES)),
        Switch("quick", _("Quick-cast")),
        targets_field(battle),
    ]


def unused(answers: Answers) -> set[str]:
    """A form has the keys of every effect. These do not go with the one picked."""
    effect = words.EFFECTS.get(answers.get("effect"))
    return {key for key, effects in EFFECTS_OF_FIELD.items() if effect is not None and effect not in effects}


def validated(model: type[SomeModel], answers: Answers, **more: Any) -> SomeModel:
    left_out = {"targets", *unused(answers)} - {"impact", "technique"}  # every spell states those two
    left_out |= {key for key in ("nature", "delivery") if answers.get(key) == USUAL}
    if words.EFFECTS.read(answers["effect"]) is Effect.WARD and "nature" in left_out:
        more["nature"] = Nature.PHYSICAL  # as armour
    given = {key: answer for key, answer in answers.items() if key not in left_out and answer != ""}
    try:
        return model.model_validate({**given, **more})
    except ValidationError as error:
        raise BadInput(*(problem.message for problem in problems_in(error))) from None


def improvised(battle: Battle, answers: Answers) -> Power:
    return as_written_out(battle, validated(Improvisation, answers, do="improvise").build_spell())
