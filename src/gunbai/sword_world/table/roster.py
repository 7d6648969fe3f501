"""Adding a combatant to a fight that is under way, changing one's sheet, and taking one to the next fight."""

from dataclasses import replace
from typing import Any

from gunbai.core.combatant import Side
from gunbai.core.group import members, only
from gunbai.sword_world.assembly import equip, new_fighter, take_up
from gunbai.sword_world.battle import Dropped, Phase
from gunbai.sword_world.choice import WAIT
from gunbai.sword_world.deployment import BACK_RANK, SPACING
from gunbai.sword_world.derive import derive_numbers
from gunbai.sword_world.effect import SITUATIONS, ActiveEffect
from gunbai.sword_world.field import forward
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.fighter import Exit, Fighter
from gunbai.sword_world.gear import free_hands
from gunbai.sword_world.muster import late_kit, set_starting_state
from gunbai.sword_world.round import note_sheets, sort_by_agility
from gunbai.sword_world.schema.combatant import CombatantModel, Kit
from gunbai.sword_world.schema.encounter import SwordWorldEncounter
from gunbai.sword_world.schema.numbers import centimetres
from gunbai.sword_world.sheet import Sheet
from gunbai.sword_world.table.players import unseen_foes
from gunbai.sword_world.table.rulings import at_once
from gunbai.sword_world.terms import ELUSIVE, NO_ITEM

LARGEST_STONE = 999


def enlist(
    fight: SwordWorldFight,
    encounter: SwordWorldEncounter,
    entry: CombatantModel,
    side: Side,
    name: str,
    hidden: bool,
) -> SwordWorldFight:
    kit = late_kit(fight, entry, encounter)
    newcomer = new_fighter(len(fight.fighters), side, name, kit, len(fight.items))
    grown = _with_items(fight, kit)
    grown.seat(newcomer)
    equip(grown, newcomer, kit, len(fight.items))
    set_starting_state(grown, newcomer, entry)
    grown.shaken &= ~newcomer.bit
    newcomer.exit = Exit.FLED
    if entry.position is None:
        _stand_behind(grown, newcomer, hidden)
    else:
        newcomer.x, newcomer.y = map(centimetres, entry.position)
    _redo_order(grown)
    return grown


def _with_items(fight: SwordWorldFight, kit: Kit) -> SwordWorldFight:
    """A copy that also knows of a kit's items. They come last, so that the others keep their numbers."""
    items = (*fight.items, *(carried.item for carried in kit.carried))
    twin = SwordWorldFight(fight.blank().fighters, items, fight.settings, fight.party, fight.enemies)
    twin.restore(fight)
    return twin


def _stand_behind(fight: SwordWorldFight, newcomer: Fighter, hidden: bool) -> None:
    """At the first free spot behind its side's foremost. The unseen push aside only their own kind."""
    in_sight = (fight.party | fight.enemies) & ~unseen_foes(fight)
    others = [one for one in fight.fighters[: newcomer.index] if hidden or in_sight & one.bit]
    way = forward(newcomer)
    fellows = [one.x * way for one in others if one.side is newcomer.side and in_sight & one.bit]
    beyond_foes = min((one.x * way for one in others), default=0) - BACK_RANK
    newcomer.x = (max(fellows, default=beyond_foes) - BACK_RANK) * way
    while any(abs(one.x - newcomer.x) < SPACING and abs(one.y - newcomer.y) < SPACING for one in others):
        newcomer.y = SPACING - newcomer.y if newcomer.y <= 0 else -newcomer.y


def _redo_order(fight: SwordWorldFight) -> None:
    """Once the actions have begun, the order of agility holds until the next round."""
    note_sheets(fight)
    fight.order_changed = True
    if fight.phase in (Phase.OPENING, Phase.DECLARING):
        sort_by_agility(fight)


def correct(
    fight: SwordWorldFight,
    encounter: SwordWorldEncounter,
    earlier: CombatantModel,
    entry: CombatantModel,
    who: int,
    name: str,
) -> SwordWorldFight:
    """Each thing stays where it is now. One no longer on the sheet goes, and a new one is taken up."""
    kit = late_kit(fight, entry, encounter)
    old = fight.fighters[who]
    mended = _with_items(fight, kit)
    fighter = new_fighter(who, old.side, name, kit, len(fight.items))
    mended.seat(fighter)
    fighter.restore(old)
    fighter.life = old.life if old.dead else fighter.max_life - (old.max_life - old.life)
    fighter.mind = max(0, fighter.max_mind - (old.max_mind - old.mind))
    fighter.stones = max(0, old.stones + sum(entry.mana_stones) - sum(earlier.mana_stones))
    _exchange_gear(mended, fighter, kit, len(fight.items))
    if _names_of_actions(old.sheet) != _names_of_actions(fighter.sheet):
        fighter.declared = WAIT  # it named a spell or an attack by its place on the old sheet
    with at_once(mended):
        mended.shaken |= fighter.bit
    _redo_order(mended)
    return mended


def _exchange_gear(fight: SwordWorldFight, fighter: Fighter, kit: Kit, first_item: int) -> None:
    carried = [*fighter.in_hand(), *members(fighter.sheathed | fighter.slung)]
    unmatched = [*carried, *(dropped.item for dropped in fight.ground)]
    successor: dict[int, int] = {}
    fresh = []
    for item, listed in enumerate(kit.carried, first_item):
        twin = next((old for old in unmatched if fight.items[old].name == listed.item.name), None)
        if twin is None:
            fresh.append((item, listed))
        else:
            unmatched.remove(twin)
            successor[twin] = item
    fighter.main_hand = successor.get(fighter.main_hand, NO_ITEM)
    fighter.off_hand = successor.get(fighter.off_hand, NO_ITEM)
    fighter.sheathed = sum(only(successor[old]) for old in members(fighter.sheathed) if old in successor)
    fighter.slung = sum(only(successor[old]) for old in members(fighter.slung) if old in successor)
    fight.unloaded |= sum(only(successor[old]) for old in members(fight.unloaded) if old in successor)
    fight.ground = tuple(Dropped(successor.get(one.item, one.item), one.x, one.y) for one in fight.ground)
    fighter.effects = tuple(
        ActiveEffect(one.effect, one.ends, one.other, one.value, successor[one.item])
        if one.item in successor
        else one
        for one in fighter.effects
    )
    declared = fighter.declared
    items = (successor.get(item, item) for item in (declared.item, declared.second_item))
    fighter.declared = declared.armed_with(next(items), next(items), declared.line)
    for item, listed in fresh:
        fits = listed.place != "hand" or listed.hands <= free_hands(fighter)
        take_up(fight, fighter, item, listed if fits else replace(listed, place="sheath"))
    derive_numbers(fight, fighter)


def _names_of_actions(sheet: Sheet) -> list[object]:
    return [[spell.name for spell in sheet.spells], len(sheet.lines), sheet.is_character]


def carried_over(fight: SwordWorldFight, who: int, entry: CombatantModel, data: Any) -> dict[str, Any]:
    fighter = fight.fighters[who]
    whole, rest = divmod(fighter.stones, LARGEST_STONE)
    stones = [LARGEST_STONE] * whole + [rest] * bool(rest)
    return entry.rewritten(
        data,
        current_life=fighter.life if fighter.life < fighter.max_life else None,
        current_mind=fighter.mind if fighter.mind < fighter.max_mind else None,
        mana_stones=(entry.mana_stones if fighter.stones == sum(entry.mana_stones) else stones) or None,
        conditions=_lasting_conditions(fighter, entry, data) or None,
        position=None,
    )


def _lasting_conditions(fighter: Fighter, entry: CombatantModel, data: Any) -> list[Any]:
    """Of those on its sheet, the ones that it still bears and that belong to it and not to the scene."""
    borne = [active.effect for active in fighter.effects]
    return [
        written
        for written, effect in zip(entry.listed(data, "conditions"), entry.conditions, strict=True)
        if effect in borne and (effect not in SITUATIONS or effect.conditions & ELUSIVE)
    ]
