# gunbai: compiled
"""How the fight looks to a tactic: what its blows may do, what it fears, and how long the foes will last."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import Group, first, rest, size
from gunbai.sword_world.battle import Battle
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.tactics.estimates import (
    WHOLE,
    above_nothing,
    chance,
    evasion_seen,
    life_seen,
    mean_force,
    protection_seen,
)
from gunbai.sword_world.tactics.matchup import Matchup

LONGEST_OUTLOOK: Final = 6  # rounds
FOES_JUDGED: Final = 4


def size_up(battle: Battle, attacker: Fighter, target: Fighter) -> Matchup:
    return battle.matchups().between(attacker, target, battle.knows(attacker, target))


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
