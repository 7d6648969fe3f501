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
    own_side: float = 1.6  # a loss to its own side, beside one to the foe
    magic: float = 0.42  # a spell, beside a blow, as a threat
    castings: float = 8.6  # the spells that make a caster a threat all through a fight
    dormant: float = 0.28  # the threat of one who cannot act just now
    horizon: float = 1.8  # the length of the fight
    rear: float = 0.36  # the danger to one who is not in melee
    suspicion: float = 0.28  # the part of its side's harm that a stranger in the rear may do by magic
    # Blows.
    trust: float = 1.3  # in the attacks that allies have declared
    focus: float = 1.9  # how much more the last of a foe's life counts than the first
    knockout: float = 1.15
    sweeping: float = 1.3
    hindrance: float = 0.5  # a fall, or a lost weapon
    exposure: float = 1.6  # evasion given up
    parrying: float = 0.68
    bracing: float = 1.2  # 抵抗専念
    wading_in: float = 0.46  # the blows that one of the rear draws by joining a melee
    waking: float = 1.2  # a sleeper
    grapple: float = 0.65
    recovery: float = 1.0  # getting up, breaking free or getting clear
    # Spells.
    spreading: float = 1.2  # a further target
    area: float = 2.9
    damage: float = 1.1
    mind_damage: float = 2.8
    foes_mind_damage: float = 4.5
    zone: float = 0.3  # the time for which a foe who can walk out stays in one
    curse: float = 0.8
    sleep: float = 2.8  # or any other hold
    blessing: float = 0.38
    guard: float = 0.39  # a change to the harm that a fighter takes
    healing: float = 1.5
    rescue: float = 1.6
    summoning: float = 0.53
    # Mind points.
    price: float = 0.49  # of one
    foes_price: float = 0.26
    thrift: float = 0.42  # the best that it could buy in a later round
    later_healing: float = 3.6
    pace: float = 0.54  # the rounds to come for which the party keeps some
    foes_pace: float = 0.2
    heals_kept_back: float = 0.45
    # Movement.
    walk: float = 0.2  # what can be done only after a round's walk
    patience: float = 1.6  # in letting the foe come to the casters and archers


USUAL_WEIGHTS: Final = Weights()
