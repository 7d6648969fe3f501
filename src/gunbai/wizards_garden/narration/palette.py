"""A wizard's checks as BCDice commands, for a chat palette.

BCDice has no success levels, so each line rolls the d100 and lists the roll that each level needs.
"""

from collections.abc import Iterator

from gunbai.core.pieces import PieceSheet
from gunbai.locale import translator
from gunbai.wizards_garden.narration.phrases import name_of, rule_name
from gunbai.wizards_garden.rules.checks import CRITICAL, TOP_LEVEL
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Sheet

_ = translator("wizards_garden")


def piece_sheet(fighter: Fighter) -> PieceSheet:
    return PieceSheet(
        dice_bot="DiceBot",
        plain_roll="1D100",
        life_label=_("durability"),
        mind_label="",
        initiative=0,
        palette=list(_checks(fighter.sheet)),
    )


def _checks(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """A monster never rolls."""
    wizardry = sheet.wizardry
    if wizardry is None:
        return
    for ability in words.ABILITIES:
        yield _check(words.ABILITIES.name(ability), getattr(wizardry, ability), 0)
    for skill in (wizardry.shield, wizardry.martial):
        yield _check(rule_name(skill.key), skill.ability, skill.level)
    for spell in sheet.spells:
        technique = wizardry.skill_in(spell.technique)
        yield _check(name_of(spell), technique.ability, technique.level - spell.spell_class)


def _check(name: str, ability: int, bonus: int) -> tuple[str, str]:
    limits = "/".join(str(ability * times) for times in range(1, TOP_LEVEL + 1))
    use = _("{name}: SL{bonus} (SL 5 to 1 at or under {limits}; at or under {critical}, roll again and add)")
    return "1D100", use.format(
        name=name, bonus=f"{bonus:+}" if bonus else "", limits=limits, critical=CRITICAL
    )
