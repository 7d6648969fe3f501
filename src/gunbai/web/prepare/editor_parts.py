"""What the editors of encounters, adventures and kept things all have."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from nicegui import ui

from gunbai.core.game import Game
from gunbai.locale import current_language, language, translator
from gunbai.table.library import Outdated, Shelf
from gunbai.web.background_work import Errand
from gunbai.web.frame import address_of
from gunbai.web.home import start_game
from gunbai.web.notices import complain, telling_of_bad_input
from gunbai.web.panel import Content, Tag, button, icon, symbol_button, tag
from gunbai.web.prepare import controls
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.downloads import open_downloads
from gunbai.web.prepare.draft import Draft, title_of
from gunbai.web.prepare.forecast_panel import ForecastPanel
from gunbai.web.prepare.form import STYLE as FORM_STYLE
from gunbai.web.prepare.paths import path_of, path_to
from gunbai.web.prepare.references import users_of
from gunbai.web.prepare.review import Appraisal
from gunbai.web.prepare.shapes import Text
from gunbai.web.site import site

_ = translator("web")

SomeBench = TypeVar("SomeBench", bound=Bench[Appraisal])
STYLES = (FORM_STYLE, Path(__file__).parent / "prepare.css")
AFTER_TYPING = 0.04  # seconds: keystrokes that come faster are drawn together


def live_bench(kind: type[SomeBench], draft: Draft, paint: Callable[[SomeBench], None]) -> SomeBench:
    """The present page's, which `paint` draws again after any change."""
    errand, spoken = Errand(), current_language()

    async def paint_soon() -> None:
        await asyncio.sleep(AFTER_TYPING)
        with language(spoken):  # the change may have come from another tab
            bench.current()
            paint(bench)

    bench = kind(draft, site().drafts.library, lambda: errand.start(paint_soon()))
    draft.watchers.append(bench.refresh)
    ui.context.client.on_delete(lambda: draft.watchers.remove(bench.refresh))
    return bench


def begin(game: Game, data: dict[str, Any], notes: str = "", original: str = "") -> None:
    """Save a new encounter or adventure, and go to it."""
    with telling_of_bad_input():
        draft = site().drafts.create(game, data, notes, original)
        ui.navigate.to(path_to(draft.shelf, game.key, draft.id))


def saved_note(draft: Draft) -> Tag:
    saved = None if draft.unsaved else tag("span.saved", " · ", _("Saved as you type"))
    return tag("p.faint.small", draft.game.title(), saved)


def unsaved_warning(draft: Draft) -> Tag | None:
    if draft.unsaved is None:
        return None
    way_out: Tag | str = _("What you type is held, and will be saved once it can be. Leave gunbai running.")
    if isinstance(draft.unsaved, Outdated):
        is_adventure = draft.shelf is Shelf.ADVENTURES
        way_out = button(
            _("Save this as a new adventure") if is_adventure else _("Save this as a new encounter"),
            lambda: begin(draft.game, draft.data, draft.notes),
        )
    content = [tag("strong", _("Not saved.")), tag("span", str(draft.unsaved)), tag("span", way_out)]
    return tag(".card.cluster.unsaved", content, role="alert", key="unsaved")


def undo_buttons(draft: Draft) -> list[Tag]:
    return [
        symbol_button("undo", _("Undo"), draft.undo, disabled=not draft.can_undo),
        symbol_button("redo", _("Redo"), draft.redo, disabled=not draft.can_redo),
    ]


def used_in(draft: Draft) -> Tag | None:
    """The way back to the adventures that a party or an encounter is part of."""
    users = {one.name: one for one in users_of(site().drafts.library, draft.shelf, draft.game.key, draft.id)}
    links = [tag("a", title_of(one.data), href=address_of(path_of(one))) for one in users.values()]
    is_party = draft.shelf is Shelf.PARTIES
    words = _("Changes here reach these adventures:") if is_party else _("All but its party is used in:")
    return tag("p.used-in.faint.small", words, links) if links else None


def naming(bench: Bench[Appraisal], untitled: str, *more: Content) -> Tag:
    title = bench.binding("title")
    named = controls.text_box(Text(), title.value, untitled, title.type, aria_label=_("Title"))
    return tag(".naming", named, saved_note(bench.draft), more)


def notes_card(draft: Draft) -> Tag:
    notes = controls.text_box(
        Text(long=True),
        draft.notes,
        _("For your eyes only. The YAML file has them as comments."),
        lambda text: draft.write_notes(text or ""),
        aria_label=_("Notes"),
        rows=3,
    )
    return tag("section.card.form", tag("h2", _("Notes")), notes)


def desk_tools(bench: Bench[Appraisal], forecast_panel: ForecastPanel, starting: str) -> list[Tag]:
    start = [icon("play_arrow"), tag("span.roomy", starting)]
    return [
        *undo_buttons(bench.draft),
        symbol_button("download", _("Download or export"), partial(open_downloads, bench, forecast_panel)),
        tag("button.button.primary", start, aria_label=starting, on_click=partial(_start, bench)),
    ]


def _start(bench: Bench[Appraisal]) -> None:
    review = bench.current()
    if review.problems:
        complain(review.problems[0].message)
        bench.go_to(review.problems[0].place)
    else:
        with telling_of_bad_input():
            start_game(review.to_play())
