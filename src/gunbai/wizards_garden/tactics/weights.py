# gunbai: compiled
"""The figures by which the smart tactic judges. `scripts/tune_tactics.py` tunes them by self-play."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

PATIENCE: Final[i64] = 10  # the rounds after which it stops playing for time,
MORE_PATIENCE: Final[i64] = 5  # and those that each fallen foe adds
LAST_RESORT: Final = 0.001  # the worth of what only beats standing idle


@dataclass(frozen=True)
class Weights:
    """All are above 0. Worth is counted in points of damage to a foe."""

    # What a combatant is thought to do in a round, besides its damage.
    healer: float = 2.7  # for each point that it can heal
    holder: float = 0.79  # for each point that its holds should spare its side
    helper: float = 0.44  # if it curses or hampers
    warder: float = 0.79  # if it wards or blesses
    crowd: float = 0.36  # the share of the other foes that what takes several will take
    scarce: float = 0.99  # the share of the rounds for what has charges, while any are left
    spare_lines: float = 0.2  # the share in which its attack lines after the first have a target
    rival: float = 3.3  # of all that, for a wizard among the foes, since no screen keeps off its spells
    rooted: float = 0.56  # the share in which it has anybody to strike, if it cannot move

    # Wounds to foes.
    any_wound: float = 0.13  # the higher, the less it matters which foe is the most pressing
    focus: float = 3.7  # the most that a point on one who is very pressing can add
    wounded: float = 1.1  # a point on one who is hurt already
    evenness: float = 0.43  # the higher, the less it matters that a foe is hard for one's allies to hurt
    felling: float = 0.68  # the rounds of its attacks that its fall spares
    held_foe: float = 0.66  # a point on one who is held, against one who is not
    finishing: float = 0.38  # the rounds of its attacks that a death spares, where it has a healer
    doubt: float = 1.3  # the durability that an unknown foe may have beyond the guess,
    brawn: float = 1.0  # and what a sword in its hand adds to that
    spreading: float = 1.1  # of what takes several
    haste: float = 0.77  # the higher, the sooner it spends a charge of that on a part of its foes
    hanging_back: float = 0.56  # a point on a wizard who has yet to show why it keeps out of melee

    # The side's own durability.
    steadiness: float = 6.9  # the higher, the less its price follows the sides' paces
    own_life: float = 0.98  # a point of anybody's
    staying: float = 1.8  # the rounds of attacks that a fall loses,
    lasting: float = 0.22  # and the share that it loses of those which the fight has yet to run
    frailty: float = 0.29  # the lower, the dearer the last points are than the first
    self_harm: float = 1.5  # a point that its own attack costs it
    healing: float = 0.7
    front_healing: float = 1.5  # of one who stands at near,
    front_raising: float = 1.3  # and of one who has fallen there
    stopgap: float = 6.0  # the higher, the less it raises one there whom blows hurt more than the screen
    rear_healing: float = 0.69  # of one behind,
    shot_healing: float = 0.64  # and what that gains if the foes strike from afar
    bait: float = 2.6  # of the second attack lines that would then have a target
    sameness: float = 0.52  # the higher, the less it matters that a patient is hard to hurt again
    rescue: float = 0.53  # the rounds of attacks gained by raising or freeing an ally
    thrift: float = 1.0  # the share of a potion that a wound must need

    # Lasting effects, as shares of what they are reckoned to deal or spare.
    hold: float = 1.6
    hold_outlasts: float = 0.29  # the rounds that a held foe lives, beyond what felling it at once takes,
    hold_aside: float = 0.21  # and the share of the fight for which it is left till last
    hold_wasted: float = 0.34  # the higher, the less it holds one who should soon fall
    gamble: float = 0.75  # of a condition, on a monster whose resistance is not known
    ward: float = 3.0
    ward_outlasts: float = 2.7  # the times over that a ward's bearer can spend its life, with healing
    beside: float = 0.26  # the share of the blows for one in front who is not the foes' prey,
    screened: float = 0.021  # and for one behind
    swept: float = 0.54  # of a breath or the like that a ward keeps off,
    swept_prey: float = 1.3  # and what is added to that for one who must bear the blows as well
    blessing: float = 0.58
    curse: float = 0.46
    wide_curse: float = 3.0  # of that, if it takes several
    veil: float = 1.1
    foresight: float = 3.3  # the most rounds that count,
    ward_foresight: float = 1.7  # but for wards and concealment,
    blessing_foresight: float = 7.0  # and for blessings

    # Formation.
    wear: float = 0.23  # of the durability that the blows which one draws would take
    fall: float = 1.3  # the rounds of its attacks that they would lose by felling it,
    any_fall: float = 1.6  # and the points of durability that they would lose besides
    brink: float = 2.0  # how much dearer they are if they may fell it
    fighters_care: float = 0.69  # of all that, for one who is armed for melee,
    healers_care: float = 1.1  # for a healer,
    outwitted: float = 0.38  # and before the cunning, whom no formation keeps from their mark for long
    mending: float = 0.46  # the share of the side's healing on which the most hurt can count
    overkill: float = 0.12  # the higher, the sooner blows get past one who may fall
    spill: float = 0.65  # of those that get past the whole front
    unscreened: float = 2.2  # of those that get past the first who is run down, where there is no front
    second_blows: float = 1.5  # the share of second attack lines for the second in front,
    third_blows: float = 0.29  # and for any more
    stray_blows: float = 0.06  # the share of beasts' blows for one who is not their prey,
    chosen_blows: float = 0.2  # and of those of the cunning
    any_prey: float = 0.49  # the higher, the less cunning foes are thought to go for those who do the most
    own_ward: float = 0.21  # the higher, the less one counts on a ward that it has yet to cast,
    given_ward: float = 0.82  # or to be given
    sweeps: float = 0.5  # of standing in reach of what takes several
    put_off: float = 0.64  # of an attack that has charges
    recoil: float = 0.67  # of what its own blows set off
    ambushes: float = 0.82  # of standing beside a foe who cannot move
    shared_snares: float = 0.4  # the share of such foes' blows for one in front who is not their prey
    wariness: float = 1.0  # of the attacks of foes whom it has yet to see fight
    unease: float = 0.24  # the higher, the less it trusts its defence against them
    hidden_lines: float = 0.31  # the share of them who have a second attack line
    exposure: float = 0.016  # the share of attacks of middle reach that one draws by closing in from long
    commitment: float = 0.17  # how far one counts the attacks that falling back would give up
    reluctance: float = 0.046  # the share by which closing in must add to one's attacks
    errand: float = 0.43  # of healing that takes the healer out of its place,
    detour: float = 0.85  # and what that costs besides
