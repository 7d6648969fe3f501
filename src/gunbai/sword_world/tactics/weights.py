# gunbai: compiled
"""What `smart` sets store by. `scripts/tune_tactics.py` finds these by self-play."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass(frozen=True)
class Weights:
    """Each scales one of `smart`'s estimates, so that 1 takes it at face value."""

    # The balance of forces.
    threat: float = 1.8  # the harm that a fighter does, beside the harm that it can take
    own_side: float = 1.5  # a loss to its own side, beside one to the foe
    magic: float = 0.81  # a spell, beside a blow, as a threat
    castings: float = 7.2  # the spells that make a caster a threat all through a fight
    dormant: float = 0.35  # the threat of one who cannot act just now
    horizon: float = 1.9  # the length of the fight
    rear: float = 0.27  # the danger to one who is not in melee
    # Blows.
    trust: float = 1.1  # in the attacks that allies have declared
    focus: float = 1.6  # how much more the last of a foe's life counts than the first
    knockout: float = 1.2
    hindrance: float = 0.4  # a fall, or a lost weapon
    exposure: float = 1.5  # evasion given up
    parrying: float = 0.57
    wading_in: float = 0.51  # the blows that one of the rear draws by joining a melee
    waking: float = 1.2  # a sleeper
    grapple: float = 0.65
    recovery: float = 1.0  # getting up, breaking free or getting clear
    # Spells.
    spreading: float = 1.0  # a further target
    area: float = 2.4
    damage: float = 1.1
    mind_damage: float = 4.2
    curse: float = 0.93
    sleep: float = 3.2  # or any other hold
    blessing: float = 0.4
    guard: float = 0.45  # a change to the harm that a fighter takes
    healing: float = 1.6
    rescue: float = 1.3
    summoning: float = 0.54
    # Mind points.
    price: float = 0.54  # of one
    thrift: float = 0.41  # the best that it could buy in a later round
    later_healing: float = 3.2
    pace: float = 0.52  # the rounds to come for which the party keeps some
    foes_pace: float = 0.22
    heals_kept_back: float = 0.42
    # Movement.
    walk: float = 0.16  # what can be done only after a round's walk
    patience: float = 1.8  # in letting the foe come to the casters and archers


USUAL_WEIGHTS: Final = Weights()
