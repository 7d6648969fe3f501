"""Adding a combatant to a fight that is under way, changing one's sheet, and taking one to the next."""

from functools import partial
from typing import Any

from gunbai.core.combatant import Side
from gunbai.core.fight import Choice
from gunbai.core.table_contract.tabletop import Correction
from gunbai.schema.tactics import without_rules
from gunbai.schema.words import fold
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.rules.effects import set_effects
from gunbai.wizards_garden.schema.encounter import GardenEncounter, Identification
from gunbai.wizards_garden.schema.entries import GardenEntry, Wizard
from gunbai.wizards_garden.schema.orders import OrderModel, PlainOrder, Verb
from gunbai.wizards_garden.schema.powers import Item
from gunbai.wizards_garden.setup.from_encounter import FightBuilder
from gunbai.wizards_garden.state.choices import Use
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import NOT_ON_SHEET
from gunbai.wizards_garden.state.terms import Phase, Source
from gunbai.wizards_garden.table_adapter.rulings import cancel, put, review_ambush, set_points, take_off


def enlist(
    fight: GardenFight, encounter: GardenEncounter, entry: GardenEntry, side: Side, name: str, hidden: bool
) -> GardenFight:
    """Ruling: a latecomer acts after all who were there before it, on either side."""
    grown = fight.blank()
    grown.restore(fight)
    builder = FightBuilder(encounter)
    newcomer = builder.latecomer(fight, entry, len(fight.fighters), side, name)
    grown.seat(newcomer)
    builder.place_latecomer(grown, newcomer, entry)
    take_off(grown, newcomer.index)
    if side is Side.ENEMIES and encounter.identify is Identification.KNOWN:
        grown.identified |= newcomer.bit
    return grown


def correct(
    fight: GardenFight,
    encounter: GardenEncounter,
    earlier: GardenEntry,
    entry: GardenEntry,
    who: int,
    name: str,
) -> Correction[GardenFight, Choice]:
    old, builder = fight.fighters[who], FightBuilder(encounter)
    fighter = builder.latecomer(fight, entry, who, old.side, name)
    tactic = fighter.tactic
    fighter.restore(old)
    fighter.tactic = tactic
    slots = {power.key: power.slot for power in fighter.sheet.powers}
    spent = [old.sheet.powers[slot].key for slot in old.spent]
    fighter.spent = tuple(slots[key] for key in spent if key in slots)
    fight.seat(fighter)
    if fighter.sheet.wizardry is None and fight.phase is Phase.DECLARE:
        fight.waiting &= ~fighter.bit
    if fighter.declared is not None:
        spell = _reworded(fighter, who, fighter.declared)
        if isinstance(spell, Use):
            fighter.declared = spell
        else:
            cancel(fight, who, again=fighter.sheet.wizardry is not None)
    _restate(builder, fight, fighter, earlier, entry)
    wounded = old.life if old.dead else fighter.max_life - (old.max_life - old.life)
    set_points(fight, who, wounded if entry.current_durability is None else entry.current_durability, 0)
    review_ambush(fight)
    return Correction(fight, partial(_reworded, fighter))


def _reworded(corrected: Fighter, who: int, choice: Choice) -> Choice | None:
    """With the power of the same name on the new sheet. None if there is none."""
    if who != corrected.index or not isinstance(choice, Use):
        return choice
    used, sheet = choice.power, corrected.sheet
    if used.slot == NOT_ON_SHEET:
        return None if used.source is Source.SPELL and sheet.wizardry is None else choice
    alike = (power for power in sheet.powers if (power.key, power.source) == (used.key, used.source))
    return next((Use(power, choice.targets) for power in alike), None)


def _restate(
    builder: FightBuilder, fight: GardenFight, fighter: Fighter, earlier: GardenEntry, entry: GardenEntry
) -> None:
    """What the sheet now says otherwise of the state in which it starts is so from now on."""
    if entry.band is not None and entry.band != earlier.band:
        put(fight, fighter.index, entry.band)
    if isinstance(entry, Wizard) and not (isinstance(earlier, Wizard) and entry.defend is earlier.defend):
        fighter.guard = entry.defend
    ended = {fold(one.name) for one in earlier.running if one not in entry.running}
    set_effects(fight, fighter, [one for one in fighter.effects if one.power.key not in ended])
    builder.start_spells(fight, fighter, entry, but=earlier.running)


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
