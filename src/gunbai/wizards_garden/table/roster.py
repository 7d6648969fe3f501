"""Adding a combatant to a fight that is under way, changing one's sheet, and taking one to the next fight."""

from typing import Any

from gunbai.core.combatant import Side
from gunbai.schema.tactics import without_rules
from gunbai.schema.words import fold
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.schema.encounter import GardenEncounter, Knowledge
from gunbai.wizards_garden.schema.entries import GardenEntry
from gunbai.wizards_garden.schema.orders import OrderModel, PlainOrder, Verb
from gunbai.wizards_garden.schema.powers import Item
from gunbai.wizards_garden.schema.staging import Stage
from gunbai.wizards_garden.table.rulings import set_points, take_off
from gunbai.wizards_garden.terms import Source


def enlist(
    fight: GardenFight, encounter: GardenEncounter, entry: GardenEntry, side: Side, name: str, hidden: bool
) -> GardenFight:
    """Ruling: a latecomer acts after all who were there before it, on either side."""
    grown = fight.blank()
    grown.restore(fight)
    stage = Stage(encounter)
    newcomer = stage.latecomer(fight, entry, len(fight.fighters), side, name)
    grown.seat(newcomer)
    stage.place_latecomer(grown, newcomer, entry)
    take_off(grown, newcomer.index)
    _note_wizardry(grown, newcomer)
    if side is Side.ENEMIES and encounter.identify is Knowledge.KNOWN:
        grown.identified |= newcomer.bit
    return grown


def _note_wizardry(fight: GardenFight, fighter: Fighter) -> None:
    fight.wizards &= ~fighter.bit
    fight.wizards |= 0 if fighter.sheet.wizardry is None else fighter.bit


def correct(
    fight: GardenFight,
    encounter: GardenEncounter,
    earlier: GardenEntry,
    entry: GardenEntry,
    who: int,
    name: str,
) -> GardenFight:
    old = fight.fighters[who]
    fighter = Stage(encounter).latecomer(fight, entry, who, old.side, name)
    tactic = fighter.tactic
    fighter.restore(old)
    fighter.tactic = tactic
    slots = {power.key: power.slot for power in fighter.sheet.powers}
    spent = [old.sheet.powers[slot].key for slot in old.spent]
    fighter.spent = tuple(slots[key] for key in spent if key in slots)
    fight.seat(fighter)
    _note_wizardry(fight, fighter)
    if fighter.sheet.wizardry is None:
        fighter.declared = None
        fight.casting &= ~fighter.bit
    set_points(fight, who, old.life if old.dead else fighter.max_life - (old.max_life - old.life), 0)
    return fight


def carried_over(fight: GardenFight, who: int, entry: GardenEntry, data: Any) -> dict[str, Any]:
    """Magic items keep only the charges that are left, and one with none is left out, with its rules."""
    fighter = fight.fighters[who]
    changes: dict[str, Any] = {
        "current_durability": fighter.life if fighter.life < fighter.max_life else None,
        "running": None,
    }
    if written := entry.listed(data, "items"):
        left = [fighter.charges_left(arm) for arm in fighter.sheet.arms if arm.source is Source.ITEM]
        items = zip(written, left, strict=True)
        changes["items"] = [Item.rewritten(item, charges=charges) for item, charges in items if charges > 0]
        used_up = {arm.key for arm in fighter.sheet.arms if fighter.is_used_up(arm)}
        data = without_rules(entry, data, lambda rule: _uses_any(rule, used_up, bool(changes["items"])))
    return entry.rewritten(data, **changes)


def _uses_any(rule: OrderModel, items: set[str], has_others: bool) -> bool:
    if not isinstance(rule, PlainOrder) or rule.do is not Verb.USE:
        return False
    return not has_others if rule.with_ is None else fold(rule.with_) in items
