# gunbai: compiled
"""Where each item is: in a hand, in a sheath, on the back or on the ground."""

from mypy_extensions import i64

from gunbai.core.group import has, only
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.state.battle import Battle, Dropped
from gunbai.sword_world.state.events import ItemMoved
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT
from gunbai.sword_world.state.terms import NO_ITEM, SHIELD, SUPERNATURAL


def free_hands(fighter: Fighter) -> i64:
    return fighter.hands_on(NO_ITEM)


def traits_in_hand(battle: Battle, fighter: Fighter) -> i64:
    traits: i64 = 0
    if fighter.main_hand != NO_ITEM:
        traits |= battle.items[fighter.main_hand].traits
    if fighter.off_hand != NO_ITEM:
        traits |= battle.items[fighter.off_hand].traits
    return traits


def hands_wanted(battle: Battle, item: i64, hands: i64) -> i64:
    """The hands in which an item is taken up: as few as it needs, unless more are asked for."""
    return battle.items[item].fewest_hands if hands == DEFAULT else hands


def lying(battle: Battle, item: i64) -> Dropped | None:
    for dropped in battle.ground:
        if dropped.item == item:
            return dropped
    return None


def carries(fighter: Fighter, item: i64) -> bool:
    """Whether the item is in a sheath or on the back."""
    return item >= 0 and has(fighter.sheathed | fighter.slung, item)


def _take_out(battle: Battle, fighter: Fighter, item: i64) -> None:
    if fighter.main_hand == item:
        fighter.main_hand = NO_ITEM
    if fighter.off_hand == item:
        fighter.off_hand = NO_ITEM
    fighter.sheathed &= ~only(item)
    fighter.slung &= ~only(item)
    if lying(battle, item) is not None:
        battle.ground = tuple([dropped for dropped in battle.ground if dropped.item != item])


def _arrived(battle: Battle, fighter: Fighter, item: i64, place: str) -> None:
    derive_numbers(battle, fighter)
    if battle.log.listening:
        battle.log.emit(ItemMoved(fighter.index, battle.items[item].name, place))


def ready(battle: Battle, fighter: Fighter, item: i64, hands: i64, prefers_off_hand: bool) -> None:
    """Take an item in hand (構える)."""
    _take_out(battle, fighter, item)
    if hands == 2:
        fighter.main_hand = fighter.off_hand = item
        _arrived(battle, fighter, item, "both-hands")
    elif fighter.main_hand != NO_ITEM or (prefers_off_hand and fighter.off_hand == NO_ITEM):
        fighter.off_hand = item
        _arrived(battle, fighter, item, "off-hand")
    else:
        fighter.main_hand = item
        _arrived(battle, fighter, item, "main-hand")


def sheathe(battle: Battle, fighter: Fighter, item: i64) -> None:
    _take_out(battle, fighter, item)
    fighter.sheathed |= only(item)
    _arrived(battle, fighter, item, "sheath")


def sling(battle: Battle, fighter: Fighter, item: i64) -> None:
    _take_out(battle, fighter, item)
    fighter.slung |= only(item)
    _arrived(battle, fighter, item, "back")


def drop(battle: Battle, fighter: Fighter, item: i64, beside: Fighter) -> None:
    """Leave an item on the ground at someone's feet."""
    _take_out(battle, fighter, item)
    battle.ground = (*battle.ground, Dropped(item, beside.x, beside.y))
    _arrived(battle, fighter, item, "ground")


def ruin(battle: Battle, fighter: Fighter, item: i64) -> None:
    """It is nowhere from now on."""
    _take_out(battle, fighter, item)
    _arrived(battle, fighter, item, "ruined")


def is_magic(battle: Battle, item: i64) -> bool:
    """Or of silver. No spell takes hold on such a weapon."""
    return item >= 0 and any(use.traits & SUPERNATURAL for use in battle.items[item].uses)


def knock_loose(battle: Battle, fighter: Fighter, item: i64) -> None:
    """The item falls when this step is over, so a blow struck with it at the same moment still lands."""
    battle.slipping |= only(item)
    battle.shaken |= fighter.bit


def weapon_of(battle: Battle, target: Fighter) -> i64:
    """Ruling: a natural weapon or a shield cannot be struck away."""
    if _is_weapon(battle, target.main_hand):
        return target.main_hand
    return target.off_hand if _is_weapon(battle, target.off_hand) else NO_ITEM


def _is_weapon(battle: Battle, item: i64) -> bool:
    return item != NO_ITEM and not battle.items[item].traits & SHIELD
