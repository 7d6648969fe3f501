# gunbai: compiled
"""How a side that awaits its foes forms up: the sturdy step forward, and those whom it cannot spare back."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.positions import ROUNDING, STILL_MOVE, along_way, forward
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.anticipation import is_awaited
from gunbai.sword_world.tactics.basic import first_legal
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.lineup import NO_AREAS

STEP: Final[i64] = STILL_MOVE - ROUNDING


def in_formation(thinking: Deliberation, intent: Intent) -> Intent:
    """The choice, with the few steps that it leaves time for."""
    battle, fighter, ours = thinking.battle, thinking.fighter, thinking.forces.ours
    is_in_line = ours.front - fighter.x * forward(fighter) < STILL_MOVE
    is_free = is_in_line and not ours.in_melee and _is_on_the_spot(intent)
    if not (is_free and is_awaited(thinking)):
        return intent
    dearness, enough = thinking.forces.dearness(thinking.me), thinking.weights.forming_up
    if dearness > enough:
        step = -STEP
    elif dearness * enough < 1.0 and not thinking.keeps_back and ours.area_order == NO_AREAS:
        step = STEP
    else:
        return intent
    to = along_way(fighter, step * forward(fighter), 0, STEP)
    return first_legal(battle, fighter, [intent.but(to=to)]) or intent


def _is_on_the_spot(intent: Intent) -> bool:
    action = intent.action
    is_guarding = action is Action.DEFEND or action is Action.RESIST
    return intent.to is None and (is_guarding or action is Action.CAST or action is Action.SHOOT)
