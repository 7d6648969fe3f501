# gunbai: compiled
"""What `smart` sets store by. `scripts/tune_tactics.py` finds these by self-play."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass(frozen=True)
class Weights:
    """Each scales one of `smart`'s estimates, so that 1 takes it at face value."""

    # The balance of forces.
    threat: float = 1.5  # the harm that a fighter does, beside the harm that it can take
    own_side: float = 1.5  # a loss to its own side, beside one to the foe
    magic: float = 0.38  # a spell, beside a blow, as a threat
    castings: float = 4.2  # the spells that make a caster a threat all through a fight
    dormant: float = 0.5  # the threat of one who cannot act just now
    horizon: float = 2.9  # the length of the fight
    rear: float = 0.57  # the danger to one who is not in melee
    # Blows.
    trust: float = 2.4  # in the attacks that allies have declared
    focus: float = 1.6  # how much more the last of a foe's life counts than the first
    knockout: float = 0.56
    hindrance: float = 1.3  # a fall, or a lost weapon
    exposure: float = 1.5  # evasion given up
    parrying: float = 0.85
    wading_in: float = 0.99  # the blows that one of the rear draws by joining a melee
    waking: float = 0.72  # a sleeper
    grapple: float = 0.85
    recovery: float = 0.99  # getting up, breaking free or getting clear
    # Spells.
    spreading: float = 1.0  # a further target
    area: float = 1.8
    mind_damage: float = 3.0
    curse: float = 1.4
    sleep: float = 1.6  # or any other hold
    blessing: float = 0.61
    guard: float = 0.36  # a change to the harm that a fighter takes
    healing: float = 1.2
    rescue: float = 1.5
    summoning: float = 0.48
    price: float = 0.94  # of a mind point
    thrift: float = 0.2  # the liking for cheap spells, where points will run out
    pace: float = 0.35  # the rounds to come for which mind points are kept
    heals_kept_back: float = 0.74
    # Movement.
    walk: float = 0.16  # what can be done only after a round's walk
    patience: float = 1.3  # in letting the foe come to the casters and archers


USUAL_WEIGHTS: Final = Weights()
