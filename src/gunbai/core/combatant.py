# gunbai: compiled
"""What every game's combatants share, and all that a forecast knows of them."""

from enum import Enum
from typing import Final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, only
from gunbai.core.saved import Saved


class Side(Enum):
    PARTY = "party"
    ENEMIES = "enemies"


@mypyc_attr(acyclic=True)
class Combatant(Saved):
    def __init__(self, index: i64, side: Side, name: str, max_life: i64, max_mind: i64) -> None:
        self.index: Final = index
        self.side: Final = side
        self.name: Final = name
        self.bit: Final[Group] = only(index)
        self.max_life = max_life
        self.max_mind = max_mind  # 0 for one who has no mind points
        self.life = max_life
        self.mind = max_mind
        self.fell = False  # at any time in this fight, even if healed since
        self.dead = False
        self.damage_dealt: i64 = 0
        # What an adventure tells its tactic, and no part of the state: how many more fights to keep magic
        # for, and the places on its sheet of what not to use in this one.
        self.fights_ahead = 0.0
        self.kept_back: Group = 0

    def restore_combatant(self, other: "Combatant") -> None:
        self.life = other.life
        self.mind = other.mind
        self.fell = other.fell
        self.dead = other.dead
        self.damage_dealt = other.damage_dealt
