# gunbai: compiled
"""What every step of a spell or a trigger can be asked: to apply itself, and what to expect of it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.odds import Measure
from gunbai.sword_world.rules.magic.impact import Impact
from gunbai.sword_world.state.abilities import Effect, Spell, Step
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter

# What an operation does, for the rules and tactics that sort spells by it.
WOUNDS: Final = 1 << 0
WOUNDS_MIND: Final = 1 << 1
HEALS: Final = 1 << 2
GIVES_MIND: Final = 1 << 3
LASTS: Final = 1 << 4
PANICS: Final = 1 << 5
CURES: Final = 1 << 6
DISPELS: Final = 1 << 7
ROLLS_POINTS: Final = 1 << 8
REDUCIBLE: Final = 1 << 9  # resistance may reduce it rather than negate it
HELPS: Final = 1 << 10
REMOVES: Final = 1 << 11  # its target is out of the fight
SENDS_AWAY: Final = 1 << 12
DISARMS: Final = 1 << 13
SUMMONS: Final = 1 << 14
WALLS: Final = 1 << 15


@mypyc_attr(acyclic=True)
class Operation:
    def __init__(self, does: i64) -> None:
        self.does: Final = does

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        raise NotImplementedError

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        """Whether the target is immune."""
        return False

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        """Whether anyone can see that it would change nothing."""
        return False

    def ends(self, step: Step, effect: Effect) -> bool:
        return False

    def harm(self, spell: Spell, step: Step, target: Fighter, power: i64, works: i64, dealt: i64) -> i64:
        """The life or mind that a tactic may expect it to take, in 36ths; below 0 if it gives them.

        `works` is the chance that it is not resisted.
        """
        return 0

    def measure(self, target: Fighter) -> Measure:
        """What the odds count."""
        return Measure.DAMAGE
