# gunbai: compiled
"""A tactic's rules of thumb. Of a foe whom its side has not identified, it assumes a match for itself.

Chances and points of damage are counted in 36ths.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest, size
from gunbai.core.tactics import apparent_life
from gunbai.sword_world.battle import Battle
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.rating import BOXCARS, FUMBLE, HIGHEST_KEY, NO_CRITICAL, rating
from gunbai.sword_world.sheet import Attack
from gunbai.sword_world.terms import (
    AVERAGE_ROLL,
    CHARGING,
    DEFENCELESS,
    DEFENDING,
    NORMAL_WEAPON_PROOF,
    PRONE,
    RESISTING,
    RUNNING,
    SUPERNATURAL,
    SURPRISED,
    SWINGING_HARD,
)

WHOLE: Final[i64] = 36
NOTHING: Final[i64] = 0
LONGEST_OUTLOOK: Final = 6  # rounds
FOES_JUDGED: Final = 4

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


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Matchup:
    """A target as its attacker sizes it up."""

    def __init__(self, battle: Battle, attacker: Fighter, target: Fighter) -> None:
        known = battle.knows(attacker, target)
        self.attacker: Final = attacker
        self.target: Final = target
        self.life: Final = life_seen(target, known)
        self.evasion: Final = evasion_seen(attacker, target, known)
        self.protection: Final = protection_seen(attacker, target, known)
        self.proof: Final = traits_seen(target, known) & NORMAL_WEAPON_PROOF != 0 and not is_enchanted(
            attacker
        )

    def harm(self, aim: i64 = 0, force: i64 = 0) -> i64:
        """Expected of the usual blows, with `aim` added to each hit roll and `force` to each wound."""
        return self.harm_of(self.attacker.numbers.usual_attacks, aim, force)

    def harm_of(self, attacks: tuple[Attack, ...], aim: i64 = 0, force: i64 = 0) -> i64:
        total: i64 = 0
        for attack in attacks:
            if not self.proof or attack.traits & SUPERNATURAL:
                wound = above_nothing(mean_force(self.attacker, attack) + force - self.protection)
                total += chance(attack.accuracy + aim - self.evasion) * wound
        return total // WHOLE


def is_enchanted(fighter: Fighter) -> bool:
    return any(active.effect.key > 0 for active in fighter.effects)


def danger(battle: Battle, foe: Fighter, victim: Fighter, exposed_by: i64 = 0) -> i64:
    """What the victim's side fears of a foe's blows in a round, or only what losing evasion would add."""
    defence = evasion_seen(victim, victim, known=True)
    protection = protection_seen(victim, victim, known=True)
    if not battle.knows(victim, foe):
        level = victim.sheet.level
        return _fear(level + 1 - defence, (2 * level + 5) * WHOLE - protection, exposed_by)
    total: i64 = 0
    for attack in foe.numbers.usual_attacks:
        total += _fear(attack.accuracy - defence, mean_force(foe, attack) - protection, exposed_by)
    return total


def _fear(margin: i64, wound: i64, exposed_by: i64) -> i64:
    hits = chance(margin + exposed_by) - chance(margin) if exposed_by else chance(margin)
    return hits * above_nothing(wound) // WHOLE


def rounds_left(battle: Battle, viewer: Fighter, foes: Group) -> i64:
    """Roughly how long the foes will last. A side judges it once a round."""
    reckoning = battle.reckoning()
    if reckoning.outlook_on != foes:
        reckoning.outlook_on = foes
        reckoning.rounds_left = _staying_power(battle, viewer, foes)
    return reckoning.rounds_left


def _staying_power(battle: Battle, viewer: Fighter, foes: Group) -> i64:
    """In rounds, judged by the first few, at two points a round from each ally."""
    count = size(foes)
    judged = min(count, FOES_JUDGED)
    life: i64 = 0
    for _foe in range(judged):
        foe = battle.fighters[first(foes)]
        life += life_seen(foe, battle.knows(viewer, foe))
        foes = rest(foes)
    pace = 2 * WHOLE * size(battle.side_of(viewer) & battle.able())
    return max(1, min(life * count // (judged * pace + 1), LONGEST_OUTLOOK))
