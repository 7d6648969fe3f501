"""Spells as a file defines them. The bundled ones are written in the same form."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.rules.magic.operations import HELPS, REDUCIBLE, operation_of
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.effects import (
    MOST_STEPS,
    SHARES,
    Duration,
    EffectModel,
    Element,
    Resistance,
    StatedPoints,
    StepKind,
    StepModel,
    check_amount,
    check_parts,
    rounds_of,
)
from gunbai.sword_world.schema.numbers import Key, Level, Metres, Value, centimetres, mask, metres
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import (
    SELF,
    SPELL_CRITICAL,
    TOUCH,
    UNSTATED,
    USUAL_ROUNDS,
    Kind,
    Resist,
    Slot,
    Spell,
    Step,
    ending_in_effect,
)
from gunbai.sword_world.state.terms import School

_ = translator("sword_world")


RANGES = Vocabulary({SELF: ["self", "術者"], TOUCH: ["touch", "接触"]})


def _range(value: object) -> int:
    word = RANGES.get(value)
    return centimetres(metres(value)) if word is None else word


Range = Annotated[int, BeforeValidator(_range, json_schema_input_type=float | str)]


class SpellModel(Model):
    name: Name = key("名前", "名称")
    english: Name | None = key("英名", default=None)
    school: Annotated[School, words.SCHOOLS.validator()] = key("系統")
    level: Level = key("レベル", default=1)
    cost: Annotated[int, Within(0, 999)] = key("基本消費精神力", "消費")
    kind: StepKind | None = key("種類", default=None)
    do: Annotated[Several[StepModel], Field(max_length=MOST_STEPS)] = key("手順", default=[])
    range: Range = key("距離", "射程")
    resist: Resistance | None = key("抵抗", default=None)
    helpful: Flag | None = key("援護", default=None)
    key_: Key | None = key("打撃力", default=None)
    points: StatedPoints | None = key("点数", default=None)
    element: Element = key("属性", default=0)
    radius: Metres = key("半径", default=Decimal(0))
    line: Metres = key("直線", default=Decimal(0))
    zone: Flag = key("空間", default=False)
    effect: EffectModel | None = key("効果", default=None)
    rounds: Duration = key("持続時間", "duration", default=USUAL_ROUNDS)
    only_undead: Flag = key("アンデッドのみ", default=False)
    only_living: Flag = key("生物のみ", default=False)
    shot: Flag = key("射撃", default=False)
    expands: Flag = key("拡大", default=True)
    needs: Several[Annotated[int, words.SURROUNDINGS.validator()]] = key("必要", default=[])
    casters: Annotated[int, words.SEXES.validator()] = key("術者", default=0)
    rune: Flag = key("共通語魔法", default=False)
    power: Value = key("魔力", default=0)

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if self.kind is None and not self.do:
            raise error_at(["kind"], _("A spell needs a “kind”, or its steps under “do”."))
        if self.do and (self.kind, self.key_, self.points) != (None, None, None):
            raise error_at(["do"], _("With “do”, each step has its own “kind”, “key” and “points”."))
        if self.kind is not None:
            check_amount(self.kind, self.key_, self.points, asks=True)
        steps = self.steps()
        if steps[0].to_self or steps[0].points in SHARES:
            message = _("The first step is on the target, and nothing has been dealt before it.")
            raise error_at(["do", 0] if self.do else ["points"], message)
        check_parts([step.kind for step in steps], self.effect is not None, self.resist)
        if self.radius and self.line:
            raise error_at(["line"], _("A spell has a “radius” or a “line”, not both."))
        if self.zone and not (
            self.radius and self.steps()[0].kind is Kind.EFFECT and self._effect_can_linger()
        ):
            message = _("A zone needs a “radius”, and an “effect” that only the place keeps up.")
            raise error_at(["zone" if self.radius else "radius"], message)
        return self

    def _effect_can_linger(self) -> bool:
        """Nothing else may end it, or the zone would put it straight back."""
        assert self.effect is not None
        effect = self.effect.effect(self.name)
        ends_otherwise = effect.ends_on_blow or effect.resisted_each_round or effect.needs_concentration
        shaken_off = effect.conditions & (terms.PRONE | terms.BOUND | terms.KNOCKED_OUT)
        return effect.slot is Slot.NONE and not ends_otherwise and not shaken_off

    def names(self) -> list[str]:
        return [self.english or self.name, self.name]

    def steps(self) -> list[Step]:
        """`kind` is the short way to write one step. Ruling: only the first can critical."""
        if self.kind is not None:
            return [Step(self.kind, self.key_ or 0, points=self.points or UNSTATED)]
        return [self.do[0].step(SPELL_CRITICAL), *(model.step() for model in self.do[1:])]

    def spell(self) -> Spell:
        steps = self.steps()
        lead = operation_of(steps[0].kind)
        hurts = lead.does & REDUCIBLE
        helpful = lead.does & HELPS != 0 if self.helpful is None else self.helpful
        usual_resist = Resist.REDUCES if hurts else Resist.NONE if helpful else Resist.NEGATES
        effect = None if self.effect is None else self.effect.effect(self.name, magical=True)
        return Spell(
            name=self.name,
            school=self.school,
            level=self.level,
            cost=self.cost,
            steps=ending_in_effect(steps, effect),
            range=self.range,
            resist=self.resist or usual_resist,
            helpful=helpful,
            element=self.element,
            radius=centimetres(self.radius),
            line=centimetres(self.line),
            effect=replace(effect, zone=True) if effect and self.zone else effect,
            rounds=rounds_of(effect, self.rounds),
            only_undead=self.only_undead,
            only_living=self.only_living,
            shot=self.shot,
            expands=self.expands,
            needs=mask(self.needs),
            barred_to=(terms.MALE | terms.FEMALE) ^ self.casters if self.casters else 0,
            power=self.power,
        )


class BreathModel(SpellModel):
    """A breath works as a damage spell does, at no cost and with a 魔力 of its own."""

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        name = {} if "name" in fields else {"name": "ブレス", "english": "breath"}
        kind = {} if "do" in fields else {"kind": Kind.DAMAGE}
        return {**name, **kind, "school": School.INNATE, "cost": 0, "expands": False, **fields}

    power: Value = key("魔力")
