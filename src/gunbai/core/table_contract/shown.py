"""What a game shows of a fight, in shapes that every game shares. Text is plain, in the current language."""

from dataclasses import dataclass
from enum import Enum

from gunbai.core.fight import Choice
from gunbai.locale import translator

_ = translator("core")

NAMELESS = "???"  # a foe that the party has no name for


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    most: int


@dataclass(frozen=True)
class Condition:
    """`number` is what ends it; `left` is the time that it has, or "" if it has no end or none is known."""

    number: int
    label: str
    left: str = ""


def rounds_left(rounds: int) -> str:
    """`rounds` counts the present one."""
    return _("ends this round") if rounds <= 1 else _("{count} rounds left").format(count=rounds)


@dataclass(frozen=True)
class Figure:
    """One combatant's state. A bar is None where there is none, or where the reader may not know it."""

    status: str  # "" for one who is standing
    life: Bar | None
    mind: Bar | None
    conditions: tuple[Condition, ...]
    holds: tuple[str, ...]
    declared: str  # an action that is yet to be carried out
    initiative: str  # what fixes its place in the order, such as "agility 14"


@dataclass(frozen=True)
class Piece:
    """Lengths are metres. `strides` are the reaches of its kinds of movement, each with its name."""

    who: int
    x: float
    y: float
    strides: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Area:
    """A spell on a place, or with no radius a thing on the ground, or a wall from there to its `end`."""

    label: str
    x: float
    y: float
    radius: float
    end: tuple[float, float] | None = None


@dataclass(frozen=True)
class Map:
    pieces: tuple[Piece, ...]
    engagements: tuple[tuple[int, int], ...]
    reach: float
    areas: tuple[Area, ...]


@dataclass(frozen=True)
class Band:
    label: str
    members: tuple[int, ...]


@dataclass(frozen=True)
class Bands:
    """Nearest first. Each holds those of both sides who stand in it."""

    bands: tuple[Band, ...]


class Kind(Enum):
    """How to group offers. The usual ones deserve a button of their own."""

    USUAL = "usual"
    ATTACK = "attack"
    MAGIC = "magic"
    MOVE = "move"
    GEAR = "gear"
    OTHER = "other"


@dataclass(frozen=True)
class SpellListing:
    """A spell's place among its caster's. Those of one `family` are its forms, and `level` is 0 for none.

    `answers` begin the action form `composer` with it. One that `asks` for more than a target needs it.
    """

    name: str
    family: str
    form: str
    school: str
    level: int
    cost: int
    known_as: tuple[str, ...]  # for a search
    composer: str
    answers: tuple[tuple[str, str], ...]
    asks: bool = False


@dataclass(frozen=True)
class Offer:
    """A choice put to a person. Offers that differ only in their `targets` have the same `deed`."""

    choice: Choice
    label: str
    deed: str
    kind: Kind
    targets: tuple[int, ...]
    refusal: str  # "" if it is legal
    spell: SpellListing | None = None
