# gunbai: compiled
"""What the `smart` tactic has made of the round's declarations, so that it weighs each only once."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group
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

    def __init__(self) -> None:
        self.round: i64 = FORGOTTEN
        self.heard: Group = 0
        self.spellcasters: Group = 0  # all who have spells
        self.outlook_on: Group = 0  # the foes whose staying power was last judged,
        self.rounds_left: i64 = 0  # and how long they were given
        self.doomed: Group = 0  # the attacks declared on them should fell them
        self._incoming: list[Incoming] = []  # for each fighter

    def forget(self) -> None:
        self.round = FORGOTTEN

    def catch_up(self, number: i64, fighters: list[Fighter]) -> None:
        """Start afresh if round `number` is a new one."""
        if self.round == number:
            return
        if self.round == FORGOTTEN:
            self._meet(fighters)
        self.round = number
        self.heard = self.doomed = self.outlook_on = 0
        for incoming in self._incoming:
            incoming.harm = 0

    def harm_to(self, fighter: Fighter) -> i64:
        return self._incoming[fighter.index].harm

    def add_harm(self, fighter: Fighter, harm: i64) -> i64:
        """Count one more attack on `fighter`, and give the total."""
        incoming = self._incoming[fighter.index]
        incoming.harm += harm
        return incoming.harm

    def _meet(self, fighters: list[Fighter]) -> None:
        self.spellcasters = 0
        for fighter in fighters:
            if fighter.sheet.spells:
                self.spellcasters |= fighter.bit
        while len(self._incoming) < len(fighters):
            self._incoming.append(Incoming())
