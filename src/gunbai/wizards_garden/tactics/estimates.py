# gunbai: compiled
"""What a tactic expects of an attack, from what its side knows."""

from typing import Final

from mypy_extensions import i64

from gunbai.wizards_garden.rules.checks import CERTAIN, chance_of_level, chance_of_total
from gunbai.wizards_garden.rules.hit import (
    QUIET,
    attack_skill,
    blessing_bonus,
    cover,
    defence_needed,
    defence_skill,
    fixed_defence,
)
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import AVERAGE_ABILITY, Source

POINT: Final = CERTAIN  # worth is counted in millionths of a point of durability
USUAL_ROLL: Final = 2  # the success level that a check is expected to add


def hit_chance(battle: Battle, attacker: Fighter, power: Power, seen: Fighter, edge: i64 = 0) -> i64:
    """Exact where one side rolls, and rough where both do. `edge` is half points in the attacker's favour."""
    if attacker.in_force:
        edge += blessing_bonus(battle.setup, QUIET, attacker, power)
    edge -= cover(QUIET, attacker, seen)
    skill = attack_skill(attacker, power, seen)
    wizardry = seen.sheet.wizardry
    if skill is not None and attacker.sheet.wizardry is not None:
        if wizardry is None:
            defence = fixed_defence(QUIET, seen, power)
        else:
            defence = 2 * (wizardry.shield.level + USUAL_ROLL)
        return chance_of_total(skill, max(defence, 0) + 2 * power.spell_class - edge)
    total = 2 * power.total + edge
    if wizardry is not None:
        guard = defence_skill(attacker, power, total + cover(QUIET, attacker, seen), seen) or wizardry.shield
        return CERTAIN - chance_of_total(guard, defence_needed(power, total, seen))
    short = fixed_defence(QUIET, seen, power) - total
    if power.source is Source.ITEM:
        return CERTAIN if short <= 0 else 0
    return chance_of_level(AVERAGE_ABILITY, ((short + 1) >> 1) + USUAL_ROLL)
