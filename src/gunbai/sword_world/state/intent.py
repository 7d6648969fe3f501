# gunbai: compiled
"""What a fighter means to do."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, Group, only
from gunbai.core.saved import Saved
from gunbai.sword_world.state.terms import KEPT, NO_ITEM, OPTION_NAMES, POWER, Action, Movement

DEFAULT: Final = -1
DETAILS: Final = (
    "target",
    "options",
    "others",
    "item",
    "second_item",
    "line",
    "spell",
    "hands",
    "mode",
    "count",
    "stone",
    "expansion",
    "movement",
    "to",
    "centre",
    "delay",
    "reconsider",
)


@final
@dataclass(frozen=True)
class Expansion:
    """拡大: how many times each measure is multiplied. More targets are an expansion too."""

    range: i64 = 1
    duration: i64 = 1
    area: i64 = 1
    certainty: i64 = 1  # damage is rolled this often, and the best kept
    boost: i64 = 0  # added to the casting total


UNEXPANDED: Final = Expansion()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Point(Saved):
    def __init__(self, x: i64, y: i64) -> None:
        self.x: Final = x
        self.y: Final = y

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Point) and self.x == other.x and self.y == other.y

    def __hash__(self) -> int:
        return hash((self.x, self.y))

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Intent(Choice):
    """A declaration (行動宣言), or an answer at one's turn. Whatever is left out takes its natural default.

    - `others`: further targets, in the order of a monster's attacks or of the two hands.
    - `item`, `second_item`: by their place among the fight's items. A swap puts away the first.
    - `line`, `spell`: by their place on the sheet.
    - `hands`: 2 takes the weapon in both hands. `mode`: a pole weapon's, a skill, or "off-hand".
    - `count`: missiles thrown together, or mind points given. `stone`: points paid from mana stones.
    - `to`: where to move. `centre`: where an area spell bursts, if not on its target.
    - `reconsider`: ask again at one's turn, when the action may be cancelled.
    """

    def __init__(
        self,
        action: Action,
        target: i64 = NOBODY,
        options: i64 = 0,
        others: tuple[int, ...] = (),
        item: i64 = NO_ITEM,
        second_item: i64 = NO_ITEM,
        line: i64 = DEFAULT,
        spell: i64 = DEFAULT,
        hands: i64 = DEFAULT,
        mode: str = "",
        count: i64 = 1,
        stone: i64 = DEFAULT,
        expansion: Expansion = UNEXPANDED,
        movement: Movement | None = None,
        to: Point | None = None,
        centre: Point | None = None,
        delay: bool = False,
        reconsider: bool = False,
    ) -> None:
        self.action: Final = action
        self.target: Final = target
        self.options: Final = options
        self.others: Final = others
        self.item: Final = item
        self.second_item: Final = second_item
        self.line: Final = line
        self.spell: Final = spell
        self.hands: Final = hands
        self.mode: Final = mode
        self.count: Final = count
        self.stone: Final = stone
        self.expansion: Final = expansion
        self.movement: Final = movement
        self.to: Final = to
        self.centre: Final = centre
        self.delay: Final = delay
        self.reconsider: Final = reconsider
        self.usual_weapon: bool = item == NO_ITEM and line == DEFAULT and hands == DEFAULT and not mode
        # One blow with the usual weapon at one's own turn, perhaps a 強打, which most rules can pass over.
        self.direct: Final[bool] = (
            action is Action.ATTACK
            and options & ~POWER == 0
            and self.usual_weapon
            and not (others or delay or reconsider)
        )
        self.plain: Final[bool] = self.direct and options == 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Intent) and self.action is other.action and self._given() == other._given()

    def __hash__(self) -> int:
        return hash((self.action, self._given()))

    def __repr__(self) -> str:
        options = "+".join([name for option, name in OPTION_NAMES.items() if self.options & option])
        details = [f"{name}={options if name == 'options' else value}" for name, value in self._given()]
        return f"Intent({', '.join([self.action.value, *details])})"

    def _given(self) -> tuple[tuple[str, object], ...]:
        """The details that are not left at their defaults."""
        return tuple(
            [(name, getattr(self, name)) for name in DETAILS if getattr(self, name) != getattr(WAIT, name)]
        )

    def targets(self) -> list[i64]:
        indexes: list[i64] = [] if self.target == NOBODY else [self.target]
        for other in self.others:
            indexes.append(other)
        return indexes

    def names(self, target: i64) -> bool:
        return self.target == target or (len(self.others) > 0 and int(target) in self.others)

    def named(self) -> Group:
        group: Group = 0 if self.target == NOBODY else only(self.target)
        for index in self.others:
            group |= only(index)
        return group

    def aimed_at(self, target: i64, others: tuple[int, ...] = ()) -> "Intent":
        return self.but(target=target, others=others)

    def to_be_confirmed(self) -> "Intent":
        return self.but(reconsider=True)

    def armed_with(self, item: i64, second_item: i64, line: i64) -> "Intent":
        return self.but(item=item, second_item=second_item, line=line)

    def but(
        self,
        action: Action | None = None,
        target: i64 = KEPT,
        options: i64 = KEPT,
        others: tuple[int, ...] | None = None,
        item: i64 = KEPT,
        second_item: i64 = KEPT,
        line: i64 = KEPT,
        delay: bool = False,
        reconsider: bool = False,
        to: Point | None = None,
    ) -> "Intent":
        """A copy with these details changed. `delay` and `reconsider` can only be turned on."""
        return Intent(
            self.action if action is None else action,
            self.target if target == KEPT else target,
            self.options if options == KEPT else options,
            self.others if others is None else others,
            self.item if item == KEPT else item,
            self.second_item if second_item == KEPT else second_item,
            self.line if line == KEPT else line,
            self.spell,
            self.hands,
            self.mode,
            self.count,
            self.stone,
            self.expansion,
            self.movement,
            self.to if to is None else to,
            self.centre,
            self.delay or delay,
            self.reconsider or reconsider,
        )


WAIT: Final = Intent(Action.WAIT)
PROCEED: Final = Intent(Action.PROCEED)
CANCEL: Final = Intent(Action.CANCEL)
DEFEND: Final = Intent(Action.DEFEND)
ESCAPE: Final = Intent(Action.ESCAPE)
FLEE: Final = Intent(Action.FLEE)
STAND: Final = Intent(Action.STAND)
