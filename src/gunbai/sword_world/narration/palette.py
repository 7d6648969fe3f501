"""A fighter's rolls as BCDice commands, for a chat palette."""

from collections.abc import Iterator

from gunbai.core.pieces import PieceSheet
from gunbai.locale import translator
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.narration.summary import open_spells, ways_to_attack
from gunbai.sword_world.rules.basics.rating import HIGHEST_KEY, LOWEST_CRITICAL
from gunbai.sword_world.rules.magic.impact import RESISTED_KEY
from gunbai.sword_world.rules.magic.operation import HEALS, ROLLS_POINTS
from gunbai.sword_world.rules.magic.operations import does
from gunbai.sword_world.rules.magic.spell_numbers import magic_for, teaches
from gunbai.sword_world.schema import words
from gunbai.sword_world.state.abilities import UNSTATED, Kind, Resist, Spell
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import AVERAGE_ROLL, NO_CRITICAL, School

_ = translator("sword_world")

Rolls = Iterator[tuple[str, str]]


def piece_sheet(wording: Wording, fighter: Fighter) -> PieceSheet:
    sheet = fighter.sheet
    palette = [
        *(_character_rolls(wording, fighter) if fighter.is_character else _monster_rolls(wording, fighter)),
        (_check(fighter.numbers.evasion), _("evasion")),
        (_check(sheet.life_resistance), _("life resistance")),
        (_check(sheet.mind_resistance), _("mind resistance")),
        *_magic_rolls(wording, fighter),
    ]
    return PieceSheet(
        dice_bot="SwordWorld",
        plain_roll="2D6",
        life_label=_("life points"),
        mind_label=_("mind points"),
        initiative=fighter.numbers.agility,
        palette=palette,
    )


def _character_rolls(wording: Wording, fighter: Fighter) -> Rolls:
    for name, attack in ways_to_attack(wording, fighter):
        yield _check(attack.accuracy), _("to hit: {name}").format(name=name)
        yield _rating(attack.key, attack.damage, attack.critical), _("damage: {name}").format(name=name)
    yield _rating(fighter.sheet.armor_key, fighter.sheet.reduction), _("armour and damage reduction")


def _monster_rolls(wording: Wording, fighter: Fighter) -> Rolls:
    """For a table at which monsters roll. Their damage is fixed all the same."""
    for attack in (attack for line in fighter.sheet.lines for attack in line):
        use = _("to hit: {name}, for {damage} strike points")
        yield _check(attack.accuracy), use.format(name=wording.label(attack.name), damage=attack.damage)


def _magic_rolls(wording: Wording, fighter: Fighter) -> Rolls:
    for spell in open_spells(fighter):
        if spell.school is School.INNATE:
            yield from _power_rolls(wording, spell)
        else:
            magic = magic_for(fighter, spell)
            school = magic.school if teaches(magic.school, spell.school) else spell.school
            yield _check(magic.power), words.SCHOOLS.name(school)
            yield from _points_roll(wording, spell, magic.power)
    triggers = [rider for line in fighter.sheet.lines for attack in line for rider in attack.riders]
    for trigger in [*triggers, *(one for ability in fighter.sheet.abilities for one in ability.triggers)]:
        yield from _power_rolls(wording, trigger.spell)


def _power_rolls(wording: Wording, spell: Spell) -> Rolls:
    """A breath, a poison or the like, and whatever it leaves to work later."""
    name, lead = wording.label(spell.name), spell.lead
    if spell.resist is not Resist.NONE and spell.target_number:
        use = (
            _("{name}: life resists at {target}") if spell.by_life else _("{name}: mind resists at {target}")
        )
        yield _check(spell.target_number - AVERAGE_ROLL), use.format(name=name, target=spell.target_number)
    yield from _points_roll(wording, spell, spell.power)
    if spell.resist is Resist.REDUCES and does(spell, ROLLS_POINTS) and lead.key + RESISTED_KEY >= 0:
        roll = _rating(lead.key + RESISTED_KEY, _bonus(spell, spell.power))
        yield roll, _("damage if resisted: {name}").format(name=name)
    for trigger in spell.effect.triggers if spell.effect else ():
        yield from _power_rolls(wording, trigger.spell)


def _points_roll(wording: Wording, spell: Spell, power: int) -> Rolls:
    lead, name = spell.lead, wording.label(spell.name)
    if lead.points != UNSTATED or not does(spell, ROLLS_POINTS):
        return
    if does(spell, HEALS):
        yield _rating(lead.key, _bonus(spell, power)), _("healing: {name}").format(name=name)
    else:
        use = _("mind damage: {name}") if lead.kind is Kind.MIND_DAMAGE else _("damage: {name}")
        yield _rating(lead.key, _bonus(spell, power), lead.critical), use.format(name=name)


def _bonus(spell: Spell, power: int) -> int:
    return power if spell.lead.bonus == UNSTATED else spell.lead.bonus


def _check(bonus: int) -> str:
    return f"2D6{bonus:+}"


def _rating(key: int, bonus: int, critical: int = NO_CRITICAL) -> str:
    return f"K{max(0, min(key, HIGHEST_KEY))}{bonus:+}@{max(LOWEST_CRITICAL, min(critical, NO_CRITICAL))}"
