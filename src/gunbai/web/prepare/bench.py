"""What the parts of one open editor share: its draft, the latest review of it, and what is unfolded."""

from collections.abc import Callable, Hashable

from gunbai.core.game import SheetSummary
from gunbai.schema.encounter import SIDES
from gunbai.schema.problems import Place
from gunbai.table.library import Library
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.draft import Draft
from gunbai.web.prepare.review import Review
from gunbai.web.prepare.shapes import forms_of


class Bench:
    def __init__(self, draft: Draft, library: Library, refresh: Callable[[], None]) -> None:
        self.draft = draft
        self.library = library
        self.forms = forms_of(draft.game)
        self.review = Review(draft)
        self.refresh = refresh
        self.opened: Place | None = None  # the one combatant whose form is shown
        self.last_sheet: SheetSummary | None = None  # its numbers, as they last could be derived
        self.unfolded: set[Hashable] = set()
        self.focus: tuple[Place, int] = ((), 0)  # where the keyboard was last sent, and how many times so far

    def binding(self, key: str) -> Binding:
        return Binding(self.draft, (key,), self.draft.data.get(key))

    def current(self) -> Review:
        """The review of the draft as it is now, even if the page has yet to show it."""
        if self.review.data is not self.draft.data:
            self.review = Review(self.draft)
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
