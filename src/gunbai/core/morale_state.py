# gunbai: compiled
"""What a fight remembers for the sake of morale (士気). `core/morale.py` reads and changes it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group
from gunbai.core.saved import Saved

UNSEEN: Final[i64] = -1


@final
@mypyc_attr(acyclic=True)
class Headway(Saved):
    """How one side's attack is going. It gains whenever its foes are worse off than ever before."""

    def __init__(self) -> None:
        self.most_harm: i64 = UNSEEN  # the most that the foes have been down, in life
        self.most_drain: i64 = 0  # and in mind
        self.drew_blood = False
        self.borne_then: i64 = 0  # how far the side itself was down when it last gained
        self.idle_rounds: i64 = 0  # since then,
        self.idle_turns: i64 = 0  # and the turns that it has spent fighting in them

    def restore(self, other: "Headway") -> None:
        self.most_harm = other.most_harm
        self.most_drain = other.most_drain
        self.drew_blood = other.drew_blood
        self.borne_then = other.borne_then
        self.idle_rounds = other.idle_rounds
        self.idle_turns = other.idle_turns


@final
@mypyc_attr(acyclic=True)
class Morale(Saved):
    def __init__(self) -> None:
        self.party = Headway()
        self.enemies = Headway()
        self.breaking: Group = 0  # their tactics will take them out of the fight:
        self.yielding: Group = 0  # these by surrender, and the rest by flight
        self.broken: Group = 0  # they have begun to, and will not think again
        self.causes: tuple[tuple[int, str], ...] = ()  # each who has yet to begin, and why it would
        self.stalemate_rounds: i64 = 0
        self.parting = False  # somebody has broken off because of the stalemate

    def restore(self, other: "Morale") -> None:
        self.party.restore(other.party)
        self.enemies.restore(other.enemies)
        self.breaking = other.breaking
        self.yielding = other.yielding
        self.broken = other.broken
        self.causes = other.causes
        self.stalemate_rounds = other.stalemate_rounds
        self.parting = other.parting
