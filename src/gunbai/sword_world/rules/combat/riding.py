# gunbai: compiled
"""Fighting on horseback: the roll that a rider makes each round."""

from typing import Final

from gunbai.core.group import first, rest
from gunbai.sword_world.rules.basics.checks import deftness, success_roll
from gunbai.sword_world.rules.basics.effect_changes import apply_changes, inflict
from gunbai.sword_world.rules.basics.gear import free_hands
from gunbai.sword_world.rules.basics.reports import report_upkeep
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import MOUNTED

RIDING_TARGET: Final = 7


def control_mounts(battle: Battle) -> None:
    """Ruling: each rider who can act rolls before anyone declares, with the hands as they are then."""
    riders = battle.tethered & (battle.declaring | battle.declaring_next)
    while riders:
        rider = battle.fighters[first(riders)]
        riders = rest(riders)
        if rider.conditions & MOUNTED and not _controls_mount(battle, rider):
            inflict(battle, rider, ActiveEffect(battle.book["unsteady"], battle.end_of_round()))
            apply_changes(battle)


def _controls_mount(battle: Battle, rider: Fighter) -> bool:
    report_upkeep(battle, rider, "ride")
    base = deftness(rider)
    if free_hands(rider) == 0:
        base += battle.log.note(rider.index, "no-reins", -4)
    return success_roll(battle, rider, base, RIDING_TARGET, "riding")
