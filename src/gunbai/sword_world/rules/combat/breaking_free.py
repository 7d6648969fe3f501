# gunbai: compiled
"""Breaking free: from a monster's stranglehold, a binding spell, a web, a net or a grapple."""

from gunbai.core.fight import Refusal
from gunbai.sword_world.rules.basics.checks import might, success_roll
from gunbai.sword_world.rules.basics.effect_changes import lift, recount
from gunbai.sword_world.rules.basics.gear import drop
from gunbai.sword_world.rules.combat.grapple import escape_grapple
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    BOUND,
    ENTANGLED,
    GRAPPLING,
    SEIZED,
    SHIELD,
    STUCK,
)


def escape_refusal(fighter: Fighter) -> Refusal | None:
    is_held = fighter.conditions & (SEIZED | BOUND | STUCK | ENTANGLED | GRAPPLING)
    return None if is_held else Refusal(Why.NOTHING_TO_ESCAPE)


def escape(battle: Battle, fighter: Fighter) -> None:
    """Work at whichever bond comes first. All but a grapple take level + strength bonus against a number."""
    bond = fighter.effect_with(SEIZED) or fighter.effect_with(BOUND | STUCK)
    tangle = fighter.effect_with(ENTANGLED)
    if bond is not None:
        _break(battle, fighter, bond)
    elif fighter.conditions & GRAPPLING:
        escape_grapple(battle, fighter)
    elif tangle is not None:
        _untangle(battle, fighter, tangle)


def _break(battle: Battle, fighter: Fighter, bond: ActiveEffect) -> bool:
    broken = success_roll(battle, fighter, might(fighter), bond.value, "break-free")
    if broken:
        lift(battle, fighter, bond)
    return broken


def _untangle(battle: Battle, fighter: Fighter, tangle: ActiveEffect) -> None:
    """It takes empty hands. Ruling: each round spent trying lowers the next target number by 1."""
    for item in fighter.in_hand():
        if not battle.items[item].traits & SHIELD:
            drop(battle, fighter, item, fighter)
    if not _break(battle, fighter, tangle):
        recount(battle, fighter, tangle, tangle.value - 1)
