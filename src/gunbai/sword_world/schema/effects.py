"""The record of a condition, a trait or a spell's effect, and the steps that spells and triggers take."""

from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within, mask
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.rules.magic.dispelling import PERFECT
from gunbai.sword_world.rules.magic.operation import GIVES_MIND, REDUCIBLE, ROLLS_POINTS, SUMMONS, WALLS
from gunbai.sword_world.rules.magic.operations import operation_of
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.numbers import Key, Signed, Value, given
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import (
    AFTER_LIFE,
    DEALT,
    END_OF_NEXT_ROUND,
    HALF_DEALT,
    ORDINARY,
    ROLLED_ROUNDS,
    SPELL_CRITICAL,
    TOUCH,
    TWICE_PAID,
    UNSTATED,
    UNTIL_DISPELLED,
    USUAL_ROUNDS,
    Effect,
    Kind,
    Resist,
    Slot,
    Spell,
    Step,
    Tie,
    Trigger,
    ending_in_effect,
)
from gunbai.sword_world.state.terms import AVERAGE_ROLL, NO_CRITICAL, Action, School

_ = translator("sword_world")

DURATIONS = Vocabulary(
    {
        UNTIL_DISPELLED: ["until-dispelled", "永続"],
        END_OF_NEXT_ROUND: ["end-of-next-round", "次のラウンドの終わりまで"],
        ROLLED_ROUNDS: ["rolled", "ロールで決める"],
    }
)
SHARES = Vocabulary(
    {
        DEALT: ["dealt", "与えたダメージ"],
        HALF_DEALT: ["half-dealt", "与えたダメージの半分"],
        TWICE_PAID: ["twice-paid", "消費した点数の2倍"],
    }
)
WAITS = Vocabulary({AFTER_LIFE: ["life", "生命力"]})
RECIPIENTS = Vocabulary({"target": ["target", "相手"], "self": ["self", "自分", "術者"]})
MOST_STEPS = 4
A_FALL = Effect("prone", terms.PRONE)
STILL_POSSIBLE = (Action.WAIT, Action.PROCEED, Action.CANCEL, Action.SWITCH)
FOLLOWS = {Action.COUNTER: Action.ATTACK, Action.SNIPE: Action.SHOOT}  # each is a way to do the other


def _duration(value: object) -> int:
    word = DURATIONS.get(value)
    return Within(1, 9999).read(str(value).removesuffix("ラウンド")) if word is None else word


def _points(value: object) -> int:
    return SHARES.get(value) or Within(1, 999).read(value)


def _wait(value: object) -> int:
    return WAITS.get(value) or Within(0, 9999).read(value)


Wait = Annotated[int, BeforeValidator(_wait, json_schema_input_type=int | str)]
Nature = Annotated[int, words.NATURES.validator()]
Duration = Annotated[int, BeforeValidator(_duration, json_schema_input_type=int | str)]
StatedPoints = Annotated[int, BeforeValidator(_points, json_schema_input_type=int | str)]
Element = Annotated[int, words.ELEMENTS.validator()]
AnyCondition = Annotated[int, words.ALL_CONDITIONS.validator()]
AnyAction = Annotated[Action, words.ACTIONS.validator()]
StepKind = Annotated[Kind, words.SPELL_KINDS.validator()]
Recipient = Annotated[str, RECIPIENTS.validator()]
Moment = Annotated[int, words.TRIGGERS.validator()]
Resistance = Annotated[Resist, words.RESISTS.validator()]


def immunity_of(traits: int) -> int:
    is_lifeless = traits & (terms.UNDEAD | terms.CONSTRUCT | terms.BODILESS)
    return (terms.POISON if is_lifeless else 0) | (terms.GAZE if traits & terms.SIGHTLESS else 0)


class EffectModel(Model):
    """Unless it has a name of its own, it takes that of what brings it."""

    name: Name | None = key("名前", "名称", default=None)
    english: Name | None = key("英名", default=None)
    conditions: Several[Annotated[int, words.CONDITIONS.validator()]] = key("状態", default=[])
    attack: Signed = key("攻撃力", default=0)
    evasion: Signed = key("回避力", default=0)
    hit_against: Signed = key("受ける攻撃への修正", default=0)
    damage: Signed = key("追加ダメージ", default=0)
    casting: Signed = key("魔法の達成値", default=0)
    all_rolls: Signed = key("すべての成功ロール", default=0)
    life_resistance: Signed = key("生命力抵抗力", default=0)
    mind_resistance: Signed = key("精神力抵抗力", default=0)
    dexterity: Signed = key("器用度", default=0)
    agility: Signed = key("敏捷度", default=0)
    strength: Signed = key("筋力", default=0)
    burden: Signed = key("必要筋力", default=0)
    armor: Signed = key("防御力", "armour", default=0)
    armor_instead: Key = key("鎧の代わりの防御力", default=0)
    absorbs: Annotated[int, Within(0, 999)] = key("吸収", default=0)
    move: Value = key("移動速度", default=0)
    order: Value = key("行動順", default=0)
    unarmed_key: Key = key("素手の打撃力", default=0)
    unarmed_blows: Annotated[int, Within(1, 9)] = key("素手の攻撃回数", default=1)
    lost_blows: Annotated[int, Within(0, 20)] = key("失う攻撃回数", default=0)
    ward: Value = key("ダメージ軽減", default=0)
    douses: Value = key("水に弱い相手へのダメージ", default=0)
    key_: Value = key("打撃力", default=0)
    elements: Several[Annotated[int, words.HARMS.validator()]] = key("属性", default=[])
    only_undead: Flag = key("アンデッドのみ", default=False)
    traits: Several[Annotated[int, words.MONSTER_TRAITS.validator()]] = key("特性", default=[])
    weak_to: Several[Element] = key("弱い属性", default=[])
    strong_to: Several[Element] = key("強い属性", default=[])
    immune_to: Several[Element] = key("無効な属性", default=[])
    no_criticals_from: Several[Element] = key("クリティカルしない属性", default=[])
    bars: Several[Annotated[School, words.SCHOOLS.validator()]] = key("使えない系統", default=[])
    stills: Several[Element] = key("封じる精霊", default=[])
    forbids: Several[AnyAction] = key("できない行動", default=[])
    allows_only: Several[AnyAction] | None = key("できる行動", default=None)
    out_of_reach_of: Several[Annotated[int, words.MEANS.validator()]] = key("届かない攻撃", default=[])
    reached_by: Several[AnyCondition] = key("届く相手の状態", default=[])
    while_: Several[AnyCondition] = key("有効な状態", default=[])
    unless: Several[AnyCondition] = key("無効になる状態", default=[])
    spares: Several[Nature] = key("効かない相手", default=[])
    slot: Annotated[Slot, words.SLOTS.validator()] = key("分類", default=Slot.NONE)
    ends_on_blow: Flag = key("打撃で解除", default=False)
    resisted_each_round: Flag = key("毎ラウンド抵抗", default=False)
    concentration: Flag = key("集中", default=False)
    sung: Flag = key("歌う間", default=False)
    lasts_while: Annotated[Tie, words.TIES.validator()] = key("続く条件", default=Tie.NONE)
    target_score: Flag = key("目標値あり", default=False)
    tenacity: Annotated[int, words.TENACITIES.validator()] = key("解除の難しさ", default=ORDINARY)
    halted_by: Several[Element] = key("止める属性", default=[])
    stacks: Flag = key("累積", default=False)
    tightens: Value = key("脱出の目標値の増加", default=0)
    triggers: Annotated[Several["TriggerModel"], Field(max_length=MOST_STEPS)] = key("自動効果", default=[])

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

    def effect(self, label: str, *, magical: bool = False, conditions: int = 0) -> Effect:
        label = self.name or label
        made = Effect(
            label=label,
            english=self.english or "",
            conditions=mask(self.conditions) | conditions | (terms.ABSORBING if self.absorbs else 0),
            only_while=mask(self.while_),
            unless=mask(self.unless),
            spares=mask(self.spares),
            attack=self.attack + self.all_rolls,
            evasion=self.evasion + self.all_rolls,
            hit_against=self.hit_against,
            damage=self.damage,
            casting=self.casting + self.all_rolls,
            life_resistance=self.life_resistance + self.all_rolls,
            mind_resistance=self.mind_resistance + self.all_rolls,
            dexterity=self.dexterity,
            agility=self.agility,
            strength=self.strength,
            burden=self.burden,
            armor=self.armor,
            armor_instead=self.armor_instead,
            absorbs=self.absorbs,
            move=self.move,
            order=self.order,
            unarmed_key=self.unarmed_key,
            unarmed_blows=self.unarmed_blows,
            lost_blows=self.lost_blows,
            ward=self.ward,
            douses=self.douses,
            key=self.key_,
            elements=mask(self.elements),
            only_undead=self.only_undead,
            traits=mask(self.traits),
            weak_to=mask(self.weak_to),
            strong_to=mask(self.strong_to),
            immune_to=mask(self.immune_to) | immunity_of(mask(self.traits)),
            no_criticals_from=mask(self.no_criticals_from),
            bars=tuple(self.bars),
            stills=mask(self.stills),
            forbids=self.forbidden() if self.forbids or self.allows_only is not None else (),
            out_of_reach_of=mask(self.out_of_reach_of),
            reached_by=mask(self.reached_by),
            triggers=tuple(model.trigger(label, magical=magical) for model in self.triggers),
            slot=Slot.WEAPON if self.key_ else self.slot,
            magical=magical,
            ends_on_blow=self.ends_on_blow,
            resisted_each_round=self.resisted_each_round,
            needs_concentration=self.concentration or self.sung,
            sung=self.sung,
            tie=self.lasts_while,
            tenacity=self.tenacity,
            halted_by=mask(self.halted_by),
            stacks=self.stacks,
            tightens=self.tightens,
            target_score=self.target_score,
        )
        is_a_fall = made == Effect(label, terms.PRONE, magical=magical)
        return A_FALL if is_a_fall else made


class Amounts(Model):
    """What one operation needs to know."""

    key_: Key | None = key("打撃力", default=None)
    bonus: Value | None = key("追加ダメージ", default=None)
    critical: Flag = key("クリティカル", default=True)
    points: StatedPoints | None = key("点数", default=None)
    cures: Several[AnyCondition] = key("治す状態", default=[])
    only: Several[Nature] = key("効く相手", default=[])
    not_on: Several[Nature] = key("効かない相手", default=[])

    def check_amount(self, kind: Kind, *, asks: bool) -> None:
        """A gift of mind points `asks` its caster how many, if it is all that a spell does."""
        does = operation_of(kind).does
        if does & (SUMMONS | WALLS) and not asks:
            raise error_at(["kind"], _("This kind is for a whole spell, and not a step or a trigger."))
        if self.points is not None and self.key_ is not None:
            raise error_at(["points"], _("Write a “key” to roll on, or “points”, not both."))
        if self.points is not None and not does & (ROLLS_POINTS | GIVES_MIND):
            raise error_at(["points"], _("This kind takes no “points”."))
        if does & ROLLS_POINTS and self.key_ is None and self.points is None:
            raise error_at(["key_"], _("This kind needs a “key” or “points”."))
        if does & GIVES_MIND and self.points is None and not asks:
            raise error_at(["points"], _("This kind needs “points”."))
        if self.points == TWICE_PAID and not (asks and does & REDUCIBLE):
            raise error_at(
                ["points"], _("Only a spell that does damage and nothing else is paid for by the point.")
            )
        if bool(self.cures) != (kind is Kind.CURE):
            raise error_at(["cures"], _("The kind “cure” needs “cures”, and no other takes it."))

    def step_of(self, kind: Kind, *, leads: bool, to_self: bool) -> Step:
        """Ruling: only the first step can critical."""
        return Step(
            kind,
            self.key_ or 0,
            SPELL_CRITICAL if leads and self.critical else NO_CRITICAL,
            self.points or UNSTATED,
            to_self,
            given(self.bonus, UNSTATED),
            mask(self.cures),
        )


class StepModel(Amounts):
    kind: StepKind = key("種類")
    to: Recipient = key("対象", default="target")

    @model_validator(mode="after")
    def _check_amount(self) -> Self:
        self.check_amount(self.kind, asks=False)
        return self

    def step(self, *, leads: bool) -> Step:
        step = self.step_of(self.kind, leads=leads, to_self=self.to == "self")
        return replace(step, only=mask(self.only), not_on=mask(self.not_on))


class Working(Amounts):
    """What a spell or a trigger does to one target. `kind` is the short way to write one step."""

    english: Name | None = key("英名", default=None)
    kind: StepKind | None = key("種類", default=None)
    do: Annotated[Several[StepModel], Field(max_length=MOST_STEPS)] = key("手順", default=[])
    element: Several[Element] = key("属性", default=[])
    spirit: Element = key("精霊", default=0)
    only_undead: Flag = key("アンデッドのみ", default=False)
    resist: Resistance | None = key("抵抗", default=None)
    resisted_by: Annotated[str, words.RESISTANCES.validator()] = key("抵抗する能力", default="mind")
    power: Value = key("魔力", default=0)
    target_number: Value = key("抵抗の目標値", "目標値", default=0)
    effect: EffectModel | None = key("効果", default=None)
    if_resisted: EffectModel | None = key("抵抗されたときの効果", default=None)
    rounds: Duration = key("持続時間", "duration", default=USUAL_ROUNDS)
    delay: Annotated[int, Within(0, 9999)] = key("遅効", default=0)

    @staticmethod
    def with_implied_kind(fields: dict[str, Any]) -> dict[str, Any]:
        """An `effect` needs no `kind`."""
        return {"kind": "effect", **fields} if "effect" in fields and "do" not in fields else fields

    def check_working(self, *, asks: bool) -> None:
        if self.kind is None and not self.do:
            raise error_at(["kind"], _("A spell needs a “kind”, or its steps under “do”."))
        if self.do and self.given("kind", "key_", "points", "bonus", "critical", "cures"):
            raise error_at(["do"], _("With “do”, each step has its own “kind”, “key” and “points”."))
        if self.kind is not None:
            self.check_amount(self.kind, asks=asks)
        steps = self.steps()
        if self.effect is None and (self.if_resisted or any(step.kind is Kind.EFFECT for step in steps)):
            raise error_at(["effect"], _("A spell of this kind needs an “effect”."))
        if self.if_resisted and self.resist not in (None, Resist.REDUCES):
            raise error_at(["resist"], _("With “if_resisted”, resistance reduces it. Take this out."))
        if self.resist is Resist.REDUCES and not self.is_reducible():
            raise error_at(["resist"], _("Only damage can be reduced. Write “negates” or “none”."))
        if self.rounds == ROLLED_ROUNDS and not any(step.kind is Kind.EFFECT and step.key for step in steps):
            raise error_at(["rounds"], _("Rounds are rolled on the “key” of a step of the kind “effect”."))

    def is_reducible(self) -> bool:
        return self.if_resisted is not None or operation_of(self.steps()[0].kind).does & REDUCIBLE != 0

    def steps(self) -> list[Step]:
        if self.kind is not None:
            return [self.step_of(self.kind, leads=True, to_self=False)]
        return [model.step(leads=not place) for place, model in enumerate(self.do)]

    def working(self, name: str, usual_resist: Resist, *, magical: bool) -> Spell:
        """As an innate spell by touch, for a spell proper to build on."""
        effect = None if self.effect is None else self.effect.effect(name, magical=magical)
        spell = Spell(
            name=name,
            english=self.english or "",
            school=School.INNATE,
            level=1,
            cost=0,
            steps=ending_in_effect(self.steps(), effect),
            range=TOUCH,
            resist=self.resist or usual_resist,
            by_life=self.resisted_by == "life",
            element=mask(self.element),
            spirit=self.spirit,
            only_undead=self.only_undead,
            only=mask(self.only),
            not_on=mask(self.not_on),
            effect=effect,
            lesser_effect=None
            if self.if_resisted is None
            else self.if_resisted.effect(name, magical=magical),
            rounds=UNTIL_DISPELLED if effect == A_FALL else self.rounds,  # one stands up from a fall
            power=self.power or max(0, self.target_number - AVERAGE_ROLL),
            target_number=self.target_number or (self.power and self.power + AVERAGE_ROLL),
        )
        return _delayed(spell, effect, self.delay) if effect and self.delay else spell


def _delayed(spell: Spell, effect: Effect, delay: int) -> Spell:
    """It leaves a token, which is ended as the effect would be, and turns into it as a later round ends."""
    steps = (Step(Kind.EFFECT),)
    onset = Spell(spell.name, School.INNATE, 1, 0, steps, TOUCH, effect=effect, rounds=spell.rounds)
    poisoned = effect.conditions & terms.POISONED
    token = Effect(
        "poison-spreading" if poisoned else "taking-hold",
        poisoned,
        triggers=(Trigger(terms.AS_IT_RUNS_OUT, onset),),
        magical=effect.magical,
        target_score=effect.target_score,
        tenacity=effect.tenacity,
    )
    return replace(spell, effect=token, rounds=END_OF_NEXT_ROUND * delay)


class TriggerModel(Working):
    name: Name | None = key("名前", "名称", default=None)
    when: Moment = key("契機", "いつ")
    to: Recipient = key("対象", default="target")
    at_least: Annotated[int, Within(0, 999)] = key("必要なダメージ", default=0)
    by: Several[Annotated[int, words.WEAPON_KINDS.validator()]] = key("武器の種類", default=[])
    after: Wait = key("経過ラウンド", default=0)
    once: Flag = key("一度だけ", default=False)
    dodged: Flag = key("敏捷度で抵抗", default=False)

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        self.check_working(asks=False)
        if not self.when & (terms.ON_HIT | terms.WHEN_STRUCK):
            if self.steps()[0].points in (DEALT, HALF_DEALT):
                raise error_at(["points"], _("Nothing has been dealt at this moment. Write a number."))
            for field in self.given("at_least", "by"):
                raise error_at([field], _("This is only for a trigger that a blow sets off."))
        if self.to == "self" and self.resist not in (None, Resist.NONE):
            raise error_at(["resist"], _("Nobody resists an ability of their own."))
        return self

    def lacks_a_number(self) -> bool:
        """Whether it is resisted, and has nothing to resist unless a spell brought it."""
        return self.trigger("").spell.resist is not Resist.NONE and not (self.power or self.target_number)

    def trigger(self, label: str, *, magical: bool = False) -> Trigger:
        is_resisted = self.target_number or self.if_resisted
        usual = Resist.NONE if not is_resisted else Resist.REDUCES if self.is_reducible() else Resist.NEGATES
        spell = self.working(self.name or label, usual, magical=magical)
        if self.to == "self":
            spell = replace(spell, steps=tuple(replace(step, to_self=True) for step in spell.steps))
        return Trigger(self.when, spell, self.at_least, mask(self.by), self.after, self.once, self.dodged)


# An effect has triggers, and a trigger an effect.
EffectModel.model_rebuild()


def check_numbers(triggers: list[TriggerModel], *place: str) -> None:
    """For the triggers of what no spell brings."""
    for number, trigger in enumerate(triggers):
        if trigger.lacks_a_number():
            raise error_at([*place, number, "power"], _("A trigger that is resisted needs a “power”."))


class NamedEffect(EffectModel):
    """A condition or a trait of the GM's own."""

    name: Name = key("名前", "名称")

    @model_validator(mode="after")
    def _check_triggers(self) -> Self:
        check_numbers(self.triggers, "triggers")
        return self

    def named_effect(self) -> Effect:
        return self.effect(self.name)


class OwnCondition(NamedEffect):
    """One that is borne from the start. With a casting total it is a spell, which magic can end."""

    cast_at: Annotated[int, Within(0, PERFECT)] = key("かけられた達成値", default=0)

    def named_effect(self) -> Effect:
        effect = self.effect(self.name, magical=self.cast_at > 0)
        return replace(effect, cast_at=self.cast_at) if self.cast_at else effect
