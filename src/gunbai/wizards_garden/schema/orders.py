"""The words for an action, which a person's choice and a tactic rule share."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any, Self

from pydantic import model_validator

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY
from gunbai.core.tactics import Pick
from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within, one_of
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at, quoted
from gunbai.schema.tactics import PICKS, Conditions
from gunbai.schema.words import Vocabulary, fold
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.abilities import Condition, Duration
from gunbai.wizards_garden.schema.powers import Band, CastModel, EffectModel
from gunbai.wizards_garden.state.choices import (
    FLEE,
    PASS,
    SAME_BAND,
    SURRENDER,
    AttackLines,
    Move,
    Parley,
    Pass,
    Rule,
    Use,
)
from gunbai.wizards_garden.state.sheets import Power, Sheet
from gunbai.wizards_garden.state.terms import LONG, Effect, Guard, Phase, Source

_ = translator("wizards_garden")


class Verb(Enum):
    MOVE = "move"
    STAY = "stay"
    FLEE = "flee"
    SURRENDER = "surrender"
    CAST = "cast"
    IMPROVISE = "improvise"
    ATTACK = "attack"
    SPECIAL = "special"
    USE = "use"
    ACT = "act"
    PARLEY = "parley"
    FIGHT = "fight"
    NO_SPELL = "no-spell"
    NO_MELEE = "no-melee"
    PASS = "pass"


VERBS = Vocabulary(
    {
        Verb.MOVE: ["move", "移動"],
        Verb.STAY: ["stay", "留まる"],
        Verb.FLEE: ["flee", "逃亡", "逃走"],
        Verb.SURRENDER: ["surrender", "降参", "降伏"],
        Verb.CAST: ["cast", "魔法"],
        Verb.IMPROVISE: ["improvise", "即興", "即興魔法"],
        Verb.ATTACK: ["attack", "攻撃"],
        Verb.SPECIAL: ["special", "特殊攻撃"],
        Verb.USE: ["use", "魔導具", "使う"],
        Verb.ACT: ["act", "その他の行動", "その他"],
        Verb.PARLEY: ["parley", "交渉"],
        Verb.FIGHT: ["fight", "戦う"],
        Verb.NO_SPELL: ["no-spell", "魔法なし"],
        Verb.NO_MELEE: ["no-melee", "白兵戦なし"],
        Verb.PASS: ["pass", "何もしない", "パス"],
    }
)

BARE_VERBS: dict[Verb, Choice] = {
    Verb.FLEE: FLEE,
    Verb.SURRENDER: SURRENDER,
    Verb.FIGHT: Pass(Phase.PARLEY),
    Verb.NO_SPELL: Pass(Phase.DECLARE),
    Verb.NO_MELEE: Pass(Phase.MELEE),
    Verb.PASS: PASS,
}
SOURCES_OF_VERB = {
    Verb.CAST: (Source.SPELL,),
    Verb.ATTACK: (Source.WEAPON, Source.SPECIAL),
    Verb.SPECIAL: (Source.SPECIAL,),
    Verb.USE: (Source.ITEM,),
}
VERBS_OF_KEY = {
    "with_": tuple(SOURCES_OF_VERB),
    "target": (*SOURCES_OF_VERB, Verb.PARLEY),
    "to": (Verb.MOVE,),
    "defend": (Verb.MOVE, Verb.STAY),
}


def _spellings(power: Power) -> tuple[str, ...]:
    return words.UNARMED.spellings.get(power.name) or tuple(filter(None, (power.english, power.name)))


@dataclass(frozen=True)
class Roster:
    """Who is in the fight, by name, and the attacks that a blessing may name."""

    names: Vocabulary[int]
    attacks: Vocabulary[str]

    @classmethod
    def of(cls, names: Sequence[Sequence[str]], sheets: Sequence[Sheet]) -> "Roster":
        distinct = {id(sheet): sheet for sheet in sheets}.values()
        powers = [power for sheet in distinct for power in sheet.usable()]
        named = {power.key: words.UNARMED.spellings.get(power.name, (power.name,)) for power in powers}
        attacks = {**words.AIDS.spellings, **named}
        return cls(Vocabulary(dict(enumerate(names))), Vocabulary(attacks))

    def check_aids(self, power: Power) -> None:
        if power.aids not in self.attacks.spellings:
            message = _("Nobody has an attack called {name}.").format(name=quoted(power.aided_name))
            raise error_at(["aids"], message + self.attacks.hint(power.aided_name))


class LacksPower(ValueError):
    """The sheet has nothing that the order could use."""


class OrderModel(Model):
    when: Conditions = key("条件", default=[])
    do: Annotated[Verb, VERBS.validator()] = key("行動")
    target: Several[Name] = key("対象", "目標", "targets", default=[])

    def choice(self, sheet: Sheet, named: tuple[int, ...]) -> Choice:
        """The choice, as yet without targets."""
        raise NotImplementedError

    def rule(self, sheet: Sheet, roster: Roster) -> Rule:
        how = self._pick(roster)
        try:
            named = () if how else tuple(roster.names.read(name) for name in self.target)
        except ValueError as error:
            raise error_at(["target"], str(error)) from None
        choice = self.choice(sheet, named)
        # An improvised blessing may prepare a spell that is yet to be improvised, but not by a misspelling.
        if isinstance(choice, Use) and roster.attacks.nearest(choice.power.aided_name) is not None:
            roster.check_aids(choice.power)
        return Rule(tuple(self.when), choice, how, named)

    def _pick(self, roster: Roster) -> Pick | None:
        is_one_word = len(self.target) == 1 and roster.names.get(self.target[0]) is None
        return PICKS.get(self.target[0]) if is_one_word else None


class PlainOrder(OrderModel):
    with_: Name | None = key("使用", "with", "使うもの", default=None)
    to: Band | None = key("移動先", "間合い", "band", default=None)
    defend: Annotated[Guard, words.GUARDS.validator()] | None = key("防御", default=None)

    @model_validator(mode="after")
    def _check_keys_fit_the_verb(self) -> Self:
        for name, verbs in VERBS_OF_KEY.items():
            if getattr(self, name) not in (None, []) and self.do not in verbs:
                message = _("This does not go with the action “{action}”.")
                raise error_at([name], message.format(action=VERBS.name(self.do)))
        if self.do is Verb.MOVE and self.to is None:
            raise error_at(["to"], _("Say where to move: near, middle or long."))
        return self

    def choice(self, sheet: Sheet, named: tuple[int, ...]) -> Choice:
        if self.do in BARE_VERBS:
            return BARE_VERBS[self.do]
        if self.do in (Verb.MOVE, Verb.STAY):
            return Move(SAME_BAND if self.to is None else self.to, self.defend)
        if self.do is Verb.PARLEY:
            if len(named) > 1:
                raise error_at(["target"], _("Only one can speak for the party."))
            return Parley(named[0] if named else NOBODY)
        if self.do is Verb.ATTACK and sheet.lines and self._means_the_lines(sheet):
            return AttackLines(NOBODY)
        return Use(self._power(sheet), 0)

    def _means_the_lines(self, sheet: Sheet) -> bool:
        return self.with_ is None or any(fold(self.with_) == one.key for line in sheet.lines for one in line)

    def _power(self, sheet: Sheet) -> Power:
        powers = [power for power in sheet.powers if power.source in SOURCES_OF_VERB[self.do]]
        if not powers:
            raise LacksPower(
                _("{name} has nothing for the action “{action}”.").format(
                    name=sheet.name, action=VERBS.name(self.do)
                )
            )
        if self.with_ is None:
            return powers[0]
        names = Vocabulary({index: _spellings(power) for index, power in enumerate(powers)})
        index = names.get(self.with_)
        if index is None:
            message = _("{name} has no {thing} for the action “{action}”.").format(
                name=sheet.name, thing=quoted(self.with_), action=VERBS.name(self.do)
            )
            raise LacksPower(message + names.hint(self.with_))
        return powers[index]


class Improvisation(CastModel, OrderModel):
    """Improvised magic (即興): the keys of a spell, but for its class, stand in the order itself."""

    name: Name = key("名前", "名称", "with", "使用", default="")

    def choice(self, sheet: Sheet, named: tuple[int, ...]) -> Choice:
        if sheet.wizardry is None:
            raise LacksPower(_("{name} is not a wizard.").format(name=sheet.name))
        return Use(self.build_spell(), 0)


Amount = Annotated[int, Within(1, 99)]


class Deed(OrderModel):
    """Any other action of the melee step, with the one result that the GM states, if any."""

    with_: Name = key("内容", "with", "使用")
    damage: Amount | None = key("ダメージ", default=None)
    healing: Amount | None = key("回復", default=None)
    condition: Condition | None = key("状態", "状態異常", default=None)
    disables: Flag = key("行動不能", default=False)
    release: Condition | None = key("解除", default=None)
    duration: Duration | None = key("持続", "持続時間", default=None)

    @model_validator(mode="after")
    def _check_one_result(self) -> Self:
        results = [name for name in ("damage", "healing", "condition", "release") if getattr(self, name)]
        if len(results) > 1:
            raise error_at(
                [results[1]], _("An action has one result: damage, healing, a condition or a release.")
            )
        if self.duration is not None and self.condition is None:
            raise error_at(["duration"], _("Only a condition has a duration."))
        if self.disables and self.condition is None:
            raise error_at(["disables"], _("Only a condition can stop every action."))
        return self

    def choice(self, sheet: Sheet, named: tuple[int, ...]) -> Choice:
        results = {
            Effect.DAMAGE: self.damage,
            Effect.HEALING: self.healing,
            Effect.CONDITION: self.condition,
            Effect.RELEASE: self.release,
        }
        stated = EffectModel.model_construct(
            name=self.with_,
            effect=next((effect for effect, result in results.items() if result), Effect.OTHER),
            impact=self.damage or self.healing or 0,
            condition=self.condition or self.release,
            disables=self.disables,
            duration=self.duration,
        )
        return Use(stated.build(Source.DEED, reach=LONG, several=True), 0)


def order_model(data: Any) -> type[OrderModel]:
    keys = OrderModel.known_keys()
    given = data.items() if isinstance(data, dict) else ()
    verb = next((VERBS.get(value) for word, value in given if keys.get(word) == "do"), None)
    if verb is Verb.IMPROVISE or (verb is Verb.CAST and Improvisation.mentions(data, "technique")):
        return Improvisation
    return Deed if verb is Verb.ACT else PlainOrder


Order = Annotated[PlainOrder | Improvisation | Deed, one_of(order_model)]
