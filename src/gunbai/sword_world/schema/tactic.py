"""A tactic rule, whose words also say what a person chooses."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Annotated

from gunbai.core.group import NOBODY
from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within, mask
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at, quoted
from gunbai.schema.tactics import PICKS, Conditions
from gunbai.schema.words import Meaning, Vocabulary
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.numbers import Position, centimetres
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.intent import DEFAULT, UNEXPANDED, Expansion, Intent, Point
from gunbai.sword_world.state.sheet import Item, Rule, Sheet
from gunbai.sword_world.state.terms import Action, Movement

_ = translator("sword_world")

Times = Annotated[int, Within(1, 99)]


class ExpansionModel(Model):
    range: Times = key("距離", default=1)
    duration: Times = key("持続時間", "時間", default=1)
    area: Times = key("効果範囲", "範囲", default=1)
    certainty: Times = key("確実化", "ダメージの確実化", default=1)
    boost: Annotated[int, Within(0, 15)] = key("達成値", default=0)


class RuleModel(Model):
    when: Conditions = key("条件", default=[])
    do: Annotated[Action, words.ACTIONS.validator()] = key("行動")
    with_: Several[Name] = key("使用", default=[], max_length=2)
    target: Several[Name] = key("目標", "対象", default=[])
    targets: Annotated[int, Within(1, 500)] = key("目標数", default=1)
    options: Several[Annotated[int, words.OPTIONS.validator()]] = key("オプション", default=[])
    hands: Annotated[int, Within(1, 2)] | None = key("用法", default=None)
    mode: Annotated[str, words.MODES.validator()] | None = key("使い方", default=None)
    line: Annotated[int, Within(1, 20)] | None = key("攻撃方法", default=None)
    count: Annotated[int, Within(1, 9999)] = key("数", default=1)
    expand: ExpansionModel | None = key("拡大", default=None)
    stone: Annotated[int, Within(0, 9999)] | None = key("魔晶石", default=None)
    movement: Annotated[Movement, words.MOVEMENTS.validator()] | None = key("移動", default=None)
    to: Position | None = key("移動先", default=None)
    centre: Position | None = key("中心", "center", default=None)
    delay: Flag = key("遅らせる", default=False)
    reconsider: Flag = key("再確認", default=False)

    def rule(self, sheet: Sheet, items: Sequence[Item], names: Sequence[str]) -> Rule:
        """The rule for one sheet, among a fight's items and combatants. An unknown name is an error."""
        pick = PICKS.get(self.target[0]) if len(self.target) == 1 and self.target[0] not in names else None
        targets = [] if pick else self._named_targets(names)
        spell, item, mode = DEFAULT, terms.NO_ITEM, self.mode
        line = DEFAULT if self.line is None else self.line - 1
        using: list[str] = []
        if self.do is Action.CAST:
            spell = self._means(_numbered([spell.name for spell in sheet.spells], sheet))
        elif self.do is Action.FIGHT_AS:
            mode = self._means(words.COMBAT_SKILLS)
        elif self.with_ and words.BARE_HANDS.get(self.with_[0]):
            item = terms.BARE_HANDS
        elif (
            self.with_
            and sheet.lines
            and self.do in (Action.ATTACK, Action.SHOOT, Action.CHARGE, Action.COUNTER)
        ):
            line = self._means(_lines(sheet))
        elif self.with_:
            known = Vocabulary(
                {name: spellings(name, sheet) for name in dict.fromkeys(item.name for item in items)}
            )
            using = [self._means(known, place) for place in range(len(self.with_))]
        intent = Intent(
            self.do,
            target=targets[0] if targets else NOBODY,
            options=mask(self.options),
            others=tuple(targets[1:]),
            item=item,
            line=line,
            spell=spell,
            hands=self.hands or DEFAULT,
            mode=mode or "",
            count=self.count,
            stone=DEFAULT if self.stone is None else self.stone,
            expansion=Expansion(**dict(self.expand)) if self.expand else UNEXPANDED,
            movement=self.movement,
            to=_point(self.to),
            centre=_point(self.centre),
            delay=self.delay,
            reconsider=self.reconsider,
        )
        return Rule(tuple(self.when), intent, pick, tuple(using), self.targets)

    def _named_targets(self, names: Sequence[str]) -> list[int]:
        if not self.target:
            return []
        known = _roll_call(tuple(names))
        for name in self.target:
            if known.get(name) is None:
                choices = Vocabulary(dict(enumerate([*known.spellings.values(), *PICKS.spellings.values()])))
                message = _("{name} is nobody in this fight.").format(name=quoted(name))
                raise error_at(["target"], message + choices.hint(name))
        return [known.read(name) for name in self.target]

    def _means(self, known: Vocabulary[Meaning], place: int = 0) -> Meaning:
        if not self.with_:
            raise error_at(["with_"], _("Name what is used under “with”, such as キュアー・ウーンズ."))
        try:
            return known.read(self.with_[place])
        except ValueError as error:
            raise error_at(["with_"], str(error)) from None


@lru_cache(maxsize=1)
def _roll_call(names: tuple[str, ...]) -> Vocabulary[int]:
    """Every rule of every sheet asks for the same one."""
    return Vocabulary({index: [name] for index, name in enumerate(names)})


def spellings(name: str, sheet: Sheet) -> list[str]:
    """A name as it is written, and in the other language if it is a bundled one."""
    shield = armory.SHIELD_CLASSES.get(name)
    weapon = armory.WEAPON_NAMES.get(name)
    others = [english for japanese, english in sheet.glossary if japanese == name]
    others += armory.SHIELD_CLASSES.spellings[shield] if shield else []
    others += armory.WEAPON_NAMES.spellings[weapon] if weapon else []
    return [*others[:1], name, *others[1:]]


def _numbered(names: Sequence[str], sheet: Sheet) -> Vocabulary[int]:
    return Vocabulary({number: spellings(name, sheet) for number, name in reversed(list(enumerate(names)))})


def _lines(sheet: Sheet) -> Vocabulary[int]:
    """A monster's lines by the names of their attacks. A name on several lines means the first."""
    lines = reversed(list(enumerate(sheet.lines)))
    return Vocabulary(
        {number: [word for one in line for word in spellings(one.name, sheet)] for number, line in lines}
    )


def _point(position: list[Decimal] | None) -> Point | None:
    return None if position is None else Point(centimetres(position[0]), centimetres(position[1]))
