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
    healer: float = 2.6  # for each point that it can heal
    holder: float = 0.67  # for each point that its holds should spare its side
    helper: float = 0.61  # if it curses or hampers
    warder: float = 0.59  # if it wards or blesses
    crowd: float = 0.34  # the share of the other foes that what takes several will take
    scarce: float = 1.0  # the share of the rounds for what has charges, while any are left
    rooted: float = 0.48  # the share in which it has anybody to strike, if it cannot move

    # Wounds to foes.
    any_wound: float = 0.24  # the higher, the less it matters which foe is the most pressing
    focus: float = 2.5  # the most that a point on one who is very pressing can add
    evenness: float = 0.27  # the higher, the less it matters that a foe is hard for one's allies to hurt
    felling: float = 0.72  # the rounds of its attacks that its fall spares
    held_foe: float = 0.67  # a point on one who is held, against one who is not
    finishing: float = 0.77  # the rounds of its attacks that a death spares, where it has a healer
    doubt: float = 1.6  # the durability that an unknown foe may have beyond the guess
    spreading: float = 1.2  # of what takes several
    hanging_back: float = 0.77  # a point on a wizard who has yet to show why it keeps out of melee

    # The side's own durability.
    steadiness: float = 4.5  # the higher, the less its price follows the sides' paces
    own_life: float = 1.1  # a point of anybody's
    staying: float = 2.4  # the rounds of attacks that a fall loses,
    lasting: float = 0.17  # and the share that it loses of those which the fight has yet to run
    frailty: float = 0.39  # the lower, the dearer the last points are than the first
    self_harm: float = 1.9  # a point that its own attack costs it
    healing: float = 0.78
    front_healing: float = 2.1  # of one who stands at near,
    front_raising: float = 1.8  # and of one who has fallen there
    bait: float = 2.5  # of the second attack lines that would then have a target
    sameness: float = 0.77  # the higher, the less it matters that a patient is hard to hurt again
    rescue: float = 0.39  # the rounds of attacks gained by raising or freeing an ally
    thrift: float = 0.9  # the share of a potion that a wound must need

    # Lasting effects, as shares of what they are reckoned to deal or spare.
    hold: float = 1.7
    hold_outlasts: float = 0.3  # the rounds that a held foe lives, beyond what felling it at once takes,
    hold_aside: float = 0.3  # and the share of the fight for which it is left till last
    hold_wasted: float = 0.44  # the higher, the less it holds one who should soon fall
    gamble: float = 0.88  # of a condition, on a monster whose resistance is not known
    ward: float = 1.6
    ward_outlasts: float = 3.1  # the times over that a ward's bearer can spend its life, with healing
    beside: float = 0.19  # the share of the blows for one in front who is not the foes' prey,
    screened: float = 0.0081  # and for one behind,
    beside_rush: float = 0.16  # and what each gains as the blows of a round near its durability
    screened_rush: float = 0.021
    blessing: float = 0.44
    curse: float = 0.44
    veil: float = 0.95
    foresight: float = 3.0  # the most rounds that count,
    ward_foresight: float = 1.9  # but for wards and concealment,
    blessing_foresight: float = 8.0  # and for blessings

    # Formation.
    caution: float = 0.37  # of the blows that one draws
    brink: float = 1.0  # how much dearer they are if they may fell it
    overkill: float = 0.18  # the higher, the sooner blows get past one who may fall
    spill: float = 1.0  # of those that get past the whole front
    unscreened: float = 1.8  # of those that get past the first who is run down, where there is no front
    second_blows: float = 1.0  # the share of second attack lines for the second in front,
    third_blows: float = 0.29  # and for any more
    stray_blows: float = 0.027  # the share of beasts' blows for one who is not their prey,
    chosen_blows: float = 0.13  # and of those of the cunning
    lure: float = 3.2  # the wounds that a point of its output is as good as, to cunning foes
    own_ward: float = 0.2  # the higher, the less one counts on a ward that it has yet to cast,
    given_ward: float = 0.7  # or to be given
    sweeps: float = 0.18  # of standing in reach of what takes several
    put_off: float = 0.67  # of an attack that has charges
    recoil: float = 0.36  # of what its own blows set off
    ambushes: float = 0.8  # of standing beside a foe who cannot move
    wariness: float = 0.7  # of the attacks of foes whom it has yet to see fight
    unease: float = 0.38  # the higher, the less it trusts its defence against them
    hidden_lines: float = 0.47  # the share of them who have a second attack line
    exposure: float = 0.01  # the share of attacks of middle reach that one draws by closing in from long
    commitment: float = 0.28  # how far one counts the attacks that falling back would give up
    reluctance: float = 0.07  # the share by which closing in must add to one's attacks
    errand: float = 0.41  # of healing that takes the healer out of its place,
    detour: float = 1.0  # and what that costs besides
