# gunbai: compiled
"""What the `smart` tactic has made of the round's declarations, so that it weighs each only once."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group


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
        self.round: i64 = -1
        self.heard: Group = 0
        self.casters: Group = 0
        self.doomed: Group = 0  # the attacks declared on them should fell them
        self.incoming: list[Incoming] = []  # for each fighter

    def forget(self) -> None:
        self.round = -1

    def begin(self, number: i64, headcount: int) -> None:
        self.round = number
        self.heard = self.casters = self.doomed = 0
        for incoming in self.incoming:
            incoming.harm = 0
        while len(self.incoming) < headcount:
            self.incoming.append(Incoming())
