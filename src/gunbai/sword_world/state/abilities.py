# gunbai: compiled
"""The records that conditions, traits and spells are compiled to: what lasts, what is done, and when."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import AS_IT_RUNS_OUT, BLIND, LIT, Action, School

# A spell's range and rounds, where they are no number.
SELF: Final = 0
TOUCH: Final = -1
UNTIL_DISPELLED: Final = 0
END_OF_NEXT_ROUND: Final = -1  # and -2 is the end of the one after
ROLLED_ROUNDS: Final = -10_000  # as many as its step rolls
USUAL_ROUNDS: Final = 18
SPELL_CRITICAL: Final = 10

# A step's points, where they are no number.
ONLY_ONCE: Final = 9999  # as the rounds between two uses of a power
UNSTATED: Final[i64] = -1
DEALT: Final[i64] = -2  # what the blow, or the steps before, took from the target
HALF_DEALT: Final[i64] = -3
TWICE_PAID: Final[i64] = -4  # two for each mind point that the caster names

AFTER_LIFE: Final[i64] = -1  # a trigger's wait: as many rounds as its bearer has life when whole

# How hard an effect is to dispel.
ORDINARY: Final = 0
CURSE: Final = 1
IRREMOVABLE: Final = 2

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
    CURE = "cure"
    UNCURSE = "uncurse"
    CANCEL_MAGIC = "cancel-magic"
    REQUIEM = "requiem"
    SLAY = "slay"
    SEND_AWAY = "send-away"
    DISARM = "disarm"
    RUIN_WEAPON = "ruin-weapon"
    SUMMON = "summon"
    WALL = "wall"


class Resist(Enum):
    NONE = "none"
    REDUCES = "reduces"
    NEGATES = "negates"


class Among(Enum):
    """Whom an area takes in."""

    EVERYONE = "everyone"
    OTHERS = "others"  # all but the caster
    ALLIES = "allies"
    FOES = "foes"


class Tie(Enum):
    """What an effect lasts no longer than."""

    NONE = "none"
    SOURCE = "source"  # whoever caused it being in the fight
    HOLD = "hold"  # that one's hold on the bearer
    WEAPON = "weapon"  # the bearer holding the weapon that it then held


@final
@dataclass(frozen=True)
class Step:
    """One thing that a spell or a trigger does. Unless `points` are stated, it rolls on `key`."""

    kind: Kind
    key: i64 = 0
    critical: i64 = SPELL_CRITICAL
    points: i64 = UNSTATED
    to_self: bool = False
    bonus: i64 = UNSTATED  # added to the roll in place of 魔力
    cures: i64 = 0  # the conditions whose effects it ends
    # It passes over one who has none of the first traits, if any are named, or any of the second.
    only: i64 = 0
    not_on: i64 = 0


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
    spares: i64 = 0  # it does nothing to one with any of these traits
    # What it adds.
    attack: i64 = 0
    evasion: i64 = 0
    hit_against: i64 = 0  # to attacks on its bearer
    damage: i64 = 0
    casting: i64 = 0  # to casting totals
    life_resistance: i64 = 0
    mind_resistance: i64 = 0
    dexterity: i64 = 0
    agility: i64 = 0
    strength: i64 = 0
    burden: i64 = 0  # to the 必要筋力 of what its bearer holds
    armor: i64 = 0  # to the armour's key; a monster's 防御点 gains a fifth of it
    armor_instead: i64 = 0  # a key in place of the armour's
    absorbs: i64 = 0  # the force that it stops in all, before any armour
    move: i64 = 0  # a speed in place of its bearer's
    order: i64 = 0  # a place in the order, instead of agility
    unarmed_key: i64 = 0  # bare hands become a magic weapon of this key,
    unarmed_blows: i64 = 1  # which strikes so often
    lost_blows: i64 = 0  # taken off the end of a monster's line
    ward: i64 = 0  # taken off damage to life
    douses: i64 = 0  # the damage that its ward does to a creature weak to water, which ends it
    key: i64 = 0  # added to a weapon's key; a monster's blow gains a fifth of it
    elements: i64 = 0  # the only ones that a ward stops, or the one that an enchantment adds
    only_undead: bool = False
    traits: i64 = 0
    weak_to: i64 = 0
    strong_to: i64 = 0
    immune_to: i64 = 0
    no_criticals_from: i64 = 0  # elements
    # What it rules out, and what it sets off.
    bars: tuple[School, ...] = ()
    stills: i64 = 0  # the spirits whose magic its bearer neither casts nor suffers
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
    sung: bool = False  # the concentration is a song, which wounds do not break
    tie: Tie = Tie.NONE
    tenacity: i64 = ORDINARY
    halted_by: i64 = 0  # damage of these elements, by the end of the next round, makes it last for good
    stacks: bool = False
    tightens: i64 = 0  # what each further dose adds to the number to break free
    zone: bool = False  # it stays on the place where it is cast, not on those who were there
    target_score: bool = False  # magic ends or replaces it only by reaching its casting total
    cast_at: i64 = 0  # that total, for a spell that was cast before the fight


@final
@dataclass(frozen=True)
class Summons:
    """How a spell brings creatures. Their sheets are in the slots that a fight keeps for its caster."""

    bond: Effect  # what a creature bears for as long as it stays
    count: i64  # how many one casting brings
    reach: i64  # how far off a corpse may lie
    reluctant: bool  # the casting total is set against its resistance, for how soon it comes
    unless_listed: bool  # nothing comes if its side has one of that kind who was not summoned
    mark: Effect | None  # what the foe bears on whom it is set, if it is set on one
    takes_no_action: bool = False  # it is cast as a round begins


@final
@dataclass(frozen=True)
class Barrier:
    """The wall that a spell raises."""

    length: i64
    blocks: i64  # BY_MELEE for the way, BY_MISSILE, and BY_MAGIC for sight
    crossing: "Trigger | None"  # what it does to one who walks into it
    repels: bool  # one on whom that takes hold goes no further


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
    cone: i64 = 0  # the radius of a half circle in front of the caster
    among: Among = Among.EVERYONE
    effect: Effect | None = None  # what its EFFECT step leaves,
    lesser_effect: Effect | None = None  # and what on one who resists
    rounds: i64 = USUAL_ROUNDS
    only_undead: bool = False
    only: i64 = 0  # as a step's
    not_on: i64 = 0
    by_life: bool = False  # life resists it, not mind
    spirit: i64 = 0  # the element of the spirit that it calls on
    shot: bool = False  # it flies to its target, and so can stray in a grapple
    expands: bool = True
    never_expands: tuple[str, ...] = ()  # measures, such as "targets"
    needs: i64 = 0  # surroundings, such as FLAME
    barred_to: i64 = 0  # traits, such as MALE
    power: i64 = 0  # its own 魔力, if any
    target_number: i64 = 0  # what resists it as a trigger, if not the total of the spell that brought it
    every: i64 = 0  # it can be used once in so many rounds,
    chance: i64 = 0  # or in a round when 1D shows no more than this,
    face: i64 = 0  # or when one 1D for all such powers shows just this
    mirrored_at: i64 = 0  # the total of resistance at which a mirror turns it on its user
    english: str = ""
    summons: Summons | None = None
    wall: Barrier | None = None
    lead: Step = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "lead", self.steps[0])


@final
@dataclass(frozen=True)
class Trigger:
    """An innate spell that works of itself, at a moment such as ON_HIT."""

    when: i64
    spell: Spell
    least: i64 = 0  # the life that the blow must take,
    by: i64 = 0  # and traits, of which its weapon must have one
    after: i64 = 0  # the rounds for which its effect must have lasted
    once: bool = False  # it works in that round only
    dodged: bool = False  # agility resists it


def ending_in_effect(steps: list[Step], effect: Effect | None) -> tuple[Step, ...]:
    """An effect that no step places comes last."""
    is_placed = effect is None or any(step.kind is Kind.EFFECT for step in steps)
    return tuple(steps if is_placed else [*steps, Step(Kind.EFFECT)])


def suits(traits: i64, only: i64, not_on: i64) -> bool:
    return not traits & not_on and (only == 0 or traits & only != 0)


def is_darkness(effect: Effect) -> bool:
    """A blindness that is of the place and not of the eyes, so that a light ends it."""
    return effect.conditions & BLIND != 0 and effect.unless & LIT != 0


def left_by(effect: Effect, conditions: i64, by_magic: i64) -> i64:
    """The conditions that count against an effect. A Darkness puts out every light but a spell's."""
    return conditions & (by_magic | ~LIT) if effect.magical and is_darkness(effect) else conditions


def ripens(effect: Effect) -> bool:
    """Whether something comes of its running out, as of a slow poison's."""
    return any(trigger.when == AS_IT_RUNS_OUT for trigger in effect.triggers)
