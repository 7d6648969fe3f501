# gunbai: compiled
"""Range between foes (間合い): who can be attacked, who is screened, and running a target down.

Ruling: the range between two foes is the farther of their bands, so an ally who stands nearer is a screen.
"""

from mypy_extensions import i64

from gunbai.core.group import Group, members, only, without
from gunbai.wizards_garden.rules.perception import seen_among
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.events import RanDown
from gunbai.wizards_garden.state.fighter import Fighter, gives_any
from gunbai.wizards_garden.state.sheets import Power, manner_of
from gunbai.wizards_garden.state.terms import LONG, MELEE, MIDDLE, MOVING, NEAR, WHOLE_FIGHT


def screen_band(battle: Battle, attacker: Fighter) -> i64:
    """The band of its foremost foes.

    Ruling: one who is held, whom it cannot pick out, or who is out of reach of its melee screens nobody.
    """
    return _screen_among(battle, attacker, battle.standing_foes(attacker))


def _screen_among(battle: Battle, attacker: Fighter, screens: Group) -> i64:
    if battle.enchanted:
        screens = _open_to(battle, attacker, MELEE, seen_among(battle, attacker, screens & battle.able()))
    if screens & battle.at_near:
        return NEAR
    if screens & battle.at_middle:
        return MIDDLE
    return LONG


def farthest_band(attacker: Fighter, power: Power, screen: i64) -> i64:
    """Up to this band a foe is in range, or has no screen and can be run down. Below NEAR if none is.

    Ruling: one who is forbidden to move runs nobody down.
    """
    if attacker.band > power.reach:
        return NEAR - 1
    return power.reach if attacker.forbidden & MOVING else max(power.reach, screen)


def eluded_by(attacker: Fighter, manner: i64, target: Fighter) -> Power | None:
    """What keeps `target` out of reach of attacks of this manner, wherever it stands."""
    if target.out_of_reach_of & manner != 0:
        for power in target.in_force:
            if power.out_of_reach_of & manner != 0 and not gives_any(attacker.in_force, power.reached_by):
                return power
    return None


def _open_to(battle: Battle, attacker: Fighter, manner: i64, among: Group) -> Group:
    if not battle.elusive:
        return among
    for index in members(among & battle.elusive):
        if eluded_by(attacker, manner, battle.fighters[index]) is not None:
            among = without(among, only(index))
    return among


def eludes(target: Fighter, attacker: Fighter, power: Power) -> bool:
    return target.out_of_reach_of != 0 and eluded_by(attacker, manner_of(power), target) is not None


def reaches(attacker: Fighter, power: Power, target: Fighter, screen: i64) -> bool:
    return target.band <= farthest_band(attacker, power, screen) and not eludes(target, attacker, power)


def targets_of(battle: Battle, attacker: Fighter, power: Power, among: Group, screen: i64) -> Group:
    """The foes of `among` whom it can pick out and attack with `power`. Every tactic chooses from these."""
    band = farthest_band(attacker, power, screen)
    if band < NEAR:
        return 0
    among = battle.no_farther_than(band, among)
    if not battle.enchanted:
        return among
    if not attacker.may(power):
        return 0
    return _open_to(battle, attacker, manner_of(power), seen_among(battle, attacker, among))


def line_targets(
    battle: Battle, monster: Fighter, line: tuple[Power, ...], among: Group, screen: i64
) -> Group:
    """Those whom any attack of the line can take."""
    targets: Group = 0
    for attack in line:
        targets |= targets_of(battle, monster, attack, among, screen)
    return targets


def next_line_target(
    battle: Battle, monster: Fighter, line: tuple[Power, ...], attacked: Group, screen: i64
) -> i64:
    """Ruling: a line with no named target takes the nearest foe that no other has, if there is one."""
    foes = without(battle.standing_foes(monster), attacked)
    return battle.nearest(line_targets(battle, monster, line, foes, screen))


def standing_targets(battle: Battle, attacker: Fighter, power: Power) -> Group:
    if farthest_band(attacker, power, LONG) < NEAR:  # whoever screens whom
        return 0
    foes = battle.standing_foes(attacker)
    return targets_of(battle, attacker, power, foes, _screen_among(battle, attacker, foes))


def first_line_targets(battle: Battle, monster: Fighter) -> Group:
    """The standing foes at whom `AttackLines` can be aimed."""
    for line in monster.sheet.lines:
        if is_usable(battle, monster, line):
            foes = battle.standing_foes(monster)
            return line_targets(battle, monster, line, foes, _screen_among(battle, monster, foes))
    return 0


def run_down(battle: Battle, attacker: Fighter, power: Power, target: Fighter) -> None:
    """Ruling: an attacker who needs to runs its target down, which brings it just within range."""
    if target.band > power.reach >= attacker.band and target.side is not attacker.side:
        target.run_down_from = max(target.run_down_from, target.band)
        battle.place(target, power.reach)
        if battle.log.listening:
            battle.log.emit(RanDown(attacker.index, target.index, target.band))


def may_flee(runner: Fighter) -> bool:
    """Ruling: from long range, with no roll. Running one down from there wins a round of blows, no more."""
    return runner.band == LONG or runner.run_down_from == LONG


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
    if not _has_a_use(battle, monster, line):
        return False
    return not battle.disabled or not _gives_way(battle, monster, line)


def _gives_way(battle: Battle, monster: Fighter, line: tuple[Power, ...]) -> bool:
    if not _only_holds(line) or battle.foes_of(monster) & battle.able():
        return False
    return any(_has_a_use(battle, monster, one) and not _only_holds(one) for one in monster.sheet.lines)


def _has_a_use(battle: Battle, monster: Fighter, line: tuple[Power, ...]) -> bool:
    """A line that every standing foe eludes, or is too far off for, leaves its target to the next."""
    if monster.band > line_reach(line):
        return False
    if not battle.elusive and not monster.forbidden & MOVING:
        return True
    return _reaches_any(battle, monster, line)


def _reaches_any(battle: Battle, monster: Fighter, line: tuple[Power, ...]) -> bool:
    foes = battle.standing_foes(monster)
    for attack in line:
        in_range = battle.no_farther_than(attack.reach, foes) if monster.forbidden & MOVING else foes
        if _open_to(battle, monster, manner_of(attack), in_range):
            return True
    return not foes


def _only_holds(line: tuple[Power, ...]) -> bool:
    return all(attack.disables and attack.duration != WHOLE_FIGHT for attack in line)
