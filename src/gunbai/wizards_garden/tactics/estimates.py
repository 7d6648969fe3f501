# gunbai: compiled
"""What a tactic expects of an attack, from what its side knows."""

from typing import Final

from mypy_extensions import i64

from gunbai.wizards_garden.rules.checks import CERTAIN, chance_of_level, total_at
from gunbai.wizards_garden.rules.hit import (
    attack_modifiers,
    attack_skill,
    chance_to_defend,
    defence_skill,
    fizzles,
)
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power

USUAL_ROLL: Final = 2  # the success level that a check is expected to add
CLOSENESS: Final = 1000  # a chance to hit is right to one part in this many


def hit_share(battle: Battle, attacker: Fighter, power: Power, seen: Fighter) -> float:
    """Above 0, since success levels have no limit."""
    return float(max(1, hit_chance(battle, attacker, power, seen))) / CERTAIN


def hit_chance(battle: Battle, attacker: Fighter, power: Power, seen: Fighter) -> i64:
    """In millionths: the hit check's own parts, summed over the attacker's success levels."""
    fixed = attack_modifiers(battle, QUIET, attacker, power, seen)
    skill = attack_skill(attacker, power, seen)
    if skill is None:
        return _chance_with(attacker, power, fixed, seen)
    chance: i64 = 0
    level: i64 = 0
    lower: i64 = 0  # the chance to hit at the level below
    at_least: i64 = CERTAIN
    while at_least * (CERTAIN - lower) > chance // CLOSENESS:  # what the higher levels can add
        hits = _chance_with(attacker, power, fixed + total_at(skill, level), seen)
        chance += at_least * (hits - lower)
        lower = hits
        level += 1
        at_least = chance_of_level(skill.ability, level)
    return chance // CERTAIN


def _chance_with(attacker: Fighter, power: Power, total: i64, seen: Fighter) -> i64:
    if fizzles(QUIET, power, total):
        return 0
    return CERTAIN - chance_to_defend(
        attacker, power, total, seen, defence_skill(attacker, power, total, seen)
    )
