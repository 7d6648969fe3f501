# gunbai: compiled
"""A spell is data over a few kinds of effect."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from gunbai.sword_world.effect import Effect
from gunbai.sword_world.terms import School

SELF: Final = 0
TOUCH: Final = -1
UNTIL_DISPELLED: Final = 0
END_OF_NEXT_ROUND: Final = -1
USUAL_ROUNDS: Final = 18


class Kind(Enum):
    DAMAGE = "damage"
    MIND_DAMAGE = "mind-damage"
    ARROW = "arrow"  # never misses, but meets armour
    HEAL = "heal"
    FULL_HEAL = "full-heal"
    EFFECT = "effect"
    PANIC = "panic"
    DISPEL = "dispel"
    CALM = "calm"
    CURE_POISON = "cure-poison"
    GIVE_MIND = "give-mind"


class Resist(Enum):
    NONE = "none"
    REDUCES = "reduces"
    NEGATES = "negates"


@final
@dataclass(frozen=True)
class Spell:
    name: str
    school: School
    level: i64
    cost: i64  # 基本消費精神力
    kind: Kind
    range: i64
    resist: Resist = Resist.NONE
    helpful: bool = False  # allies accept it without resisting
    key: i64 = 0
    element: i64 = 0
    radius: i64 = 0
    line: i64 = 0  # the length of a line 1 m wide
    effect: Effect | None = None  # with a damaging spell, it lands on whoever fails to resist
    rounds: i64 = USUAL_ROUNDS
    only_undead: bool = False
    only_living: bool = False
    shot: bool = False  # it flies to its target, and so can stray in a grapple
    expands: bool = True
    needs: i64 = 0  # FLAME or BARE_EARTH
    barred_to: i64 = 0  # MALE or FEMALE
    power: i64 = 0  # an innate attack's own 魔力


@final
@dataclass(frozen=True)
class Expansion:
    """拡大: how many times each measure is multiplied. More targets are an expansion too."""

    range: i64 = 1
    duration: i64 = 1
    area: i64 = 1
    certainty: i64 = 1  # damage is rolled this often, and the best kept
    boost: i64 = 0  # added to the casting total


UNEXPANDED: Final = Expansion()
