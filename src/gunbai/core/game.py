"""What a game gives the rest of the program, besides its fight."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from gunbai.core.events import Event
from gunbai.core.fight import Fight, Refusal
from gunbai.core.game_types import SomeChoice, SomeEncounter, SomeEntry, SomeFight
from gunbai.core.group import Group
from gunbai.core.itinerary import Itinerary, lone_fight
from gunbai.core.odds import Odds, Standoff
from gunbai.core.orders import Order

if TYPE_CHECKING:
    from gunbai.core.blocks import BlockForm
    from gunbai.core.layout import Layout
    from gunbai.core.pieces import PieceSheet
    from gunbai.core.table_contract.tabletop import Tabletop


class MalformedChoice(ValueError):
    """The words name no action, combatant, item or spell of this fight."""


@dataclass(frozen=True)
class SheetSummary:
    """A combatant's derived numbers as (label, value), to compare with the paper sheet."""

    name: str
    numbers: Sequence[tuple[str, str]]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class MonsterListing:
    """What a monster is found by. `monster:` takes its `name`; `names` and `kinds` are every spelling."""

    name: str
    level: int | None = None
    kind: str = ""
    names: Sequence[str] = ()
    kinds: Sequence[str] = ()


class Game(ABC, Generic[SomeFight, SomeChoice, SomeEncounter, SomeEntry]):
    """All text is in the current language, and is plain: whoever shows it escapes it."""

    key: ClassVar[str]
    schema: type[SomeEncounter]

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def life_left_heading(self) -> str:
        """In the game's own word for life."""

    @abstractmethod
    def monsters(self) -> list[MonsterListing]:
        """The bundled monsters, from the lowest level up."""

    @abstractmethod
    def open_fight(self, encounter: SomeEncounter) -> SomeFight:
        """The fight before its first step, from a validated `schema`.

        Raises a ValidationError for what only the whole encounter shows, such as a rule's unknown target.
        """

    @abstractmethod
    def choice(self, fight: SomeFight, words: Mapping[str, Any]) -> SomeChoice:
        """The decider's choice from a tactic rule's words (`do`, `with`, `target` ...), naming its targets.

        Raises `MalformedChoice`. The choice may still be illegal.
        """

    @abstractmethod
    def with_tactic(self, fight: SomeFight, who: int, tactic: Any) -> SomeFight:
        """A copy of an open fight in which one combatant has another `tactic`, written as in a file.

        Raises a ValidationError if it cannot follow it.
        """

    @abstractmethod
    def orders(self, fight: SomeFight, who: int) -> list[Order]:
        """What a plan could tell one combatant, as far as its wits and its side's knowledge go."""

    @abstractmethod
    def with_secrets_guessed(self, fight: SomeFight, strangers: Group) -> SomeFight:
        """A copy of an opening in which what no fight would show of `strangers` is as their foes guess it."""

    @abstractmethod
    def rule(self, fight: SomeFight, who: int, words: Mapping[str, Any]) -> Any:
        """One rule for `try_orders`, a dataclass with `when`. Raises a ValueError if it cannot follow it."""

    @abstractmethod
    def scarce_powers(self, fight: SomeFight, who: int) -> dict[int, list[str]]:
        """What a combatant can run out of, by its place on the sheet: its names, English and Japanese."""

    @abstractmethod
    def is_dominated(self, fight: SomeFight, choice: SomeChoice) -> bool:
        """Whether some other choice of the decider plainly does as much to win as this legal one."""

    @abstractmethod
    def names_target(self, words: Mapping[str, Any]) -> bool:
        """Whether a rule's words give `target`, in any spelling."""

    @abstractmethod
    def narrate(self, fight: SomeFight, events: Sequence[Event]) -> list[str]:
        """One line an action."""

    @abstractmethod
    def tabletop(self) -> "Tabletop[SomeFight, SomeChoice, SomeEncounter, SomeEntry]":
        """What a live table needs."""

    @abstractmethod
    def describe(self, fight: SomeFight, choice: SomeChoice) -> str:
        """A short label for one of the decider's choices."""

    @abstractmethod
    def explain(self, fight: SomeFight, refusal: Refusal) -> str:
        """Why a choice of the decider is illegal, in the player's terms."""

    @abstractmethod
    def roll_name(self, purpose: str) -> str:
        """What a wanted roll is for, such as "hit roll"."""

    @abstractmethod
    def summarize(self, fight: SomeFight, index: int) -> SheetSummary: ...

    @abstractmethod
    def tactic_name(self, fight: SomeFight, index: int) -> str:
        """One of "smart", "casual", "basic" and "rules"."""

    @abstractmethod
    def left_out(self, fight: SomeFight) -> list[str]:
        """What the sheets mention and the engine does not play, so that a forecast can say so."""

    @abstractmethod
    def layout(self) -> "Layout":
        """How its encounters are prepared in forms."""

    @abstractmethod
    def block_form(self) -> "BlockForm":
        """How its pasted stat blocks are read."""

    @abstractmethod
    def odds(self, fight: SomeFight, choice: SomeChoice, target: int, cut: float) -> Odds | None:
        """Of a legal choice against `target`, or its first for NOBODY. None if it has no such target."""

    @abstractmethod
    def standoffs(self, fight: SomeFight, attacker: int, target: int) -> Iterable[Standoff[SomeFight]]:
        """Copies in which `attacker` decides, and can between them try all that it has on `target`."""

    @abstractmethod
    def piece_sheet(self, fight: SomeFight, index: int) -> "PieceSheet": ...


@dataclass(frozen=True)
class Encounter:
    """A fight ready to be played or forecast. `opening` is never played itself, only copied."""

    game: Game
    title: str
    opening: Fight
    # Its file's, with nothing left to read in.
    data: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def fights(self) -> "list[Encounter]":
        """Itself, or those of an adventure."""
        return [self]

    def with_fights(self, fights: "list[Encounter]") -> "Encounter":
        """With these in place of its `fights`."""
        return fights[0]

    def itinerary(self) -> Itinerary:
        return lone_fight(self.opening)

    def playable(self) -> Fight | Itinerary:
        return self.opening

    def single(self) -> "Encounter":
        """Itself, for what takes one fight. An adventure raises `BadInput`."""
        return self

    def as_it_opens(self) -> "Encounter":
        """The one fight in which the party is at the start."""
        return Encounter(self.game, self.title, self.opening)

    def left_out(self) -> list[str]:
        return list(dict.fromkeys(thing for one in self.fights for thing in self.game.left_out(one.opening)))
