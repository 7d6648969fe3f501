# gunbai: compiled
"""The records that conditions, traits and spells are compiled to: what lasts, what is done, and when."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import Action, School

# A spell's range and rounds, where they are no number.
SELF: Final = 0
TOUCH: Final = -1
UNTIL_DISPELLED: Final = 0
END_OF_NEXT_ROUND: Final = -1
USUAL_ROUNDS: Final = 18
SPELL_CRITICAL: Final = 10

# A step's points, where they are no number.
UNSTATED: Final[i64] = -1
DEALT: Final[i64] = -2  # what the blow, or the steps before, took from the target
HALF_DEALT: Final[i64] = -3

REGENERATION: Final = "regeneration"


class Slot(Enum):
    """A target bears one spell of each slot, and a weapon one enchantment."""

    NONE = "none"
    MIND = "mind"
    BODY = "body"
    WEAPON = "weapon"


class Kind(Enum):
    """Which operation a step performs."""

    DAMAGE = "damage"
    MIND_DAMAGE = "mind-damage"
    ARROW = "arrow"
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
class Step:
    """One thing that a spell or a trigger does. Unless `points` are stated, it rolls on `key`."""

    kind: Kind
    key: i64 = 0
    critical: i64 = SPELL_CRITICAL
    points: i64 = UNSTATED
    to_self: bool = False


@final
@dataclass(frozen=True)
class Effect:
    """Whatever lasts on a fighter: a spell, a posture, a hold, the lie of the land or a monster's trait."""

    label: str
    conditions: i64 = 0
    english: str = ""
    # It sleeps unless its bearer has one of the first conditions, if any are named, and none of the second.
    only_while: i64 = 0
    unless: i64 = 0
    # What it adds.
    attack: i64 = 0
    evasion: i64 = 0
    hit_against: i64 = 0  # to attacks on its bearer
    mind_resistance: i64 = 0
    dexterity: i64 = 0
    agility: i64 = 0
    strength: i64 = 0
    ward: i64 = 0  # taken off damage to life
    key: i64 = 0  # added to a weapon's key; a monster's blow gains a fifth of it
    elements: i64 = 0  # the only ones that a ward stops, or the one that an enchantment adds
    only_undead: bool = False
    traits: i64 = 0
    weak_to: i64 = 0
    strong_to: i64 = 0
    immune_to: i64 = 0
    # What it rules out, and what it sets off.
    forbids: tuple[Action, ...] = ()
    refusal: Why = Why.FORBIDDEN
    out_of_reach_of: i64 = 0
    reached_by: i64 = 0  # an attacker with one of these conditions reaches it all the same
    triggers: tuple["Trigger", ...] = ()
    # How it ends.
    slot: Slot = Slot.NONE
    magical: bool = False
    ends_on_blow: bool = False
    resisted_each_round: bool = False
    needs_concentration: bool = False
    zone: bool = False  # it stays on the place where it is cast, not on those who were there
    target_score: bool = False  # magic ends or replaces it only by reaching its casting total
    sequel: "Effect | None" = None  # what begins when it runs out,
    sequel_rounds: i64 = 0  # and for how long; 0 is for good


@final
@dataclass(frozen=True)
class Spell:
    """Its first step leads: that one says whom it is lost on, how it expands, and what its odds count."""

    name: str
    school: School
    level: i64
    cost: i64  # 基本消費精神力
    steps: tuple[Step, ...]
    range: i64
    resist: Resist = Resist.NONE
    helpful: bool = False  # allies accept it without resisting
    element: i64 = 0
    radius: i64 = 0
    line: i64 = 0  # the length of a line 1 m wide
    effect: Effect | None = None  # what its EFFECT step leaves
    rounds: i64 = USUAL_ROUNDS
    only_undead: bool = False
    only_living: bool = False
    shot: bool = False  # it flies to its target, and so can stray in a grapple
    expands: bool = True
    needs: i64 = 0  # FLAME or BARE_EARTH
    barred_to: i64 = 0  # MALE or FEMALE
    power: i64 = 0  # its own 魔力, if any
    lead: Step = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "lead", self.steps[0])


@final
@dataclass(frozen=True)
class Trigger:
    """An innate spell that works of itself, at a moment such as ON_HIT."""

    when: i64
    spell: Spell


def ending_in_effect(steps: list[Step], effect: Effect | None) -> tuple[Step, ...]:
    """An effect that no step places comes last."""
    is_placed = effect is None or any(step.kind is Kind.EFFECT for step in steps)
    return tuple(steps if is_placed else [*steps, Step(Kind.EFFECT)])
