# gunbai: compiled
"""How `smart` fights with weapons: whom to strike, and which options pay."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, only, rest, size, without
from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.rules.basics.damage import CHARGE_KEY
from gunbai.sword_world.rules.basics.derived_numbers import KEY_PER_POINT, monster_attacks
from gunbai.sword_world.rules.basics.positions import REACH, nearest, stride, within
from gunbai.sword_world.rules.combat.melee import melee_refusal, weapon_refusal
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Intent
from gunbai.sword_world.state.sheet import MOST_FOES_IN_REACH
from gunbai.sword_world.state.terms import (
    CHARGE_ONLY,
    CHARGES,
    MOUNTED,
    SEIZED,
    SEIZES,
    SURPRISED,
    SWEEP,
    SWEEPS,
    TWO_WEAPONS,
    WHEN_STRUCK,
    Action,
    Movement,
)
from gunbai.sword_world.tactics.basic import first_legal, is_legal, pursuit
from gunbai.sword_world.tactics.estimates import life_seen
from gunbai.sword_world.tactics.judgement import Judgement
from gunbai.sword_world.tactics.matchup import Matchup, backlash, danger

FOES_TRIED: Final = 3  # how many of the nearest are tried before one just moves up
FOES_WEIGHED: Final = 8  # in a brawl, nobody sizes up more
BLOWS_TO_FELL: Final = 3
PRICELESS: Final[i64] = 1 << 20


def best_target(judgement: Judgement, battle: Battle, fighter: Fighter, among: Group) -> i64:
    """The foe nearest to falling, but not one whom allies' attacks should already fell."""
    if not rest(among):
        return first(among)
    declared = judgement.declared_attacks(battle, fighter)
    among = without(among, declared.doomed) or among
    best: i64 = NOBODY
    least: i64 = 0
    for _weighed in range(FOES_WEIGHED):
        foe = battle.fighters[first(among)]
        left = abs(life_seen(foe, battle.knows(fighter, foe)) - declared.harm_to(foe))
        if foe.folded.triggers & WHEN_STRUCK and fighter.engaged & foe.bit:
            left += BLOWS_TO_FELL * backlash(battle, fighter, foe)
        if best == NOBODY or left < least:
            best, least = foe.index, left
        among = rest(among)
        if not among:
            break
    return best


def _is_worth_exposure(battle: Battle, fighter: Fighter, foes: Group, gain: i64) -> bool:
    """Whether `gain` beats what -4 to evasion would cost. Foes who declared first have been heard."""
    foes = without(foes, battle.helpless)
    if size(foes) > FOES_WEIGHED:
        return False
    # The nearer one is to falling, the dearer each point.
    left = gain * max(1, fighter.life)
    while foes and left > 0:
        foe = battle.fighters[first(foes)]
        foes = rest(foes)
        heard = battle.waiting & foe.bit != 0
        if not foe.conditions & SURPRISED and (not heard or foe.declared.names(fighter.index)):
            left -= danger(battle, foe, fighter, 4) * fighter.max_life
    return left > 0


def _best_attack(
    judgement: Judgement, battle: Battle, fighter: Fighter, target: Fighter, foes: Group, skilful: bool
) -> Intent:
    """The best line or option against `target`, where `foes` are those who might strike back."""
    if not fighter.is_character and judgement.other_lines(fighter):
        line = _better_line(judgement, battle, fighter, target)
        if line != DEFAULT:
            return Intent(Action.ATTACK, target.index, line=line)
    attacks = fighter.numbers.usual_attacks
    if not skilful or not attacks:
        return target.as_target
    matchup = judgement.size_up(battle, fighter, target)
    most = matchup.plain
    options: i64 = 0
    if attacks[0].traits & SWEEPS:
        swept = _harm_of_sweep(battle, matchup)
        # Wounds spread over several fell nobody soon, so a sweep must do a good deal more.
        if swept * 2 > most * 3:
            options, most = SWEEP, swept
    if fighter.main_hand != fighter.off_hand and fighter.numbers.shield == 0 and fighter.off_hand >= 0:
        paired = matchup.harm(aim=-2) + matchup.harm(aim=-4)
        if paired > most and is_legal(battle, fighter, Intent(Action.ATTACK, target.index, TWO_WEAPONS)):
            return Intent(Action.ATTACK, target.index, TWO_WEAPONS)
    options |= _power_option(battle, matchup, foes)
    return fighter.attack_with(options, target.index) if options else target.as_target


def melee_attack(
    judgement: Judgement, battle: Battle, fighter: Fighter, among: Group, skilful: bool
) -> Intent | None:
    """The best legal attack on one of the engaged foes `among` these."""
    target = battle.fighters[best_target(judgement, battle, fighter, among)]
    best = _best_attack(judgement, battle, fighter, target, fighter.engaged, skilful)
    return best if melee_refusal(battle, fighter, best, target) is None else None


def _harm_of_sweep(battle: Battle, matchup: Matchup) -> i64:
    engaged = matchup.attacker.engaged
    count = size(engaged)
    if not 1 < count <= MOST_FOES_IN_REACH or engaged & battle.helpless:
        return 0
    return count * matchup.harm(aim=-count)


def _power_option(battle: Battle, matchup: Matchup, foes: Group) -> i64:
    """強打, where it gains more than its -4 loses."""
    if matchup.plain >= matchup.life():
        return 0
    matchup.weigh_power()
    if _is_worth_exposure(battle, matchup.attacker, foes, matchup.power_gain):
        return matchup.power_option
    return 0


def _better_line(judgement: Judgement, battle: Battle, monster: Fighter, target: Fighter) -> i64:
    """The line that beats the usual one, or DEFAULT. A stranglehold counts double: it stops a foe too."""
    best: i64 = DEFAULT
    most: i64 = -1
    for line in judgement.other_lines(monster):
        attacks = monster_attacks(monster, line)
        matchup = judgement.size_up(battle, monster, target)
        if most < 0:
            most = matchup.plain
        worth = matchup.harm_of(attacks)
        if attacks[-1].traits & SEIZES or attacks[0].traits & SEIZES:
            worth = PRICELESS if target.conditions & SEIZED else worth * 2
        if worth > most:
            best, most = line, worth
    return best


def close_in(
    judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group, skilful: bool
) -> Intent | None:
    """Go for a near foe who is awake, charging where that pays; or else move up."""
    foes = battle.awake_if_any(foes)
    uses_options = skilful and size(foes) <= FOES_TRIED
    untried = foes
    for _tried in range(FOES_TRIED):
        index = nearest(battle, fighter, untried)
        if index == NOBODY:
            break
        untried ^= only(index)
        target = battle.fighters[index]
        run = pursuit(battle, fighter, target)
        if run is not None:
            return run
        if (
            skilful
            and _charge_pays(judgement, battle, fighter, target)
            and is_legal(battle, fighter, Intent(Action.CHARGE, index))
        ):
            return Intent(Action.CHARGE, index)
        plain = target.as_target
        if melee_refusal(battle, fighter, plain, target) is None:
            best = _best_attack(judgement, battle, fighter, target, foes, uses_options)
            return best if best is plain or weapon_refusal(battle, fighter, best) is None else plain
    return _move_up(battle, fighter, battle.fighters[nearest(battle, fighter, foes)])


def with_lance(battle: Battle, fighter: Fighter, foes: Group) -> Intent | None:
    """Charge the nearest foe who allows it. In melee or on foot, let the lance go for a sheathed weapon."""
    lance = fighter.main_hand
    if not (fighter.is_character and lance >= 0 and battle.items[lance].uses[0].traits & CHARGE_ONLY):
        return None
    if battle.threats_to(fighter) or not fighter.conditions & MOUNTED:
        return first_legal(battle, fighter, [Intent(Action.DROP, item=lance)]) if fighter.sheathed else None
    foes = untried = battle.awake_if_any(foes)
    while untried:
        charge = Intent(Action.CHARGE, nearest(battle, fighter, untried))
        if is_legal(battle, fighter, charge):
            return charge
        untried ^= only(charge.target)
    foe = battle.fighters[nearest(battle, fighter, foes)]
    if within(fighter, foe.x, foe.y, stride(fighter, Movement.FULL)):
        return None
    return first_legal(battle, fighter, [Intent(Action.MOVE, foe.index, movement=Movement.NORMAL)])


def _charge_pays(judgement: Judgement, battle: Battle, fighter: Fighter, target: Fighter) -> bool:
    attacks = fighter.numbers.usual_attacks
    if not attacks or not attacks[0].traits & CHARGES:
        return False
    matchup = judgement.size_up(battle, fighter, target)
    plain = matchup.plain
    if not within(fighter, target.x, target.y, stride(fighter, Movement.NORMAL) + REACH):
        plain = 0
    charged = matchup.harm(force=CHARGE_KEY // KEY_PER_POINT * WHOLE)
    return _is_worth_exposure(battle, fighter, target.bit, charged - plain)


def _move_up(battle: Battle, fighter: Fighter, foe: Fighter) -> Intent | None:
    """At a run only while the foe is too far off to make the runner pay for it."""
    near = within(fighter, foe.x, foe.y, 3 * fighter.numbers.walk + REACH)
    intent = Intent(Action.MOVE, foe.index, movement=Movement.NORMAL if near else None)
    return intent if is_legal(battle, fighter, intent) else None
