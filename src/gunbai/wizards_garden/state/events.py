"""What a Wizard's Garden fight reports. `Used` opens an action, and its `Detail`s follow it."""

from dataclasses import dataclass

from gunbai.core.events import Event
from gunbai.core.log import Log
from gunbai.wizards_garden.state.sheets import Power

# The labels under which the parts of a total are noted. A label may be followed by ":" and a spell's name.
DIE = "d100"
ABILITY = "ability"


@dataclass(frozen=True)
class Term:
    """One part of a total: a rule's key, the name of the spell or armour behind it, and half points."""

    key: str
    name: str
    halves: int


@dataclass(frozen=True)
class Total:
    """A number of `who`, with how it came about. `key` says what it is; `rolls` is empty if it is fixed."""

    who: int
    key: str
    halves: int
    terms: tuple[Term, ...]
    rolls: tuple[int, ...]
    ability: int


def noted_total(log: Log, who: int, key: str, halves: int) -> Total:
    """The total whose parts have been noted for `who` since the last one."""
    notes = log.take_notes(who)
    rolls = tuple(note.amount for note in notes if note.label == DIE)
    ability = next((note.amount for note in notes if note.label == ABILITY), 0)
    terms = tuple(
        Term(note.label.partition(":")[0], note.label.partition(":")[2], note.amount)
        for note in notes
        if note.label not in (DIE, ABILITY)
    )
    return Total(who, key, halves, terms, rolls, ability)


@dataclass(frozen=True)
class Watched(Event):
    """One of the party looks out for hidden enemies, helped by the sense or spell `sensed_by` if any."""

    total: Total
    hiding: int
    sensed_by: str
    sensed_impact: int
    noticed: bool


@dataclass(frozen=True)
class Stalked(Event):
    """One sense of an enemy meets the party's concealment, which is None if somebody has none."""

    total: Total
    concealment: int | None
    noticed: bool


@dataclass(frozen=True)
class Searched(Event):
    """A foe's alertness meets the concealment of `hider` in the fight. `sensed_by` makes up for a failure."""

    total: Total
    hider: int
    concealment: int
    sensed_by: str
    found: bool


@dataclass(frozen=True)
class AmbushSettled(Event):
    by_party: bool
    by_enemies: bool


@dataclass(frozen=True)
class SurpriseBegan(Event):
    by_party: bool


@dataclass(frozen=True)
class Parleyed(Event):
    """`total` is None where a motive settled it."""

    total: Total | None
    hostility: int
    peace: bool


@dataclass(frozen=True)
class Recalled(Event):
    total: Total
    foe: int
    fame: int
    success: bool


@dataclass(frozen=True)
class IdentificationSettled(Event):
    foe: int
    success: bool


@dataclass(frozen=True)
class AlreadyRunning(Event):
    who: int
    power: Power


@dataclass(frozen=True)
class Moved(Event):
    who: int
    band: int


@dataclass(frozen=True)
class RanDown(Event):
    """`who` catches up with `target`, who is now in `band`."""

    who: int
    target: int
    band: int


@dataclass(frozen=True)
class GuardChanged(Event):
    who: int
    guard: str


@dataclass(frozen=True)
class StatusChanged(Event):
    who: int
    status: str


@dataclass(frozen=True)
class SpellLost(Event):
    who: int
    name: str


@dataclass(frozen=True)
class EffectEnded(Event):
    who: int
    name: str


@dataclass(frozen=True)
class Used(Event):
    who: int
    name: str
    source: str
    targets: tuple[int, ...]
    quick: bool
    improvised: bool
    charges_left: int | None


@dataclass(frozen=True)
class Detail(Event):
    """A part of the action that the latest `Used` opened."""


@dataclass(frozen=True)
class Totalled(Detail):
    total: Total


@dataclass(frozen=True)
class Fizzled(Detail):
    """The spell's total was below 0."""


@dataclass(frozen=True)
class Defended(Detail):
    total: Total
    hit: bool


@dataclass(frozen=True)
class Opposed(Detail):
    """The effect check: an impact meets a resistance."""

    resistance: Total
    impact: int


@dataclass(frozen=True)
class Resisted(Detail):
    who: int


@dataclass(frozen=True)
class Spared(Detail):
    """A hold of some rounds does not take, since `who` has not acted since the last."""

    who: int


@dataclass(frozen=True)
class Damaged(Detail):
    who: int
    amount: int
    life: int


@dataclass(frozen=True)
class Healed(Detail):
    who: int
    amount: int
    life: int


@dataclass(frozen=True)
class EffectBegan(Detail):
    who: int
    power: Power


@dataclass(frozen=True)
class Released(Detail):
    who: int
    condition: str
