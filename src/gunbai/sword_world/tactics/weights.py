# gunbai: compiled
"""What `smart` sets store by. `scripts/tune_tactics.py` finds these by self-play."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass(frozen=True)
class Weights:
    """Each scales one of `smart`'s estimates, so that 1 takes it at face value."""

    # The balance of forces.
    threat: float = 1.3  # the harm that a fighter does, beside the harm that it can take
    own_side: float = 1.7  # a loss to its own side, beside one to the foe
    magic: float = 0.33  # a spell, beside a blow, as a threat
    castings: float = 7.7  # the spells that make a caster a threat all through a fight
    dormant: float = 0.56  # the threat of one who cannot act just now
    horizon: float = 2.3  # the length of the fight
    rear: float = 0.69  # the danger to one who is not in melee
    # Blows.
    trust: float = 2.3  # in the attacks that allies have declared
    focus: float = 1.5  # how much more the last of a foe's life counts than the first
    knockout: float = 0.59
    hindrance: float = 1.3  # a fall, or a lost weapon
    exposure: float = 1.9  # evasion given up
    parrying: float = 0.75
    wading_in: float = 0.54  # the blows that one of the rear draws by joining a melee
    waking: float = 0.86  # a sleeper
    grapple: float = 0.48
    recovery: float = 0.98  # getting up, breaking free or getting clear
    # Spells.
    spreading: float = 0.83  # a further target
    area: float = 1.7
    mind_damage: float = 1.9
    curse: float = 1.1
    sleep: float = 1.8  # or any other hold
    blessing: float = 0.45
    guard: float = 0.91  # a change to the harm that a fighter takes
    healing: float = 1.1
    rescue: float = 1.5
    summoning: float = 0.52
    price: float = 0.8  # of a mind point
    thrift: float = 0.3  # the liking for cheap spells, where points will run out
    pace: float = 0.35  # the rounds to come for which mind points are kept
    heals_kept_back: float = 0.73
    # Movement.
    walk: float = 0.19  # what can be done only after a round's walk
    patience: float = 2.3  # in letting the foe come to the casters and archers


USUAL_WEIGHTS: Final = Weights()
