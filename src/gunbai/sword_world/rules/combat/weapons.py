# gunbai: compiled
"""Which weapon, or which of a monster's attacks, a declaration strikes with."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import has
from gunbai.sword_world.rules.basics.derived_numbers import (
    bare_attack,
    find_use,
    monster_attacks,
    weapon_attack,
)
from gunbai.sword_world.rules.basics.gear import free_hands, hands_wanted, ready
from gunbai.sword_world.rules.combat.called_shots import OFF_ARM
from gunbai.sword_world.rules.combat.gear_actions import grip_refusal, item_refusal, take_up
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import BARE_HANDS, CHARGE_ONLY, MISSILE, MOUNTED, NO_ITEM, SHIELD, SMALL


def attacks_with(battle: Battle, fighter: Fighter, intent: Intent, wanted: i64) -> tuple[Attack, ...]:
    """The blows of the named weapon or line, or else of the first in hand that has the `wanted` traits.

    Empty if there is none. Bare hands serve where no more is wanted of them than to be small.
    """
    if wanted == 0 and intent.usual_weapon:
        return fighter.numbers.usual_attacks
    if not fighter.is_character:
        return _line_with(fighter, intent, wanted)
    mode = "" if intent.mode == OFF_ARM else intent.mode
    if intent.item >= 0:
        return item_attack(battle, fighter, intent.item, intent.hands, mode, wanted)
    if intent.item == NO_ITEM:
        for item in fighter.in_hand():
            attacks = item_attack(battle, fighter, item, intent.hands, mode, wanted)
            if attacks and not battle.items[item].traits & SHIELD:
                return attacks
    barehanded = intent.item == BARE_HANDS or (not mode and intent.hands == DEFAULT)
    return (bare_attack(battle, fighter),) if barehanded and wanted & ~SMALL == 0 else ()


def item_attack(
    battle: Battle, fighter: Fighter, item: i64, hands: i64, mode: str, wanted: i64
) -> tuple[Attack, ...]:
    if hands == DEFAULT and fighter.holds(item):
        hands = fighter.hands_on(item)
    use = find_use(battle.items[item], hands_wanted(battle, item, hands), mode, wanted)
    if use is None or (use.traits & CHARGE_ONLY and not fighter.conditions & MOUNTED):
        return ()
    return (weapon_attack(battle, fighter, item, use),)


def _line_with(fighter: Fighter, intent: Intent, wanted: i64) -> tuple[Attack, ...]:
    for line in range(i64(len(fighter.sheet.lines))):
        if intent.line == DEFAULT or intent.line == line:
            attacks = [
                one for one in monster_attacks(fighter, line) if one.traits & (wanted | MISSILE) == wanted
            ]
            if attacks:
                return tuple(attacks)
    return ()


def readying_refusal(battle: Battle, fighter: Fighter, item: i64, hands: i64) -> Refusal | None:
    """A melee weapon may be drawn from its sheath, or taken from one hand into two, as it strikes."""
    if item < 0:
        return None
    if not fighter.is_character:
        return item_refusal(battle, Why.UNUSABLE, item)
    held = fighter.hands_on(item)
    if held == 0 and not has(fighter.sheathed, item):
        return item_refusal(battle, Why.NOT_IN_HAND, item)
    if held > 0 and (hands in (DEFAULT, held)):
        return None
    if held == 2:
        return item_refusal(battle, Why.REGRIP_ONE_WAY, item)
    return grip_refusal(battle, item, hands, free_hands(fighter) + held)


def ready_to_strike(battle: Battle, fighter: Fighter, item: i64, hands: i64) -> None:
    """武器を構えて攻撃する, and 武器を持ち替えて攻撃する."""
    if item < 0:
        return
    if not fighter.holds(item):
        take_up(battle, fighter, item, hands)
    elif hands == 2 and fighter.hands_on(item) == 1:
        ready(battle, fighter, item, 2, False)
