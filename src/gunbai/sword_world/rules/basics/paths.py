# gunbai: compiled
"""The way that a move takes: round foes and walls, and out of a melee."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, members, without
from gunbai.sword_world.rules.basics.engagement import (
    disengage,
    engage_within_reach,
    has_place_in_front,
    is_crowded,
)
from gunbai.sword_world.rules.basics.positions import (
    LUNGE,
    REACH,
    STILL_MOVE,
    STOP_AT,
    along_way,
    distance,
    forward,
    length,
    nearest,
    root,
    short_of,
    squared_distance,
    stride,
    within,
)
from gunbai.sword_world.rules.basics.reach import can_meet
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.walls import NOWHERE, WHOLE_WAY, met_at, wall_parting
from gunbai.sword_world.state.battle import Battle, Wall
from gunbai.sword_world.state.events import Moved
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Point
from gunbai.sword_world.state.terms import (
    AIRBORNE,
    BY_MELEE,
    BY_MISSILE,
    CONFUSED,
    METRE,
    Movement,
)

CLEAR_OF_WALL: Final[i64] = METRE // 2
QUEUE_AT: Final[i64] = REACH + METRE  # where one waits for room in a corridor
# Straight on, then about 27, 45, 63 and 90 degrees to either side: so far ahead for so far aside.
BENDS: Final = [(2, 0), (2, 1), (2, -1), (2, 2), (2, -2), (1, 2), (1, -2), (0, 2), (0, -2)]


def clear_run(battle: Battle, mover: Fighter, dx: i64, dy: i64, obstacles: Group) -> tuple[i64, i64]:
    """How far a straight move by (dx, dy) goes, and the foe that stops it, or NOBODY.

    Ruling: a mover stops on coming within reach of a foe who has room to turn on them, and is not too
    confused to. In a corridor every foe stops a mover, and nobody passes the foremost.
    """
    whole = length(dx, dy)
    if whole == 0:
        return 0, NOBODY
    run = whole
    blocker: i64 = NOBODY
    corridor = battle.settings.frontage > 0
    radius = STOP_AT if has_place_in_front(battle, mover) else QUEUE_AT
    advancing = corridor and dx * forward(mover) > 0
    for foe in battle.opponents(mover):
        if foe.life <= 0:
            continue
        x, y = foe.x - mover.x, foe.y - mover.y
        along, aside = x * dx + y * dy, abs(x * dy - y * dx)
        in_path = aside < radius * whole and 0 < along < (run + radius) * whole
        if not (in_path or advancing) or not obstacles & foe.bit or not can_meet(battle, mover, foe):
            continue
        if foe.conditions & CONFUSED and not foe.provoked & mover.bit and not corridor:
            continue
        stop = run
        if in_path and (corridor or not is_crowded(battle, foe)):
            aside //= whole
            stop = along // whole - root(radius * radius - aside * aside)
        if advancing and x * forward(mover) >= 0:
            stop = min(stop, (abs(x) - 1) * whole // abs(dx))
        if stop < run:
            run, blocker = max(stop, 0), foe.index
    return run, blocker


def approach(battle: Battle, mover: Fighter, target: Fighter, obstacles: Group) -> tuple[Point, i64]:
    """Where to head to reach `target`, and who is in the way, or NOBODY.

    The way is straight, or to the spot in front of the target where its neighbours would bar that.
    """
    direct = short_of(mover, target.x, target.y, STOP_AT)
    if within(mover, target.x, target.y, REACH):
        return direct, NOBODY
    obstacles = without(obstacles, target.bit)
    _run, blocker = clear_run(battle, mover, direct.x - mover.x, direct.y - mover.y, obstacles)
    if blocker == NOBODY:
        return direct, NOBODY
    in_front = Point(target.x + (STOP_AT if mover.x > target.x else -STOP_AT), target.y)
    dx, dy = in_front.x - mover.x, in_front.y - mover.y
    run, _neighbour = clear_run(battle, mover, dx, dy, obstacles)
    # Neighbours in the target's own rank come into reach in the last centimetres.
    if run >= length(dx, dy) - (REACH - STOP_AT) // 2:
        return in_front, NOBODY
    return direct, blocker


def move(
    battle: Battle, mover: Fighter, to: Point, limit: i64, target: i64 = NOBODY, past: Group = 0
) -> None:
    """Go towards `to`, unhindered by those of `past`, and engage whoever is then in reach."""
    dx, dy = to.x - mover.x, to.y - mover.y
    obstacles = battle.foes_of(mover) & battle.able()
    run, _blocker = clear_run(battle, mover, dx, dy, without(obstacles, past) if past else obstacles)
    run = min(run, limit)
    if battle.walls and run > 0 and not mover.conditions & AIRBORNE:
        run = _run_past_walls(battle, mover, dx, dy, run)
    if run > 0:
        disengage(battle, mover)
        end = along_way(mover, dx, dy, run)
        mover.x, mover.y = end.x, end.y
        if run > STILL_MOVE:
            battle.moved |= mover.bit
        if battle.log.listening:
            battle.log.emit(Moved(mover.index, run))
    engage_within_reach(battle, mover, target)


def _run_past_walls(battle: Battle, mover: Fighter, dx: i64, dy: i64, run: i64) -> i64:
    """How much of the run is made. Each wall is met in turn, and may stop the mover just short of it."""
    start, end = mover.position(), along_way(mover, dx, dy, run)
    met = sorted([(int(met_at(wall, start, end)), number) for number, wall in enumerate(battle.walls)])
    for share, number in met:
        if share != NOWHERE and not battle.gets_through(mover, battle.walls[number]):
            report(battle, mover, "wall-stops")
            return max(0, run * share // WHOLE_WAY - CLEAR_OF_WALL)
    return run


def corner_of(wall: Wall, mover: Fighter, target: Fighter) -> Point:
    """Just beyond the end that makes the shorter way round."""
    dx, dy = wall.end.x - wall.start.x, wall.end.y - wall.start.y
    whole = max(1, length(dx, dy))
    dx, dy = dx * CLEAR_OF_WALL // whole, dy * CLEAR_OF_WALL // whole
    one, other = Point(wall.end.x + dx, wall.end.y + dy), Point(wall.start.x - dx, wall.start.y - dy)
    return one if _way_by(one, mover, target) <= _way_by(other, mover, target) else other


def _way_by(point: Point, mover: Fighter, target: Fighter) -> i64:
    return root(squared_distance(mover, point.x, point.y)) + root(squared_distance(target, point.x, point.y))


def _way_round(battle: Battle, mover: Fighter, target: Fighter, limit: i64) -> Point | None:
    """Ruling: one goes round a wall that bars the way, and round a harmful one unless that loses the blow."""
    wall = wall_parting(battle, mover, target, BY_MELEE)
    if wall is not None:
        return corner_of(wall, mover, target)
    wall = wall_parting(battle, mover, target, BY_MISSILE)
    if wall is None or wall.spell.wall is None or wall.spell.wall.crossing is None:
        return None
    corner = corner_of(wall, mover, target)
    is_too_long = distance(mover, target) <= limit + LUNGE < _way_by(corner, mover, target)
    return None if is_too_long else corner


def close_with(battle: Battle, mover: Fighter, target: Fighter, limit: i64) -> None:
    if battle.walls and battle.settings.frontage == 0:
        corner = _way_round(battle, mover, target, limit)
        if corner is not None:
            start = mover.position()
            move(battle, mover, corner, limit, target.index)
            if mover.engaged or not within(mover, corner.x, corner.y, 1):
                return
            limit -= root(squared_distance(mover, start.x, start.y))
    to, _blocker = approach(battle, mover, target, battle.foes_of(mover) & battle.able())
    move(battle, mover, to, limit, target.index)


def way_out(battle: Battle, fighter: Fighter) -> Point:
    """A far point away from the foes at hand, or towards one's own end in a corridor.

    Ruling: the way is straight, or else bends by as little as avoids running into another foe.
    """
    foes = fighter.engaged
    if not foes:
        closest = nearest(battle, fighter, battle.foes_in_sight(fighter))
        foes = 0 if closest == NOBODY else battle.fighters[closest].bit
    dx: i64 = 0
    dy: i64 = 0
    for index in members(foes):
        dx += fighter.x - battle.fighters[index].x
        dy += fighter.y - battle.fighters[index].y
    if battle.settings.frontage > 0 or (dx == 0 and dy == 0):
        dx, dy = -forward(fighter), 0
    scale = stride(fighter, Movement.FULL) // length(dx, dy) + 1
    dx, dy = dx * scale * 2, dy * scale * 2
    others = without(battle.foes_in_sight(fighter) & battle.able(), fighter.engaged)
    if others and battle.settings.frontage == 0:
        for ahead, aside in BENDS:
            x, y = (dx * ahead - dy * aside) // 2, (dy * ahead + dx * aside) // 2
            if _is_clear_way(battle, fighter, x, y, others):
                return Point(fighter.x + x, fighter.y + y)
    return Point(fighter.x + dx, fighter.y + dy)


def _is_clear_way(battle: Battle, fighter: Fighter, dx: i64, dy: i64, foes: Group) -> bool:
    """Whether a full move that way is stopped by none of `foes`, and ends out of their reach."""
    full = stride(fighter, Movement.FULL)
    run, _blocker = clear_run(battle, fighter, dx, dy, foes)
    end = along_way(fighter, dx, dy, full)
    for foe in battle.opponents(fighter):
        if within(foe, end.x, end.y, REACH) and foes & foe.bit:
            return False
    return run >= full
