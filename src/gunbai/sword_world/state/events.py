"""What a Sword World fight reports. `dice` are the faces of 2D, or the sum alone if only that was typed."""

from dataclasses import dataclass

from gunbai.core.events import Event, Modifier


@dataclass(frozen=True)
class Score:
    """One side of a check. With no dice, `base` is a monster's fixed value."""

    who: int
    dice: tuple[int, ...]
    base: int
    modifiers: tuple[Modifier, ...]
    total: int


@dataclass(frozen=True)
class Acted(Event):
    """A fighter's turn begins. What follows belongs to it. `expansions` are a spell's, by their measures."""

    who: int
    action: str
    targets: tuple[int, ...] = ()
    using: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    delayed: bool = False
    expansions: tuple[Modifier, ...] = ()


@dataclass(frozen=True)
class Rested(Event):
    days: int


@dataclass(frozen=True)
class Upkeep(Event):
    """Something outside any turn begins, such as the monster check."""

    what: str
    who: int


@dataclass(frozen=True)
class Triggered(Event):
    """An ability works of itself. What follows belongs to it."""

    who: int
    label: str


@dataclass(frozen=True)
class StepEnded(Event):
    """What follows took hold at the end of an agility step, or ran out between two."""


@dataclass(frozen=True)
class Thwarted(Event):
    """The action could not be carried out. The fields are those of a refusal."""

    actor: int
    reason: str
    who: int
    thing: str
    needed: int
    actual: int


@dataclass(frozen=True)
class Moved(Event):
    who: int
    centimetres: int


@dataclass(frozen=True)
class Engaged(Event):
    who: int
    foes: tuple[int, ...]


@dataclass(frozen=True)
class Reached(Event):
    """One blow of several, or a spell, comes to one target."""

    target: int
    using: str = ""


@dataclass(frozen=True)
class Strayed(Event):
    """The 1D for an attack into a grapple. `victim` is NOBODY when there is no opening."""

    die: int
    victim: int


@dataclass(frozen=True)
class Checked(Event):
    """`success` is the actor's: against an opponent, or else against `target_number`."""

    purpose: str
    actor: Score
    opponent: Score | None
    target_number: int
    success: bool
    automatic: bool


@dataclass(frozen=True)
class StrikeRolled(Event):
    """One roll on the rating table. `first` is false for the rolls that a critical earns."""

    who: int
    key: int
    key_modifiers: tuple[Modifier, ...]
    critical: int
    critical_modifiers: tuple[Modifier, ...]
    dice: tuple[int, ...]
    points: int
    first: bool
    purpose: str = "strike"  # or "healing"


@dataclass(frozen=True)
class ArmorRolled(Event):
    who: int
    key: int
    dice: tuple[int, ...]
    points: int


@dataclass(frozen=True)
class Rolled(Event):
    """A plain 2D, such as on the panic table."""

    who: int
    purpose: str
    dice: tuple[int, ...]


@dataclass(frozen=True)
class PointsChanged(Event):
    """`what` is damage, mind-damage, healing, mind-gain, cost or stone. `parts` say where it came from."""

    who: int
    what: str
    amount: int
    parts: tuple[Modifier, ...]
    left: int


@dataclass(frozen=True)
class EffectChanged(Event):
    who: int
    label: str
    begins: bool
    value: int = 0


@dataclass(frozen=True)
class ItemMoved(Event):
    """`place` is main-hand, off-hand, both-hands, sheath, back or ground."""

    who: int
    item: str
    place: str


@dataclass(frozen=True)
class Befell(Event):
    """A plain fact about one fighter, such as fell, died, woke, fled or immune."""

    who: int
    what: str


@dataclass(frozen=True)
class CastingRolled(Event):
    """A casting roll that meets no resistance, or that fails before it can."""

    who: int
    dice: tuple[int, ...]
    success: bool


@dataclass(frozen=True)
class Opposed(Event):
    """A casting total is set against the number of a spell or a poison that `who` bears."""

    who: int
    label: str
    total: int
    needed: int
    success: bool


@dataclass(frozen=True)
class SurpriseSettled(Event):
    """`winner` is party, enemies or none. The difference of any `scores` met `low` and `high`."""

    winner: str
    scores: tuple[Score, ...] = ()
    low: int = 0
    high: int = 0


@dataclass(frozen=True)
class ChanceRolled(Event):
    """The 1D for whether a power can be used this round."""

    who: int
    label: str
    die: int
    success: bool
