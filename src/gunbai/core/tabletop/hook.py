"""The part of a game that a live table needs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gunbai.core.combatant import Side
from gunbai.core.events import Event
from gunbai.core.fight import Choice, Fight
from gunbai.core.group import Group
from gunbai.core.tabletop.forms import Answers, Form
from gunbai.core.tabletop.lens import Knowledge, Lens
from gunbai.core.tabletop.places import Place
from gunbai.core.tabletop.shown import Offer


class Correction(NamedTuple):
    """A fight with a corrected sheet. `reworded(who, choice)` is an earlier choice on it, or None."""

    fight: Fight
    reworded: Callable[[int, Any], Choice | None]


class Tabletop(ABC):
    """Whatever cannot be done raises `BadInput`. The table works on a copy, so nothing need be put back."""

    present_points: tuple[str, ...]  # the fields in which an entry gives the points that it has now

    # Showing.

    @abstractmethod
    def gm_lens(self, fight: Any, /) -> Lens: ...

    @abstractmethod
    def players_lens(self, fight: Any, known: Knowledge, /) -> Lens: ...

    @abstractmethod
    def unseen(self, fight: Any, /) -> Group:
        """The foes who are in the fight, and whom its rules hide from the party."""

    def revealed(self, events: Sequence[Event], /) -> list[int]:
        """Those whom the events bring out of hiding after the fight has opened, in that order."""
        return []

    def is_secret_roll(self, purpose: str) -> bool:
        """Whether asking the party for this roll would tell it that something is there."""
        return False

    @abstractmethod
    def kind_name(self, fight: Any, who: int, identified: bool, /) -> str:
        """What the party calls a foe, without a number."""

    @abstractmethod
    def lore(self, fight: Any, who: int, /) -> list[tuple[str, str]]:
        """The numbers that identifying a foe gives."""

    @abstractmethod
    def phase_name(self, fight: Any, /) -> str: ...

    @abstractmethod
    def points_name(self, bar: str) -> str:
        """What the game calls "life" or "mind"."""

    # Choosing.

    @abstractmethod
    def deciders(self, fight: Any, /) -> Group:
        """Those who are yet to answer the question that is now put to the decider, on either side."""

    @abstractmethod
    def occasion(self, fight: Any, /) -> str:
        """A key for the present question if it comes every round, or else ""."""

    @abstractmethod
    def question(self, fight: Any, /) -> str: ...

    @abstractmethod
    def offers(self, fight: Any, choices: Sequence[Any], /) -> list[Offer]: ...

    def offer(self, fight: Fight, choice: Choice, /) -> Offer:
        return self.offers(fight, [choice])[0]

    @abstractmethod
    def action_forms(self, fight: Any, /) -> list[Form]:
        """Forms for those choices of the decider that are too many to list."""

    @abstractmethod
    def composed(self, fight: Any, form: str, answers: Answers, /) -> Choice: ...

    @abstractmethod
    def move_to(self, fight: Any, place: Place, /) -> Choice:
        """The decider's choice to go to a place."""

    # Overruling. The table calls `reconcile` after each of these.

    @abstractmethod
    def set_points(self, fight: Any, who: int, life: int, mind: int, /) -> None: ...

    @abstractmethod
    def end_condition(self, fight: Any, who: int, number: int, /) -> None: ...

    @abstractmethod
    def put(self, fight: Any, who: int, place: Place, /) -> None: ...

    @abstractmethod
    def take_off(self, fight: Any, who: int, /) -> None:
        """From now on the rules take no notice of `who`, who is on neither side."""

    @abstractmethod
    def bring_on(self, fight: Any, who: int, /) -> None:
        """Put in the fight one who was taken off, has left it or has just been enlisted."""

    @abstractmethod
    def enlist(self, fight: Any, encounter: Any, entry: Any, side: Side, name: str, hidden: bool, /) -> Fight:
        """The fight with one more combatant, who comes last and is yet to be brought on."""

    @abstractmethod
    def correct(
        self, fight: Any, encounter: Any, earlier: Any, entry: Any, who: int, name: str, /
    ) -> Correction:
        """Put `entry` in place of the `earlier` one of `who`, whose state stays unless it is restated."""

    @abstractmethod
    def cancel(self, fight: Any, who: int, again: bool, /) -> None:
        """Strike out a declaration. With `again`, another is asked for if there is still time."""

    @abstractmethod
    def forms(self, fight: Any, who: int | None, /) -> list[Form]:
        """The game's own things that the GM can do now: to `who`, or with None to everyone."""

    @abstractmethod
    def form_title(self, form: str) -> str: ...

    @abstractmethod
    def is_secret(self, form: str) -> bool:
        """Whether the players are not told when the form is used on a foe."""

    @abstractmethod
    def submit(self, fight: Any, who: int | None, form: str, answers: Answers, /) -> None: ...

    @abstractmethod
    def reconcile(self, fight: Any, /) -> None:
        """Work out who must decide now, and whether the fight is over."""

    def resume(self, fight: Any, /) -> None:  # noqa: B027
        """Whatever is needed before `reconcile` in a fight whose outcome has been made undecided again."""

    @abstractmethod
    def carried_over(self, fight: Any, who: int, entry: Any, data: Any, /) -> dict[str, Any]:
        """The `data` of `entry`, rewritten so that it starts a fight as `who` is now."""
