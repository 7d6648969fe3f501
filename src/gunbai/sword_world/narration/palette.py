"""A fighter's rolls as BCDice commands, for a chat palette."""

from collections.abc import Iterator

from gunbai.core.pieces import PieceSheet
from gunbai.locale import translator
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.narration.summary import open_spells, ways_to_attack
from gunbai.sword_world.rules.basics.rating import HIGHEST_KEY, LOWEST_CRITICAL
from gunbai.sword_world.rules.magic.operation import HEALS, ROLLS_POINTS
from gunbai.sword_world.rules.magic.operations import does
from gunbai.sword_world.rules.magic.spell_numbers import magic_for
from gunbai.sword_world.schema import words
from gunbai.sword_world.state.abilities import UNSTATED
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import NO_CRITICAL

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
        power, name = magic_for(fighter, spell).power, wording.label(spell.name)
        yield _check(power), words.SCHOOLS.name(spell.school)
        lead = spell.lead
        if lead.points != UNSTATED or not does(spell, ROLLS_POINTS):
            continue
        if does(spell, HEALS):
            yield _rating(lead.key, power), _("healing: {name}").format(name=name)
        else:
            yield _rating(lead.key, power, lead.critical), _("damage: {name}").format(name=name)


def _check(bonus: int) -> str:
    return f"2D6{bonus:+}"


def _rating(key: int, bonus: int, critical: int = NO_CRITICAL) -> str:
    return f"K{max(0, min(key, HIGHEST_KEY))}{bonus:+}@{max(LOWEST_CRITICAL, min(critical, NO_CRITICAL))}"
