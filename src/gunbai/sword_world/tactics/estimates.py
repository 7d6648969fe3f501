# gunbai: compiled
"""A tactic's rules of thumb. Of a foe whom its side has not identified, it assumes a match for itself.

Chances and points of damage are counted in 36ths.
"""

from typing import Final

from mypy_extensions import i64

from gunbai.core.tactics import apparent_life
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.rating import BOXCARS, FUMBLE, HIGHEST_KEY, NO_CRITICAL, rating
from gunbai.sword_world.sheet import Attack
from gunbai.sword_world.terms import (
    AVERAGE_ROLL,
    CHARGING,
    DEFENCELESS,
    DEFENDING,
    PRONE,
    RESISTING,
    RUNNING,
    SURPRISED,
    SWINGING_HARD,
)

WHOLE: Final[i64] = 36
NOTHING: Final[i64] = 0

WAYS_TO_ROLL: Final = bytes(max(0, 6 - abs(roll - 7)) for roll in range(NO_CRITICAL + 1))
WAYS_TO_REACH: Final = bytes(sum(WAYS_TO_ROLL[roll:]) for roll in range(NO_CRITICAL + 1))
# In sixths of a point, so that a byte holds them.
TABLE_MEANS: Final = bytes(
    sum([int(rating(key, roll)) * WAYS_TO_ROLL[roll] for roll in range(BOXCARS + 1)]) // 6
    for key in range(HIGHEST_KEY + 1)
)


def chance(margin: i64) -> i64:
    """That a roll prevails, where `margin` is the actor's base less the opponent's."""
    return WAYS_TO_REACH[max(FUMBLE + 1, min(AVERAGE_ROLL - margin, BOXCARS))]


def table_mean(key: i64, critical: i64) -> i64:
    mean: i64 = TABLE_MEANS[max(0, min(key, HIGHEST_KEY))]
    if critical >= NO_CRITICAL:
        return mean * 6
    again: i64 = WAYS_TO_REACH[max(critical, AVERAGE_ROLL)]
    return mean * 6 + mean * again // 5


def above_nothing(mean: i64) -> i64:
    """A rolled amount is never negative, so even a poor mean leaves something."""
    return mean if mean >= 3 * WHOLE else max(0, (mean + 3 * WHOLE) * (mean + 3 * WHOLE) // (12 * WHOLE))


def evasion_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    """With the stance and posture that anyone can see. A character wins ties, which is worth a point."""
    base = target.numbers.evasion if known else viewer.sheet.level + 1
    if target.stance:
        base += 2 if target.stance & DEFENDING else 0
        base -= 4 if target.stance & (SWINGING_HARD | RUNNING | CHARGING | RESISTING) else 0
    if target.conditions:
        base -= 12 if target.conditions & DEFENCELESS else 4 if target.conditions & SURPRISED else 0
        base -= 2 if target.conditions & PRONE else 0
    return base + 1 if target.is_character else base


def protection_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    """A character's armour is there for all to see."""
    reduction = target.sheet.reduction
    if not known:
        reduction = viewer.sheet.level if target.is_character else viewer.sheet.level + 3
    if not target.is_character:
        return reduction * WHOLE
    return reduction * WHOLE + table_mean(target.sheet.armor_key, NO_CRITICAL)


def resistance_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    base = target.sheet.mind_resistance if known else viewer.sheet.level + 1
    return base + (1 if target.is_character else 0) + (4 if target.stance & RESISTING else 0)


def life_seen(target: Fighter, known: bool) -> i64:
    """A foe who still stands has some life left, whatever was guessed."""
    return max(1, apparent_life(target, known)) * WHOLE


def traits_seen(target: Fighter, known: bool) -> i64:
    return target.sheet.traits if known else NOTHING


def mean_force(attacker: Fighter, attack: Attack) -> i64:
    return attack.damage * WHOLE + (
        table_mean(attack.key, attack.critical) if attacker.is_character else NOTHING
    )
