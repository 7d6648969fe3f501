"""What a page draws of the seats: a player's own part of the game, and the GM's list of the players."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from gunbai.core.game import SheetSummary
from gunbai.table.options import Options
from gunbai.table.seating import Claim
from gunbai.table.tickets import Ticket
from gunbai.table.views import PlayersView, WantedRoll


@dataclass(frozen=True)
class Choosing:
    ticket: Ticket
    options: Options


@dataclass(frozen=True)
class Declared:
    """It waits for the rest of the side, and can be taken back until then."""

    ticket: Ticket
    label: str


@dataclass(frozen=True)
class Rolling:
    ticket: Ticket
    roll: WantedRoll
    may_type: bool


Turn: TypeAlias = Choosing | Declared | Rolling


@dataclass(frozen=True)
class Character:
    """One of the player's own. `who` is its label in the players' view."""

    who: int
    sheet: SheetSummary
    turn: Turn | None


@dataclass(frozen=True)
class Vacancy:
    """A character that may be asked for. The GM can hand over one that is `taken`."""

    name: str
    taken: bool


@dataclass(frozen=True)
class SeatView:
    """`absent` are the player's characters who are not in this fight. `asked_for` awaits the GM's word."""

    table: PlayersView
    characters: tuple[Character, ...]
    absent: tuple[str, ...]
    vacancies: tuple[Vacancy, ...]
    asked_for: str
    nickname: str


class Rolls(Enum):
    """How a seated character's dice are rolled."""

    AT_ONCE = "at-once"
    BY_TAP = "by-tap"
    REAL = "real"


@dataclass(frozen=True)
class Sitter:
    """For the GM. `who` is None if the character is not in this fight."""

    claim: Claim
    who: int | None
    here: bool
    rolls: Rolls


@dataclass(frozen=True)
class Attendance:
    """For the GM. `settled` is the last revision that did more than note or drop a player's declaration."""

    sitters: tuple[Sitter, ...]
    requests: tuple[Claim, ...]
    settled: int
