# gunbai: compiled
"""Positions on the plane, and the distances between them."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.group import CROWD, NOBODY, Group, has
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Point
from gunbai.sword_world.state.terms import (
    IMMOBILE,
    METRE,
    PRONE,
    Movement,
)

REACH: Final[i64] = 2 * METRE  # Ruling: the game gives no distance for melee.
# Ruling: an attacker's last half metre is not counted. Speeds and distances are whole metres, so that
# otherwise only the one who stands exactly opposite would arrive, and its neighbours miss by centimetres.
LUNGE: Final[i64] = REACH + METRE // 2
STILL_MOVE: Final[i64] = 3 * METRE
ROUNDING: Final[i64] = 3  # in centimetres: one aims so far inside a limit, never to be left outside it
STOP_AT: Final[i64] = REACH - ROUNDING


def root(square: i64) -> i64:
    """The whole square root. Floats give it exactly at these sizes, and far faster than `isqrt`."""
    return i64(sqrt(float(square)))


def length(dx: i64, dy: i64) -> i64:
    return root(dx * dx + dy * dy)


def squared_distance(fighter: Fighter, x: i64, y: i64) -> i64:
    return (fighter.x - x) * (fighter.x - x) + (fighter.y - y) * (fighter.y - y)


def distance(fighter: Fighter, other: Fighter) -> i64:
    return length(fighter.x - other.x, fighter.y - other.y)


def within(fighter: Fighter, x: i64, y: i64, limit: i64) -> bool:
    return squared_distance(fighter, x, y) <= limit * limit


def nearest(battle: Battle, fighter: Fighter, among: Group) -> i64:
    """The first in the file of the nearest foes `among` these, or NOBODY."""
    if among < CROWD:
        return _nearest_foe(battle, fighter, among)
    closest = _nearest_foe(battle, fighter, None)
    return closest if closest == NOBODY or has(among, closest) else _nearest_foe(battle, fighter, among)


def foes_within(battle: Battle, fighter: Fighter, among: Group, limit: i64) -> Group:
    near: Group = 0
    for other in battle.opponents(fighter):
        if within(fighter, other.x, other.y, limit):
            near |= other.bit
    return near & among


def _nearest_foe(battle: Battle, fighter: Fighter, among: Group | None) -> i64:
    best: i64 = NOBODY
    least: i64 = 0
    for other in battle.opponents(fighter):
        if other.life > 0:  # a cheap first test, since membership of a crowd is dear
            gap = squared_distance(fighter, other.x, other.y)
            if (best == NOBODY or gap < least) and (among is None or among & other.bit):
                best, least = other.index, gap
    return best


def stride(fighter: Fighter, movement: Movement) -> i64:
    """How far a movement goes: 3 m, the agility, or three times that. Ruling: the prone crawl 3 m."""
    walk = fighter.numbers.walk
    if fighter.conditions & IMMOBILE or walk == 0:
        return 0
    if movement is Movement.STILL or fighter.conditions & PRONE:
        return STILL_MOVE
    return max(walk if movement is Movement.NORMAL else 3 * walk, STILL_MOVE)


def forward(fighter: Fighter) -> i64:
    """The way along x in which the other side stood at the start."""
    return 1 if fighter.side is Side.PARTY else -1


def short_of(mover: Fighter, x: i64, y: i64, gap: i64) -> Point:
    """The point on the way to (x, y) that is `gap` short of it, or the mover's own if that is nearer."""
    whole = length(x - mover.x, y - mover.y)
    return along_way(mover, x - mover.x, y - mover.y, max(0, whole - gap))


def along_way(mover: Fighter, dx: i64, dy: i64, run: i64) -> Point:
    whole = length(dx, dy)
    if run >= whole or whole == 0:
        return Point(mover.x + dx, mover.y + dy)
    return Point(
        mover.x + (2 * dx * run + whole) // (2 * whole), mover.y + (2 * dy * run + whole) // (2 * whole)
    )
