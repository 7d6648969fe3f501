"""Spells, weapons, items, armour and monsters' attacks, as a file gives them."""

import re
from typing import Annotated, Any, Self

from pydantic import model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import Problem, error_at, errors_at
from gunbai.schema.words import fold, narrow
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.abilities import (
    Ability,
    Condition,
    Duration,
    NatureWord,
    Steps,
    bundled_keys,
)
from gunbai.wizards_garden.state.sheets import NOT_ON_SHEET, Power, harms
from gunbai.wizards_garden.state.terms import (
    ALL_SPELLS,
    ATTACK_SPELLS,
    DEFENCE_SPELLS,
    EVERY_ACTION,
    HEALING_SPELLS,
    IMPROVISED_CLASS,
    INSTANT,
    LONG,
    MIDDLE,
    NEAR,
    OTHER_SPELLS,
    WHOLE_FIGHT,
    Delivery,
    Effect,
    Medium,
    Nature,
    Sense,
    Source,
    Stat,
    Technique,
)

_ = translator("wizards_garden")

REACH = {
    Medium.CASTER: NEAR,
    Medium.TOUCH: NEAR,
    Medium.DESIGNATE: MIDDLE,
    Medium.WORD: MIDDLE,
    Medium.SIGHT: LONG,
}
TAKE_SEVERAL = (Medium.WORD, Medium.SIGHT)
HARMFUL = tuple(filter(harms, Effect))
LASTING = (
    Effect.WARD,
    Effect.CONDITION,
    Effect.BLESSING,
    Effect.CURSE,
    Effect.SENSING,
    Effect.CONCEALMENT,
    Effect.ABILITY,
)
ORDER = {
    Effect.WARD: DEFENCE_SPELLS,
    Effect.ABILITY: DEFENCE_SPELLS,
    Effect.HEALING: HEALING_SPELLS,
    Effect.RELEASE: HEALING_SPELLS,
} | dict.fromkeys(HARMFUL, ATTACK_SPELLS)
# The keys that only some effects have. The first effect is assumed where the key stands without one.
EFFECTS_OF_KEY = {
    "condition": (Effect.CONDITION, Effect.RELEASE),
    "disables": (Effect.CONDITION,),
    "stops": (Effect.WARD,),
    "lowers": (Effect.CURSE,),
    "aids": (Effect.BLESSING,),
    "senses": (Effect.SENSING, Effect.CONCEALMENT),
}
BORNE_KEYS = [name for name in Ability.model_fields if name != "english"]
NEEDED_KEY = {
    Effect.CONDITION: "condition",
    Effect.RELEASE: "condition",
    Effect.WARD: "stops",
    Effect.CURSE: "lowers",
    Effect.SENSING: "senses",
}
BOW = re.compile(r"弓|弩|ボウ(?!イ)|ボーガン|\b(long|short|cross|great|war)?bow\b")


def reach_of(name: str, stated: int | None) -> int:
    """Ruling: unless it says otherwise, a bow reaches from long range, and any other attack from near."""
    if stated is not None:
        return stated
    return LONG if BOW.search(narrow(name).casefold()) else NEAR


Level = Annotated[int, Within(0, 99)]
Charges = Annotated[int, Within(1, 999)]
Band = Annotated[int, words.BANDS.validator()]
SenseWord = Annotated[Sense, words.SENSES.validator()]
MediumWord = Annotated[Medium, words.MEDIUMS.validator()]


class EffectModel(Ability):
    """What something does, whatever it is."""

    name: Name = key("名前", "名称")
    effect: Annotated[Effect, words.EFFECTS.validator()] = key("効果")
    impact: Level = key("影響", "影響値")
    delivery: Annotated[Delivery, words.DELIVERIES.validator()] | None = key("命中方法", default=None)
    nature: NatureWord | None = key("性質", "属性", default=None)
    duration: Duration | None = key("持続", "持続時間", default=None)
    condition: Condition | None = key("状態", "状態異常", default=None)
    disables: Flag = key("行動不能", default=False)
    stops: Several[NatureWord] = key("防ぐ性質", "防ぐ", default=[])
    lowers: Annotated[Stat, words.STATS.validator()] | None = key("下げる値", "下げる", default=None)
    aids: Name | None = key("助ける攻撃", "助ける", default=None)
    senses: Several[SenseWord] = key("感覚", "sense", default=[])

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if words.CONDITIONS.get(fields.get("effect")):
            return {"condition": fields["effect"], **fields, "effect": Effect.CONDITION}
        if words.EFFECTS.get(fields.get("effect")) is Effect.WARD and "nature" in fields:
            others = {name: value for name, value in fields.items() if name != "nature"}
            return {"stops": fields["nature"], **others}
        if words.EFFECTS.get(fields.get("effect")) is Effect.ABILITY:
            return {"impact": 0, **fields}
        implied = [effects[0] for name, effects in EFFECTS_OF_KEY.items() if name in fields]
        return {"effect": implied[0], **fields} if implied else fields

    @model_validator(mode="after")
    def _check_keys_fit_the_effect(self) -> Self:
        effect = words.EFFECTS.name(self.effect)
        misfit = _("This does not go with the effect “{effect}”.").format(effect=effect)
        problems = [
            Problem((name,), misfit)
            for name, effects in EFFECTS_OF_KEY.items()
            if getattr(self, name) and self.effect not in effects
        ]
        if self.duration and self.effect not in (*LASTING, Effect.OTHER):
            problems.append(Problem(("duration",), misfit))
        if self.effect not in LASTING:
            problems += [Problem((name,), misfit) for name in BORNE_KEYS if getattr(self, name)]
        needed = NEEDED_KEY.get(self.effect)
        if needed and not getattr(self, needed):
            message = _("The effect “{effect}” needs a value for “{key}”.")
            problems.append(
                Problem((needed,), message.format(effect=effect, key=self.known_keys().name(needed)))
            )
        if getattr(self, "medium", None) is Medium.CASTER and self.effect in HARMFUL:
            problems.append(
                Problem(("medium",), _("This medium reaches only the caster, so it cannot harm a foe."))
            )
        if problems:
            raise errors_at(problems)
        return self

    def build(self, source: Source, **more: Any) -> Power:
        condition = self.condition or (self.name if self.effect is Effect.ABILITY else "")
        borne = bundled_keys(condition) if self.effect is Effect.CONDITION else {}
        usual_nature = borne.pop("nature", Nature.NONE)
        borne |= self.borne() | ({"forbids": EVERY_ACTION} if self.disables else {})
        nature = self.nature or usual_nature
        # Ruling: unless it says otherwise, magic is aimed if it is physical or a fall, and else sure-hit.
        is_magic = source in (Source.SPELL, Source.ITEM)
        sure_hit = is_magic and nature not in (Nature.PHYSICAL, Nature.FALL)
        usual_duration = WHOLE_FIGHT if self.effect in LASTING else INSTANT
        aids = self.aids or ALL_SPELLS
        return Power(
            self.name,
            source,
            self.effect,
            self.impact,
            key=fold(self.name),
            delivery=self.delivery or (Delivery.SURE_HIT if sure_hit else Delivery.AIMED),
            nature=nature,
            duration=usual_duration if self.duration is None else self.duration,
            condition=condition,
            english=self.english or "",
            stops=tuple(self.stops),
            lowers=self.lowers or Stat.EVASION,
            aids=words.AIDS.get(aids) or fold(words.UNARMED.get(aids) or aids),
            aided_name=words.AIDS.get(aids) or aids,
            senses=tuple(self.senses or ([Sense.SIGHT] if self.effect is Effect.CONCEALMENT else [])),
            **borne,
            **more,
        )


class Trait(EffectModel):
    """What a combatant bears from first to last, such as flight or a thorny hide."""

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        fields = super().with_defaults(fields)
        return (
            {"impact": 0, **fields}
            if "effect" in fields
            else {"effect": Effect.ABILITY, "impact": 0, **fields}
        )

    @model_validator(mode="after")
    def _check_it_lasts(self) -> Self:
        if self.effect not in LASTING or self.duration is not None:
            place = "effect" if self.effect not in LASTING else "duration"
            raise error_at([place], _("A trait lasts for the whole fight."))
        return self


class MagicModel(EffectModel):
    medium: MediumWord = key("媒介")

    def build_magic(self, source: Source, **more: Any) -> Power:
        several = self.medium in TAKE_SEVERAL
        return self.build(source, medium=self.medium, reach=REACH[self.medium], several=several, **more)


class CastModel(MagicModel):
    """What a spell on the sheet and an improvised one share."""

    technique: Annotated[Technique, words.TECHNIQUES.validator()] = key("技法")
    quick: Flag = key("速射", "quick-cast", default=False)
    order: Annotated[int, words.SPELL_ORDERS.validator()] | None = key("処理順", default=None)

    def build_spell(
        self, slot: int = NOT_ON_SHEET, spell_class: int = IMPROVISED_CLASS, **more: Any
    ) -> Power:
        order = ORDER.get(self.effect, OTHER_SPELLS) if self.order is None else self.order
        return self.build_magic(
            Source.SPELL,
            slot=slot,
            technique=self.technique,
            spell_class=spell_class,
            quick=self.quick,
            order=order,
            **more,
        )


class Spell(Steps, CastModel):
    class_: Level = key("クラス", "魔法クラス", "class")

    def power(self, slot: int) -> Power:
        return self.build_spell(slot, self.class_, steps=self.steps())


class Item(Steps, MagicModel):
    """A magic item (魔導具)."""

    total: Level | None = key("達成値", default=None)
    charges: Charges = key("回数", "使用回数")

    @model_validator(mode="after")
    def _check_total(self) -> Self:
        if self.total is None and self.effect in HARMFUL:
            raise error_at(["total"], _("An item that harms needs its fixed total. Add it."))
        return self

    def power(self, slot: int) -> Power:
        return self.build_magic(
            Source.ITEM, slot=slot, total=self.total or 0, charges=self.charges, steps=self.steps()
        )


class Attack(Steps, EffectModel):
    """One attack of a monster's attack line."""

    accuracy: Level = key("命中力", "命中")
    reach: Band | None = key("射程", "間合い", default=None)

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return {"effect": Effect.DAMAGE, **super().with_defaults(fields)}

    @model_validator(mode="after")
    def _check_it_harms(self) -> Self:
        if self.effect not in HARMFUL:
            raise error_at(["effect"], _("An attack does damage, or gives a condition or a curse."))
        return self

    def line_attack(self) -> Power:
        return self.build_attack(Source.ATTACK_LINE)

    def build_attack(self, source: Source, **more: Any) -> Power:
        reach = reach_of(self.name, self.reach)
        return self.build(source, total=self.accuracy, reach=reach, steps=self.steps(), **more)


class Special(Attack):
    """An attack such as breath, which takes the place of the attack lines."""

    several: Flag = key("複数", "複数対象", default=False)
    charges: Charges | None = key("回数", "使用回数", default=None)

    def power(self, slot: int) -> Power:
        return self.build_attack(Source.SPECIAL, slot=slot, several=self.several, charges=self.charges or 0)


class Weapon(Steps):
    name: Name = key("名前", "名称")
    english: Name | None = key("英名", default=None)
    impact: Level = key("影響", "影響値")
    reach: Band | None = key("射程", "間合い", default=None)
    nature: NatureWord = key("性質", "属性", default=Nature.PHYSICAL)

    def power(self, slot: int) -> Power:
        folded, reach = fold(self.name), reach_of(self.name, self.reach)
        return Power(
            self.name,
            Source.WEAPON,
            Effect.DAMAGE,
            self.impact,
            folded,
            slot,
            reach,
            nature=self.nature,
            english=self.english or "",
            steps=self.steps(),
        )


class Armor(Model):
    name: Name = key("名前", "名称")
    impact: Level = key("影響", "影響値")
    stops: Several[NatureWord] = key("防ぐ性質", "防ぐ", default=[Nature.PHYSICAL])

    def power(self) -> Power:
        return Power(self.name, Source.INNATE, Effect.WARD, self.impact, stops=tuple(self.stops))
