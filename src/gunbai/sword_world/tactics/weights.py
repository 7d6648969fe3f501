# gunbai: compiled
"""What `smart` sets store by. `scripts/tune_tactics.py` finds these by self-play."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass(frozen=True)
class Weights:
    """Each scales one of `smart`'s estimates, so that 1 takes it at face value."""

    # The balance of forces.
    threat: float = 1.0  # the harm that a fighter does, beside the harm that it can take
    own_side: float = 1.0  # a loss to its own side, beside one to the foe
    magic: float = 1.0  # a spell, beside a blow, as a threat
    castings: float = 6.0  # the spells that make a caster a threat all through a fight
    dormant: float = 0.5  # the threat of one who cannot act just now
    horizon: float = 1.2  # the length of the fight
    rear: float = 0.4  # the danger to one who is not in melee
    # Blows.
    trust: float = 1.0  # in the attacks that allies have declared
    focus: float = 0.5  # how much more the last of a foe's life counts than the first
    knockout: float = 1.0
    hindrance: float = 1.0  # a fall, or a lost weapon
    exposure: float = 1.0  # evasion given up
    parrying: float = 0.7
    wading_in: float = 0.5  # the blows that one of the rear draws by joining a melee
    waking: float = 1.0  # a sleeper
    grapple: float = 0.6
    recovery: float = 0.7  # getting up, breaking free or getting clear
    # Spells.
    spreading: float = 0.8  # a further target
    area: float = 1.0
    mind_damage: float = 0.8
    curse: float = 1.0
    sleep: float = 1.0  # or any other hold
    blessing: float = 1.0
    guard: float = 0.7  # a change to the harm that a fighter takes
    healing: float = 1.0
    rescue: float = 0.8
    summoning: float = 0.7
    price: float = 1.0  # of a mind point
    thrift: float = 0.3  # the liking for cheap spells, where points will run out
    pace: float = 0.5  # the rounds to come for which mind points are kept
    heals_kept_back: float = 2.0
    # Movement.
    walk: float = 0.5  # what can be done only after a round's walk
    patience: float = 3.0  # in letting the foe come to the casters and archers


USUAL_WEIGHTS: Final = Weights()
