# gunbai: compiled
"""The game's own words. Totals and resistances are counted in half points, to stay whole numbers."""

from enum import Enum
from typing import Final

from mypy_extensions import i64

# The bands (間合い), which also measure reach.
NEAR: Final = 0
MIDDLE: Final = 1
LONG: Final = 2

# Durations other than a number of rounds.
INSTANT: Final = 0
WHOLE_FIGHT: Final = 10_000

LONG_AGO: Final = -2  # a round that is never this one or the last, even in a surprise turn

# The order of the spell step.
DEFENCE_SPELLS: Final = 0
ATTACK_SPELLS: Final = 1
HEALING_SPELLS: Final = 2
OTHER_SPELLS: Final = 3

# The kinds of action, which a record can forbid.
MOVING: Final[i64] = 1 << 0
CASTING: Final[i64] = 1 << 1
ATTACKING: Final[i64] = 1 << 2
UNLEASHING: Final[i64] = 1 << 3
USING: Final[i64] = 1 << 4
ACTING: Final[i64] = 1 << 5
EVERY_ACTION: Final[i64] = (1 << 6) - 1

# The manners in which an attack comes. Magic by touch is both the first and the last.
MELEE: Final[i64] = 1 << 0
MISSILES: Final[i64] = 1 << 1
MAGIC: Final[i64] = 1 << 2
EVERY_MANNER: Final[i64] = (1 << 3) - 1

# The moments that set off a trigger.
ON_HIT: Final[i64] = 1 << 0
ON_STRUCK: Final[i64] = 1 << 1
ON_ROUND_END: Final[i64] = 1 << 2

# What a blessing aids, unless it names one attack.
ALL_SPELLS: Final = "spells"
ALL_WEAPONS: Final = "weapons"

BARE_HANDS: Final = "bare-hands"
IMPROVISED_CLASS: Final = 6
AVERAGE_ABILITY: Final = 14
OUT_OF_ACTION: Final = 1  # the durability at which one falls


class Technique(Enum):
    ERASE = "erase"
    ENHANCE = "enhance"
    MANIPULATE = "manipulate"
    PERCEIVE = "perceive"
    CREATE = "create"
    TRANSFORM = "transform"


class Medium(Enum):
    CASTER = "caster"
    TOUCH = "touch"
    DESIGNATE = "designate"
    WORD = "word"
    SIGHT = "sight"


class Source(Enum):
    """What kind of thing a power is, which fixes its step and how its total is found."""

    SPELL = "spell"
    WEAPON = "weapon"
    ITEM = "item"
    ATTACK_LINE = "attack-line"
    SPECIAL = "special"
    DEED = "deed"
    INNATE = "innate"


class Effect(Enum):
    DAMAGE = "damage"
    CONDITION = "condition"
    CURSE = "curse"
    WARD = "ward"
    HEALING = "healing"
    BLESSING = "blessing"
    SENSING = "sensing"
    CONCEALMENT = "concealment"
    RELEASE = "release"
    ABILITY = "ability"
    OTHER = "other"


class Delivery(Enum):
    SURE_HIT = "sure-hit"
    AIMED = "aimed"


class Nature(Enum):
    NONE = "none"
    PHYSICAL = "physical"
    FALL = "fall"
    POISON = "poison"
    SUFFOCATION = "suffocation"
    HEAT = "heat"
    COLD = "cold"
    LIGHTNING = "lightning"
    BODY = "body"
    ILLUSION = "illusion"
    MIND = "mind"


class Stat(Enum):
    """A value that opposes an attack, and that a curse can lower."""

    EVASION = "evasion"
    ANTI_MAGIC = "anti-magic"
    VIGOR = "vigor"
    SIZE = "size"
    AWARENESS = "awareness"
    SHIELD = "shield"
    WARD = "ward"


class Sense(Enum):
    SIGHT = "sight"
    HEARING = "hearing"
    SMELL = "smell"
    HEAT = "heat"
    TREMOR = "tremor"
    MANA = "mana"


class Guard(Enum):
    """What a wizard rolls against a monster's attack lines."""

    BEST = "best"
    SHIELD = "shield"
    MARTIAL = "martial"


class Status(Enum):
    STANDING = "standing"
    OUT_OF_ACTION = "out-of-action"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"
    FLED = "fled"
    SURRENDERED = "surrendered"


class Wits(Enum):
    """How well the smart tactic lets a combatant think."""

    MINDLESS = "mindless"
    ANIMAL = "animal"
    CUNNING = "cunning"


class Phase(Enum):
    AMBUSH = "ambush"
    PARLEY = "parley"
    IDENTIFICATION = "identification"
    MOVE = "move"
    DECLARE = "declare"
    CAST = "cast"
    MELEE = "melee"


class Talk(Enum):
    """Whether the encounter has a parley, or a motive that settles it with no roll."""

    NONE = "none"
    ROLLED = "rolled"
    HOSTILE = "hostile"
    FRIENDLY = "friendly"
