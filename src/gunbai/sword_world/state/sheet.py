# gunbai: compiled
"""What does not change in a fight: sheets, items and the table's settings."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.morale import UNSTATED, BreakingPoint
from gunbai.core.saved import Saved
from gunbai.core.tactics import Pick, Style, When
from gunbai.sword_world.state.abilities import Effect, Spell, Trigger
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import (
    BARE_EARTH,
    FLAME,
    GREENERY,
    NO_CRITICAL,
    NO_ITEM,
    OUTDOORS,
    Intellect,
    School,
    Surprise,
)

OWN_STRENGTH: Final = -1
MOST_FOES_IN_REACH: Final = 4


@final
@dataclass(frozen=True)
class Use:
    """One way to strike with an item: in one hand or two, thrown, or in a pole weapon's mode."""

    hands: i64
    key: i64
    critical: i64
    accuracy: i64 = 0
    damage: i64 = 0
    traits: i64 = 0
    mode: str = ""
    pull: i64 = OWN_STRENGTH  # a bow's bonus to damage, in place of the archer's
    range: i64 = 0
    range_per_strength: i64 = 0


@final
@dataclass(frozen=True)
class Item:
    """A weapon or a shield."""

    name: str
    strength: i64  # 必要筋力
    uses: tuple[Use, ...] = ()
    traits: i64 = 0
    fewest_hands: i64 = 1
    most_hands: i64 = 1
    reload: i64 = 0  # rounds of loading between shots
    evasion: i64 = 0
    hindrance: i64 = 0  # a large shield's penalty to attack


@final
@mypyc_attr(acyclic=True)
class Attack(Saved):
    """The numbers of one blow. A monster's `accuracy` is its 攻撃点 less 7, and its `damage` is flat."""

    def __init__(
        self,
        name: str,
        accuracy: i64,
        damage: i64,
        key: i64 = 0,
        critical: i64 = NO_CRITICAL,
        traits: i64 = 0,
        item: i64 = NO_ITEM,
        strength: i64 = 0,
        range: i64 = 0,
        riders: tuple[Trigger, ...] = (),
    ) -> None:
        self.name: Final = name
        self.accuracy: Final = accuracy
        self.damage: Final = damage
        self.key: Final = key
        self.critical: Final = critical
        self.traits: Final = traits
        self.item: Final = item
        self.strength: Final = strength
        self.range: Final = range
        self.riders: Final = riders  # what a hit sets off, such as a poison

    def changed(self, accuracy: i64 = 0, damage: i64 = 0, traits: i64 = 0) -> "Attack":
        """This attack with something added."""
        return Attack(
            self.name,
            self.accuracy + accuracy,
            self.damage + damage,
            self.key,
            self.critical,
            self.traits | traits,
            self.item,
            self.strength,
            self.range,
            self.riders,
        )


@final
@dataclass(frozen=True)
class Magic:
    school: School
    level: i64
    power: i64  # 魔力


@final
@dataclass(frozen=True)
class Mount:
    """What a character rides. It is no combatant of its own."""

    name: str
    level: i64
    move: i64  # 移動速度


@final
@dataclass(frozen=True)
class Limb:
    """What a monster holds its prey with, if a blade can sever it."""

    defense: i64
    life: i64


@final
@dataclass(frozen=True)
class Link:
    """A monster's need of so many of a kind on its side. If there is an `effect`, it carries them."""

    kind: str
    count: i64 = 1
    effect: Effect | None = None


@final
@dataclass(frozen=True)
class Rule:
    """One line of a tactic: take `intent` when its conditions hold and it is legal."""

    when: tuple[When, ...]
    intent: Intent
    target: Pick | None = None
    using: tuple[str, ...] = ()  # items by name, since what a fighter carries changes
    targets: i64 = 1


@final
@dataclass(frozen=True)
class Sheet:
    """A character or a monster. A monster's evasion and resistances are its fixed values less 7."""

    name: str
    is_character: bool
    level: i64  # adventurer or monster level
    agility: i64
    intelligence: i64
    life: i64
    mind: i64
    life_resistance: i64
    mind_resistance: i64
    reduction: i64  # ダメージ減少 against weapons, or a monster's 防御点
    evasion: i64  # for a character, only what armour and the sheet add to the skill
    traits: i64
    style: Style = Style.SMART
    rules: tuple[Rule, ...] = ()
    breaking_point: BreakingPoint = UNSTATED
    magic: tuple[Magic, ...] = ()
    spells: tuple[Spell, ...] = ()
    abilities: tuple[Effect, ...] = ()  # what it bears by its nature
    weak_to: i64 = 0
    strong_to: i64 = 0
    immune_to: i64 = 0
    notes: tuple[str, ...] = ()  # abilities that are the GM's to apply
    unknown_name: str = ""
    glossary: tuple[tuple[str, str], ...] = ()  # the English of its bundled Japanese names
    # A character's.
    dexterity: i64 = 0
    strength: i64 = 0
    fighter: i64 = 0
    thief: i64 = 0
    ranger: i64 = 0
    sage: i64 = 0
    armor_name: str = ""
    armor_key: i64 = 0
    armor_strength: i64 = 0  # its 必要筋力
    bare_hands: Use | None = None
    mount: Mount | None = None
    # A monster's.
    kind: str = ""  # the same for all that one monster check identifies
    move: i64 = 0
    air_move: i64 = 0
    lines: tuple[tuple[Attack, ...], ...] = ()
    most_on_one: i64 = 0  # the most blows of a line that one foe can take, if there is a limit
    camouflage: i64 = 0  # the number that sees through it
    teleport: i64 = 0  # how far a move takes it with nothing in the way
    limb: Limb | None = None
    links: tuple[Link, ...] = ()
    fame: i64 = 0  # 知名度
    intellect: Intellect = Intellect.HUMAN


@final
@dataclass(frozen=True)
class Settings:
    monsters_roll: bool = False
    fighter_halves_one_weapon: bool = False
    frontage: i64 = 0  # 0 is open ground
    crowd_limit: i64 = MOST_FOES_IN_REACH
    surprise: Surprise = Surprise.NONE
    monster_check: bool = False
    surroundings: i64 = FLAME | BARE_EARTH | OUTDOORS | GREENERY
