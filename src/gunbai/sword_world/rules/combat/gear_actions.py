# gunbai: compiled
"""The actions that move weapons and shields about: dropping, drawing, sheathing, passing, picking up."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import has
from gunbai.sword_world.rules.basics.effect_changes import take_over_enchantment
from gunbai.sword_world.rules.basics.gear import (
    carries,
    free_hands,
    hands_wanted,
    lying,
    ready,
    sheathe,
    sling,
)
from gunbai.sword_world.rules.basics.movement import allowance, engaged_refusal, go_to
from gunbai.sword_world.rules.basics.positions import REACH, STOP_AT, length, short_of, stride, within
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import ENTANGLED, MONSTER_WEAPON, NO_ITEM, SHIELD, Action, Movement


def named_items(intent: Intent) -> list[i64]:
    return [intent.item] if intent.second_item == NO_ITEM else [intent.item, intent.second_item]


def item_refusal(battle: Battle, why: Why, item: i64) -> Refusal:
    return Refusal(why, thing=battle.items[item].name)


def handling_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    action = intent.action
    item = intent.item
    if item < 0 or item == intent.second_item:
        return Refusal(Why.NO_ITEM)
    if action is Action.DRAW:
        return _draw_refusal(battle, fighter, intent)
    if action is Action.SWAP:
        return _swap_refusal(battle, fighter, item, intent.second_item)
    if action is Action.SHEATHE or action is Action.DROP:
        return _putting_away_refusal(battle, fighter, intent)
    if intent.second_item != NO_ITEM:
        return Refusal(Why.ONE_ITEM_ONLY)
    if action is Action.PICK_UP:
        return _pick_up_refusal(battle, fighter, intent)
    if action is Action.UNSLING and not has(fighter.slung, item):
        return item_refusal(battle, Why.NOT_ON_BACK, item)
    if action is Action.STAND and not carries(fighter, item):
        return item_refusal(battle, Why.NOT_CARRIED, item)
    if action is Action.UNSLING or action is Action.STAND:
        return grip_refusal(battle, item, intent.hands, free_hands(fighter))
    if not fighter.holds(item):
        return item_refusal(battle, Why.NOT_IN_HAND, item)
    if action is Action.PASS:
        if fighter.hands_on(item) == 2:
            return item_refusal(battle, Why.ONE_HANDED_ONLY, item)
        return grip_refusal(battle, item, 1, free_hands(fighter))
    if action is Action.REGRIP:
        return grip_refusal(
            battle, item, 3 - fighter.hands_on(item), free_hands(fighter) + fighter.hands_on(item)
        )
    return None


def grip_refusal(battle: Battle, item: i64, hands: i64, free: i64) -> Refusal | None:
    """Whether the item can be taken in so many hands, of which `free` are available."""
    wanted = hands_wanted(battle, item, hands)
    thing = battle.items[item]
    if not thing.fewest_hands <= wanted <= thing.most_hands:
        return Refusal(Why.FIXED_GRIP, thing=thing.name, needed=thing.fewest_hands)
    return Refusal(Why.HANDS_FULL, thing=thing.name, needed=wanted, actual=free) if wanted > free else None


def _draw_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """One item to a hand, and only from a sheath."""
    free = free_hands(fighter)
    for item in named_items(intent):
        if item < 0 or not has(fighter.sheathed, item):
            return Refusal(Why.NO_ITEM) if item < 0 else item_refusal(battle, Why.NOT_SHEATHED, item)
        refusal = grip_refusal(battle, item, intent.hands, free)
        if refusal is not None:
            return refusal
        free -= hands_wanted(battle, item, intent.hands)
    return None


def _putting_away_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    for item in named_items(intent):
        if not fighter.holds(item):
            return Refusal(Why.NO_ITEM) if item < 0 else item_refusal(battle, Why.NOT_IN_HAND, item)
        if intent.action is Action.SHEATHE and battle.items[item].traits & SHIELD:
            return item_refusal(battle, Why.SHIELD_HAS_NO_SHEATH, item)
    return None


def _swap_refusal(battle: Battle, fighter: Fighter, old: i64, new: i64) -> Refusal | None:
    """片手の武器を構えなおす: the weapon in one hand is sheathed, and another drawn in its place."""
    if new < 0:
        return Refusal(Why.NO_ITEM)
    if not fighter.holds(old):
        return item_refusal(battle, Why.NOT_IN_HAND, old)
    if battle.items[old].traits & SHIELD:
        return item_refusal(battle, Why.SHIELD_HAS_NO_SHEATH, old)
    if not has(fighter.sheathed, new):
        return item_refusal(battle, Why.NOT_SHEATHED, new)
    if fighter.hands_on(old) == 2:
        return item_refusal(battle, Why.ONE_HANDED_ONLY, old)
    return item_refusal(battle, Why.ONE_HANDED_ONLY, new) if battle.items[new].fewest_hands == 2 else None


def _pick_up_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    item = intent.item
    thing = battle.items[item]
    spot = lying(battle, item)
    if spot is None:
        return item_refusal(battle, Why.NOT_ON_GROUND, item)
    if _is_wound_round_someone(battle, item):
        return item_refusal(battle, Why.STILL_TANGLED, item)
    # A monster's weapon has no numbers of its own, and a monster none for another's.
    if (thing.traits & MONSTER_WEAPON != 0) == fighter.is_character or (
        not fighter.is_character and fighter.in_hand()
    ):
        return item_refusal(battle, Why.UNUSABLE, item)
    if fighter.is_character and thing.strength > fighter.sheet.strength:
        return Refusal(Why.TOO_HEAVY, thing=thing.name, needed=thing.strength, actual=fighter.sheet.strength)
    if not within(fighter, spot.x, spot.y, REACH):
        if battle.threats_to(fighter):
            return engaged_refusal(battle, fighter)
        limit = stride(fighter, Movement.NORMAL if intent.movement is None else intent.movement) + REACH
        if not within(fighter, spot.x, spot.y, limit):
            gap = length(spot.x - fighter.x, spot.y - fighter.y)
            return Refusal(Why.TOO_FAR, thing=thing.name, needed=limit, actual=gap)
    return grip_refusal(battle, item, intent.hands, free_hands(fighter))


def _is_wound_round_someone(battle: Battle, item: i64) -> bool:
    for fighter in battle.fighters:
        tangle = fighter.effect_with(ENTANGLED)
        if tangle is not None and tangle.item == item and battle.standing & fighter.bit:
            return True
    return False


def handle(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    action = intent.action
    item = intent.item
    in_off_hand = fighter.off_hand == item
    if action is Action.SHEATHE:
        for each in named_items(intent):
            sheathe(battle, fighter, each)
    elif action is Action.SLING:
        sling(battle, fighter, item)
    elif action is Action.SWAP:
        sheathe(battle, fighter, item)
        ready(battle, fighter, intent.second_item, 1, in_off_hand)
    elif action is Action.PASS:
        ready(battle, fighter, item, 1, not in_off_hand)
    elif action is Action.REGRIP:
        ready(battle, fighter, item, 3 - fighter.hands_on(item), False)
    else:
        for each in named_items(intent):
            take_up(battle, fighter, each, intent.hands)


def take_up(battle: Battle, fighter: Fighter, item: i64, hands: i64 = DEFAULT) -> None:
    """Ready an item: a shield in the off hand and a weapon in the other, as far as they are free."""
    ready(battle, fighter, item, hands_wanted(battle, item, hands), battle.items[item].traits & SHIELD != 0)


def pick_up(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Before the move if it lies at hand, or else after. Ruling: picking up leaves no attack that round."""
    spot = lying(battle, intent.item)
    assert spot is not None
    at_hand = within(fighter, spot.x, spot.y, REACH)
    if not at_hand:
        to = intent.to or short_of(fighter, spot.x, spot.y, STOP_AT)
        go_to(battle, fighter, to, allowance(fighter, intent))
        if not within(fighter, spot.x, spot.y, REACH):
            return item_refusal(battle, Why.FELL_SHORT, intent.item)
    take_up(battle, fighter, intent.item, intent.hands)
    take_over_enchantment(battle, fighter, intent.item)
    if at_hand and intent.to is not None:
        go_to(battle, fighter, intent.to, allowance(fighter, intent))
    return None
