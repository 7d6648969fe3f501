# gunbai: compiled
"""What never changes in a fight: sheets, the powers on them, and the encounter's settings."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY
from gunbai.wizards_garden.state.terms import (
    ACTING,
    ALL_SPELLS,
    ATTACKING,
    CASTING,
    EVERY_ACTION,
    EVERY_MANNER,
    INSTANT,
    MAGIC,
    MELEE,
    MISSILES,
    NEAR,
    OTHER_SPELLS,
    UNLEASHING,
    USING,
    Delivery,
    Effect,
    Medium,
    Nature,
    Sense,
    Source,
    Stat,
    Talk,
    Technique,
    Wits,
)

NOT_ON_SHEET: Final = -1
# The fields of a `Power` that hold for as long as it is borne.
BORNE_FIELDS: Final = (
    "attack",
    "hit_against",
    "forbids",
    "out_of_reach_of",
    "reached_by",
    "only_while",
    "unless",
    "triggers",
)


@dataclass(frozen=True)
class Power:
    """The one record for all that has an effect: a spell, weapon, item, attack, deed, condition or trait."""

    name: str
    source: Source
    effect: Effect
    impact: i64
    key: str = ""  # the name, without what does not matter in a spelling
    slot: i64 = NOT_ON_SHEET  # its place among the sheet's powers
    reach: i64 = NEAR
    several: bool = False
    medium: Medium | None = None
    delivery: Delivery = Delivery.AIMED
    nature: Nature = Nature.NONE
    duration: i64 = INSTANT
    technique: Technique = Technique.CREATE
    spell_class: i64 = 0
    quick: bool = False
    order: i64 = OTHER_SPELLS
    total: i64 = 0  # an item's fixed total, or a monster's accuracy
    charges: i64 = 0  # 0 for no limit
    condition: str = ""
    lowers: Stat = Stat.EVASION
    stops: tuple[Nature, ...] = ()
    aids: str = ALL_SPELLS  # or the `key` of one attack
    aided_name: str = ""
    senses: tuple[Sense, ...] = ()
    english: str = ""
    steps: "tuple[Step, ...]" = ()  # what follows on each target where it takes effect
    # What it does for as long as it is borne.
    attack: i64 = 0
    hit_against: i64 = 0
    forbids: i64 = 0
    out_of_reach_of: i64 = 0
    reached_by: tuple[str, ...] = ()
    only_while: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    triggers: "tuple[Step, ...]" = ()

    @property
    def disables(self) -> bool:
        """Whether it is a hold, which stops every action."""
        return self.forbids == EVERY_ACTION


@dataclass(frozen=True)
class Step:
    """One more operation, which `power` describes: part of a power, or a trigger if it has a `when`."""

    power: Power
    by_dealt: bool = False  # its points are the damage just dealt, and not its impact
    to_self: bool = False
    when: i64 = 0
    by: i64 = EVERY_MANNER  # the attacks that set it off
    resistible: bool = False  # its impact must pass an effect check

    def points(self, dealt: i64) -> i64:
        return dealt if self.by_dealt else self.power.impact


def action_of(power: Power) -> i64:
    source = power.source
    if source is Source.SPELL:
        return CASTING
    if source is Source.SPECIAL:
        return UNLEASHING
    if source is Source.ITEM:
        return USING
    return ACTING if source is Source.DEED else ATTACKING


def manner_of(power: Power) -> i64:
    """Ruling: what reaches only near range is melee, magic too. What else reaches farther is a missile."""
    if power.source is Source.SPELL or power.source is Source.ITEM:
        return MAGIC | MELEE if power.reach == NEAR else MAGIC
    return MELEE if power.reach == NEAR else MISSILES


def condition_names(power: Power) -> tuple[str, ...]:
    """The names by which other records know the condition that `power` gives."""
    if not power.condition:
        return ()
    if power.english and power.condition == power.name:
        return (power.condition, power.english)
    return (power.condition,)


def alters_bearer(power: Power) -> bool:
    """Whether it changes what its bearer can do or what can be done to it, apart from its `effect`."""
    changes = power.forbids | power.out_of_reach_of | power.attack | power.hit_against
    return changes != 0 or len(power.triggers) != 0


def is_only_a_name(power: Power) -> bool:
    is_named = power.effect is Effect.CONDITION or power.effect is Effect.ABILITY
    return is_named and not alters_bearer(power) and len(power.steps) == 0


def is_harmful(power: Power) -> bool:
    return harms(power.effect)


def harms(effect: Effect) -> bool:
    return effect is Effect.DAMAGE or effect is Effect.CONDITION or effect is Effect.CURSE


@dataclass(frozen=True)
class Skill:
    """A level, and the score of the ability that it is rolled on."""

    key: str
    level: i64
    ability: i64


@dataclass(frozen=True)
class Lore:
    """Knowledge (学問) of the monsters whose `kind_key` is `key`."""

    subject: str
    key: str
    level: i64


@dataclass(frozen=True)
class Wizardry:
    """What a wizard has and a monster lacks."""

    school: str
    power: i64
    control: i64
    sense: i64
    shield: Skill
    martial: Skill
    erase: Skill
    enhance: Skill
    manipulate: Skill
    perceive: Skill
    create: Skill
    transform: Skill
    lore: tuple[Lore, ...] = ()

    def skill_in(self, technique: Technique) -> Skill:
        if technique is Technique.CREATE:
            return self.create
        if technique is Technique.MANIPULATE:
            return self.manipulate
        if technique is Technique.TRANSFORM:
            return self.transform
        if technique is Technique.ENHANCE:
            return self.enhance
        return self.erase if technique is Technique.ERASE else self.perceive


@dataclass(frozen=True)
class Profile:
    """The parts of a monster's block that no blow depends on. None is a number that was not given."""

    level: int | None = None
    unknown_name: str = ""
    kind: str = ""
    kind_key: str = ""
    hostility: int | None = None
    fame: int | None = None
    frequency: int | None = None
    appearing: str = ""
    notes: tuple[str, ...] = ()
    description: str = ""
    original: bool = False  # made up for gunbai, and not from the game's own pages


@dataclass(frozen=True)
class Sheet:
    name: str
    durability: i64
    profile: Profile
    wizardry: Wizardry | None = None
    evasion: i64 = 0
    anti_magic: i64 = 0
    vigor: i64 = 0
    size: i64 = 0
    awareness: i64 = 0
    wits: Wits = Wits.CUNNING
    powers: tuple[Power, ...] = ()  # all that can be chosen by name: `spells`, then `arms`
    spells: tuple[Power, ...] = ()
    arms: tuple[Power, ...] = ()  # for the melee step: weapons, bare hands, special attacks and items
    lines: tuple[tuple[Power, ...], ...] = ()
    armor: tuple[Power, ...] = ()
    senses: tuple[Power, ...] = ()
    hiding: int | None = None
    hidden_from: tuple[Sense, ...] = ()
    traits: tuple[Power, ...] = ()  # borne from first to last

    def usable(self) -> list[Power]:
        """The attacks of its lines, and then its powers."""
        return [attack for line in self.lines for attack in line] + list(self.powers)


@dataclass(frozen=True)
class Setup:
    """The three rule settings, and the steps that the encounter asks for before the fight."""

    alternating: bool = False
    signed: bool = False
    full_blessing: bool = False
    party_hides: bool = False
    enemies_hide: bool = False
    talk: Talk = Talk.NONE
    speaker: i64 = NOBODY
    identifies: bool = False
