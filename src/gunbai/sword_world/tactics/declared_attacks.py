# gunbai: compiled
"""What `smart` expects of the attacks that its side has declared this round."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest
from gunbai.sword_world.state.fighter import Fighter


@final
@mypyc_attr(acyclic=True)
class Incoming:
    """What the attacks declared on one fighter are expected to do."""

    def __init__(self) -> None:
        self.harm: i64 = 0


@final
@mypyc_attr(acyclic=True)
class DeclaredAttacks:
    """It follows from the declarations, and is worked out again in a copy of the fight."""

    def __init__(self, fighters: list[Fighter]) -> None:
        self.heard: Group = 0
        self.attacked: Group = 0
        self.doomed: Group = 0  # the attacks declared on them should fell them
        self._incoming: Final = [Incoming() for _fighter in fighters]

    def clear(self) -> None:
        self.heard = self.doomed = 0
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
