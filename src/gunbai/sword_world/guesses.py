"""The fight in which a side looks for its plan: the true one, but for the numbers that it can never learn."""

from dataclasses import replace

from gunbai.core.group import Group, members
from gunbai.core.orders import bear_the_wounds_of
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.effect_changes import fold_effects
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import Sheet
from gunbai.sword_world.tactics.beliefs import ITS_ARMS, ITS_MAGIC, believed_sheet

NEVER_LEARNT = ("life_resistance", "mind_resistance", "weak_to", "strong_to", "immune_to")


def with_secrets_guessed(fight: SwordWorldFight, strangers: Group) -> SwordWorldFight:
    twin = fight.blank()
    twin.restore(fight)
    guesses: dict[int, Sheet] = {}  # a pack is told by the sheet that it shares
    for one in (fight.fighters[index] for index in members(strangers)):
        sheet = guesses.setdefault(id(one.sheet), _guessed(one.sheet))
        double = Fighter(one.index, one.side, one.name, sheet, one.first_weapon)
        double.restore(one)
        bear_the_wounds_of(one, double)
        twin.seat(double)
        fold_effects(twin, double)
        derive_numbers(twin, double)
    return twin


def _guessed(sheet: Sheet) -> Sheet:
    """Its arms and its magic stay, since the first rounds show them."""
    usual = believed_sheet(sheet, ITS_ARMS | ITS_MAGIC if sheet.magic else ITS_ARMS, sheet.level)
    secrets = {name: getattr(usual, name) for name in NEVER_LEARNT}
    return replace(sheet, life=usual.life, mind=sheet.mind and usual.mind, **secrets)
