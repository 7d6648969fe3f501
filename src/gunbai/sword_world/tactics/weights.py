# gunbai: compiled
"""What `smart` sets store by. `scripts/tune_tactics.py` finds these by self-play."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass(frozen=True)
class Weights:
    """Each scales one of `smart`'s estimates, so that 1 takes it at face value."""

    # The balance of forces.
    threat: float = 2.0  # the harm that a fighter does, beside the harm that it can take
    own_side: float = 1.7  # a loss to the party, beside one to its foes
    foes_own_side: float = 0.98  # the same to the foes
    magic: float = 1.4  # a spell, beside a blow, as a threat
    castings: float = 11.0  # the spells that make a caster a threat all through a fight
    dormant: float = 0.37  # the threat of one who cannot act just now
    horizon: float = 1.1  # the length of the fight
    rear: float = 0.43  # the danger to one who is not in melee
    suspicion: float = 0.31  # the part of its side's harm that a stranger in the rear may do by magic
    foresight: float = 0.58  # how far the frail and the exposed can be counted on to fall first
    # Blows.
    trust: float = 1.3  # in the attacks that allies have declared
    persistence: float = 0.14  # the chance that a wound is followed up until the foe falls
    knockout: float = 1.2
    sweeping: float = 1.1
    hindrance: float = 0.45  # a fall, or a lost weapon
    held_up: float = 3.1  # the life that a round of that is like, to one who risks it
    exposure: float = 2.2  # evasion given up
    parrying: float = 0.61
    bracing: float = 2.2  # 抵抗専念
    shielding: float = 0.3  # the blows that one draws from allies who bear them worse
    holding_back: float = 0.62  # or from those who bear them better, before the lines meet
    wading_in: float = 0.23  # the blows that one of the rear draws by joining a melee
    waking: float = 1.5  # a sleeper
    first_blow: float = 0.9  # that is worth waking one with, beside the side's best
    felling_a_friend: float = 0.47  # by a blow that strays, however little the friend has left to give
    grapple: float = 0.69
    recovery: float = 1.5  # getting up, or breaking free
    # Spells.
    spreading: float = 1.2  # a further target
    area: float = 2.2
    damage: float = 0.73
    sole_means: float = 4.0  # of that, on a foe whom none of the side's weapons can hurt
    mind_damage: float = 3.9
    felling: float = 1.3  # at a stroke
    zone: float = 0.089  # the time for which a foe who can walk out stays in one
    curse: float = 1.1
    sleep: float = 1.7  # or any other hold
    lulling: float = 1.0  # one that ends with a blow, and in no other way
    blessing: float = 0.32
    steeling: float = 1.0  # better resistance to a spell that a foe has declared
    enchanting: float = 16.0  # of that, on a weapon, against a foe whom none can hurt
    guard: float = 0.69  # a change to the harm that a fighter takes
    healing: float = 1.1
    remedy: float = 1.3  # a cure, or a dispelling
    rescue: float = 2.0
    summoning: float = 0.84
    # Mind points.
    price: float = 0.35  # of one
    thrift: float = 0.76  # the best that it could buy in a later round
    later_rounds: float = 0.6  # those in which it could
    later_healing: float = 2.1
    hoarding: float = 4.8  # the round after which points that have gone unneeded seem ever less likely to be
    pace: float = 1.1  # the rounds to come for which the party keeps some, as it expands a spell
    healing_pace: float = 0.34
    foes_pace: float = 0.28  # beside the party's
    heals_kept_back: float = 0.19
    # Movement.
    walk: float = 0.51  # what can be done only after a round's walk
    forming_up: float = 1.2  # so much dearer than those in front, one steps back before the lines meet
    screening: float = 0.51  # so much cheaper, one gives up its blow to stand before the line
    withdrawing: float = 2.9  # so much dearer, one steps out of a melee
    duelling: float = 0.34  # the part of the foes' harm that comes from afar, at which a caster steps back
    patience: float = 2.0  # in letting the foe come to the casters and archers


USUAL_WEIGHTS: Final = Weights()
