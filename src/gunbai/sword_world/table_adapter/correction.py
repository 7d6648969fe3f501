"""Putting a corrected sheet in the place of a combatant's own, in a fight that is under way."""

from dataclasses import replace
from functools import partial

from gunbai.core.group import members, only, with_or_without
from gunbai.core.table_contract.tabletop import Correction
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.effect_changes import add_effect, fold_effects, lift
from gunbai.sword_world.rules.basics.gear import free_hands, sheathe
from gunbai.sword_world.schema.combatant import Carried, CombatantModel, Kit
from gunbai.sword_world.schema.encounter import SwordWorldEncounter
from gunbai.sword_world.schema.numbers import given
from gunbai.sword_world.setup.equipping import new_fighter, put_in_place, with_items
from gunbai.sword_world.setup.from_encounter import late_kit, with_summons
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Change, Dropped
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, DETAILS, WAIT, Intent
from gunbai.sword_world.state.sheet import Sheet
from gunbai.sword_world.state.terms import NO_ITEM
from gunbai.sword_world.table_adapter import rulings
from gunbai.sword_world.table_adapter.roster import redo_order

# The number that each item of the old sheet has on the new one, or NO_ITEM. Other items keep theirs.
Successors = dict[int, int]


def correct(
    fight: SwordWorldFight,
    encounter: SwordWorldEncounter,
    earlier: CombatantModel,
    entry: CombatantModel,
    who: int,
    name: str,
) -> Correction[SwordWorldFight, Intent]:
    """Each thing stays where it is, whoever has it. One struck off the sheet goes; a new one is taken up."""
    kit, old = late_kit(fight, entry, encounter, fight.fighters[who].side), fight.fighters[who]
    owned = _owned(fight, old, earlier.kit(encounter.rules.weapon_modifiers, encounter.spells))
    successors = _successors(owned, kit, len(fight.items))
    reworded = partial(_reworded, who, old.sheet, kit.sheet, successors)
    for one in fight.fighters:
        if fight.may_cancel(one.index) and reworded(one.index, one.declared) is None:
            rulings.cancel(fight, one.index, again=True)

    mended = with_items(fight, kit)
    fighter = new_fighter(who, old.side, name, kit, len(fight.items))
    mended.seat(fighter)
    fighter.restore(old)
    fighter.stones = max(0, old.stones + sum(entry.mana_stones) - sum(earlier.mana_stones))
    fighter.cooling = _still_cooling(old, kit.sheet)
    _renumber(mended, successors)
    for one in mended.fighters:
        one.declared = reworded(one.index, one.declared) or WAIT
    was_listed = {successors[item]: listed for item, listed in owned.items()}
    for item, listed in enumerate(kit.carried, len(fight.items)):
        _place(mended, fighter, item, listed, was_listed.get(item))
    mended = with_summons(mended, who, kit, encounter)
    fighter = mended.fighters[who]
    mended.log = fight.log  # from here on, what happens is news
    _restate(mended, fighter, earlier, entry)
    _correct_points(mended, old, fighter, entry)
    redo_order(mended)
    return Correction(mended, reworded)


def _still_cooling(old: Fighter, sheet: Sheet) -> tuple[tuple[int, int], ...]:
    """Each spell that rests goes by its place on the sheet."""
    ready_in = {old.sheet.spells[number].name: when for number, when in old.cooling}
    return tuple(
        (number, ready_in[one.name]) for number, one in enumerate(sheet.spells) if one.name in ready_in
    )


def _owned(battle: Battle, fighter: Fighter, kit: Kit) -> dict[int, Carried]:
    """A sheet's items are numbered in a row from its first weapon. A lone shield is found by its name."""
    if fighter.first_weapon >= 0 or not kit.carried:
        return dict(enumerate(kit.carried, fighter.first_weapon))
    on_ground = [dropped.item for dropped in battle.ground]
    in_play = [
        *fighter.belongings(),
        *on_ground,
        *(item for one in battle.fighters for item in one.belongings()),
    ]
    shield = kit.carried[0]
    found = (item for item in in_play if battle.items[item].name == shield.item.name)
    return dict(zip(found, [shield], strict=False))


def _successors(owned: dict[int, Carried], kit: Kit, first_item: int) -> Successors:
    unclaimed = {item: listed.item.name for item, listed in enumerate(kit.carried, first_item)}
    successors = {}
    for old, listed in owned.items():
        successors[old] = next((new for new, name in unclaimed.items() if name == listed.item.name), NO_ITEM)
        unclaimed.pop(successors[old], None)
    return successors


def _reworded(
    corrected: int, before: Sheet, after: Sheet, successors: Successors, who: int, intent: Intent
) -> Intent | None:
    """An intent names things by their numbers. None if one that it names is gone."""
    details = {name: getattr(intent, name) for name in DETAILS}
    for name in ("item", "second_item"):
        if details[name] in successors:
            details[name] = successors[details[name]]
            if details[name] == NO_ITEM:
                return None
    if who == corrected:
        lost_its_line = len(after.lines) <= max(intent.line, 0) < len(before.lines)
        if lost_its_line or before.is_character != after.is_character:
            return None
        if intent.spell != DEFAULT:
            spells = [spell.name for spell in after.spells]
            if before.spells[intent.spell].name not in spells:
                return None
            details["spell"] = spells.index(before.spells[intent.spell].name)
    return Intent(intent.action, **details)


def _renumber(battle: Battle, successors: Successors) -> None:
    def new(item: int) -> int:
        return successors.get(item, item)

    def all_new(items: int) -> int:
        return sum(only(new(item)) for item in members(items) if new(item) != NO_ITEM)

    def moved(active: ActiveEffect) -> ActiveEffect:
        """One on a thing that is gone keeps that thing's number, which nobody holds."""
        if successors.get(active.item, NO_ITEM) == NO_ITEM:
            return active
        return renewed.setdefault(active, active.but(item=new(active.item)))

    renewed: dict[ActiveEffect, ActiveEffect] = {}  # a pending change knows its effect by identity
    for one in battle.fighters:
        one.main_hand, one.off_hand = new(one.main_hand), new(one.off_hand)
        one.sheathed, one.slung = all_new(one.sheathed), all_new(one.slung)
        one.effects = tuple(map(moved, one.effects))
        fold_effects(battle, one)
        derive_numbers(battle, one)
    battle.changes = tuple(Change(one.who, moved(one.active), one.begins) for one in battle.changes)
    battle.unloaded, battle.slipping = all_new(battle.unloaded), all_new(battle.slipping)
    kept = [one for one in battle.ground if new(one.item) != NO_ITEM]
    battle.ground = tuple(Dropped(new(one.item), one.x, one.y) for one in kept)


def _place(battle: Battle, fighter: Fighter, item: int, listed: Carried, before: Carried | None) -> None:
    """As the sheet says, if the item is new, or is with its owner and the sheet has changed its place."""
    if before is not None:
        is_with_owner = item in fighter.belongings()
        if (before.place, before.hands) == (listed.place, listed.hands) or not is_with_owner:
            return
        sheathe(battle, fighter, item)
    fits = listed.place != "hand" or listed.hands <= free_hands(fighter)
    put_in_place(battle, fighter, item, listed if fits else replace(listed, place="sheath"))


def _restate(battle: Battle, fighter: Fighter, earlier: CombatantModel, entry: CombatantModel) -> None:
    """What the sheet now says otherwise of the state in which it starts is so from now on."""
    before, after = earlier.starting_effects(), entry.starting_effects()
    with rulings.at_once(battle):
        for active in fighter.effects:
            if active.effect in before and active.effect not in after:
                lift(battle, fighter, active)
        for effect in after:
            if effect not in before:
                add_effect(battle, fighter, ActiveEffect(effect, value=effect.cast_at, since=battle.round))
    if entry.identified != earlier.identified:
        battle.identified = with_or_without(battle.identified, fighter.bit, entry.identified)
    if entry.position is not None and entry.position != earlier.position:
        x, y = map(float, entry.position)
        rulings.put(battle, fighter.index, (x, y))


def _correct_points(battle: Battle, old: Fighter, fighter: Fighter, entry: CombatantModel) -> None:
    """What was lost stays lost, unless the sheet gives the present points."""
    life = given(entry.current_life, old.life if old.dead else fighter.max_life - (old.max_life - old.life))
    mind = given(entry.current_mind, max(0, fighter.max_mind - (old.max_mind - old.mind)))
    if (life, mind, fighter.max_mind) != (old.life, old.mind, old.max_mind):  # or it would hurry a fall
        rulings.set_points(battle, fighter.index, life, mind)
