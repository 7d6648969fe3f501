# gunbai: compiled
"""The figures by which the smart tactic judges. `scripts/tune_tactics.py` tunes them by self-play."""

from dataclasses import dataclass
from typing import Final

PATIENCE: Final = 10  # the rounds after which it stops playing for time
LAST_RESORT: Final = 0.001  # the worth of what only beats standing idle


@dataclass(frozen=True)
class Weights:
    """All are above 0. Worth is counted in points of damage to a foe."""

    # What a combatant is thought to do in a round, besides its damage.
    healer: float = 2.1  # for each point that it can heal
    holder: float = 1.0  # for each point that its holds should spare its side
    helper: float = 0.61  # if it wards, blesses or curses
    crowd: float = 0.57  # the share of the other foes that what takes several will take
    scarce: float = 0.3  # the share of the rounds for what has charges, or is not its first choice
    rooted: float = 0.42  # the share in which it has anybody to strike, if it cannot move

    # Wounds to foes.
    any_wound: float = 0.21  # the higher, the less it matters which foe is the most pressing
    focus: float = 4.7  # the most that a point on one who is very pressing can add
    evenness: float = 0.39  # the higher, the less it matters that a foe is hard for one's allies to hurt
    felling: float = 0.63  # the rounds of its attacks that its fall spares
    held_foe: float = 0.6  # a point on one who is held, against one who is not
    finishing: float = 0.75  # the rounds of its attacks that a death spares, where it has a healer
    doubt: float = 0.98  # the durability that an unknown foe may have beyond the guess
    hanging_back: float = 0.73  # a point on a wizard who has yet to show why it keeps out of melee

    # The side's own durability.
    steadiness: float = 2.0  # the higher, the less its price follows the sides' paces
    own_life: float = 0.75  # a point of anybody's
    staying: float = 4.8  # the rounds of attacks that a fall loses
    frailty: float = 0.76  # the lower, the dearer the last points are than the first
    self_harm: float = 2.0  # a point that its own attack costs it
    healing: float = 0.89
    rescue: float = 0.34  # the rounds of attacks gained by raising or freeing an ally
    thrift: float = 0.7  # the share of a potion that a wound must need

    # Lasting effects, as shares of what they are reckoned to deal or spare.
    hold: float = 2.1
    hold_outlasts: float = 0.42  # the rounds that a held foe lives, beyond what felling it at once takes
    ward: float = 1.4
    blessing: float = 0.67
    curse: float = 0.67
    veil: float = 0.4
    foresight: float = 3.1  # the most rounds that count

    # Formation.
    caution: float = 0.34  # of drawing the attacks that a sturdier ally would have taken
    stray_blows: float = 0.19  # of standing where spells for several and second attack lines reach
    ambushes: float = 0.7  # of standing beside a foe who cannot move
    wariness: float = 1.9  # of the attacks of foes whom it has yet to see fight
    exposure: float = 0.32  # the share of attacks of middle reach that one draws by closing in from long
    company: float = 1.0  # how far an ally who draws those attacks anyway excuses it
    commitment: float = 0.6  # how far one counts the attacks that falling back would give up
    reluctance: float = 0.1  # the share by which closing in must add to one's attacks
    errand: float = 0.7  # of healing that takes the healer out of its place
