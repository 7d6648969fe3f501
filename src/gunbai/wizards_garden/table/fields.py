"""The parts of forms that describe an effect or a spell, and what their answers come to."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from gunbai.core.group import Group, members, only
from gunbai.core.tabletop.forms import Answers, Field, Number, Select, SelectMany, Switch, Text
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.problems import problems_in
from gunbai.schema.words import Vocabulary
from gunbai.wizards_garden import words
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.narration.phrases import power_name
from gunbai.wizards_garden.schema.orders import Improvisation
from gunbai.wizards_garden.schema.powers import LASTING, MOST_ROUNDS, EffectModel
from gunbai.wizards_garden.sheets import Power
from gunbai.wizards_garden.terms import Effect, Nature

_ = translator("wizards_garden")

SomeModel = TypeVar("SomeModel", bound=EffectModel)


def options(vocabulary: Vocabulary[Any]) -> dict[str, str]:
    return {spellings[0]: vocabulary.name(meaning) for meaning, spellings in vocabulary.spellings.items()}


def targets_field(battle: Battle) -> SelectMany:
    names = {str(who): battle.fighters[who].name for who in members(battle.present)}
    return SelectMany("targets", _("Targets"), names)


def targets_of(answers: Answers) -> Group:
    return sum(only(int(who)) for who in answers["targets"])


def power_field(label: str, powers: tuple[Power, ...]) -> Select:
    return Select("power", label, {str(power.slot): power_name(power.name) for power in powers})


def rounds_field() -> Number:
    return Number("duration", _("Rounds (empty for the whole fight)"), 1, MOST_ROUNDS, None)


def effect_fields(effects: Mapping[str, str]) -> list[Field]:
    return [
        Select("effect", _("Effect"), effects),
        Number("impact", _("Impact"), 0, 99, 2),
        Select("nature", _("Nature (for a ward, the one that it stops)"), options(words.NATURES)),
        Select("lowers", _("What a curse lowers"), options(words.STATS)),
        Select("aids", _("What a blessing aids"), options(words.AIDS)),
        rounds_field(),
    ]


def spell_fields(battle: Battle) -> list[Field]:
    mediums = options(words.MEDIUMS)
    return [
        Text("name", _("Name")),
        Select("technique", _("Technique"), options(words.TECHNIQUES)),
        Select("medium", _("Medium"), dict(reversed(mediums.items()))),
        *effect_fields(options(words.EFFECTS)),
        Select("condition", _("Condition"), options(words.CONDITIONS)),
        Select("senses", _("Sense"), options(words.SENSES)),
        Switch("quick", _("Quick-cast")),
        targets_field(battle),
    ]


def validated(model: type[SomeModel], answers: Answers, **more: Any) -> SomeModel:
    """A form shows the keys of every effect. Those that do not go with the one picked are left out."""
    effect = words.EFFECTS.read(answers["effect"])
    fitting = {
        "condition": effect in (Effect.CONDITION, Effect.RELEASE),
        "lowers": effect is Effect.CURSE,
        "aids": effect is Effect.BLESSING,
        "senses": effect in (Effect.SENSING, Effect.CONCEALMENT),
        "duration": effect in LASTING,
        "nature": effect is Effect.WARD or words.NATURES.get(answers.get("nature")) is not Nature.NONE,
        "targets": False,
    }
    given = {key: answer for key, answer in answers.items() if fitting.get(key, answer != "")}
    try:
        return model.model_validate({**given, **more})
    except ValidationError as error:
        raise BadInput(*(problem.message for problem in problems_in(error))) from None


def improvised(answers: Answers) -> Power:
    return validated(Improvisation, answers, do="improvise").build_spell()
