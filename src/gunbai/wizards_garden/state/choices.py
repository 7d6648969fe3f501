# gunbai: compiled
"""What a combatant can decide, and its standing orders for when no person does."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, Group
from gunbai.core.morale import UNSTATED, BreakingPoint
from gunbai.core.tactics import Pick, Style, When
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import LONG, MIDDLE, NEAR, Guard, Phase

SAME_BAND: Final = -1


@final
@mypyc_attr(acyclic=True)
class Pass(Choice):
    """Do nothing: in the step `phase`, or in whichever step it is if that is None."""

    def __init__(self, phase: Phase | None = None) -> None:
        self.phase: Final = phase


@final
@mypyc_attr(acyclic=True)
class Parley(Choice):
    """Talk before fighting. The decider speaks if `speaker` is NOBODY."""

    def __init__(self, speaker: i64 = NOBODY) -> None:
        self.speaker: Final = speaker


@final
@mypyc_attr(acyclic=True)
class Move(Choice):
    """Go to a band, and from now on meet attack lines with `guard` if it is given."""

    def __init__(self, band: i64, guard: Guard | None = None) -> None:
        self.band: Final = band
        self.guard: Final = guard


@final
@mypyc_attr(acyclic=True)
class Flee(Choice):
    pass


@final
@mypyc_attr(acyclic=True)
class Surrender(Choice):
    pass


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Use(Choice):
    """Declare a spell, or use a weapon, an item, a special attack or a deed."""

    def __init__(self, power: Power, targets: Group) -> None:
        self.power: Final = power
        self.targets: Final = targets


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class AttackLines(Choice):
    """A monster's first line goes at `target` and the next at `others`; any left take the nearest foes."""

    def __init__(self, target: i64, others: tuple[int, ...] = ()) -> None:
        self.target: Final = target
        self.others: Final = others


PASS: Final = Pass()
PARLEY: Final = Parley()
FLEE: Final = Flee()
SURRENDER: Final = Surrender()
MOVES: Final[list[Move]] = [Move(NEAR), Move(MIDDLE), Move(LONG)]


@dataclass(frozen=True)
class Rule:
    """One line of a rule list. A `Use` or `AttackLines` gets its targets from `named`, or else by `pick`."""

    when: tuple[When, ...]
    choice: Choice
    pick: Pick | None = None
    named: tuple[int, ...] = ()


@dataclass(frozen=True)
class Tactic:
    """What the file says of how a combatant plays. Its side's `SideTactic` carries that out."""

    style: Style
    rules: tuple[Rule, ...] = ()
    breaking_point: BreakingPoint = UNSTATED
