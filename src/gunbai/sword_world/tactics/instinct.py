# gunbai: compiled
"""How animals and the dim fight under `smart`: they go for the snared or the nearest, then the failing."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, members, only, rest, size
from gunbai.sword_world.rules.basics.engagement import is_crowded
from gunbai.sword_world.rules.basics.interference import held_by
from gunbai.sword_world.rules.basics.positions import LUNGE, nearest, within
from gunbai.sword_world.rules.basics.reach import in_reach
from gunbai.sword_world.rules.combat.melee import melee_refusal
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import ESCAPE, STAND, WAIT, Intent
from gunbai.sword_world.state.terms import BY_MELEE, ENTANGLED, GRAPPLING, PRONE, STUCK, Action, Movement
from gunbai.sword_world.tactics.basic import basic_choice, first_legal, is_legal, prefers_missiles, pursuit
from gunbai.sword_world.tactics.front_line import (
    is_due_to_another,
    is_queueing,
    making_room,
    one_to_follow,
    with_room_if_any,
)
from gunbai.sword_world.tactics.judgement import Judgement, has_room_beside
from gunbai.sword_world.tactics.smart_movement import walk_towards

HINDERED: Final = PRONE | ENTANGLED | STUCK
NEAREST_TRIED: Final = 3
MANY_BLOWS: Final = 4
MOST_SNIFFED: Final = 8


def by_instinct(judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group) -> Intent:
    if fighter.conditions & HINDERED:
        rising = first_legal(battle, fighter, [STAND, ESCAPE])
        if rising is not None:
            return rising
    if battle.aloof:
        foes = 0 if prefers_missiles(battle, fighter) else in_reach(battle, fighter, foes, BY_MELEE)
    if not (fighter.numbers.wields_first_weapon and foes) or fighter.conditions & GRAPPLING:
        return basic_choice(battle, fighter)
    threats = battle.threats_to(fighter)
    if threats or (fighter.engaged and not foes & battle.able()):
        step = making_room(judgement, battle, fighter)
        if step is not None:
            return step
        held = held_by(battle, fighter) if len(fighter.numbers.usual_attacks) == 1 else NOBODY
        among = (threats or fighter.engaged) if held == NOBODY else only(held)
        target = battle.fighters[_easiest_prey(judgement, battle, fighter, among)]
        attack = _best_line(judgement, battle, fighter, target)
        if rest(threats) and attack.plain and len(fighter.numbers.usual_attacks) >= MANY_BLOWS:
            attack = _all_round(fighter, attack, threats)
        return (
            attack
            if melee_refusal(battle, fighter, attack, target) is None
            else basic_choice(battle, fighter)
        )
    return _close_in(judgement, battle, fighter, battle.awake_if_any(foes)) or basic_choice(battle, fighter)


def _easiest_prey(judgement: Judgement, battle: Battle, fighter: Fighter, among: Group) -> i64:
    """The soonest felled, but not one whom the rest of the pack should fell already."""
    if not rest(among):
        return first(among)
    judgement.hear_allies(battle, fighter)
    look = judgement.see(battle, fighter).look
    best: i64 = NOBODY
    least = 0.0
    for _sniffed in range(MOST_SNIFFED):
        prey = judgement.see(battle, battle.fighters[first(among)])
        matchup = judgement.between(battle, look, prey.look)
        left = prey.life - prey.incoming
        rounds = (left + 3.0 * matchup.backlash if left > 0.0 else 100.0 - left) / (matchup.arms + 0.5)
        if best == NOBODY or rounds < least:
            best, least = prey.fighter.index, rounds
        among = rest(among)
        if not among:
            break
    return best


def _all_round(monster: Fighter, attack: Intent, foes: Group) -> Intent:
    """A hydra's heads do not all go for one."""
    turns = [int(attack.target)] + [int(foe) for foe in members(foes) if foe != attack.target]
    later = [turns[blow % len(turns)] for blow in range(1, len(monster.numbers.usual_attacks))]
    return attack.aimed_at(attack.target, tuple(later))


def _best_line(judgement: Judgement, battle: Battle, monster: Fighter, target: Fighter) -> Intent:
    if len(monster.sheet.lines) < 2:
        return target.as_target
    look = judgement.see(battle, monster).look
    if not look.has_better_lines:
        return target.as_target
    prey = judgement.see(battle, target).look
    matchup = judgement.between(battle, look, prey)
    return matchup.ways(battle, look, prey, 0).strongest.at(target)


def _close_in(judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group) -> Intent | None:
    judgement.hear_allies(battle, fighter)
    foes = with_room_if_any(battle, foes) | (fighter.engaged & foes)
    untried, snared = foes, _snared_prey(battle, fighter, foes)
    mobbed: Fighter | None = None
    defers = False
    for _tried in range(NEAREST_TRIED):
        index = nearest(battle, fighter, untried & snared or untried)
        if index == NOBODY:
            break
        untried ^= only(index)
        target = battle.fighters[index]
        run = pursuit(battle, fighter, target)
        if run is not None:
            return run
        leader = one_to_follow(judgement, battle, fighter, target) if untried | target.bit == foes else None
        if leader is not None and not within(fighter, target.x, target.y, leader.numbers.walk + LUNGE):
            return walk_towards(battle, fighter, target, leader.numbers.walk)
        if is_due_to_another(judgement, battle, fighter, target):
            defers = True
        elif melee_refusal(battle, fighter, target.as_target, target) is None:
            if _is_too_far_ahead(fighter, target):
                break
            if has_room_beside(battle, judgement.see(battle, target)):
                return _best_line(judgement, battle, fighter, target)
            mobbed = mobbed or target
    if mobbed is not None:
        return _best_line(judgement, battle, fighter, mobbed)
    foe = battle.fighters[nearest(battle, fighter, foes)]
    if defers or is_queueing(battle, fighter, foe):
        return WAIT
    # At a run only while the foe is too far off to make the runner pay for it.
    near = within(fighter, foe.x, foe.y, 3 * fighter.numbers.walk + LUNGE)
    intent = Intent(Action.MOVE, foe.index, movement=Movement.NORMAL if near else None)
    return intent if is_legal(battle, fighter, intent) else None


def is_crowded_out(judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group) -> bool:
    """Whether its allies have taken the places beside its nearest foe, or are about to."""
    if fighter.engaged or size(battle.side_of(fighter) & battle.standing) <= battle.settings.crowd_limit:
        return False
    judgement.hear_allies(battle, fighter)
    foe = battle.fighters[nearest(battle, fighter, foes)]
    return is_crowded(battle, foe) or not has_room_beside(battle, judgement.see(battle, foe))


def pounce(battle: Battle, fighter: Fighter, foes: Group) -> Intent | None:
    """Even a mindless trapper goes for what it has caught."""
    prey = _snared_prey(battle, fighter, foes)
    return first_legal(battle, fighter, [battle.fighters[first(prey)].as_target]) if prey else None


def _snared_prey(battle: Battle, fighter: Fighter, foes: Group) -> Group:
    """The nearest who is down or caught, if a walk reaches it."""
    snared: Group = 0
    for prey in battle.opponents(fighter):
        if prey.conditions & HINDERED and within(fighter, prey.x, prey.y, fighter.numbers.walk + LUNGE):
            snared |= prey.bit & foes
    return only(nearest(battle, fighter, snared)) if snared else 0


def _is_too_far_ahead(fighter: Fighter, prey: Fighter) -> bool:
    """A blow would fall short, since the prey cannot come any nearer before it."""
    acts_first = fighter.numbers.order > prey.numbers.order
    return acts_first and not within(fighter, prey.x, prey.y, fighter.numbers.walk + LUNGE)
