# gunbai: compiled
"""Where `smart` goes: a side advances in line, lets the foe come to its casters, and keeps them behind."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import Group, members, only
from gunbai.sword_world.rules.basics.movement import is_covered
from gunbai.sword_world.rules.basics.positions import (
    REACH,
    along_way,
    distance,
    forward,
    length,
    nearest,
    stride,
    within,
)
from gunbai.sword_world.rules.magic.operation import WOUNDS
from gunbai.sword_world.rules.magic.operations import does
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.battle import Battle, Zone
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import (
    CHARGE_ONLY,
    HUMANOID,
    IMMOBILE,
    METRE,
    MOUNTED,
    PURSUED,
    SURPRISED,
    Action,
    Movement,
)
from gunbai.sword_world.tactics.basic import first_legal, is_legal, pursuit
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.forces import NO_AREAS
from gunbai.sword_world.tactics.front_line import STEP_BACK, is_due_to_another, step_back
from gunbai.sword_world.tactics.judgement import goes_for_target
from gunbai.sword_world.tactics.matchup import is_clever

WALKS_AWAITED: Final = 5  # a foe further off is gone to meet
BEHIND_THE_LINE: Final[i64] = 7 * METRE  # out of the melee, and in range of a short spell


def hazard_at(battle: Battle, fighter: Fighter, place: Fighter) -> Zone | None:
    """A zone that would wound the fighter, were it to stand where the other does."""
    for zone in battle.zones:
        if (
            is_hazard(zone.active.effect)
            and not zone.spared & fighter.bit
            and within(place, zone.x, zone.y, zone.radius)
        ):
            return zone
    return None


def is_hazard(effect: Effect | None) -> bool:
    return effect is not None and effect.zone and any(does(one.spell, WOUNDS) for one in effect.triggers)


def way_out_of_hazard(battle: Battle, fighter: Fighter) -> Intent | None:
    zone = hazard_at(battle, fighter, fighter)
    if zone is None or battle.threats_to(fighter):
        return None
    dx, dy = fighter.x - zone.x or -forward(fighter), fighter.y - zone.y
    gap = min(zone.radius + METRE - length(dx, dy), stride(fighter, Movement.FULL) - 2)
    to = along_way(fighter, dx * zone.radius, dy * zone.radius, gap)
    return first_legal(battle, fighter, [Intent(Action.MOVE, to=to)]) if gap >= METRE else None


def has_support(thinking: Deliberation) -> bool:
    """Whether the side's spells and missiles are worth waiting for."""
    ours = thinking.forces.ours
    return not ours.in_melee and ours.from_afar * thinking.weights.patience > ours.harm


def is_coming(thinking: Deliberation, foe: Fighter) -> bool:
    """By what it has declared, or else by what it did last round."""
    battle = thinking.battle
    look = thinking.seen(foe.index).look
    if foe.engaged or not look.is_active or foe.conditions & (IMMOBILE | SURPRISED | PURSUED):
        return False
    if battle.waiting & foe.bit:
        return goes_for_target(foe.declared.action)
    return not (look.keeps_back or look.missiles) and (
        battle.round == 1 or battle.moved_last_round & foe.bit != 0
    )


def will_come_to_meet(thinking: Deliberation, foe: Fighter) -> bool:
    """A clever foe may be waiting for the other to come first."""
    if thinking.battle.waiting & foe.bit:
        return is_coming(thinking, foe) and not foe.declared.delay
    seems_clever = is_clever(foe.sheet) if thinking.battle.knows(thinking.fighter, foe) else foe.has(HUMANOID)
    return is_coming(thinking, foe) and not seems_clever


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
    if is_near or fighter.numbers.order < foe.numbers.order or not will_come_to_meet(thinking, foe):
        return False
    return has_support(thinking) or not within(
        fighter, foe.x, foe.y, stride(fighter, Movement.NORMAL) + REACH
    )


def take_position(thinking: Deliberation) -> Intent | None:
    """For one who is in no melee, and has nothing worth doing from where it stands."""
    battle, fighter, ours = thinking.battle, thinking.fighter, thinking.forces.ours
    foe = battle.fighters[nearest(battle, fighter, battle.awake_if_any(thinking.foes))]
    if battle.zones and hazard_at(battle, fighter, foe) is not None:
        return None
    if is_due_to_another(thinking.judgement, battle, fighter, foe):
        return None
    run = pursuit(battle, fighter, foe)
    if run is not None:
        return run
    is_outshot = thinking.forces.theirs.from_afar * ours.harm > ours.from_afar * thinking.forces.theirs.harm
    may_wait = not (ours.in_melee or is_outshot) and is_coming(thinking, foe)
    if may_wait and (has_support(thinking) or _is_worth_meeting_here(fighter, foe)):
        return None
    stop = REACH
    if thinking.keeps_back and thinking.forces.ours.has_front_line:
        stop = BEHIND_THE_LINE
    pace = fighter.numbers.walk if ours.in_melee else _slowest_walk(battle, fighter)
    gap = distance(fighter, foe)
    # At a run only while the foe is too far off to make the runner pay for it.
    if (gap if ours.in_melee else _gap_to_side(battle, fighter, foe)) > 3 * pace + (
        REACH if foe.engaged else foe.numbers.walk + REACH
    ):
        pace = 3 * pace
    # A quicker foe who has yet to declare may come within reach, and a move would strike no blow.
    may_come = foe.numbers.order > fighter.numbers.order and not (foe.engaged or battle.waiting & foe.bit)
    if (
        stop == REACH
        and may_come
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
    is_upon_it = walk >= fighter.numbers.walk and within(fighter, foe.x, foe.y, walk + REACH)
    return not is_upon_it and within(fighter, foe.x, foe.y, WALKS_AWAITED * walk + REACH)


def _room_behind_the_line(thinking: Deliberation) -> i64:
    """How far one of the rear can go forward, and still be behind where its side's fighters will stand."""
    battle, fighter = thinking.battle, thinking.fighter
    room: i64 = 0
    for ally in battle.comrades(fighter):
        if battle.able() & ally.bit and not thinking.seen(ally.index).look.keeps_back:
            to = ally.declared.to if battle.waiting & ally.bit else None
            room = max(room, ((ally.x if to is None else to.x) - fighter.x) * forward(fighter) - REACH)
    return room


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
    if gap <= 2:
        return None
    move = Intent(Action.MOVE, to=along_way(fighter, other.x - fighter.x, other.y - fighter.y, gap - 2))
    return move if is_legal(battle, fighter, move) else None


def weigh_stepping_back(thinking: Deliberation) -> None:
    """One who belongs behind leaves a melee while an ally can cover it."""
    battle, fighter = thinking.battle, thinking.fighter
    if not is_covered(battle, fighter):
        return
    points = 0.0
    for index in members(battle.threats_to(fighter) & thinking.foes):
        points += thinking.danger_from(thinking.seen(index), 0)
    worth = thinking.cost_of_wounds(points) * thinking.weights.recovery
    if worth > thinking.worth:
        thinking.offer(step_back(battle, fighter), worth)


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
