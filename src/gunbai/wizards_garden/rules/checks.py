# gunbai: compiled
"""The d100 check, and its exact chances."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.dice import Dice
from gunbai.core.log import Log
from gunbai.wizards_garden.state.sheets import Skill

CRITICAL: Final = 10
NO_LEVEL: Final[i64] = 0
TOP_LEVEL: Final = 5
LOWEST_ABILITY: Final = 2  # from here up, every critical is worth a level
HIGHEST_ABILITY: Final = 99

CERTAIN: Final = 1_000_000  # chances are in millionths
BEYOND_HOPE: Final = 36  # a success level whose chance rounds to nothing at any ability
# A row for each ability, worked out when it is first needed.
_UNKNOWN: Final = -1
_CHANCES: Final[list[int]] = [_UNKNOWN] * ((HIGHEST_ABILITY + 1) * BEYOND_HOPE)


def level_of(roll: i64, ability: i64) -> i64:
    """How many of 1 to 5 times the ability the roll is at or under."""
    return max(NO_LEVEL, TOP_LEVEL - (roll - 1) // ability)


def success_level(dice: Dice, log: Log, who: i64, ability: i64, purpose: str) -> i64:
    """Roll a check (成功レベル). A roll of 10 or less adds another roll, without limit."""
    level: i64 = 0
    while True:
        roll = log.note(who, "d100", dice.die(100, who, purpose))
        level += level_of(roll, ability)
        if roll > CRITICAL:
            log.note(who, "ability", ability)
            log.note(who, "success-level", 2 * level)
            return level


def skill_check(dice: Dice, log: Log, who: i64, skill: Skill) -> i64:
    """A skill's or a technique's total (達成値), in half points: its level plus the success level."""
    rolled = success_level(dice, log, who, skill.ability, skill.key)
    log.note(who, skill.key, 2 * skill.level)
    return total_at(skill, rolled)


def total_at(skill: Skill, level: i64) -> i64:
    return 2 * (skill.level + level)


def chance_of_level(ability: i64, level: i64) -> i64:
    """The chance of a success level of at least `level`."""
    if level <= 0:
        return CERTAIN
    if level >= BEYOND_HOPE:
        return 0
    chance: i64 = _CHANCES[ability * BEYOND_HOPE + level]
    if chance == _UNKNOWN:
        return _work_out_chances(ability)[level]
    return chance


def chance_of_total(skill: Skill, halves: i64) -> i64:
    """The chance that a check of `skill` comes to at least `halves` half points."""
    return chance_of_level(skill.ability, ((halves + 1) >> 1) - skill.level)


def _work_out_chances(ability: i64) -> list[int]:
    chances = [CERTAIN]
    levels = [int(level_of(roll, ability)) for roll in range(1, 101)]
    for wanted in range(1, BEYOND_HOPE):
        after_criticals = sum(chances[max(0, wanted - level)] for level in levels[:CRITICAL])
        outright = sum(CERTAIN for level in levels[CRITICAL:] if level >= wanted)
        chances.append((after_criticals + outright) // 100)
    row = int(ability * BEYOND_HOPE)
    _CHANCES[row : row + BEYOND_HOPE] = chances
    return chances
