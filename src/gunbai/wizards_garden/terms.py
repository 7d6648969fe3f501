# gunbai: compiled
"""The game's own words. Totals and resistances are counted in half points, to stay whole numbers."""

from enum import Enum
from typing import Final

# The bands (間合い), which also measure reach.
NEAR: Final = 0
MIDDLE: Final = 1
LONG: Final = 2

# Durations other than a number of rounds.
INSTANT: Final = 0
WHOLE_FIGHT: Final = 10_000

# The order of the spell step.
DEFENCE_SPELLS: Final = 0
ATTACK_SPELLS: Final = 1
HEALING_SPELLS: Final = 2
OTHER_SPELLS: Final = 3

# The conditions that stop every action. Any other is only a name, unless its sheet says that it does.
SLEEP: Final = "sleep"
BOUND: Final = "bound"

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
