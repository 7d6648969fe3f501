# gunbai: compiled
"""How `smart` keeps out of zones that wound, and finds a way round the dark, a silence or a wall."""

from gunbai.core.group import NOBODY
from gunbai.sword_world.rules.basics.paths import clear_run, corner_of
from gunbai.sword_world.rules.basics.positions import along_way, forward, length, stride, within
from gunbai.sword_world.rules.basics.walls import wall_parting
from gunbai.sword_world.rules.magic.operation import WOUNDS
from gunbai.sword_world.rules.magic.operations import does
from gunbai.sword_world.rules.magic.zones import covers, is_dark_to
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.battle import Battle, Zone
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent, Point
from gunbai.sword_world.state.terms import BLIND, BY_MAGIC, BY_MISSILE, METRE, SILENCED, Action, Movement
from gunbai.sword_world.tactics.basic import is_legal
from gunbai.sword_world.tactics.deliberation import Deliberation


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
    return None if zone is None or battle.threats_to(fighter) else _way_out_of(zone, battle, fighter)


def _way_out_of(zone: Zone, battle: Battle, fighter: Fighter) -> Intent | None:
    dx, dy = fighter.x - zone.x or -forward(fighter), fighter.y - zone.y
    gap = min(zone.radius + METRE - length(dx, dy), stride(fighter, Movement.FULL) - 2)
    to = along_way(fighter, dx * gap, dy * gap, gap)
    return move_to(battle, fighter, to) if gap >= METRE else None


def move_to(battle: Battle, fighter: Fighter, to: Point) -> Intent | None:
    """Never into a melee, where it would arrive with no blow to strike."""
    foes = battle.foes_in_sight(fighter) & battle.able()
    if clear_run(battle, fighter, to.x - fighter.x, to.y - fighter.y, foes)[1] != NOBODY:
        return None
    move = Intent(Action.MOVE, to=to)
    return move if is_legal(battle, fighter, move) else None


def way_to_a_view(thinking: Deliberation, foe: Fighter) -> Intent | None:
    """Out of the dark or the silence, or round a wall, for one who fights from afar."""
    battle, fighter = thinking.battle, thinking.fighter
    for zone in battle.zones:
        if zone.active.effect.conditions & fighter.conditions & (BLIND | SILENCED) and covers(zone, fighter):
            # From outside the dark, one sees no more of those within.
            return None if is_dark_to(battle, fighter, foe.position()) else _way_out_of(zone, battle, fighter)
    wall = wall_parting(battle, fighter, foe, BY_MISSILE if thinking.me.look.missiles else BY_MAGIC)
    if wall is None or battle.settings.frontage > 0:
        return None
    corner = corner_of(wall, fighter, foe)
    to = along_way(fighter, corner.x - fighter.x, corner.y - fighter.y, stride(fighter, Movement.FULL) - 2)
    return move_to(battle, fighter, to)
