"""Spells as a file defines them. The bundled ones are written in the same form."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within, mask
from gunbai.schema.model import Name, key
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.rules.magic.operation import HELPS
from gunbai.sword_world.rules.magic.operations import operation_of
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.conjuring import SummonsModel, WallModel
from gunbai.sword_world.schema.effects import Nature, Working
from gunbai.sword_world.schema.numbers import Level, Metres, centimetres, metres
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import (
    DEALT,
    HALF_DEALT,
    ONLY_ONCE,
    SELF,
    TOUCH,
    Among,
    Effect,
    Kind,
    Resist,
    Slot,
    Spell,
    Tie,
)
from gunbai.sword_world.state.terms import School

_ = translator("sword_world")


SHAKEN_OFF = (
    terms.PRONE
    | terms.BOUND
    | terms.STUCK
    | terms.OUT_COLD
    | terms.ABSORBING
    | terms.LUCKY
    | terms.REFLECTING
)
KINDS_OF_PARTS = {"summons": Kind.SUMMON, "wall": Kind.WALL}
RANGES = Vocabulary({SELF: ["self", "術者"], TOUCH: ["touch", "接触"]})


def _range(value: object) -> int:
    word = RANGES.get(value)
    return centimetres(metres(value)) if word is None else word


God = Annotated[str, words.GODS.validator()]
Range = Annotated[int, BeforeValidator(_range, json_schema_input_type=float | str)]


class SpellModel(Working):
    name: Name = key("名前", "名称")
    school: Annotated[School, words.SCHOOLS.validator()] = key("系統")
    level: Level = key("レベル", default=1)
    cost: Annotated[int, Within(0, 999)] = key("基本消費精神力", "消費")
    range: Range = key("距離", "射程")
    helpful: Flag | None = key("援護", default=None)
    radius: Metres = key("半径", default=Decimal(0))
    line: Metres = key("直線", default=Decimal(0))
    cone: Metres = key("前方半径", default=Decimal(0))
    among: Annotated[Among, words.AMONG.validator()] = key("範囲内の対象", default=Among.EVERYONE)
    zone: Flag = key("空間", default=False)
    shot: Flag = key("射撃", default=False)
    expands: Flag = key("拡大", default=True)
    never_expands: Several[Annotated[str, words.MEASURES.validator()]] = key("拡大できない項目", default=[])
    every: Annotated[int, Within(0, ONLY_ONCE)] = key("使用間隔", default=0)
    chance: Annotated[int, Within(0, 5)] = key("使える出目", default=0)
    face: Annotated[int, Within(0, 6)] = key("選ばれる出目", default=0)
    mirrored_at: Annotated[int, Within(0, 99)] = key("鏡で返す達成値", default=0)
    needs: Several[Annotated[int, words.SURROUNDINGS.validator()]] = key("必要", default=[])
    casters: Annotated[int, words.SEXES.validator()] = key("術者", default=0)
    barred_to: Several[Nature] = key("使えない術者", default=[])
    gods: Several[God] = key("神", "god", default=[])
    summons: SummonsModel | None = key("召喚", default=None)
    wall: WallModel | None = key("壁", default=None)
    rare: Flag = key("遺失", default=False)
    rune: Flag = key("共通語魔法", default=False)

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A half circle spreads from the caster, and a summons or a wall needs no `kind`."""
        kind = next(({"kind": KINDS_OF_PARTS[part]} for part in KINDS_OF_PARTS if part in fields), {})
        return kind | ({"range": "self"} if "cone" in fields else {}) | fields

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        self.check_working(asks=True)
        lead = self.steps()[0]
        if lead.to_self or lead.points in (DEALT, HALF_DEALT):
            message = _("The first step is on the target, and nothing has been dealt before it.")
            raise error_at(["do", 0] if self.do else ["points"], message)
        if len(shapes := self.given("radius", "line", "cone")) > 1:
            raise error_at([shapes[-1]], _("A spell has only one of “radius”, “line” and “cone”."))
        if self.zone and not (self.radius and lead.kind is Kind.EFFECT and self._effect_can_linger()):
            message = _("A zone needs a “radius”, and an “effect” that only the place keeps up.")
            raise error_at(["zone" if self.radius else "radius"], message)
        return self

    @model_validator(mode="after")
    def _check_what_it_brings(self) -> Self:
        for part, kind in KINDS_OF_PARTS.items():
            if (getattr(self, part) is None) == (self.kind is kind):
                message = _("The kind “{kind}” needs “{key}”, and no other takes it.")
                names = {"kind": words.SPELL_KINDS.name(kind), "key": self.known_keys().name(part)}
                raise error_at([part], message.format(**names))
        if self.summons or self.wall:
            unfit = (
                "radius",
                "line",
                "cone",
                "if_resisted",
                "delay",
                *(["effect", "resist"] if self.wall else []),
            )
            for field in self.given(*unfit):
                raise error_at([field], _("A summons or a wall does not take this."))
        if terms.CORPSES in self.needs and not self.summons:
            raise error_at(["needs"], _("Only a summons can need a corpse."))
        return self

    def _effect_can_linger(self) -> bool:
        """Nothing else may end it, or the zone would put it straight back."""
        for model in filter(None, (self.effect, self.if_resisted)):
            effect = model.effect(self.name)
            ends_otherwise = effect.ends_on_blow or effect.resisted_each_round or effect.needs_concentration
            is_held = effect.tie is not Tie.NONE or effect.slot is not Slot.NONE or effect.stacks
            if ends_otherwise or is_held or effect.conditions & SHAKEN_OFF or self.delay:
                return False
        return True

    def names(self) -> list[str]:
        return [self.english or self.name, self.name]

    def spell(self) -> Spell:
        lead = operation_of(self.steps()[0].kind)
        helpful = lead.does & HELPS != 0 if self.helpful is None else self.helpful
        usual_resist = Resist.REDUCES if self.is_reducible() else Resist.NONE if helpful else Resist.NEGATES
        spell = self.working(self.name, usual_resist, magical=True)
        other_sex = (terms.MALE | terms.FEMALE) ^ self.casters if self.casters else 0
        spell = replace(
            spell,
            school=self.school,
            level=self.level,
            cost=self.cost,
            range=self.range,
            helpful=helpful,
            radius=centimetres(self.radius),
            line=centimetres(self.line),
            cone=centimetres(self.cone),
            among=self.among,
            effect=self._placed(spell.effect),
            lesser_effect=self._placed(spell.lesser_effect),
            shot=self.shot,
            expands=self.expands and self.school is not School.SONG,
            never_expands=tuple(self.never_expands),
            every=self.every,
            chance=self.chance,
            face=self.face,
            mirrored_at=self.mirrored_at,
            needs=mask(self.needs),
            barred_to=other_sex | mask(self.barred_to),
        )
        brought = self.summons or self.wall
        return brought.applied_to(spell) if brought else spell

    def _placed(self, effect: Effect | None) -> Effect | None:
        return replace(effect, zone=True) if effect and self.zone else effect


class PowerModel(SpellModel):
    """A monster's power works as a spell does, at no cost and with a 魔力 of its own."""

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        kind = (
            {}
            if fields.keys() & {"do", *KINDS_OF_PARTS}
            else {"kind": Kind.EFFECT if "effect" in fields and "key_" not in fields else Kind.DAMAGE}
        )
        return super().with_defaults({**kind, "school": School.INNATE, "cost": 0, "expands": False, **fields})

    @model_validator(mode="after")
    def _check_power(self) -> Self:
        if (
            not self.model_fields_set & {"power", "target_number"}
            and self.resist is not Resist.NONE
            and not (self.helpful or self.wall or (self.summons and self.helpful is None))
        ):
            raise error_at(["power"], _("This needs a “power”, or the “target_number” that resists it."))
        return self


class BreathModel(PowerModel):
    """One that needs no name."""

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        name = {} if "name" in fields else {"name": "ブレス", "english": "breath"}
        return super().with_defaults(name | fields)
