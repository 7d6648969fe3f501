"""The part of a game that a live table needs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from gunbai.core.combatant import Side
from gunbai.core.events import Event
from gunbai.core.game_types import SomeChoice, SomeEncounter, SomeEntry, SomeFight
from gunbai.core.group import Group
from gunbai.core.table_contract.forms import Answers, Form
from gunbai.core.table_contract.lens import Belief, Knowledge, Lens
from gunbai.core.table_contract.places import Place
from gunbai.core.table_contract.shown import Offer

TEND = "tend"  # every game's form for the care that the party gives itself after a fight
LINGER = "linger"  # the time between two scenes with no care, in a game where it can matter


class Correction(NamedTuple, Generic[SomeFight, SomeChoice]):
    """A fight with a corrected sheet. `reworded(who, choice)` is an earlier choice on it, or None."""

    fight: SomeFight
    reworded: Callable[[int, SomeChoice], SomeChoice | None]


class Tabletop(ABC, Generic[SomeFight, SomeChoice, SomeEncounter, SomeEntry]):
    """Whatever cannot be done raises `BadInput`. The table works on a copy, so nothing need be put back."""

    present_points: tuple[str, ...]  # the fields in which an entry gives the points that it has now
    secret_forms: tuple[str, ...]  # those of which the players are not told, when they are used on a foe
    rated_rolls: tuple[str, ...] = ()  # the purposes of the rolls that are read on a rating table

    # Showing.

    @abstractmethod
    def gm_lens(self, fight: SomeFight, /) -> Lens[SomeChoice]: ...

    @abstractmethod
    def players_lens(self, fight: SomeFight, known: Knowledge[SomeFight], /) -> Lens[SomeChoice]: ...

    @abstractmethod
    def believed(self, fight: SomeFight, known: Knowledge[SomeFight], /) -> Belief[SomeFight]: ...

    @abstractmethod
    def unseen(self, fight: SomeFight, /) -> Group:
        """The foes who are in the fight, and whom its rules hide from the party."""

    def revealed(self, events: Sequence[Event], /) -> list[int]:
        """Those whom the events bring out of hiding after the fight has opened, in that order."""
        return []

    def is_secret_roll(self, purpose: str) -> bool:
        """Whether asking the party for this roll would tell it that something is there."""
        return False

    @abstractmethod
    def was_critical(self, thrown: int, events: Sequence[Event], /) -> bool:
        """Whether the latest throw earns another. `events` are those of its action so far."""

    @abstractmethod
    def kind_name(self, fight: SomeFight, who: int, identified: bool, /) -> str:
        """What the party calls a foe, without a number."""

    @abstractmethod
    def lore(self, fight: SomeFight, who: int, /) -> list[tuple[str, str]]:
        """The numbers that identifying a foe gives."""

    @abstractmethod
    def phase_name(self, fight: SomeFight, /) -> str: ...

    @abstractmethod
    def points_name(self, bar: str) -> str:
        """What the game calls "life" or "mind"."""

    # Choosing.

    @abstractmethod
    def deciders(self, fight: SomeFight, /) -> Group:
        """Those who are yet to answer the question that is now put to the decider, on either side."""

    def compelled(self, fight: SomeFight, /) -> Group:
        """Those who have no say in what they do, so that nobody is asked for them."""
        return 0

    @abstractmethod
    def occasion(self, fight: SomeFight, /) -> str:
        """A key for the present question if it comes every round, or else ""."""

    @abstractmethod
    def question(self, fight: SomeFight, /) -> str: ...

    @abstractmethod
    def offers(self, fight: SomeFight, choices: Sequence[SomeChoice], /) -> list[Offer]: ...

    def offer(self, fight: SomeFight, choice: SomeChoice, /) -> Offer:
        return self.offers(fight, [choice])[0]

    def is_free(self, choice: SomeChoice, /) -> bool:
        """Whether it is done at once, after which the same question is put again."""
        return False

    @abstractmethod
    def action_forms(self, fight: SomeFight, /) -> list[Form]:
        """Forms for those choices of the decider that are too many to list."""

    @abstractmethod
    def composed(self, fight: SomeFight, form: str, answers: Answers, /) -> SomeChoice: ...

    @abstractmethod
    def move_to(self, fight: SomeFight, place: Place, /) -> SomeChoice:
        """The decider's choice to go to a place."""

    # Overruling. The table calls `reconcile` after each of these.

    @abstractmethod
    def set_points(self, fight: SomeFight, who: int, life: int, mind: int, /) -> None: ...

    @abstractmethod
    def end_condition(self, fight: SomeFight, who: int, number: int, /) -> None: ...

    @abstractmethod
    def put(self, fight: SomeFight, who: int, place: Place, /) -> None: ...

    @abstractmethod
    def take_off(self, fight: SomeFight, who: int, /) -> None:
        """From now on the rules take no notice of `who`, who is on neither side."""

    @abstractmethod
    def bring_on(self, fight: SomeFight, who: int, /) -> None:
        """Put in the fight one who was taken off, has left it or has just been enlisted."""

    @abstractmethod
    def enlist(
        self,
        fight: SomeFight,
        encounter: SomeEncounter,
        entry: SomeEntry,
        side: Side,
        name: str,
        hidden: bool,
        /,
    ) -> SomeFight:
        """The fight with one more combatant, who is yet to be brought on. Only slots follow it."""

    @abstractmethod
    def correct(
        self,
        fight: SomeFight,
        encounter: SomeEncounter,
        earlier: SomeEntry,
        entry: SomeEntry,
        who: int,
        name: str,
        /,
    ) -> Correction[SomeFight, SomeChoice]:
        """Put `entry` in place of the `earlier` one of `who`, whose state stays unless it is restated."""

    @abstractmethod
    def cancel(self, fight: SomeFight, who: int, again: bool, /) -> None:
        """Strike out a declaration. With `again`, another is asked for if there is still time."""

    @abstractmethod
    def forms(self, fight: SomeFight, who: int | None, /) -> list[Form]:
        """The game's own things that the GM can do now: to `who`, or with None to everyone."""

    @abstractmethod
    def form_title(self, form: str) -> str: ...

    @abstractmethod
    def submit(self, fight: SomeFight, who: int | None, form: str, answers: Answers, /) -> None: ...

    @abstractmethod
    def reconcile(self, fight: SomeFight, /) -> None:
        """Work out who must decide now, and whether the fight is over."""

    def resume(self, fight: SomeFight, /) -> None:
        """Whatever is needed before `reconcile` in a fight whose outcome has been made undecided again."""

    @abstractmethod
    def carried_over(
        self, fight: SomeFight, who: int, entry: SomeEntry, data: dict[str, Any], /
    ) -> dict[str, Any]:
        """The `data` of `entry`, rewritten so that it starts a fight as `who` is now."""

    def resting(self, minutes: int, tends: bool, /) -> tuple[str, Answers] | None:
        """The form for everyone, and its answers, by which the party takes an adventure's rest."""
        return (TEND, {}) if tends else None

    def bring_along(self, fight: SomeFight, who: int, earlier: SomeFight, was: int, /) -> None:
        """Give one who was `carried_over` what an entry cannot say, such as a poison's time left."""
