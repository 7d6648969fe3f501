"""What the parts of one open editor share: its draft, the latest review of it, and what is unfolded."""

import asyncio
from collections.abc import Callable, Hashable

from nicegui import ui

from gunbai.locale import current_language, language
from gunbai.schema.encounter import SIDES
from gunbai.schema.problems import Place
from gunbai.table.library import Library
from gunbai.web.patience import Errand
from gunbai.web.prepare.draft import Draft
from gunbai.web.prepare.review import Review
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.spot import Spot

AFTER_TYPING = 0.04  # seconds: keystrokes that come faster are drawn together


class Bench:
    def __init__(self, draft: Draft, library: Library) -> None:
        self.draft = draft
        self.library = library
        self.forms = forms_of(draft.game)
        self.review = Review(draft)
        self.painters: list[Callable[[], None]] = []
        self.opened: Place | None = None  # the one combatant whose form is shown
        self.unfolded: set[Hashable] = set()
        self.focus: tuple[Place, int] = ((), 0)  # where the keyboard was last sent, and how many times so far
        self._language = current_language()
        self._errand = Errand()
        draft.watchers.append(self.refresh)
        ui.context.client.on_delete(lambda: draft.watchers.remove(self.refresh))

    def spot(self, key: str) -> Spot:
        return Spot(self.draft, (key,), self.draft.data.get(key))

    def current(self) -> Review:
        """The review of the draft as it is now, even if the page has yet to show it."""
        if self.review.data is not self.draft.data:
            self.review = Review(self.draft)
        return self.review

    def refresh(self) -> None:
        async def soon() -> None:
            await asyncio.sleep(AFTER_TYPING)
            with language(self._language):  # the change may have come from another tab
                self.paint()

        self._errand.start(soon())

    def paint(self) -> None:
        self.current()
        for painter in self.painters:
            painter()

    def open(self, entry: Place | None) -> None:
        self.opened = entry
        self.refresh()

    def fold(self, fold: Hashable) -> None:
        self.unfolded ^= {fold}
        self.refresh()

    def go_to(self, place: Place) -> None:
        if len(place) > 1 and place[0] in SIDES:
            self.opened = place[:2]
        self.send_keyboard(place)

    def send_keyboard(self, place: Place) -> None:
        """To the first input at or under `place`."""
        self.focus = (place, self.focus[1] + 1)
        self.refresh()
