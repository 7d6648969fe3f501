"""What a combatant takes to the next fight: its wounds and its charges. The game has no rule of rest."""

from typing import Any

from gunbai.schema.tactics import without_rules
from gunbai.schema.words import fold
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.schema.entries import GardenEntry
from gunbai.wizards_garden.schema.orders import OrderModel, PlainOrder, Verb
from gunbai.wizards_garden.schema.powers import Item
from gunbai.wizards_garden.state.terms import Source


def carried_over(fight: GardenFight, who: int, entry: GardenEntry, data: dict[str, Any]) -> dict[str, Any]:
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
