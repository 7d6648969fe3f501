"""What is saved at each step of a game: the state of the table, and what happened on the way to it."""

from dataclasses import dataclass, replace
from enum import Enum

from gunbai.core.events import Event
from gunbai.core.fight import Choice, Fight, Outcome
from gunbai.core.group import Group


class Pace(Enum):
    """How far the game runs by itself while nobody has to decide or roll."""

    ROUND = "round"
    ACTION = "action"


class Presence(Enum):
    PRESENT = "present"
    HIDDEN = "hidden"
    REMOVED = "removed"
    EXCUSED = "excused"  # one of the party who was unfit to come to this fight


@dataclass(frozen=True)
class Seat:
    """How a combatant is played. `entry` is its part of the encounter file, as JSON.

    So is `usual_tactic`, which it goes back to if the entry's is only for this scene.
    """

    entry: str
    by_hand: bool
    own_dice: bool = False
    presence: Presence = Presence.PRESENT
    usual_tactic: str = ""


@dataclass(frozen=True)
class Passage:
    """Events of one round that belong together, and the foes who were out of sight after them."""

    round: int
    events: tuple[Event, ...]
    unseen: Group
    secret: bool = False


@dataclass(frozen=True)
class Declaration:
    who: int
    occasion: str
    choice: Choice


@dataclass(frozen=True)
class Submission:
    """One of the game's forms, filled in. `answers` is JSON."""

    who: int | None
    form: str
    answers: str


@dataclass(frozen=True)
class Throw:
    """A roll: the faces, or their sum, or nothing if the table is yet to roll it."""

    who: int
    purpose: str
    count: int
    sides: int
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Interruption:
    """A move that wants another roll, and is run again from its start once that is given.

    A `move` of None is the fight's own next one.
    """

    move: Declaration | Submission | None
    throws: tuple[Throw, ...]
    wanted: Throw
    so_far: tuple[Passage, ...]

    def events(self) -> list[Event]:
        return [event for passage in self.so_far for event in passage.events]


@dataclass(frozen=True)
class Progress:
    """An adventure, whose file is `source` as JSON, and the last scene that has been entered or passed."""

    title: str
    source: str
    scene: int
    next_is_sure: bool = False  # its chance has been rolled, and it happens


@dataclass
class Moment:
    """Never changed once it is in the history. `source` is the encounter file, as JSON."""

    title: str
    source: str
    fight: Fight
    seats: tuple[Seat, ...]
    first_step: int = 0  # of this fight, in a game of several
    pace: Pace = Pace.ROUND
    begun: bool = False
    paused: bool = True
    seen: tuple[int, ...] = ()  # the foes, in the order in which the party first saw them
    queued: tuple[Declaration, ...] = ()
    latest: tuple[Declaration, ...] = ()
    interruption: Interruption | None = None
    progress: Progress | None = None
    known: tuple[str, ...] = ()  # the kinds of foe that the party identified in earlier fights

    @property
    def over(self) -> bool:
        return self.fight.outcome is not Outcome.UNDECIDED

    @property
    def setting_out(self) -> bool:
        """An adventure's first fight is laid out, and waits for the rests and chances that come before it."""
        return self.over and not self.begun

    def copy(self) -> "Moment":
        return replace(self, fight=self.fight.copy())
