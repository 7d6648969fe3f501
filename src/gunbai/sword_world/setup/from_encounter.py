"""From an encounter file's models to the fight at its opening: sheets, gear, tactics and starting state."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from pydantic import ValidationError

from gunbai.core.combatant import Side
from gunbai.core.group import only
from gunbai.locale import translator
from gunbai.schema.problems import Place, error_at, errors_at, problems_under
from gunbai.schema.tactics import Tactic, rules_of, style_of
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.rules.basics.effect_changes import add_effect
from gunbai.sword_world.rules.basics.offstage import keep_offstage
from gunbai.sword_world.rules.basics.wounds import is_in_the_fight
from gunbai.sword_world.rules.sequence.ranking import sort_by_agility, sort_by_intelligence
from gunbai.sword_world.schema.character import Character
from gunbai.sword_world.schema.combatant import CombatantModel, Kit
from gunbai.sword_world.schema.encounter import SwordWorldEncounter
from gunbai.sword_world.schema.glossary import glossary_of
from gunbai.sword_world.schema.numbers import given
from gunbai.sword_world.schema.oversights import idle_values
from gunbai.sword_world.schema.tactic import RuleModel
from gunbai.sword_world.setup.equipping import assemble
from gunbai.sword_world.setup.paper_numbers import with_paper_numbers
from gunbai.sword_world.setup.starting_places import deploy
from gunbai.sword_world.setup.summoned import creatures_of, slots_of, with_slots
from gunbai.sword_world.state.active_effect import FROM_THE_SHEET, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import MOST_FOES_IN_REACH, Item, Rule, Settings, Sheet

_ = translator("sword_world")


def open_fight(encounter: SwordWorldEncounter) -> SwordWorldFight:
    participants = encounter.participants()
    places = encounter.entry_places()
    entries = {id(one.entry): one.entry for one in participants}
    kits = {}
    for identity, entry in entries.items():
        with _errors_under(places[identity]):
            kits[identity] = build_kit(entry, encounter)
    items = [carried.item for kit in kits.values() for carried in kit.carried]
    names = [one.name for one in participants]
    shared = _shared_rules(encounter, [kit.sheet for kit in kits.values()], items, names)
    for (identity, entry), rules in zip(entries.items(), shared, strict=True):
        with _errors_under((*places[identity], "tactic")):
            sheet = _with_tactic(kits[identity].sheet, entry, encounter, rules, items, names)
        point = encounter.breaking_point(entry, Side(places[identity][0]))
        kits[identity] = replace(kits[identity], sheet=replace(sheet, breaking_point=point))

    fight = assemble(
        [(one.side, one.name, kits[id(one.entry)]) for one in participants], _settings(encounter)
    )
    for one in participants:
        set_starting_state(fight, fight.fighters[one.index], one.entry, encounter)
        if one.entry.is_late():
            keep_offstage(fight, fight.fighters[one.index], one.entry.arrives)
    deploy(fight, [one.entry for one in participants], encounter.distance)
    fight.shaken = 0
    for one in participants:
        with _errors_under(places[id(one.entry)]):
            fight = with_summons(fight, one.index, kits[id(one.entry)], encounter)
    if fight.summoned:
        sort_by_agility(fight)
        sort_by_intelligence(fight)
    return fight


def with_summons(
    fight: SwordWorldFight, summoner: int, kit: Kit, encounter: SwordWorldEncounter
) -> SwordWorldFight:
    """With slots for what the owner of `kit` can summon.

    Each plays by its own tactic, or in the encounter's style.
    """
    for spell, creature, slots in creatures_of(kit, fight.fighters[summoner].name):
        style = style_of(encounter.tactic)
        its_kit = late_kit(
            fight,
            creature.model_copy(update={"tactic": creature.tactic or style}),
            encounter,
            fight.fighters[summoner].side,
        )
        effects = (*encounter.conditions, *creature.starting_effects())
        fight = with_slots(fight, summoner, spell, its_kit, effects, slots)
        if creature.identified:
            fight.identified |= sum(map(only, slots_of(fight, summoner, spell)))
    return fight


@contextmanager
def _errors_under(place: Place) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise errors_at(problems_under(place, error)) from None


def _settings(encounter: SwordWorldEncounter) -> Settings:
    """Ruling: a fight that starts at no distance is a brawl, with no limit on the foes at one combatant."""
    return Settings(
        monsters_roll=encounter.rules.monsters_roll,
        fighter_halves_one_weapon=encounter.rules.two_weapon_limit == "one",
        frontage=encounter.frontage or 0,
        crowd_limit=MOST_FOES_IN_REACH if encounter.distance else len(encounter.participants()),
        surprise=encounter.surprise,
        monster_check=encounter.monster_check,
        surroundings=encounter.surroundings(),
    )


def build_kit(entry: CombatantModel, encounter: SwordWorldEncounter) -> Kit:
    kit = entry.kit(encounter.rules.weapon_modifiers, encounter.spells)
    for field, current, most in (
        ("current_life", entry.current_life, kit.sheet.life),
        ("current_mind", entry.current_mind, kit.sheet.mind),
    ):
        if current is not None and current > most:
            raise error_at([field], _("This is above the maximum, which is {most}.").format(most=most))
    known = {spell.name for spell in kit.sheet.spells}
    if idle := idle_values(entry, [spell for spell in encounter.spells if spell.name in known]):
        notes, glossary = (*kit.sheet.notes, *dict(idle)), (*kit.sheet.glossary, *idle)
        kit = replace(kit, sheet=replace(kit.sheet, notes=notes, glossary=glossary))
    english = glossary_of(kit.sheet, [*encounter.conditions, *entry.conditions])
    kit = replace(kit, sheet=replace(kit.sheet, glossary=kit.sheet.glossary + english))
    return with_paper_numbers(kit, entry) if isinstance(entry, Character) else kit


def late_kit(fight: Battle, entry: CombatantModel, encounter: SwordWorldEncounter, side: Side) -> Kit:
    """For one who joins a fight that is already open, with its tactic."""
    kit = build_kit(entry, encounter)
    items = [*fight.items, *(carried.item for carried in kit.carried)]
    names = [fighter.name for fighter in fight.fighters]
    shared = []
    for model in rules_of(encounter.tactic):
        with suppress(ValidationError):
            shared.append(model.rule(kit.sheet, items, names))
    sheet = replace(kit.sheet, breaking_point=encounter.breaking_point(entry, side))
    with _errors_under(("tactic",)):
        return replace(kit, sheet=_with_tactic(sheet, entry, encounter, shared, items, names))


def _shared_rules(
    encounter: SwordWorldEncounter, sheets: list[Sheet], items: list[Item], names: list[str]
) -> list[list[Rule]]:
    """The encounter's own rules for each sheet. One that names a spell is for those who know it."""
    rules: list[list[Rule]] = [[] for _sheet in sheets]
    for number, model in enumerate(rules_of(encounter.tactic)):
        errors = []
        for sheet, own in zip(sheets, rules, strict=True):
            try:
                own.append(model.rule(sheet, items, names))
            except ValidationError as error:
                errors.append((len(sheet.spells), error))
        if len(errors) == len(sheets):
            with _errors_under(("tactic", number)):
                raise max(errors, key=lambda each: each[0])[1]
    return rules


def _with_tactic(
    sheet: Sheet,
    entry: CombatantModel,
    encounter: SwordWorldEncounter,
    shared: list[Rule],
    items: list[Item],
    names: list[str],
) -> Sheet:
    if entry.tactic is None:
        return replace(sheet, style=style_of(encounter.tactic), rules=tuple(shared))
    return _with_own_tactic(sheet, entry.tactic, items, names)


def _with_own_tactic(
    sheet: Sheet, tactic: Tactic[RuleModel], items: Sequence[Item], names: list[str]
) -> Sheet:
    rules = []
    for number, model in enumerate(rules_of(tactic)):
        with _errors_under((number,)):
            rules.append(model.rule(sheet, items, names))
    return replace(sheet, style=style_of(tactic), rules=tuple(rules))


def with_tactic(fight: SwordWorldFight, who: int, tactic: Tactic[RuleModel]) -> SwordWorldFight:
    old, twin = fight.fighters[who], fight.blank()
    sheet = _with_own_tactic(old.sheet, tactic, fight.items, [one.name for one in fight.fighters])
    twin.seat(Fighter(who, old.side, old.name, sheet, old.first_weapon))
    twin.restore(fight)
    twin.dice = fight.dice.copy()
    return twin


def set_starting_state(
    fight: Battle, fighter: Fighter, entry: CombatantModel, encounter: SwordWorldEncounter
) -> None:
    fighter.life = given(entry.current_life, fighter.life)
    fighter.mind = given(entry.current_mind, fighter.mind)
    fighter.stones = sum(entry.mana_stones)
    for effect in encounter.conditions:
        add_effect(fight, fighter, ActiveEffect(effect, value=effect.cast_at))
    for effect in entry.starting_effects():
        add_effect(fight, fighter, ActiveEffect(effect, value=effect.cast_at, since=FROM_THE_SHEET))
    if entry.identified:
        fight.identified |= fighter.bit
    if not is_in_the_fight(fighter):
        fighter.fell = True
        fight.standing &= ~fighter.bit
