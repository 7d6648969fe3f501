"""Adding a combatant to a fight that is under way, and changing one's sheet."""

from functools import partial

from gunbai.core.combatant import Side
from gunbai.core.fight import Choice
from gunbai.core.table_contract.tabletop import Correction
from gunbai.schema.words import fold
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.rules.effects import set_effects
from gunbai.wizards_garden.schema.encounter import GardenEncounter, Knowledge
from gunbai.wizards_garden.schema.entries import GardenEntry, Wizard
from gunbai.wizards_garden.setup.from_file import Stage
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
) -> Correction[GardenFight, Choice]:
    old, stage = fight.fighters[who], Stage(encounter)
    fighter = stage.latecomer(fight, entry, who, old.side, name)
    tactic = fighter.tactic
    fighter.restore(old)
    fighter.tactic = tactic
    slots = {power.key: power.slot for power in fighter.sheet.powers}
    spent = [old.sheet.powers[slot].key for slot in old.spent]
    fighter.spent = tuple(slots[key] for key in spent if key in slots)
    fight.seat(fighter)
    _note_wizardry(fight, fighter)
    if fighter.sheet.wizardry is None and fight.phase is Phase.DECLARE:
        fight.waiting &= ~fighter.bit
    if fighter.declared is not None:
        spell = _reworded(fighter, who, fighter.declared)
        if isinstance(spell, Use):
            fighter.declared = spell
        else:
            cancel(fight, who, again=fighter.sheet.wizardry is not None)
    _restate(stage, fight, fighter, earlier, entry)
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
    stage: Stage, fight: GardenFight, fighter: Fighter, earlier: GardenEntry, entry: GardenEntry
) -> None:
    """What the sheet now says otherwise of the state in which it starts is so from now on."""
    if entry.band is not None and entry.band != earlier.band:
        put(fight, fighter.index, entry.band)
    if isinstance(entry, Wizard) and not (isinstance(earlier, Wizard) and entry.defend is earlier.defend):
        fighter.guard = entry.defend
    ended = {fold(one.name) for one in earlier.running if one not in entry.running}
    set_effects(fight, fighter, [one for one in fighter.effects if one.power.key not in ended])
    stage.start_spells(fight, fighter, entry, but=earlier.running)
