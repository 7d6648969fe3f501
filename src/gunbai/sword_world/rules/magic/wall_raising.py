# gunbai: compiled
"""Raising a wall, and its coming down."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.effect_changes import add_effect, lift
from gunbai.sword_world.rules.basics.positions import REACH, forward, length
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.walls import NOWHERE, met_at
from gunbai.sword_world.rules.magic.impact import Impact
from gunbai.sword_world.rules.magic.operation import Operation
from gunbai.sword_world.rules.magic.spell_numbers import ends_at, extent_of
from gunbai.sword_world.state.abilities import Effect, Spell, Step
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Wall
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Point
from gunbai.sword_world.state.terms import COLD, DARKNESS, FIRE, LIGHT, METRE, WATER

OPPOSED: Final = (FIRE | WATER, FIRE | COLD, LIGHT | DARKNESS)


@final
@mypyc_attr(acyclic=True)
class RaiseWall(Operation):
    """It has no target: `raise_wall` does its work."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        pass

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        """One like it stands there already."""
        alike = [wall for wall in battle.walls if wall.spell.name == spell.name and spell.wall is not None]
        return any(is_beside(wall, target.position()) for wall in alike)


def raise_wall(impact: Impact, aim: Point) -> None:
    """Ruling: it faces its caster, a metre short of its target. A corridor keeps it square."""
    battle, caster, spell = impact.battle, impact.user, impact.spell
    dx, dy = aim.x - caster.x, aim.y - caster.y
    if battle.settings.frontage > 0:
        dy = 0
    if dx == 0 and dy == 0:  # one who aims it at themselves has it a metre ahead
        dx = forward(caster) * REACH
        aim = Point(aim.x + dx, aim.y)
    whole, half = length(dx, dy), extent_of(spell, impact.intent) // 2
    short: i64 = 0
    if impact.intent.centre is None:
        short = min(i64(METRE), whole // 2)
    x, y = aim.x - dx * short // whole, aim.y - dy * short // whole
    across = Point(-dy * half // whole, dx * half // whole)
    mark = Effect(spell.name, stacks=True, target_score=True)
    ends = ends_at(battle, spell, impact.intent)
    token = ActiveEffect(mark, ends, caster.index, impact.total, power=impact.power, since=battle.round)
    wall = Wall(spell, token, Point(x - across.x, y - across.y), Point(x + across.x, y + across.y))
    for other in battle.walls:
        if spell.spirit | other.spell.spirit in OPPOSED and _meet(wall, other, Point(x, y)):
            report(battle, caster, "walls-cancel")
            fell_wall(battle, other)
            return
    add_effect(battle, caster, token)
    battle.walls += (wall,)
    battle.shaken |= battle.standing  # it may part those in melee
    report(battle, caster, "wall-raised")


def _meet(wall: Wall, other: Wall, centre: Point) -> bool:
    return met_at(other, wall.start, wall.end) != NOWHERE or is_beside(other, centre)


def is_beside(wall: Wall, point: Point) -> bool:
    """Within reach of any part of it."""
    dx, dy = wall.end.x - wall.start.x, wall.end.y - wall.start.y
    x, y, whole = point.x - wall.start.x, point.y - wall.start.y, max(1, length(dx, dy))
    return abs(x * dy - y * dx) // whole <= REACH and -REACH <= (x * dx + y * dy) // whole <= whole + REACH


def fell_wall(battle: Battle, wall: Wall) -> None:
    token = _token_of(battle, wall)
    if token is not None:
        lift(battle, battle.fighters[token.other], token)


def _token_of(battle: Battle, wall: Wall) -> ActiveEffect | None:
    """As its caster bears it now: a rest brings its end nearer."""
    for active in battle.fighters[wall.token.other].effects:
        if active.effect is wall.token.effect:
            return active
    return None


def keep_walls(battle: Battle) -> None:
    """Those on the two sides of a wall that is gone may be in reach of each other."""
    kept = tuple([one for one in battle.walls if _token_of(battle, one) is not None])
    if len(kept) < len(battle.walls):
        battle.walls = kept
        battle.shaken |= battle.standing
