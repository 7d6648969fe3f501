"""The record of a condition, a trait or a spell's effect, and the steps that spells and triggers take."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.rules.magic.operations import GIVES_MIND, REDUCIBLE, ROLLS_POINTS, operation_of
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.numbers import Key, Signed, Value, mask
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import (
    DEALT,
    END_OF_NEXT_ROUND,
    HALF_DEALT,
    TOUCH,
    UNSTATED,
    UNTIL_DISPELLED,
    USUAL_ROUNDS,
    Effect,
    Kind,
    Resist,
    Slot,
    Spell,
    Step,
    Trigger,
    ending_in_effect,
)
from gunbai.sword_world.state.terms import NO_CRITICAL, Action, School

_ = translator("sword_world")

DURATIONS = Vocabulary(
    {
        UNTIL_DISPELLED: ["until-dispelled", "永続"],
        END_OF_NEXT_ROUND: ["end-of-next-round", "次のラウンドの終わりまで"],
    }
)
SHARES = Vocabulary({DEALT: ["dealt", "与えたダメージ"], HALF_DEALT: ["half-dealt", "与えたダメージの半分"]})
RECIPIENTS = Vocabulary({"target": ["target", "相手"], "self": ["self", "自分", "術者"]})
MOST_STEPS = 4
STILL_POSSIBLE = (Action.WAIT, Action.PROCEED, Action.CANCEL, Action.SWITCH)
FOLLOWS = {Action.COUNTER: Action.ATTACK, Action.SNIPE: Action.SHOOT}  # each is a way to do the other


def _duration(value: object) -> int:
    word = DURATIONS.get(value)
    return Within(1, 9999).read(str(value).removesuffix("ラウンド")) if word is None else word


def _points(value: object) -> int:
    return SHARES.get(value) or Within(1, 999).read(value)


Duration = Annotated[int, BeforeValidator(_duration, json_schema_input_type=int | str)]
StatedPoints = Annotated[int, BeforeValidator(_points, json_schema_input_type=int | str)]
Element = Annotated[int, words.ELEMENTS.validator()]
AnyCondition = Annotated[int, words.ALL_CONDITIONS.validator()]
AnyAction = Annotated[Action, words.ACTIONS.validator()]
StepKind = Annotated[Kind, words.SPELL_KINDS.validator()]
Resistance = Annotated[Resist, words.RESISTS.validator()]


def immunity_of(traits: int) -> int:
    return terms.POISON if traits & terms.UNDEAD else 0


class PlainEffectModel(Model):
    """An effect that sets nothing off."""

    conditions: Several[Annotated[int, words.CONDITIONS.validator()]] = key("状態", default=[])
    attack: Signed = key("攻撃力", default=0)
    evasion: Signed = key("回避力", default=0)
    hit_against: Signed = key("受ける攻撃への修正", default=0)
    mind_resistance: Signed = key("精神力抵抗力", default=0)
    dexterity: Signed = key("器用度", default=0)
    agility: Signed = key("敏捷度", default=0)
    strength: Signed = key("筋力", default=0)
    ward: Value = key("ダメージ軽減", default=0)
    key_: Value = key("打撃力", default=0)
    elements: Several[Element] = key("属性", default=[])
    only_undead: Flag = key("アンデッドのみ", default=False)
    traits: Several[Annotated[int, words.MONSTER_TRAITS.validator()]] = key("特性", default=[])
    weak_to: Several[Element] = key("弱い属性", default=[])
    strong_to: Several[Element] = key("強い属性", default=[])
    immune_to: Several[Element] = key("無効な属性", default=[])
    forbids: Several[AnyAction] = key("できない行動", default=[])
    allows_only: Several[AnyAction] | None = key("できる行動", default=None)
    out_of_reach_of: Several[Annotated[int, words.MEANS.validator()]] = key("届かない攻撃", default=[])
    reached_by: Several[AnyCondition] = key("届く相手の状態", default=[])
    while_: Several[AnyCondition] = key("有効な状態", default=[])
    unless: Several[AnyCondition] = key("無効になる状態", default=[])
    slot: Annotated[Slot, words.SLOTS.validator()] = key("分類", default=Slot.NONE)
    ends_on_blow: Flag = key("打撃で解除", default=False)
    resisted_each_round: Flag = key("毎ラウンド抵抗", default=False)
    concentration: Flag = key("集中", default=False)
    target_score: Flag = key("目標値あり", default=False)

    def ruled_out(self) -> tuple[Action, ...]:
        allowed = Action if self.allows_only is None else self.allows_only
        return tuple(action for action in Action if action in self.forbids or action not in allowed)

    def forbidden(self) -> tuple[Action, ...]:
        """One can always wait."""
        ruled_out = self.ruled_out()
        return tuple(
            action
            for action in Action
            if action not in STILL_POSSIBLE
            and (action in self.forbids or FOLLOWS.get(action, action) in ruled_out)
        )

    def built_triggers(self, label: str) -> tuple[Trigger, ...]:
        return ()

    def effect(self, label: str, *, magical: bool = False, conditions: int = 0) -> Effect:
        made = Effect(
            label=label,
            conditions=mask(self.conditions) | conditions,
            only_while=mask(self.while_),
            unless=mask(self.unless),
            attack=self.attack,
            evasion=self.evasion,
            hit_against=self.hit_against,
            mind_resistance=self.mind_resistance,
            dexterity=self.dexterity,
            agility=self.agility,
            strength=self.strength,
            ward=self.ward,
            key=self.key_,
            elements=mask(self.elements),
            only_undead=self.only_undead,
            traits=mask(self.traits),
            weak_to=mask(self.weak_to),
            strong_to=mask(self.strong_to),
            immune_to=mask(self.immune_to) | immunity_of(mask(self.traits)),
            forbids=self.forbidden() if self.forbids or self.allows_only is not None else (),
            out_of_reach_of=mask(self.out_of_reach_of),
            reached_by=mask(self.reached_by),
            triggers=self.built_triggers(label),
            slot=Slot.WEAPON if self.key_ else self.slot,
            magical=magical,
            ends_on_blow=self.ends_on_blow,
            resisted_each_round=self.resisted_each_round,
            needs_concentration=self.concentration,
            target_score=self.target_score,
        )
        is_a_fall = made == Effect(label, terms.PRONE, magical=magical)
        return Effect("prone", terms.PRONE) if is_a_fall else made


def rounds_of(effect: Effect | None, rounds: int) -> int:
    """Being tripped is no lasting spell: one stands up from it."""
    return UNTIL_DISPELLED if effect == Effect("prone", terms.PRONE) else rounds


class StepModel(Model):
    kind: StepKind = key("種類")
    key_: Key | None = key("打撃力", default=None)
    points: StatedPoints | None = key("点数", default=None)
    to: Annotated[str, RECIPIENTS.validator()] = key("対象", default="target")

    @model_validator(mode="after")
    def _check_amount(self) -> Self:
        check_amount(self.kind, self.key_, self.points, asks=False)
        return self

    def step(self, critical: int = NO_CRITICAL) -> Step:
        return Step(self.kind, self.key_ or 0, critical, self.points or UNSTATED, self.to == "self")


def check_amount(kind: Kind, rolled: int | None, points: int | None, *, asks: bool) -> None:
    """A gift of mind points `asks` its caster how many, if it is all that a spell does."""
    does = operation_of(kind).does
    if points is not None and rolled is not None:
        raise error_at(["points"], _("Write a “key” to roll on, or “points”, not both."))
    if points is not None and not does & (ROLLS_POINTS | GIVES_MIND):
        raise error_at(["points"], _("This kind takes no “points”."))
    if does & ROLLS_POINTS and rolled is None and points is None:
        raise error_at(["key_"], _("This kind needs a “key” or “points”."))
    if does & GIVES_MIND and points is None and not asks:
        raise error_at(["points"], _("This kind needs “points”."))


def check_parts(kinds: list[Kind], has_effect: bool, resist: Resist | None) -> None:
    if Kind.EFFECT in kinds and not has_effect:
        raise error_at(["effect"], _("A spell of this kind needs an “effect”."))
    if resist is Resist.REDUCES and not operation_of(kinds[0]).does & REDUCIBLE:
        raise error_at(["resist"], _("Only damage can be reduced. Write “negates” or “none”."))


class TriggerModel(StepModel):
    when: Annotated[int, words.TRIGGERS.validator()] = key("契機", "いつ")
    element: Element = key("属性", default=0)
    power: Value = key("魔力", default=0)
    resist: Resistance = key("抵抗", default=Resist.NONE)
    effect: PlainEffectModel | None = key("効果", default=None)
    rounds: Duration = key("持続時間", "duration", default=USUAL_ROUNDS)

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        check_parts([self.kind], self.effect is not None, self.resist)
        if self.when == terms.AT_ROUND_END and self.points in (DEALT, HALF_DEALT):
            raise error_at(["points"], _("Nothing has been dealt as a round ends. Write a number."))
        if self._is_on_its_bearer() and self.resist is not Resist.NONE:
            raise error_at(["resist"], _("Nobody resists an ability of their own."))
        if self.resist is not Resist.NONE and "power" not in self.model_fields_set:
            raise error_at(["power"], _("A trigger that is resisted needs a “power”."))
        return self

    def _is_on_its_bearer(self) -> bool:
        return self.to == "self" or self.when == terms.AT_ROUND_END

    def trigger(self, label: str) -> Trigger:
        effect = None if self.effect is None else self.effect.effect(label)
        steps = [
            replace(one, to_self=self._is_on_its_bearer()) for one in ending_in_effect([self.step()], effect)
        ]
        spell = Spell(
            name=label,
            school=School.INNATE,
            level=1,
            cost=0,
            steps=tuple(steps),
            range=TOUCH,
            resist=self.resist,
            element=self.element,
            effect=effect,
            rounds=rounds_of(effect, self.rounds),
            power=self.power,
        )
        return Trigger(self.when, spell)


class EffectModel(PlainEffectModel):
    triggers: Annotated[Several[TriggerModel], Field(max_length=MOST_STEPS)] = key("自動効果", default=[])

    def built_triggers(self, label: str) -> tuple[Trigger, ...]:
        return tuple(model.trigger(label) for model in self.triggers)


class NamedEffect(EffectModel):
    """A condition or a trait of the GM's own."""

    name: Name = key("名前", "名称")
    english: Name | None = key("英名", default=None)

    def named_effect(self) -> Effect:
        effect = self.effect(self.name)
        return replace(effect, english=self.english) if self.english else effect
