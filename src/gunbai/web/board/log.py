"""The log. Each round is a panel of its own, so that a step sends only the round that it changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from nicegui import ui

from gunbai.locale import translator
from gunbai.table.views import FightLog, Line, RoundLog
from gunbai.web.panel import Panel, Tag, symbol_button, tag

_ = translator("web")

THEN = " → "


@dataclass
class _Shown:
    panel: Panel
    log: RoundLog
    old: int  # how many of its lines were there before the last step


class LogView:
    """It stays scrolled to its end, unless the reader has gone back."""

    def __init__(self, copy: Callable[[int], object] | None = None) -> None:
        self._copy = copy
        self._rounds: list[_Shown] = []
        with ui.element().classes("log").props("role=log tabindex=0") as scroller:
            self._list = ui.element().classes("rounds")
            self._earlier = Panel().classes("earlier")
        # The log hangs from its end, so a fight that is opened would unfold out of sight.
        self._earlier.on(
            "toggle.capture",
            js_handler="(event) => event.target.firstChild.scrollIntoView({ block: 'nearest' })",
        )
        self._fights: Sequence[FightLog] = ()
        scroller.props["aria-label"] = _("Log")
        self._list.props["data-empty"] = _("What happens is told here, roll by roll.")

    def show(self, rounds: Sequence[RoundLog], earlier: Sequence[FightLog]) -> None:
        """What the last step added is marked. The `earlier` fights are folded away above."""
        if earlier != self._fights:
            self._fights = earlier
            self._earlier.draw(map(_fight_drawing, earlier))
        before = [shown.log for shown in self._rounds]
        if list(rounds) == before:
            return
        while len(self._rounds) > len(rounds):
            self._rounds.pop().panel.delete()
        for place, one in enumerate(rounds):
            if place == len(self._rounds):
                with self._list:
                    self._rounds.append(_Shown(Panel().classes("round"), replace(one, lines=()), -1))
            shown = self._rounds[place]
            old = min(len(shown.log.lines), len(one.lines)) if before else len(one.lines)
            if (one, old) != (shown.log, shown.old):
                shown.log, shown.old = one, old
                shown.panel.draw(self._drawing(one, old))

    def _drawing(self, one: RoundLog, old: int) -> list[Tag]:
        copy = None
        if self._copy and one.lines:
            copy = symbol_button("content_copy", _("Copy this round"), partial(self._copy, one.number))
        lines = (line_drawing(line, new=place >= old) for place, line in enumerate(one.lines))
        return [tag("header", tag("h3", one.title), copy), tag("ol", lines)]


def _fight_drawing(fight: FightLog) -> Tag:
    rounds = (
        tag("section", tag("header", tag("h3", one.title)), tag("ol", map(line_drawing, one.lines)))
        for one in fight.rounds
        if one.lines
    )
    return tag("details", tag("summary", fight.title), rounds)


def line_drawing(line: Line, *, new: bool = False) -> Tag:
    opening, then, rest = line.text.partition(THEN)
    return tag(
        "li.line" + ".ruling" * line.ruling + ".new" * new,
        tag("span.tag", _("Secret")) if line.secret else None,
        [tag("strong", opening), then + rest] if then and not line.ruling else line.text,
    )
