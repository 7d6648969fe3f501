"""What a record does while it is borne, its triggers and its steps, as a file gives them."""

import re
from enum import Enum
from functools import cache, partial
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, PlainValidator, TypeAdapter, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within, mask
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at, quoted
from gunbai.schema.words import Vocabulary, fold
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.sheets import Power, Step
from gunbai.wizards_garden.state.terms import (
    EVERY_ACTION,
    EVERY_MANNER,
    ON_ROUND_END,
    WHOLE_FIGHT,
    Delivery,
    Effect,
    Nature,
    Source,
)

_ = translator("wizards_garden")

MOST_ROUNDS = 999
MOST_STEPS = 10
DEALT = "dealt"


class Kind(Enum):
    DAMAGE = "damage"
    HEAL = "heal"
    EFFECT = "effect"
    END = "end"


KINDS = Vocabulary(
    {
        Kind.DAMAGE: ["damage", "ダメージ"],
        Kind.HEAL: ["heal", "回復", "healing"],
        Kind.EFFECT: ["effect", "効果"],
        Kind.END: ["end", "解除", "release"],
    }
)
EFFECT_OF_KIND = {
    Kind.DAMAGE: Effect.DAMAGE,
    Kind.HEAL: Effect.HEALING,
    Kind.EFFECT: Effect.CONDITION,
    Kind.END: Effect.RELEASE,
}
# The first of each is needed.
KEYS_OF_KIND = {
    Kind.DAMAGE: ("points",),
    Kind.HEAL: ("points",),
    Kind.EFFECT: ("effect", "duration", "impact", "nature"),
    Kind.END: ("effect",),
}
RECIPIENTS = Vocabulary({"target": ["target", "相手"], "self": ["self", "自分"]})
POINTS = Vocabulary({DEALT: [DEALT, "与えたダメージ"]})


def read_duration(value: object) -> int:
    named = words.DURATIONS.get(value)
    if named is not None:
        return named
    try:
        return Within(1, MOST_ROUNDS).read(re.sub(r"(?i)\s*(rounds?|ラウンド|r)$", "", str(value)))
    except ValueError:
        message = _("Write “instant”, “fight” or a number of rounds up to {most} here, not {given}.")
        raise ValueError(message.format(most=MOST_ROUNDS, given=quoted(value))) from None


def _read_points(value: object) -> str:
    try:
        return POINTS.get(value) or str(Within(1, 99).read(value))
    except ValueError:
        message = _("Write “dealt” or a number from 1 to 99 here, not {given}.")
        raise ValueError(message.format(given=quoted(value))) from None


Duration = Annotated[int, BeforeValidator(read_duration)]
Condition = Annotated[Name, BeforeValidator(lambda word: words.CONDITIONS.get(word) or word)]
NatureWord = Annotated[Nature, words.NATURES.validator()]
ActionWord = Annotated[int, words.ACTIONS.validator()]
MannerWord = Annotated[int, words.MANNERS.validator()]
Points = Annotated[str, BeforeValidator(_read_points, json_schema_input_type=int | str)]


class Passive(Model):
    """The keys that hold for as long as a record is borne, and set nothing off."""

    english: Name | None = key("英名", default=None)
    attack: Annotated[int, Within(-99, 99)] = key("攻撃修正", default=0)
    hit_against: Annotated[int, Within(-99, 99)] = key("被命中", default=0)
    forbids: Several[ActionWord] = key("禁止", default=[])
    allows_only: Several[ActionWord] = key("可能な行動", default=[])
    out_of_reach_of: Several[MannerWord] = key("届かない攻撃", default=[])
    reached_by: Several[Condition] = key("届く状態", default=[], max_length=MOST_STEPS)
    while_: Several[Condition] = key("有効条件", "while", default=[], max_length=MOST_STEPS)
    unless: Several[Condition] = key("無効条件", default=[], max_length=MOST_STEPS)

    @model_validator(mode="after")
    def _check_reach(self) -> Self:
        if self.reached_by and not self.out_of_reach_of:
            raise error_at(["reached_by"], _("This overcomes “out_of_reach_of”, which is not given."))
        return self

    def borne(self) -> dict[str, Any]:
        """The fields of a `Power` that it gives, apart from its names."""
        disallowed = EVERY_ACTION & ~mask(self.allows_only) if self.allows_only else 0
        fields = {
            "attack": self.attack,
            "hit_against": self.hit_against,
            "forbids": mask(self.forbids) | disallowed,
            "out_of_reach_of": mask(self.out_of_reach_of),
            "reached_by": tuple(self.reached_by),
            "only_while": tuple(self.while_),
            "unless": tuple(self.unless),
        }
        return {name: value for name, value in fields.items() if value}


class PlainCondition(Passive):
    """What a trigger can lay. It has no triggers itself, so no model contains its own kind."""

    name: Name = key("名前", "名称")
    disables: Flag = key("行動不能", default=False)

    def borne(self) -> dict[str, Any]:
        return super().borne() | ({"forbids": EVERY_ACTION} if self.disables else {})


def _word_or(model: type[Model], value: Any) -> Any:
    return (
        model.model_validate(value) if isinstance(value, dict) else _condition_word().validate_python(value)
    )


@cache
def _condition_word() -> TypeAdapter[str]:
    return TypeAdapter(Condition, config={"coerce_numbers_to_str": True})


def _word_or_record(model: type[Model]) -> PlainValidator:
    return PlainValidator(partial(_word_or, model), json_schema_input_type=str | model)


class StepKeys(Model):
    kind: Annotated[Kind, KINDS.validator()] = key("種類")
    points: Points | None = key("点数", default=None)
    to: Annotated[str, RECIPIENTS.validator()] | None = key("対象", default=None)
    effect: Annotated[Any, _word_or_record(PlainCondition)] = key("効果", default=None)
    duration: Duration | None = key("持続", "持続時間", default=None)
    impact: Annotated[int, Within(0, 99)] | None = key("影響", "影響値", default=None)
    nature: NatureWord | None = key("性質", "属性", default=None)

    @model_validator(mode="after")
    def _check_keys_fit_the_kind(self) -> Self:
        kind, keys = KINDS.name(self.kind), KEYS_OF_KIND[self.kind]
        for name in ("points", "effect", "duration", "impact", "nature"):
            if getattr(self, name) is not None and name not in keys:
                raise error_at([name], _("This does not go with the effect “{effect}”.").format(effect=kind))
        if getattr(self, keys[0]) is None:
            message = _("The effect “{effect}” needs a value for “{key}”.")
            raise error_at([keys[0]], message.format(effect=kind, key=self.known_keys().name(keys[0])))
        if self.nature is not None and self.impact is None:
            raise error_at(["nature"], _("This picks what resists “impact”, which is not given."))
        if self.impact is not None and self._is_for_self():
            raise error_at(["impact"], _("Nobody resists what it lays on itself."))
        return self

    def _is_for_self(self) -> bool:
        return self.to == "self"

    def step(self, **more: Any) -> Step:
        by_dealt = self.points == DEALT
        impact = 0 if by_dealt else int(self.points or self.impact or 0)
        power = Power(source=Source.INNATE, effect=EFFECT_OF_KIND[self.kind], impact=impact, **self._record())
        return Step(power, by_dealt, self._is_for_self(), resistible=self.impact is not None, **more)

    def _record(self) -> dict[str, Any]:
        if self.effect is None:
            return {"name": ""}
        record = PlainCondition(name=self.effect) if isinstance(self.effect, str) else self.effect
        condition = words.CONDITIONS.get(record.name) or record.name
        names = {
            "name": condition,
            "key": fold(condition),
            "condition": condition,
            "english": record.english or "",
        }
        if self.kind is Kind.END:
            return names
        duration = WHOLE_FIGHT if self.duration is None else self.duration
        check = {"delivery": Delivery.SURE_HIT} | ({} if self.nature is None else {"nature": self.nature})
        return {**names, "duration": duration, **bundled_keys(condition), **record.borne(), **check}


class Trigger(StepKeys):
    when: Annotated[int, words.MOMENTS.validator()] = key("契機")
    by: Several[MannerWord] = key("攻撃の種類", default=[])

    @model_validator(mode="after")
    def _check_round_end(self) -> Self:
        if self.when == ON_ROUND_END:
            message = _("At the end of a round there is no attack, and nobody but the bearer.")
            for name, is_amiss in {
                "by": self.by,
                "points": self.points == DEALT,
                "to": self.to == "target",
            }.items():
                if is_amiss:
                    raise error_at([name], message)
        return self

    def _is_for_self(self) -> bool:
        return self.to == "self" or self.when == ON_ROUND_END

    def trigger(self) -> Step:
        return self.step(when=self.when, by=mask(self.by) or EVERY_MANNER)


class Ability(Passive):
    """All the keys that hold for as long as a record is borne."""

    triggers: Several[Trigger] = key("誘発", default=[], max_length=MOST_STEPS)

    def borne(self) -> dict[str, Any]:
        triggers = tuple(trigger.trigger() for trigger in self.triggers)
        return super().borne() | ({"triggers": triggers} if triggers else {})


class NamedCondition(Ability, PlainCondition):
    """What a step can lay."""


class StepModel(StepKeys):
    effect: Annotated[Any, _word_or_record(NamedCondition)] = key("効果", default=None)


class Steps(Model):
    """For what is used on a target."""

    do: Several[StepModel] = key("追加効果", default=[], max_length=MOST_STEPS)

    def steps(self) -> tuple[Step, ...]:
        return tuple(step.step() for step in self.do)


class BundledCondition(NamedCondition):
    also: tuple[Name, ...] = ()
    nature: NatureWord


@cache
def bundled_conditions() -> dict[str, BundledCondition]:
    return {data["english"]: BundledCondition.model_validate(data) for data in words.BUNDLED_CONDITIONS}


def bundled_keys(condition: str) -> dict[str, Any]:
    """The fields of a `Power` that gives a bundled condition. Any other name has none."""
    if condition not in words.CONDITIONS.spellings:
        return {}
    bundled = bundled_conditions()[condition]
    return {"nature": bundled.nature, **bundled.borne()}
