# gunbai: compiled
"""Where walls stand, and whom they part. Ruling: a wall is too low to hinder a flier, or to shelter one."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.sword_world.state.battle import Battle, Wall
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Point
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import AIRBORNE, BY_MAGIC, BY_MELEE, BY_MISSILE

WHOLE_WAY: Final[i64] = 10_000
NOWHERE: Final[i64] = -1


def _turn(start: Point, end: Point, point: Point) -> i64:
    """Its sign says on which side of the line the point is, and its size how far off."""
    return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)


def met_at(wall: Wall, start: Point, end: Point) -> i64:
    """How much of the WHOLE_WAY from `start` to `end` lies before the wall, or NOWHERE."""
    before, after = _turn(wall.start, wall.end, start), _turn(wall.start, wall.end, end)
    if (before > 0) == (after > 0) or (_turn(start, end, wall.start) > 0) == (
        _turn(start, end, wall.end) > 0
    ):
        return NOWHERE
    return int(abs(before)) * int(WHOLE_WAY) // int(abs(before - after))  # the product may outgrow an i64


def wall_between(battle: Battle, start: Point, end: Point, means: i64) -> Wall | None:
    """The first that blocks any of these means. One cannot shoot at what one cannot see."""
    stopping = means | BY_MAGIC if means & BY_MISSILE else means
    first: Wall | None = None
    least: i64 = WHOLE_WAY + 1
    for wall in battle.walls:
        if wall.blocks & stopping:
            share = met_at(wall, start, end)
            if share != NOWHERE and share < least:
                first, least = wall, share
    return first


def wall_parting(battle: Battle, one: Fighter, other: Fighter, means: i64) -> Wall | None:
    if (one.conditions | other.conditions) & AIRBORNE:
        return None
    return wall_between(battle, one.position(), other.position(), means)


def wall_refusal(battle: Battle, attacker: Fighter, target: Fighter, means: i64) -> Refusal | None:
    """For melee, one may set out to go round a wall, unless it closes a corridor."""
    if means == BY_MELEE and battle.settings.frontage == 0:
        return None
    wall = wall_parting(battle, attacker, target, means)
    return None if wall is None else Refusal(Why.BEHIND_WALL, target.index, wall.spell.name)
