"""One GM page's hold on a game: the view that it shows, and the way in which it makes a step."""

from collections.abc import Callable
from functools import partial
from typing import Any, Concatenate, ParamSpec

from nicegui import ui

from gunbai.errors import BadInput
from gunbai.table import Stale, Table
from gunbai.table.views import GmCard
from gunbai.web.board.cards import marks_of
from gunbai.web.dialogs import dialog
from gunbai.web.notices import complain
from gunbai.web.panel import Content, Panel
from gunbai.web.site import site

Arguments = ParamSpec("Arguments")


class Desk:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._painters: list[Callable[[], None]] = []
        self._look()
        site().watch(table, self._refresh, is_gm=True)

    def _look(self) -> None:
        self.view = self.table.view()
        self.evening = self.table.evening()
        self.cards: dict[int, GmCard] = {card.who: card for card in self.view.cards}
        self.marks = marks_of(self.view.cards)
        self.attendance = self.table.attendance()
        self.sitters = {one.who: one for one in self.attendance.sitters if one.who is not None}

    def _refresh(self) -> None:
        self._look()
        for paint in list(self._painters):
            paint()

    def follow(self, paint: Callable[[], None]) -> None:
        """Call `paint` now, and after every step."""
        self._painters.append(paint)
        paint()

    def panel(self, drawing: Callable[[], Content]) -> Panel:
        """A panel that follows the game for as long as it is on the page."""
        panel = Panel()

        def paint() -> None:
            if panel.is_deleted:
                self._painters.remove(paint)
            else:
                panel.draw(drawing(), revision=self.view.revision)

        self.follow(paint)
        return panel

    def open(self, title: str, drawing: Callable[[Callable[[], object]], Content]) -> None:
        """A dialog that follows the game. `drawing` is given the means to close it."""
        with dialog(title) as opened:
            self.panel(partial(drawing, opened.close)).classes("stack spaced")

    def step(self, change: Callable[..., object], *args: Any, **kwargs: Any) -> Callable[..., None]:
        """A handler that makes a step of the table, unless the game has by then moved on from this view.

        What the event brings, such as typed text, follows `args`.
        """
        revision = self.view.revision

        def handler(*values: Any) -> None:
            try:
                change(revision, *args, *values, **kwargs)
            except Stale as error:
                ui.notify(str(error))
            except BadInput as error:
                complain(str(error))
                return
            site().changed(self.table.id)

        return handler

    def make(
        self,
        change: Callable[Concatenate[int, Arguments], object],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        """Make a step now, for a form that shows `BadInput` itself."""
        try:
            change(self.view.revision, *args, **kwargs)
        finally:
            site().changed(self.table.id)
