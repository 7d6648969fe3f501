"""All that a page needs to draw a game. Text is plain, in the current language: the page escapes it.

A combatant's `who` is its index in the fight for the GM. In the players' view it is only a label, counted
over those whom they have seen.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from gunbai.core.adventure import Adventure, Scene
from gunbai.core.combatant import Side
from gunbai.core.fight import Outcome
from gunbai.core.odds import Odds
from gunbai.core.table_contract.shown import Bands, Figure, Map
from gunbai.table.moment import Pace


@dataclass(frozen=True)
class Card:
    """A combatant, as the players see one."""

    who: int
    name: str
    side: Side
    standing: bool
    deciding: bool
    figure: Figure


@dataclass(frozen=True)
class GmCard(Card):
    known_as: str  # what the players call it; "" if they have not seen it
    identified: bool
    hidden: bool  # kept out of the fight by the GM
    by_hand: bool
    own_dice: bool
    untold: bool = False  # its sheet has been corrected since the party learned it
    due: bool = False  # it will arrive in a later round
    summoned: bool = False


@dataclass(frozen=True)
class Line:
    """`ruling` marks what the GM did; `secret` marks a line of the GM's that the players do not get."""

    text: str
    ruling: bool = False
    secret: bool = False


@dataclass(frozen=True)
class RoundLog:
    """Round 0 is what comes before the first."""

    number: int
    title: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class FightLog:
    title: str
    rounds: tuple[RoundLog, ...]


@dataclass(frozen=True)
class Decider:
    """`again` labels its choice of the last round, if that can be repeated."""

    who: int
    again: str


@dataclass(frozen=True)
class Decision:
    """`who` must choose. `side` starts with them, and lists all who may declare along with them."""

    text: str
    who: int
    side: tuple[Decider, ...]


@dataclass(frozen=True)
class WantedRoll:
    """Real dice are wanted. `so_far` tells the action up to this roll.

    `earlier` has the sums of the criticals that call for it, if any.
    """

    text: str
    who: int
    dice: str  # such as "2D6"
    least: int
    most: int
    so_far: tuple[Line, ...]
    earlier: tuple[int, ...]


@dataclass(frozen=True)
class Pause:
    """The game waits for `proceed`. `text` labels the button."""

    text: str


@dataclass(frozen=True)
class Ending:
    text: str
    outcome: Outcome


Prompt: TypeAlias = Decision | WantedRoll | Pause | Ending


@dataclass(frozen=True)
class GmView:
    """`cards` are in the order of action. Every change must quote `revision`."""

    revision: int
    title: str
    game: str
    round: int
    phase: str
    cards: tuple[GmCard, ...]
    field: Map | Bands
    prompt: Prompt
    log: tuple[RoundLog, ...]
    pace: Pace
    can_undo: bool
    can_redo: bool
    earlier: tuple[FightLog, ...] = ()  # the game's fights before this one


@dataclass(frozen=True)
class Evening:
    """For the GM only. `scene` is the number of the last that has been entered or passed."""

    adventure: Adventure
    scene: int
    next_is_sure: bool  # its chance has been rolled, and it happens
    tended: bool  # the party has had care or rest since the fight ended
    setting_out: bool  # no fight has been entered yet

    @property
    def coming(self) -> Scene | None:
        return next(iter(self.adventure.scenes[self.scene :]), None)


@dataclass(frozen=True)
class Lore:
    """What identifying a kind of foe has told the party."""

    name: str
    numbers: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class PlayersView:
    """Only what the characters know. Redraw when it differs from the last: it has no counter of steps.

    It has no title either, since the GM's may give the foes away.
    """

    game: str
    round: int
    notice: str
    cards: tuple[Card, ...]
    field: Map | Bands
    lore: tuple[Lore, ...]
    log: tuple[RoundLog, ...]
    earlier: tuple[FightLog, ...] = ()


class BlindOdds(Odds):
    """Against one whose numbers the party does not know: only whom an action takes in, and its needs."""


@dataclass(frozen=True)
class Listing:
    """A game, as the first page lists it."""

    id: int
    title: str
    game: str
    round: int
    over: bool
    played: datetime
