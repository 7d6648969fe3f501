"""Fighters from their kits, each with its gear in its place."""

from collections.abc import Sequence

from gunbai.core.combatant import Side
from gunbai.core.group import only
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.effect_changes import fold_effects
from gunbai.sword_world.rules.basics.gear import ready, sheathe, sling
from gunbai.sword_world.rules.sequence.ranking import sort_by_agility, sort_by_intelligence
from gunbai.sword_world.schema.combatant import Carried, Kit
from gunbai.sword_world.schema.condition_book import bundled_conditions
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import Item, Settings


def assemble(members: Sequence[tuple[Side, str, Kit]], settings: Settings) -> SwordWorldFight:
    """A fight in which everyone is whole, and carries their gear as their kit says."""
    fighters = []
    items: list[Item] = []
    first_items = []
    sides = dict.fromkeys(Side, 0)
    for index, (side, name, kit) in enumerate(members):
        fighters.append(new_fighter(index, side, name, kit, len(items)))
        first_items.append(len(items))
        items += [carried.item for carried in kit.carried]
        sides[side] |= only(index)
    fight = SwordWorldFight(
        fighters, tuple(items), settings, sides[Side.PARTY], sides[Side.ENEMIES], bundled_conditions()
    )
    for fighter, (_side, _name, kit), first_item in zip(fighters, members, first_items, strict=True):
        equip(fight, fighter, kit, first_item)
    sort_by_agility(fight)
    sort_by_intelligence(fight)
    return fight


def new_fighter(index: int, side: Side, name: str, kit: Kit, first_item: int) -> Fighter:
    armed = kit.carried and not kit.carried[0].item.traits & terms.SHIELD
    unarmed = terms.BARE_HANDS if kit.sheet.is_character else terms.NO_ITEM
    return Fighter(index, side, name, kit.sheet, first_item if armed else unarmed)


def equip(fight: Battle, fighter: Fighter, kit: Kit, first_item: int) -> None:
    for item, carried in enumerate(kit.carried, first_item):
        put_in_place(fight, fighter, item, carried)
    fold_effects(fight, fighter)
    derive_numbers(fight, fighter)


def put_in_place(fight: Battle, fighter: Fighter, item: int, carried: Carried) -> None:
    if carried.place == "hand":
        ready(fight, fighter, item, carried.hands, bool(carried.item.traits & terms.SHIELD))
    else:
        (sling if carried.place == "back" else sheathe)(fight, fighter, item)


def with_items(fight: SwordWorldFight, kit: Kit) -> SwordWorldFight:
    """A copy that also knows of a kit's items. They come last, so that the others keep their numbers."""
    items = (*fight.items, *(carried.item for carried in kit.carried))
    twin = SwordWorldFight(
        fight.blank().fighters, items, fight.settings, fight.party, fight.enemies, fight.book
    )
    twin.restore(fight)
    return twin
