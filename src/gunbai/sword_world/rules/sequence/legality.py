# gunbai: compiled
"""Whether a fighter may do something: asked at declaration, and again when the turn comes."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import has
from gunbai.sword_world.rules.basics.derived_numbers import suits_thief
from gunbai.sword_world.rules.basics.movement import (
    move_refusal,
    movement_refusal,
    standing_refusal,
    withdrawal_refusal,
)
from gunbai.sword_world.rules.basics.targets import exists, foe_refusal, is_listed, restraint
from gunbai.sword_world.rules.combat.breaking_free import escape_refusal
from gunbai.sword_world.rules.combat.charge import charge_refusal, counter_refusal
from gunbai.sword_world.rules.combat.chase import flight_refusal
from gunbai.sword_world.rules.combat.gear_actions import handling_refusal
from gunbai.sword_world.rules.combat.grapple import grapple_refusal, hold_refusal
from gunbai.sword_world.rules.combat.melee import melee_refusal
from gunbai.sword_world.rules.combat.missiles import reload_refusal, shot_refusal, snipe_refusal
from gunbai.sword_world.rules.combat.options import combination_refusal
from gunbai.sword_world.rules.magic.requirements import cast_refusal
from gunbai.sword_world.state.battle import ASK_COUNTER, ASK_SWITCH, Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    AIM,
    AS_FIGHTER,
    AS_THIEF,
    NO_ITEM,
    Action,
)


def choice_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Why the decider cannot give this answer to the present question."""
    action = intent.action
    if max(intent.item, intent.second_item) >= len(battle.items):
        return Refusal(Why.NO_ITEM)
    if battle.phase is Phase.DECLARING:
        if is_answer(action):
            return Refusal(Why.NOT_NOW, thing=action.value)
        return (
            combination_refusal(intent)
            or action_refusal(battle, fighter, intent)
            or movement_refusal(battle, fighter, intent)
        )
    if action is Action.PROCEED or action is Action.CANCEL:
        return None
    if action is Action.COUNTER and battle.question == ASK_COUNTER:
        return (
            combination_refusal(intent)
            or restraint(fighter, action)
            or counter_refusal(battle, fighter, intent)
        )
    if action is Action.SWITCH and battle.question == ASK_SWITCH:
        refusal = foe_refusal(battle, fighter, intent.target)
        if refusal is None and not has(fighter.engaged, intent.target):
            return Refusal(Why.NOT_ENGAGED, intent.target)
        return refusal or action_refusal(battle, fighter, switched_to(battle, fighter, intent.target))
    return Refusal(Why.NOT_NOW, thing=action.value)


def switched_to(battle: Battle, fighter: Fighter, target: i64) -> Intent:
    """Its declaration, turned on another foe. Ruling: a called shot that this foe does not allow lapses."""
    intent = fighter.declared.aimed_at(target)
    if not intent.options & AIM or action_refusal(battle, fighter, intent) is None:
        return intent
    return intent.but(options=intent.options & ~AIM)


def is_answer(action: Action) -> bool:
    return (
        action is Action.PROCEED
        or action is Action.CANCEL
        or action is Action.COUNTER
        or action is Action.SWITCH
    )


def action_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    refusal = restraint(fighter, intent.action)
    if refusal is not None:
        return refusal
    match intent.action:
        case Action.ATTACK | Action.RAM | Action.COUNTER:
            if not is_listed(battle, intent.target):
                return Refusal(Why.NO_TARGET)
            return melee_refusal(battle, fighter, intent, battle.fighters[intent.target])
        case Action.CAST:
            return cast_refusal(battle, fighter, intent)
        case Action.SHOOT:
            return shot_refusal(battle, fighter, intent)
        case Action.MOVE:
            return move_refusal(battle, fighter, intent)
        case Action.WAIT | Action.DEFEND | Action.SURRENDER:
            return None
        case Action.SNIPE:
            return snipe_refusal(battle, fighter, intent)
        case Action.RELOAD:
            return reload_refusal(battle, fighter, intent)
        case Action.CHARGE:
            return charge_refusal(battle, fighter, intent)
        case Action.GRAPPLE:
            return grapple_refusal(battle, fighter, intent)
        case Action.STRANGLE | Action.PIN:
            return hold_refusal(battle, fighter, intent)
        case Action.ESCAPE:
            return escape_refusal(fighter)
        case Action.RESIST:
            return _resist_refusal(battle, fighter, intent)
        case Action.WITHDRAW:
            return withdrawal_refusal(battle, fighter, intent)
        case Action.FLEE:
            return withdrawal_refusal(battle, fighter, intent) or flight_refusal(battle, fighter)
        case Action.STAND:
            refusal = standing_refusal(fighter)
            return refusal if intent.item == NO_ITEM else refusal or handling_refusal(battle, fighter, intent)
        case Action.FIGHT_AS:
            return _skill_refusal(battle, fighter, intent.mode)
        case _:
            return handling_refusal(battle, fighter, intent)


def _resist_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """抵抗専念 needs a quarter from which magic is expected: by default, every foe in sight."""
    if battle.phase is not Phase.DECLARING:
        return None
    for source in intent.targets():
        if not exists(battle, source):
            return Refusal(Why.NO_TARGET)
        if has(battle.hidden & battle.foes_of(fighter), source):
            return Refusal(Why.TARGET_UNSEEN, source)
    return None if battle.foes_in_sight(fighter) else Refusal(Why.NOBODY_EXPECTED)


def _skill_refusal(battle: Battle, fighter: Fighter, skill: str) -> Refusal | None:
    """One who is both fighter and thief picks one for the round, for attack and defence alike."""
    if fighter.conditions & (AS_FIGHTER | AS_THIEF):
        return Refusal(Why.SKILL_ALREADY_PICKED)
    if fighter.sheet.fighter == 0 or fighter.sheet.thief == 0 or (skill != "fighter" and skill != "thief"):
        return Refusal(Why.NO_SUCH_SKILL)
    return Refusal(Why.TOO_HEAVY_FOR_THIEF) if skill == "thief" and not suits_thief(battle, fighter) else None
