# gunbai: compiled
"""When a combat option (戦闘オプション) may be used. What each does stands with the roll that it changes."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import size
from gunbai.sword_world.rules.basics.derived_numbers import half
from gunbai.sword_world.rules.basics.gear import weapon_of
from gunbai.sword_world.rules.combat.called_shots import item_in_arm
from gunbai.sword_world.rules.combat.hitting import foes_in_front
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AIM,
    AIM_ARM,
    AIM_WEAPON,
    BLUNT,
    HOLD_BACK,
    HUMANOID,
    MISSILE,
    NO_ITEM,
    POWER,
    POWER_CRITICAL,
    SWEEP,
    TWO_WEAPONS,
    Action,
    Skill,
)


def is_single(options: i64) -> bool:
    return options & (options - 1) == 0


def combination_refusal(intent: Intent) -> Refusal | None:
    """Ruling: only 強打 with なぎ払い, 体当たり or 部位狙い, and 手加減 with 部位狙い, combine."""
    options = intent.options
    action = intent.action
    if action is Action.SHOOT:
        if options & POWER:
            return Refusal(Why.NO_POWER_WITH_MISSILES)
        allowed = AIM if intent.count == 1 else 0
    elif action is Action.RAM:
        allowed = POWER
    elif action is Action.ATTACK or action is Action.COUNTER:
        allowed = POWER | HOLD_BACK | SWEEP | TWO_WEAPONS | AIM
    else:
        allowed = 0
    if options & ~allowed:
        return Refusal(Why.NO_OPTIONS, thing=action.value, actual=options & ~allowed)
    power = options & POWER
    others = options & ~POWER
    if power:
        combines = is_single(power) and is_single(others) and others & ~(SWEEP | AIM) == 0
    else:
        combines = is_single(others) or (
            others & HOLD_BACK != 0 and others & AIM != 0 and is_single(others ^ HOLD_BACK)
        )
    return None if combines else Refusal(Why.OPTIONS_CLASH, actual=options)


def option_refusal(
    battle: Battle, fighter: Fighter, attacks: tuple[Attack, ...], target: Fighter, intent: Intent
) -> Refusal | None:
    """Whether the weapon, the attacker and the target allow the declared options."""
    options = intent.options
    if options & POWER_CRITICAL and not fighter.is_character:
        return Refusal(Why.MONSTERS_NEVER_CRITICAL)
    if options & HOLD_BACK:
        for attack in attacks:
            if attack.traits & (BLUNT | MISSILE) != BLUNT:
                return Refusal(Why.NOT_BLUNT, thing=attack.name)
    if options & TWO_WEAPONS:
        return _pairing_refusal(battle, fighter, attacks)
    if options & AIM and not target.has(HUMANOID):
        return Refusal(Why.NOT_HUMANOID, target.index)
    # What was there to aim at when the attack was declared may be gone, and the blow is still struck.
    if battle.phase is not Phase.DECLARING:
        return None
    if options & SWEEP and size(foes_in_front(fighter, intent)) < 2:
        return Refusal(Why.TOO_FEW_TO_SWEEP)
    if options & AIM_ARM and item_in_arm(target, intent) == NO_ITEM:
        return Refusal(Why.NOTHING_TO_DROP, target.index)
    if options & AIM_WEAPON and weapon_of(battle, target) == NO_ITEM:
        return Refusal(Why.NO_WEAPON_TO_HIT, target.index)
    return None


def _pairing_refusal(battle: Battle, fighter: Fighter, attacks: tuple[Attack, ...]) -> Refusal | None:
    """両手同時攻撃: each weapon within half the strength. A setting lets a fighter exceed it with one."""
    limit = half(fighter.sheet.strength)
    heavy = [attack for attack in attacks if attack.strength > limit]
    excused = battle.settings.fighter_halves_one_weapon and fighter.numbers.skill is not Skill.THIEF
    if len(heavy) > (1 if excused else 0):
        return Refusal(Why.TOO_HEAVY_TO_PAIR, thing=heavy[-1].name, needed=limit, actual=heavy[-1].strength)
    return None
