"""The bundled conditions: their records for the engine, and their names for people."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import Field

from gunbai.schema.bundled import read_bundled
from gunbai.schema.fields import Flag, Several
from gunbai.schema.model import Model, key
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.schema.effects import AnyCondition, EffectModel
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.folding import Conditions
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import Action

BUNDLED = Path(__file__).parent.parent / "data" / "conditions.yaml"


class BundledEffect(EffectModel):
    """It may also bring the conditions that only the rules do, and say why it forbids an action."""

    conditions: Several[AnyCondition] = key("状態", default=[])
    label: str = ""
    also: Several[str] = Field(default=[])
    magical: Flag = False
    refusal: str = Why.FORBIDDEN.name

    def forbidden(self) -> tuple[Action, ...]:
        return self.ruled_out()

    def compiled(self, usual_label: str = "") -> Effect:
        unnamed = self.model_copy(update={"name": None, "english": None})
        effect = unnamed.effect(self.label or usual_label, magical=self.magical)
        return replace(effect, refusal=Why[self.refusal])


class ConditionBook(Model):
    situations: dict[str, BundledEffect]
    results: dict[str, BundledEffect]
    meanings: list[BundledEffect]


@cache
def _book() -> ConditionBook:
    return ConditionBook.model_validate(read_bundled(BUNDLED))


@cache
def bundled_conditions() -> Conditions:
    book = _book()
    named = {label: model.compiled(label) for label, model in (book.situations | book.results).items()}
    return Conditions(named, tuple(model.compiled() for model in book.meanings))


@cache
def situations() -> Vocabulary[str]:
    """The label of each that an encounter or a GM may put on anyone, by any of its names."""
    return Vocabulary(
        {label: [label, one.name or label, *one.also] for label, one in _book().situations.items()}
    )


@cache
def condition_names() -> dict[str, tuple[str, str]]:
    """By label: the English name and the Japanese one."""
    models = _book().situations | _book().results
    return {
        label: (model.english or label.replace("-", " "), model.name or label)
        for label, model in models.items()
    }
