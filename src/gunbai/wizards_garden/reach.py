# gunbai: compiled
"""Range between foes (間合い): who can be attacked, who is screened, and running a target down.

Ruling: the range between two foes is the farther of their bands, so an ally who stands nearer is a screen.
"""

from mypy_extensions import i64

from gunbai.core.group import Group
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.events import RanDown
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.perception import seen_among
from gunbai.wizards_garden.sheets import Power
from gunbai.wizards_garden.terms import LONG, MIDDLE, NEAR, WHOLE_FIGHT


def screen_band(battle: Battle, attacker: Fighter) -> i64:
    """The band of its foremost foes. Ruling: one who is held, or whom it cannot pick out, screens nobody."""
    screens = seen_among(battle, attacker, battle.foes_of(attacker) & battle.able())
    if screens & battle.at_near:
        return NEAR
    if screens & battle.at_middle:
        return MIDDLE
    return LONG


def reaches(attacker: Fighter, reach: i64, target: Fighter, screen: i64) -> bool:
    """Whether the target is in range, or has no screen and can be run down."""
    return attacker.band <= reach and target.band <= max(reach, screen)


def in_reach(battle: Battle, attacker: Fighter, reach: i64, among: Group) -> Group:
    """The foes of `among` whom it can pick out and attack."""
    return within(battle, attacker, reach, seen_among(battle, attacker, among), screen_band(battle, attacker))


def within(battle: Battle, attacker: Fighter, reach: i64, among: Group, screen: i64) -> Group:
    """`reaches`, for a whole group at once."""
    return battle.no_farther_than(max(reach, screen), among) if attacker.band <= reach else 0


def run_down(battle: Battle, attacker: Fighter, power: Power, target: Fighter) -> None:
    """Ruling: an attacker who needs to runs its target down, which brings it to the attacker's band."""
    if target.band > power.reach >= attacker.band and target.side is not attacker.side:
        battle.place(target, attacker.band)
        target.was_run_down = True
        if battle.log.listening:
            battle.log.emit(RanDown(attacker.index, target.index, target.band))


def line_reach(line: tuple[Power, ...]) -> i64:
    reach: i64 = NEAR
    for attack in line:
        reach = max(reach, attack.reach)
    return reach


def usable_lines(battle: Battle, monster: Fighter) -> list[tuple[Power, ...]]:
    """The attack lines that it can use, in the order in which they take their targets."""
    return [line for line in monster.sheet.lines if is_usable(battle, monster, line)]


def is_usable(battle: Battle, monster: Fighter, line: tuple[Power, ...]) -> bool:
    """Ruling: while every foe is held, a line that only holds leaves its target to one that does more."""
    if monster.band > line_reach(line):
        return False
    if not battle.disabled or not _only_holds(line) or battle.foes_of(monster) & battle.able():
        return True
    return not any(monster.band <= line_reach(one) and not _only_holds(one) for one in monster.sheet.lines)


def _only_holds(line: tuple[Power, ...]) -> bool:
    return all(attack.disables and attack.duration != WHOLE_FIGHT for attack in line)


def has_usable_line(monster: Fighter) -> bool:
    return any(monster.band <= line_reach(line) for line in monster.sheet.lines)
