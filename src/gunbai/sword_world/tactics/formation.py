# gunbai: compiled
"""How a side forms up before the lines meet: the sturdy step forward, and those whom it cannot spare back."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.positions import LUNGE, ROUNDING, STILL_MOVE, along_way, forward, within
from gunbai.sword_world.state.intent import DEFEND, Intent
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.anticipation import is_awaited
from gunbai.sword_world.tactics.basic import first_legal
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.lineup import NO_AREAS

STEP: Final[i64] = STILL_MOVE - ROUNDING


def in_formation(thinking: Deliberation, intent: Intent) -> Intent:
    """The choice, with the few steps that it leaves time for."""
    fighter, forces = thinking.fighter, thinking.forces
    if forces.ours.in_melee or intent.to is not None:
        return intent
    action = intent.action
    if action is Action.CAST and forces.theirs.from_afar > thinking.weights.duelling * forces.theirs.harm:
        return _with_step(thinking, intent, -STEP) or intent  # which may take it out of their spells' range
    is_in_line = forces.ours.front - fighter.x * forward(fighter) < STILL_MOVE
    if not (is_in_line and (intent.delay or _is_on_the_spot(action)) and is_awaited(thinking)):
        return intent
    if intent.delay:
        return _as_a_screen(thinking, intent) or intent
    dearness, enough = forces.dearness(thinking.me), thinking.weights.forming_up
    if dearness > enough:
        return _with_step(thinking, intent, -STEP) or intent
    if dearness * enough < 1.0 and not thinking.keeps_back and forces.ours.area_order == NO_AREAS:
        return _with_step(thinking, intent, STEP) or intent
    return intent


def _as_a_screen(thinking: Deliberation, blow: Intent) -> Intent | None:
    """One who bears blows far better than the rest of the line meets the rush ahead of it, parrying."""
    fighter, foe = thinking.fighter, thinking.battle.fighters[blow.target]
    is_reached = within(foe, fighter.x, fighter.y, foe.numbers.walk + STEP + LUNGE)
    if is_reached and thinking.forces.dearness(thinking.me) < thinking.weights.screening:
        return _with_step(thinking, DEFEND, STEP)
    return None


def _with_step(thinking: Deliberation, intent: Intent, step: i64) -> Intent | None:
    fighter = thinking.fighter
    to = along_way(fighter, step * forward(fighter), 0, STEP)
    return first_legal(thinking.battle, fighter, [intent.but(to=to)])


def _is_on_the_spot(action: Action) -> bool:
    return (
        action is Action.DEFEND or action is Action.RESIST or action is Action.CAST or action is Action.SHOOT
    )
