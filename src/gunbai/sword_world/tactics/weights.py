# gunbai: compiled
"""What `smart` sets store by. `scripts/tune_tactics.py` finds these by self-play."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass(frozen=True)
class Weights:
    """Each scales one of `smart`'s estimates, so that 1 takes it at face value."""

    # The balance of forces.
    threat: float = 2.2  # the harm that a fighter does, beside the harm that it can take
    own_side: float = 1.8  # a loss to the party, beside one to its foes
    foes_own_side: float = 0.75  # the same to the foes
    magic: float = 1.4  # a spell, beside a blow, as a threat
    castings: float = 13.0  # the spells that make a caster a threat all through a fight
    dormant: float = 0.3  # the threat of one who cannot act just now
    horizon: float = 0.98  # the length of the fight
    rear: float = 0.49  # the danger to one who is not in melee
    suspicion: float = 0.28  # the part of its side's harm that a stranger in the rear may do by magic
    foresight: float = 0.58  # how far the frail and the exposed can be counted on to fall first
    # Blows.
    trust: float = 1.2  # in the attacks that allies have declared
    persistence: float = 0.16  # the chance that a wound is followed up until the foe falls
    knockout: float = 1.1
    sweeping: float = 1.1
    hindrance: float = 0.48  # a fall, or a lost weapon
    held_up: float = 3.4  # the life that a round of that is like, to one who risks it
    exposure: float = 2.0  # evasion given up
    parrying: float = 0.55
    bracing: float = 1.5  # 抵抗専念
    shielding: float = 0.3  # the blows that one draws from allies who bear them worse
    holding_back: float = 0.67  # or from those who bear them better, before the lines meet
    wading_in: float = 0.25  # the blows that one of the rear draws by joining a melee
    waking: float = 1.9  # a sleeper
    first_blow: float = 0.9  # that is worth waking one with, beside the side's best
    felling_a_friend: float = 0.5  # by a blow that strays, however little the friend has left to give
    grapple: float = 0.79
    recovery: float = 1.6  # getting up, or breaking free
    # Spells.
    spreading: float = 1.2  # a further target
    area: float = 2.5
    damage: float = 0.73
    mind_damage: float = 4.6
    felling: float = 1.4  # at a stroke
    zone: float = 0.091  # the time for which a foe who can walk out stays in one
    curse: float = 1.0
    sleep: float = 1.9  # or any other hold
    lulling: float = 0.69  # one that ends with a blow, and in no other way
    blessing: float = 0.29
    guard: float = 0.65  # a change to the harm that a fighter takes
    healing: float = 1.2
    remedy: float = 1.5  # a cure, or a dispelling
    rescue: float = 2.0
    summoning: float = 0.79
    # Mind points.
    price: float = 0.3  # of one
    thrift: float = 0.67  # the best that it could buy in a later round
    later_rounds: float = 0.55  # those in which it could
    later_healing: float = 2.0
    hoarding: float = 5.0  # the round after which points that have gone unneeded seem ever less likely to be
    pace: float = 1.4  # the rounds to come for which the party keeps some, as it expands a spell
    healing_pace: float = 0.39
    foes_pace: float = 0.3  # beside the party's
    heals_kept_back: float = 0.2
    # Movement.
    walk: float = 0.51  # what can be done only after a round's walk
    forming_up: float = 1.25  # so much dearer than those in front, one steps back before the lines meet
    screening: float = 0.45  # so much cheaper, one gives up its blow to stand before the line
    withdrawing: float = 3.0  # so much dearer, one steps out of a melee
    duelling: float = 0.32  # the part of the foes' harm that comes from afar, at which a caster steps back
    patience: float = 1.3  # in letting the foe come to the casters and archers


USUAL_WEIGHTS: Final = Weights()
