# gunbai: compiled
"""The figures by which the smart tactic judges."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import OUT_OF_ACTION

USUAL_BLOW: Final = 3


@dataclass(frozen=True)
class Weights:
    foresight: i64 = 4  # rounds
    usual_damage: i64 = 2  # that one combatant deals in a round
    rescue: i64 = 3  # the worth, in points, of having an ally in the fight
    patience: i64 = 10  # the rounds after which it stops playing for time


def is_in_danger(fighter: Fighter) -> bool:
    """Hurt, and either down to half or within one usual blow of falling."""
    life = fighter.life
    return life < fighter.max_life and (2 * life <= fighter.max_life or life <= OUT_OF_ACTION + USUAL_BLOW)
