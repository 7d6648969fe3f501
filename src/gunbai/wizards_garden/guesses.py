"""The fight in which a side looks for its plan: the true one, but for the numbers that it can never learn."""

from dataclasses import replace

from gunbai.core.group import Group, members
from gunbai.core.orders import bear_the_wounds_of
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Sheet
from gunbai.wizards_garden.state.terms import OUT_OF_ACTION
from gunbai.wizards_garden.tactics.strangers import usual_durability


def with_secrets_guessed(fight: GardenFight, strangers: Group) -> GardenFight:
    twin = fight.blank()
    twin.restore(fight)
    guesses: dict[int, Sheet] = {}  # a kind is told by the sheet that it shares
    for one in (fight.fighters[index] for index in members(strangers)):
        sheet = guesses.setdefault(id(one.sheet), _guessed(one.sheet))
        double = Fighter(one.index, one.side, one.name, one.alias, sheet, one.tactic)
        double.restore(one)
        bear_the_wounds_of(one, double, OUT_OF_ACTION)
        twin.seat(double)
    return twin


def _guessed(sheet: Sheet) -> Sheet:
    """Attacks show all of a stranger but its durability, which mostly goes with its build."""
    return replace(sheet, durability=usual_durability(sheet.size + sheet.vigor))
