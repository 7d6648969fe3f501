"""What the parts of one open editor share: its draft, the latest review of it, and what is unfolded."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from gunbai.core.game import SheetSummary
from gunbai.schema.encounter import SIDES
from gunbai.schema.problems import Place
from gunbai.table.library import Library
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.draft import Draft
from gunbai.web.prepare.files import editable
from gunbai.web.prepare.review import Appraisal, Review
from gunbai.web.prepare.shapes import forms_of

SomeReview = TypeVar("SomeReview", bound=Appraisal, covariant=True)


class Bench(ABC, Generic[SomeReview]):
    def __init__(self, draft: Draft, library: Library, refresh: Callable[[], None]) -> None:
        self.draft = draft
        self.library = library
        self.forms = forms_of(draft.game)
        self.review = self.reviewed()
        self.refresh = refresh
        self.opened: Place | None = None  # the one combatant whose form is shown
        self.last_sheet: SheetSummary | None = None  # its numbers, as they last could be derived
        self.unfolded: set[Hashable] = set()
        self.focus: tuple[Place, int] = ((), 0)  # where the keyboard was last sent, and how many times so far

    @abstractmethod
    def reviewed(self) -> SomeReview: ...

    @abstractmethod
    def adopt(self, written: dict[str, Any]) -> None:
        """Make the draft what a plan or a balance has made of its file."""

    def is_behind(self) -> bool:
        return self.review.data is not self.draft.data

    def binding(self, key: str) -> Binding:
        return Binding(self.draft, (key,), self.draft.data.get(key))

    def current(self) -> SomeReview:
        """The review of the draft as it is now, even if the page has yet to show it."""
        if self.is_behind():
            self.review = self.reviewed()
        return self.review

    def open(self, entry: Place | None) -> None:
        if entry != self.opened:
            self.opened, self.last_sheet = entry, None
        self.refresh()

    def fold(self, fold: Hashable) -> None:
        self.unfolded ^= {fold}
        self.refresh()

    def go_to(self, place: Place) -> None:
        if len(place) > 1 and place[0] in SIDES:
            self.open(place[:2])
        self.send_keyboard(place)

    def send_keyboard(self, place: Place) -> None:
        """To the first input at or under `place`."""
        self.focus = (place, self.focus[1] + 1)
        self.refresh()


class EncounterBench(Bench[Review]):
    def reviewed(self) -> Review:
        return Review(self.draft)

    def adopt(self, written: dict[str, Any]) -> None:
        before, after = (editable(self.draft.game, one) for one in (self.current().file_data(), written))
        changed = {key: value for key, value in after.items() if key != "title" and value != before.get(key)}
        self.draft.change(lambda data: data.update(changed))
