# gunbai: compiled
"""Declarations (行動宣言): which side speaks first, and the stance that each one puts a fighter in."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, first, rest, size, without
from gunbai.sword_world.rules.basics.effect_changes import add_effect
from gunbai.sword_world.rules.basics.gear import drop
from gunbai.sword_world.rules.basics.movement import declares_full_move, is_withdrawal
from gunbai.sword_world.rules.combat.gear_actions import named_items
from gunbai.sword_world.rules.combat.melee import strikes_with_shield
from gunbai.sword_world.rules.sequence.action_events import report_action
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import NO_QUESTION, Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import (
    BASHING,
    CHARGING,
    DAZED,
    DEFENCELESS,
    DEFENDING,
    POWER,
    RESISTING,
    RUNNING,
    SURPRISED,
    SWINGING_HARD,
    Action,
    Skill,
)

WITS_COMPARED: Final = 3
DECLARES_NOTHING: Final = DEFENCELESS | DAZED | SURPRISED


def party_declares_last(battle: Battle) -> bool:
    """The side with the highest 知力 does. A tie goes to the second highest, the third, then the players.

    Ruling: a hidden foe does not count, since the order would give it away.
    """
    able = battle.able()
    if battle.hidden != 0:
        able = without(able, battle.hidden & battle.enemies)
    left: i64 = WITS_COMPARED
    for tier in battle.by_intelligence:
        present = tier.members & able
        if present != 0:
            if not present & battle.enemies:
                return True
            if not present & battle.party:
                return False
            ours = min(left, size(present & battle.party))
            theirs = min(left, size(present & battle.enemies))
            if ours != theirs:
                return ours > theirs
            left -= ours
            if left == 0:
                break
    return True


def open_declarations(battle: Battle) -> None:
    everyone = battle.standing
    bearers = battle.affected and battle.affected & everyone
    while bearers:
        fighter = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        if fighter.conditions & DECLARES_NOTHING:
            everyone ^= fighter.bit
    last = battle.party if party_declares_last(battle) else battle.enemies
    battle.phase = Phase.DECLARING
    battle.question = NO_QUESTION
    battle.declaring = without(everyone, last)
    battle.declaring_next = everyone & last
    call_next_declarer(battle)


def call_next_declarer(battle: Battle) -> None:
    if battle.declaring == 0:
        battle.declaring = battle.declaring_next
        battle.declaring_next = 0
    battle.decider = first(battle.declaring)
    if battle.decider == NOBODY:
        battle.phase = Phase.ACTING


def declare(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    if not intent.plain:
        if _is_done_at_once(battle, fighter, intent):
            return
        take_stance(battle, fighter, intent)
    fighter.declared = intent
    bit = fighter.bit
    battle.waiting |= bit
    battle.declaring ^= bit
    call_next_declarer(battle)


def repeat_declarations(battle: Battle) -> None:
    """All who have yet to declare stand by the plain attacks that they hold as `declared`."""
    battle.waiting |= battle.declaring | battle.declaring_next
    battle.declaring = battle.declaring_next = 0
    call_next_declarer(battle)


def _is_done_at_once(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """Dropping something is free, and the action is then chosen as if it had never been held."""
    if intent.action is Action.DROP:
        report_action(battle, fighter, intent)
        for item in named_items(intent):
            drop(battle, fighter, item, fighter)
        battle.amendments += 1
        return True
    if intent.action is Action.FIGHT_AS:
        report_action(battle, fighter, intent)
        _pick_skill(battle, fighter, intent.mode)
        return True
    return False


def _pick_skill(battle: Battle, fighter: Fighter, skill: str) -> None:
    battle.amendments += 1
    add_effect(battle, fighter, ActiveEffect(battle.book[f"as-{skill}"], battle.end_of_round()))


def take_stance(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    """Ruling: a stance holds for the whole round in which it is declared, against faster foes too."""
    action = intent.action
    stance: i64 = SWINGING_HARD if intent.options & POWER else 0
    if strikes_with_shield(battle, fighter, intent):
        stance |= BASHING
    if action is Action.DEFEND:
        stance |= DEFENDING
    elif action is Action.RESIST:
        stance |= RESISTING
        fighter.expected = intent.named() or battle.foes_in_sight(fighter)
    elif action is Action.CHARGE:
        stance |= CHARGING
        battle.chargers |= fighter.bit
    elif action is Action.RAM and fighter.numbers.skill is Skill.THIEF:
        _pick_skill(battle, fighter, "fighter")
    elif declares_full_move(battle, fighter, intent):
        stance |= RUNNING
        if is_withdrawal(action):
            battle.runners |= fighter.bit
    if stance:
        fighter.stance |= stance
        battle.in_stance |= fighter.bit
