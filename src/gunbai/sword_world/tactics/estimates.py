# gunbai: compiled
"""The rules' own numbers, as the chances and averages that a tactic can weigh."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from gunbai.core.log import UNHEARD
from gunbai.sword_world.rules.basics.averages import chance
from gunbai.sword_world.rules.basics.checks import resistance
from gunbai.sword_world.rules.combat.hitting import evasion_modifier
from gunbai.sword_world.state.abilities import Spell
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import DEFENCELESS

SURE_HIT: Final[i64] = -20  # a defence that any roll beats
SPREAD: Final = 9.0  # how widely a wound ranges about its mean


def as_float(thirty_sixths: i64) -> float:
    return float(thirty_sixths) * (1.0 / 36.0)


def odds_on(margin: i64) -> float:
    return as_float(chance(margin))


def part_of(points: float, whole: float) -> float:
    """How much of `whole` a rolled amount takes, which is never all of it for sure."""
    return points / sqrt(points * points + whole * whole)


def within_bounds(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


def defence_of(attacker: Fighter, target: Fighter) -> i64:
    """What a hit roll is up against, but for a stance. A character wins ties, which is worth a point."""
    if target.conditions & DEFENCELESS:
        return SURE_HIT
    base = target.numbers.evasion + evasion_modifier(UNHEARD, target, attacker)
    return base + 1 if target.is_character else base


def resistance_of(user: Fighter, target: Fighter, spell: Spell) -> i64:
    base = resistance(UNHEARD, target, user, spell.by_life)
    return base + 1 if target.is_character else base


def chance_of_wound(net: float, at_least: i64) -> float:
    return within_bounds(0.5 + (net - float(at_least) + 0.5) / SPREAD, 0.0, 1.0)
