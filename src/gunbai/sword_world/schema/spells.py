"""Spells as a file defines them. The bundled ones are written in the same form."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary
from gunbai.sword_world import effect as effects
from gunbai.sword_world import spell as spells
from gunbai.sword_world import terms, words
from gunbai.sword_world.effect import Effect, Slot
from gunbai.sword_world.schema.numbers import Level, Metres, Signed, Value, centimetres, mask, metres
from gunbai.sword_world.spell import Kind, Resist, Spell
from gunbai.sword_world.terms import School

_ = translator("sword_world")


RANGES = Vocabulary({spells.SELF: ["self", "術者"], spells.TOUCH: ["touch", "接触"]})
DURATIONS = Vocabulary(
    {
        spells.UNTIL_DISPELLED: ["until-dispelled", "永続"],
        spells.END_OF_NEXT_ROUND: ["end-of-next-round", "次のラウンドの終わりまで"],
    }
)
HURTING_KINDS = (Kind.DAMAGE, Kind.MIND_DAMAGE)
ROLLED_KINDS = (*HURTING_KINDS, Kind.ARROW, Kind.HEAL)
HELPFUL_KINDS = (Kind.HEAL, Kind.FULL_HEAL, Kind.CALM, Kind.CURE_POISON, Kind.GIVE_MIND)

Element = Annotated[int, words.ELEMENTS.validator()]
Key = Annotated[int, Within(0, 100)]


def _range(value: object) -> int:
    word = RANGES.get(value)
    return centimetres(metres(value)) if word is None else word


def _duration(value: object) -> int:
    word = DURATIONS.get(value)
    return Within(1, 9999).read(str(value).removesuffix("ラウンド")) if word is None else word


Range = Annotated[int, BeforeValidator(_range, json_schema_input_type=float | str)]
Duration = Annotated[int, BeforeValidator(_duration, json_schema_input_type=int | str)]


class EffectModel(Model):
    conditions: Several[Annotated[int, words.CONDITIONS.validator()]] = key("状態", default=[])
    attack: Signed = key("攻撃力", default=0)
    evasion: Signed = key("回避力", default=0)
    mind_resistance: Signed = key("精神力抵抗力", default=0)
    dexterity: Signed = key("器用度", default=0)
    agility: Signed = key("敏捷度", default=0)
    strength: Signed = key("筋力", default=0)
    ward: Value = key("ダメージ軽減", default=0)
    key_: Value = key("打撃力", default=0)
    elements: Several[Element] = key("属性", default=[])
    only_undead: Flag = key("アンデッドのみ", default=False)
    slot: Annotated[Slot, words.SLOTS.validator()] = key("分類", default=Slot.NONE)
    ends_on_blow: Flag = key("打撃で解除", default=False)
    resisted_each_round: Flag = key("毎ラウンド抵抗", default=False)
    concentration: Flag = key("集中", default=False)
    target_score: Flag = key("目標値あり", default=False)

    def effect(self, label: str, *, magical: bool = False, conditions: int = 0) -> Effect:
        made = Effect(
            label=label,
            conditions=mask(self.conditions) | conditions,
            attack=self.attack,
            evasion=self.evasion,
            mind_resistance=self.mind_resistance,
            dexterity=self.dexterity,
            agility=self.agility,
            strength=self.strength,
            ward=self.ward,
            key=self.key_,
            elements=mask(self.elements),
            only_undead=self.only_undead,
            slot=Slot.WEAPON if self.key_ else self.slot,
            magical=magical,
            ends_on_blow=self.ends_on_blow,
            resisted_each_round=self.resisted_each_round,
            needs_concentration=self.concentration,
            target_score=self.target_score,
        )
        # Being tripped is no lasting spell: one stands up from it.
        return effects.PRONE if made == Effect(label, terms.PRONE, magical=magical) else made


class SpellModel(Model):
    name: Name = key("名前", "名称")
    english: Name | None = key("英名", default=None)
    school: Annotated[School, words.SCHOOLS.validator()] = key("系統")
    level: Level = key("レベル", default=1)
    cost: Annotated[int, Within(0, 999)] = key("基本消費精神力", "消費")
    kind: Annotated[Kind, words.SPELL_KINDS.validator()] = key("種類")
    range: Range = key("距離", "射程")
    resist: Annotated[Resist, words.RESISTS.validator()] | None = key("抵抗", default=None)
    helpful: Flag | None = key("援護", default=None)
    key_: Key = key("打撃力", default=0)
    element: Element = key("属性", default=0)
    radius: Metres = key("半径", default=Decimal(0))
    line: Metres = key("直線", default=Decimal(0))
    zone: Flag = key("空間", default=False)
    effect: EffectModel | None = key("効果", default=None)
    rounds: Duration = key("持続時間", "duration", default=spells.USUAL_ROUNDS)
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
        if self.kind is Kind.EFFECT and self.effect is None:
            raise error_at(["effect"], _("A spell of this kind needs an “effect”."))
        if self.kind in ROLLED_KINDS and "key_" not in self.model_fields_set:
            raise error_at(["key_"], _("A spell of this kind needs a “key”."))
        if self.resist is Resist.REDUCES and self.kind not in HURTING_KINDS:
            raise error_at(["resist"], _("Only damage can be reduced. Write “negates” or “none”."))
        if self.radius and self.line:
            raise error_at(["line"], _("A spell has a “radius” or a “line”, not both."))
        if self.zone and not (self.radius and self.kind is Kind.EFFECT and self._effect_can_linger()):
            message = _("A zone needs a “radius”, and an “effect” that only the place keeps up.")
            raise error_at(["zone" if self.radius else "radius"], message)
        return self

    def _effect_can_linger(self) -> bool:
        """Nothing else may end it, or the zone would put it straight back."""
        effect = self.effect.effect(self.name) if self.effect else effects.PRONE
        ends_otherwise = effect.ends_on_blow or effect.resisted_each_round or effect.needs_concentration
        shaken_off = effect.conditions & (terms.PRONE | terms.BOUND | terms.KNOCKED_OUT)
        return effect.slot is Slot.NONE and not ends_otherwise and not shaken_off

    def names(self) -> list[str]:
        return [self.english or self.name, self.name]

    def spell(self) -> Spell:
        hurts = self.kind in HURTING_KINDS
        helpful = self.kind in HELPFUL_KINDS if self.helpful is None else self.helpful
        usual_resist = Resist.REDUCES if hurts else Resist.NONE if helpful else Resist.NEGATES
        effect = None if self.effect is None else self.effect.effect(self.name, magical=True)
        return Spell(
            name=self.name,
            school=self.school,
            level=self.level,
            cost=self.cost,
            kind=self.kind,
            range=self.range,
            resist=self.resist or usual_resist,
            helpful=helpful,
            key=self.key_,
            element=self.element,
            radius=centimetres(self.radius),
            line=centimetres(self.line),
            effect=replace(effect, zone=True) if effect and self.zone else effect,
            rounds=spells.UNTIL_DISPELLED if effect is effects.PRONE else self.rounds,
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
        return {**name, "school": School.INNATE, "cost": 0, "kind": Kind.DAMAGE, "expands": False, **fields}

    key_: Key = key("打撃力")
    power: Value = key("魔力")
