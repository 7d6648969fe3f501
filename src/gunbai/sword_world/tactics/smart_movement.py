# gunbai: compiled
"""Where `smart` goes: a side advances in line, lets the foe come to its casters, and keeps them behind."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import members
from gunbai.sword_world.rules.basics.movement import is_covered, way_refusal
from gunbai.sword_world.rules.basics.positions import (
    LUNGE,
    REACH,
    along_way,
    distance,
    forward,
    nearest,
    stride,
    within,
)
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import METRE, Action, Movement
from gunbai.sword_world.tactics.anticipation import is_awaited, is_coming, will_come_to_meet
from gunbai.sword_world.tactics.basic import first_legal, is_legal, pursuit
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.front_line import STEP_BACK, is_due_to_another, is_queueing, step_back
from gunbai.sword_world.tactics.hazards import hazard_at, move_to, way_to_a_view
from gunbai.sword_world.tactics.lineup import NO_AREAS

WALKS_AWAITED: Final = 5  # a foe further off is gone to meet
BEHIND_THE_LINE: Final[i64] = 7 * METRE  # out of the melee, and in range of a short spell


def has_support(thinking: Deliberation) -> bool:
    """Whether the side's spells and missiles are worth waiting for."""
    ours = thinking.forces.ours
    return not ours.in_melee and ours.from_afar * thinking.weights.patience > ours.harm


def can_get_at(battle: Battle, fighter: Fighter, target: Fighter) -> bool:
    """To touch it, now or after a walk."""
    if target.side is fighter.side or fighter.is_engaged_with(target):
        return True
    return not battle.threats_to(fighter) and way_refusal(battle, fighter, target) is None


def timed(thinking: Deliberation, attack: Intent, foe: Fighter) -> Intent:
    """An attack on a foe at a distance, put off until it has come on or an ally's area has burst."""
    fighter, ours = thinking.fighter, thinking.forces.ours
    expects_an_area = ours.area_order != NO_AREAS and not ours.in_melee and thinking.forces.theirs.heads > 2.0
    if expects_an_area:
        return attack.but(
            delay=fighter.numbers.order >= ours.area_order or _should_await(thinking, foe), reconsider=True
        )
    return attack.but(delay=True) if _should_await(thinking, foe) else attack


def _should_await(thinking: Deliberation, foe: Fighter) -> bool:
    fighter = thinking.fighter
    is_near = within(fighter, foe.x, foe.y, STEP_BACK)
    if is_near or fighter.numbers.order < foe.numbers.order or not is_coming(thinking, foe):
        return False
    if _would_be_mobbed(thinking, foe):
        return True
    if not will_come_to_meet(thinking, foe):
        return False
    return has_support(thinking) or not within(
        fighter, foe.x, foe.y, stride(fighter, Movement.NORMAL) + LUNGE
    )


def _would_be_mobbed(thinking: Deliberation, foe: Fighter) -> bool:
    """Whether it would get there before its line, with too few beside it to share the foes' blows."""
    battle, forces = thinking.battle, thinking.forces
    if forces.ours.in_melee:
        return False
    ahead = line = 0.0
    for ally in battle.comrades(thinking.fighter):
        if battle.able() & ally.bit:
            look = thinking.seen(ally.index).look
            if not (look.keeps_back or look.has_bow):
                line += 1.0
                ahead += float(ally.numbers.order >= foe.numbers.order)
    return 0.0 < ahead < line and forces.theirs.heads >= 2.0 * ahead


def take_position(thinking: Deliberation) -> Intent | None:
    """For one who is in no melee, and has nothing worth doing from where it stands."""
    battle, fighter, ours = thinking.battle, thinking.fighter, thinking.forces.ours
    foe = battle.fighters[nearest(battle, fighter, thinking.worth_making_for())]
    if thinking.lets_go(foe):
        return None
    if (battle.zones or battle.walls) and (thinking.keeps_back or thinking.me.look.missiles):
        detour = way_to_a_view(thinking, foe)
        if detour is not None:
            return detour
    if battle.zones and hazard_at(battle, fighter, foe) is not None:
        return None
    if is_queueing(battle, fighter, foe) or is_due_to_another(thinking.judgement, battle, fighter, foe):
        return None
    run = None if thinking.me.look.keeps_back else pursuit(battle, fighter, foe)
    if run is not None:
        return run
    is_outshot = thinking.forces.theirs.from_afar * ours.harm > ours.from_afar * thinking.forces.theirs.harm
    may_wait = not (ours.in_melee or is_outshot) and is_coming(thinking, foe)
    if may_wait and (has_support(thinking) or _is_worth_meeting_here(fighter, foe)):
        return None
    # A move strikes no blow, though it ends in reach, or a quicker foe who has yet to declare comes there.
    may_come = foe.numbers.order > fighter.numbers.order and not (foe.engaged or battle.waiting & foe.bit)
    if may_wait and may_come and not thinking.keeps_back:  # the foe may hold back, so it stays in line
        blow = Intent(Action.ATTACK, foe.index, movement=Movement.STILL)
        if not within(fighter, foe.x, foe.y, fighter.numbers.walk + LUNGE) and is_legal(
            battle, fighter, blow
        ):
            return blow
    stop = REACH
    if (thinking.keeps_back and ours.has_front_line) or (thinking.me.look.has_bow and ours.in_melee):
        stop = BEHIND_THE_LINE
    pace = fighter.numbers.walk if ours.in_melee else _slowest_walk(battle, fighter)
    gap = distance(fighter, foe)
    # At a run only while the foe is too far off to make the runner pay for it.
    if (gap if ours.in_melee else _gap_to_side(battle, fighter, foe)) > 3 * pace + (
        LUNGE if foe.engaged else foe.numbers.walk + LUNGE
    ):
        pace = 3 * pace
    may_come = may_come or (foe.numbers.order >= fighter.numbers.order and is_coming(thinking, foe))
    may_strike = may_come or (gap <= pace + LUNGE and thinking.seen(foe.index).look.is_active)
    if (
        stop == REACH
        and may_strike
        and pace <= fighter.numbers.walk
        and is_legal(battle, fighter, foe.as_target)
    ):
        return foe.as_target
    if stop == REACH and (ours.in_melee or pace >= gap - REACH):
        movement = Movement.NORMAL if pace <= fighter.numbers.walk else Movement.FULL
        return first_legal(battle, fighter, [Intent(Action.MOVE, foe.index, movement=movement)])
    if stop == BEHIND_THE_LINE and not ours.in_melee:
        pace = min(pace, _room_behind_the_line(thinking))
    return walk_towards(battle, fighter, foe, min(pace, gap - stop)) if gap > stop + METRE else None


def _is_worth_meeting_here(fighter: Fighter, foe: Fighter) -> bool:
    """Whoever walks up to the other is struck first. But one who is already upon it is met with a blow."""
    walk = foe.numbers.walk
    is_upon_it = walk >= fighter.numbers.walk and within(fighter, foe.x, foe.y, walk + LUNGE)
    return not is_upon_it and within(fighter, foe.x, foe.y, WALKS_AWAITED * walk + LUNGE)


def _room_behind_the_line(thinking: Deliberation) -> i64:
    """How far one of the rear can go forward, and still be behind where its side's fighters will stand."""
    battle, fighter = thinking.battle, thinking.fighter
    room: i64 = 0
    for ally in battle.comrades(fighter):
        if battle.able() & ally.bit and not thinking.seen(ally.index).look.keeps_back:
            to = ally.declared.to if battle.waiting & ally.bit else None
            room = max(room, ((ally.x if to is None else to.x) - fighter.x) * forward(fighter) - REACH)
    return room


def would_be_caught_ahead(thinking: Deliberation, gap: i64) -> bool:
    """Whether one who keeps back would leave its line by so far a walk, as the foes come on to meet it."""
    forces = thinking.forces
    if forces.ours.in_melee or not thinking.keeps_back or forces.others_in_front(thinking.me)[0] < 1.0:
        return False
    return gap > _room_behind_the_line(thinking) + REACH and is_awaited(thinking)


def _gap_to_side(battle: Battle, fighter: Fighter, foe: Fighter) -> i64:
    foremost = nearest(battle, foe, battle.side_of(fighter) & battle.able())
    return distance(battle.fighters[foremost], foe)


def _slowest_walk(battle: Battle, fighter: Fighter) -> i64:
    """Nobody waits for one who goes at under half its pace."""
    pace = fighter.numbers.walk
    allies = battle.side_of(fighter) & battle.able()
    for ally in battle.comrades(fighter):
        if fighter.numbers.walk < 2 * ally.numbers.walk < 2 * pace and allies & ally.bit:
            pace = ally.numbers.walk
    return pace


def walk_towards(battle: Battle, fighter: Fighter, other: Fighter, gap: i64) -> Intent | None:
    to = along_way(fighter, other.x - fighter.x, other.y - fighter.y, gap - 2)
    return move_to(battle, fighter, to) if gap > 2 else None


def weigh_stepping_back(thinking: Deliberation) -> None:
    """One who belongs behind leaves a melee while an ally can cover it."""
    battle, fighter = thinking.battle, thinking.fighter
    if not is_covered(battle, fighter):
        return
    points = 0.0
    for index in members(battle.threats_to(fighter) & thinking.foes):
        points += thinking.danger_from(thinking.seen(index))
    worth = thinking.cost_of_wounds(points)
    if worth > thinking.worth:
        thinking.offer(step_back(battle, fighter), worth)
