"""The log. Each round is a panel of its own, so that a step sends only the round that it changed."""

from collections.abc import Callable, Sequence
from functools import partial

from nicegui import ui

from gunbai.locale import translator
from gunbai.table.views import Line, RoundLog
from gunbai.web.panel import Panel, Tag, symbol_button, tag

_ = translator("web")

THEN = " → "


class LogView:
    """It stays scrolled to its end, unless the reader has gone back."""

    def __init__(self, copy: Callable[[int], object] | None = None) -> None:
        self._copy = copy
        self._rounds: list[tuple[RoundLog, Panel]] = []
        with ui.element().classes("log").props("role=log tabindex=0") as scroller:
            self._list = ui.element().classes("rounds")
        scroller.props["aria-label"] = _("Log")
        self._list.props["data-empty"] = _("What happens is told here, roll by roll.")

    def show(self, rounds: Sequence[RoundLog]) -> None:
        while len(self._rounds) > len(rounds):
            self._rounds.pop()[1].delete()
        for place, one in enumerate(rounds):
            if place == len(self._rounds):
                with self._list:
                    self._rounds.append((one, Panel(self._drawing(one)).classes("round")))
            elif one != self._rounds[place][0]:
                panel = self._rounds[place][1]
                panel.draw(self._drawing(one))
                self._rounds[place] = (one, panel)

    def _drawing(self, one: RoundLog) -> list[Tag]:
        copy = None
        if self._copy and one.lines:
            copy = symbol_button("content_copy", _("Copy this round"), partial(self._copy, one.number))
        return [tag("header", tag("h3", one.title), copy), tag("ol", map(line_drawing, one.lines))]


def line_drawing(line: Line) -> Tag:
    opening, then, rest = line.text.partition(THEN)
    return tag(
        "li.line.ruling" if line.ruling else "li.line",
        tag("span.tag", _("Secret")) if line.secret else None,
        [tag("strong", opening), then + rest] if then and not line.ruling else line.text,
    )
