# gunbai: compiled
"""What the `smart` tactic has made of the round's declarations, so that it weighs each only once."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest
from gunbai.sword_world.fighter import Fighter

FORGOTTEN: Final = -1


@final
@mypyc_attr(acyclic=True)
class Incoming:
    """What the attacks declared on one fighter are expected to do."""

    def __init__(self) -> None:
        self.harm: i64 = 0


@final
@mypyc_attr(acyclic=True)
class Reckoning:
    """No part of a fight's state: it follows from the declarations, and is worked out again in a copy."""

    def __init__(self, fighters: list[Fighter]) -> None:
        self.spellcasters: Final[Group] = sum([fighter.bit for fighter in fighters if fighter.sheet.spells])
        self.round: i64 = FORGOTTEN
        self.heard: Group = 0
        self.attacked: Group = 0
        self.doomed: Group = 0  # the attacks declared on them should fell them
        self.outlook_on: Group = 0  # the foes whose staying power was last judged,
        self.rounds_left: i64 = 0  # and how long they were given
        self._incoming: Final = [Incoming() for _fighter in fighters]

    def forget(self) -> None:
        self.round = FORGOTTEN

    def catch_up(self, number: i64) -> None:
        """Start afresh if round `number` is a new one."""
        if self.round != number:
            self.round = number
            self.heard = self.doomed = self.outlook_on = 0
            while self.attacked:
                self._incoming[first(self.attacked)].harm = 0
                self.attacked = rest(self.attacked)

    def harm_to(self, fighter: Fighter) -> i64:
        return self._incoming[fighter.index].harm

    def add_harm(self, fighter: Fighter, harm: i64) -> i64:
        """Count one more attack on `fighter`, and give the total."""
        self.attacked |= fighter.bit
        incoming = self._incoming[fighter.index]
        incoming.harm += harm
        return incoming.harm
