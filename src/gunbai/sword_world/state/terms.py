# gunbai: compiled
"""The game's fixed words. Sets of them are the bits of an integer, which the engine tests for free."""

from enum import Enum
from typing import Final

from mypy_extensions import i64

METRE: Final = 100  # lengths are whole centimetres
NO_ITEM: Final[i64] = -1
BARE_HANDS: Final[i64] = -2
NO_CRITICAL: Final[i64] = 13  # a critical value that no roll reaches
KEPT: Final[i64] = -(1 << 50)  # a number that a copy made by `but` leaves as it is
AVERAGE_ROLL: Final[i64] = 7  # a monster's fixed value is a base plus this


class Action(Enum):
    ATTACK = "attack"
    SHOOT = "shoot"
    SNIPE = "snipe"
    RELOAD = "reload"
    CHARGE = "charge"
    RAM = "ram"
    GRAPPLE = "grapple"
    STRANGLE = "strangle"
    PIN = "pin"
    ESCAPE = "escape"
    CAST = "cast"
    DEFEND = "defend"
    RESIST = "resist"
    MOVE = "move"
    WITHDRAW = "withdraw"
    FLEE = "flee"
    STAND = "stand"
    DRAW = "draw"
    SHEATHE = "sheathe"
    PASS = "pass"
    REGRIP = "regrip"
    PICK_UP = "pick-up"
    SWAP = "swap"
    SLING = "sling"
    UNSLING = "unsling"
    WAIT = "wait"
    SURRENDER = "surrender"
    # Free: the declarer goes on to choose an action.
    DROP = "drop"
    FIGHT_AS = "fight-as"
    # Answers to a question at one's turn.
    PROCEED = "proceed"
    CANCEL = "cancel"
    COUNTER = "counter"
    SWITCH = "switch"


class Movement(Enum):
    STILL = "still"  # 静止
    NORMAL = "normal"  # 通常移動
    FULL = "full"  # 全力移動


class Skill(Enum):
    UNSKILLED = "unskilled"
    FIGHTER = "fighter"
    THIEF = "thief"


class School(Enum):
    ANCIENT = "ancient"  # 古代語魔法
    SPIRIT = "spirit"  # 精霊魔法
    HOLY = "holy"  # 神聖魔法
    DARK = "dark"  # 暗黒魔法
    DRAGON = "dragon"  # 竜語魔法
    SONG = "song"  # 呪歌
    COMMON = "common"  # 共通語魔法
    INNATE = "innate"  # a breath or the like


class Intellect(Enum):
    """知能."""

    NONE = "none"
    ALMOST_NONE = "almost-none"
    OBEYS = "obeys-orders"
    ANIMAL = "animal"
    LOW = "low"
    HUMAN = "human"
    HIGH = "high"
    VERY_HIGH = "very-high"


class Surprise(Enum):
    """Which side takes the other by surprise (不意打ち)."""

    NONE = "none"
    ROLL = "roll"
    PARTY = "party"
    ENEMIES = "enemies"


# Combat options (戦闘オプション).
POWER_DAMAGE: Final = 1 << 0
POWER_CRITICAL: Final = 1 << 1
HOLD_BACK: Final = 1 << 2
SWEEP: Final = 1 << 3
TWO_WEAPONS: Final = 1 << 4
AIM_HEAD: Final = 1 << 5
AIM_ARM: Final = 1 << 6
AIM_LEG: Final = 1 << 7
AIM_WEAPON: Final = 1 << 8
POWER: Final = POWER_DAMAGE | POWER_CRITICAL
AIM: Final = AIM_HEAD | AIM_ARM | AIM_LEG | AIM_WEAPON
OPTION_NAMES: Final = {
    POWER_DAMAGE: "power-damage",
    POWER_CRITICAL: "power-critical",
    HOLD_BACK: "hold-back",
    SWEEP: "sweep",
    TWO_WEAPONS: "two-weapons",
    AIM_HEAD: "aim-head",
    AIM_ARM: "aim-arm",
    AIM_LEG: "aim-leg",
    AIM_WEAPON: "aim-weapon",
}

# Stances, which hold for the round in which they are declared.
DEFENDING: Final = 1 << 0
RESISTING: Final = 1 << 1
SWINGING_HARD: Final = 1 << 2
CHARGING: Final = 1 << 3
RUNNING: Final = 1 << 4
BASHING: Final = 1 << 5  # its shield strikes, and so does not guard

# Conditions, which effects bring.
PRONE: Final = 1 << 0
ASLEEP: Final = 1 << 1
PARALYZED: Final = 1 << 2
BOUND: Final = 1 << 3
ROOTED: Final = 1 << 4
ENTANGLED: Final = 1 << 5
SEIZED: Final = 1 << 6  # by a monster's own strangling attack
GRAPPLING: Final = 1 << 7
PINNED: Final = 1 << 8
STRANGLED: Final = 1 << 9
SILENCED: Final = 1 << 10
SURPRISED: Final = 1 << 11
CONFUSED: Final = 1 << 12
PANICKED: Final = 1 << 13  # must flee
KNOCKED_OUT: Final = 1 << 14
POISONED: Final = 1 << 15
HIDDEN: Final = 1 << 16
AIMING: Final = 1 << 17
LOADING: Final = 1 << 18
CONCENTRATING: Final = 1 << 19
MISSILE_PROOF: Final = 1 << 20
ELUSIVE: Final = 1 << 21
AS_FIGHTER: Final = 1 << 22
AS_THIEF: Final = 1 << 23
PURSUED: Final = 1 << 24
DISTRACTED: Final = 1 << 25  # cannot concentrate
AIRBORNE: Final = 1 << 26
DAZED: Final = 1 << 27  # does nothing, but still evades
FETTERED: Final = 1 << 28  # no threat to anyone, whatever it may still do
CHARMED: Final = 1 << 29
FRENZIED: Final = 1 << 30
SWALLOWED: Final = 1 << 31
STUCK: Final = 1 << 32  # may break free by strength
PETRIFIED: Final = 1 << 33
BLIND: Final = 1 << 34
LIT: Final = 1 << 35
INVISIBLE: Final = 1 << 36
SINGING: Final = 1 << 37  # a concentration that wounds do not break
REFLECTING: Final = 1 << 38
SPELL_PROOF: Final = 1 << 39
LUCKY: Final = 1 << 40
EXPOSED: Final = 1 << 41  # its weak point is known
UNHEALING: Final = 1 << 42
HASTED: Final = 1 << 43
SLOWED: Final = 1 << 44
HAMPERED: Final = 1 << 45  # moves at half speed
ABSORBING: Final = 1 << 46
IN_WATER: Final = 1 << 47
AFLOAT: Final = 1 << 48
AMPHIBIOUS: Final = 1 << 49
SUNLIT: Final = 1 << 50
MIRRORING: Final = 1 << 51  # it holds up a large mirror
MOUNTED: Final = 1 << 52
SUMMONED: Final = 1 << 53  # it stays only while it bears this
STALKED: Final = 1 << 54  # by a creature that nobody else can see
HALF_BLIND: Final = 1 << 55  # it goes by another sense than sight
EYES_AVERTED: Final = 1 << 56
HELD_DOWN: Final = PINNED | STRANGLED
DEFENCELESS: Final = ASLEEP | PARALYZED
OUT_COLD: Final = KNOCKED_OUT | PETRIFIED
COMPELLED: Final = CHARMED | FRENZIED | SWALLOWED  # the rules act for it
HELD_FAST: Final = DEFENCELESS | BOUND | DAZED | FETTERED | SWALLOWED
HELPLESS: Final = HELD_FAST | CHARMED
IMMOBILE: Final = HELD_FAST | ROOTED | ENTANGLED | SEIZED | GRAPPLING
UNSEATED: Final = DEFENCELESS | PRONE | KNOCKED_OUT

# Traits of a weapon, or of one way to use it.
MISSILE: Final = 1 << 0
THROWN: Final = 1 << 1
BLADE: Final = 1 << 2
GLANCES_OFF_METAL: Final = 1 << 3
BLUNT: Final = 1 << 4  # may hold back
CHARGES: Final = 1 << 5
CHARGE_ONLY: Final = 1 << 6
SWEEPS: Final = 1 << 7
SNIPES: Final = 1 << 8
VOLLEYS: Final = 1 << 9
SMALL: Final = 1 << 10  # usable in a grapple
GARROTE: Final = 1 << 11
ENTANGLES: Final = 1 << 12
HARMLESS: Final = 1 << 13
TRIPS: Final = 1 << 14
SEIZES: Final = 1 << 15
IGNORES_SHIELDS: Final = 1 << 16
SUPERNATURAL: Final = 1 << 17  # silver or magic
SHIELD: Final = 1 << 18
FOCUS: Final = 1 << 19  # 魔法の発動体
MONSTER_WEAPON: Final = 1 << 20
OFF_HAND: Final = 1 << 21
CAPTURES: Final = 1 << 22  # it seizes, and does not squeeze
EACH_FOE: Final = 1 << 23  # it strikes everyone engaged
LATCHES: Final = 1 << 24  # its hold is a grapple, in which the prey can still fight
HUGS: Final = 1 << 25  # while it holds, the rest of its line strikes the prey
RUNS_DOWN: Final = 1 << 26  # it strikes every foe within a move
SMASHES: Final = 1 << 27  # an axe, a hammer or the like
HOOKS: Final = 1 << 28  # it trips by catching a leg, not by weight

# Traits of a body, and of what it wears.
BIPED: Final = 1 << 0
HUMANOID: Final = 1 << 1
GIANT: Final = 1 << 2
MIND_IMMUNE: Final = 1 << 3
UNDEAD: Final = 1 << 4
BREATHLESS: Final = 1 << 5
NORMAL_WEAPON_PROOF: Final = 1 << 6
BLADE_PROOF: Final = 1 << 7  # blades cannot critical
HURT_BY_HEALING: Final = 1 << 8
SPIRIT: Final = 1 << 9
WILDLIFE: Final = 1 << 10  # an animal or a plant
AMBIDEXTROUS: Final = 1 << 11
LEFT_HANDED: Final = 1 << 12
MALE: Final = 1 << 13
FEMALE: Final = 1 << 14
WEARS_FOCUS: Final = 1 << 15
METAL_ARMOR: Final = 1 << 16
GUARDED_THROAT: Final = 1 << 17
ARMOR_BARS_THIEF: Final = 1 << 18
ARMOR_BARS_RANGER: Final = 1 << 19
ARMOR_BARS_SORCERY: Final = 1 << 20
ARMOR_BARS_SPIRITS: Final = 1 << 21
SLEEPLESS: Final = 1 << 22
CONSTRUCT: Final = 1 << 23  # 魔法生物
DEMON: Final = 1 << 24
HAUNT: Final = 1 << 25  # ホーント
PLANT: Final = 1 << 26
HUGE: Final = 1 << 27  # larger than an ogre or a manticore
SIGHTLESS: Final = 1 << 28  # it perceives without eyes
DARK_SIGHTED: Final = 1 << 29
WEAPON_PROOF: Final = 1 << 30
CRITICAL_PROOF: Final = 1 << 31  # no weapon can critical
BODILESS: Final = 1 << 32
SOLID: Final = 1 << 33  # only a weapon that smashes can critical
MAGIC_ARMOR: Final = 1 << 34
CONJURED: Final = 1 << 35  # drawn from afar by magic, and so open to banishing
PUPPET: Final = 1 << 36  # animated by a spell, whose order can be dispelled

# Elements.
FIRE: Final = 1 << 0
COLD: Final = 1 << 1
LIGHTNING: Final = 1 << 2
EARTH: Final = 1 << 3
POISON: Final = 1 << 4
WIND: Final = 1 << 5
WATER: Final = 1 << 6
WOOD: Final = 1 << 7
LIGHT: Final = 1 << 8
DARKNESS: Final = 1 << 9
WEAPONS: Final = 1 << 10  # what every blow and missile is
GAZE: Final = 1 << 11
SOUND: Final = 1 << 12
POSSESSION: Final = 1 << 13

# What a place offers to magic.
FLAME: Final = 1 << 0
BARE_EARTH: Final = 1 << 1
OUTDOORS: Final = 1 << 2
GREENERY: Final = 1 << 3
ICE: Final = 1 << 4
CORPSES: Final = 1 << 5

# Means of attack, which a target may be out of reach of.
BY_MELEE: Final = 1 << 0
BY_MISSILE: Final = 1 << 1
BY_MAGIC: Final = 1 << 2
BY_EARTH_MAGIC: Final = 1 << 3

# The moments at which an ability may work of itself.
ON_HIT: Final = 1 << 0  # its bearer's blow or missile lands
WHEN_STRUCK: Final = 1 << 1  # a blow in melee lands on its bearer
AT_ROUND_END: Final = 1 << 2
ON_ACTING: Final = 1 << 3  # its bearer does anything but wait
ON_MEETING: Final = 1 << 4  # once on each foe, as a round begins
AS_IT_RUNS_OUT: Final = 1 << 5
ON_ITS_BEARER: Final = AT_ROUND_END | ON_ACTING | AS_IT_RUNS_OUT  # these work on the bearer, and no other
