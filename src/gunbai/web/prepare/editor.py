"""The page on which one encounter is prepared."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from nicegui import ui

from gunbai.core.game import Game
from gunbai.errors import BadInput
from gunbai.locale import current_language, language, translator
from gunbai.schema.encounter import SIDES
from gunbai.table.library import Outdated
from gunbai.web.background_work import Errand
from gunbai.web.frame import complain, frame, problem_page, telling_of_bad_input
from gunbai.web.home import start_game
from gunbai.web.panel import Panel, Tag, button, icon, symbol_button, tag
from gunbai.web.prepare import controls
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.downloads import open_downloads
from gunbai.web.prepare.draft import Draft
from gunbai.web.prepare.forecast_panel import ForecastPanel
from gunbai.web.prepare.form import STYLE as FORM_STYLE
from gunbai.web.prepare.form import Form
from gunbai.web.prepare.shapes import Text
from gunbai.web.prepare.sides import side_card
from gunbai.web.site import site

_ = translator("web")

SECTION = "/prepare"
STYLES = (FORM_STYLE, Path(__file__).parent / "prepare.css")
AFTER_TYPING = 0.04  # seconds: keystrokes that come faster are drawn together


@ui.page(SECTION + "/{id}")
def editor(id: str) -> None:
    try:
        draft = site().drafts.open(id)
    except BadInput as error:
        problem_page(str(error), SECTION)
        return

    def paint(bench: Bench) -> None:
        forms.draw(forms_page(bench))
        tools.draw(_tools(bench, forecast_panel))
        forecast_panel.follow()

    bench = live_bench(draft, paint)
    with frame(draft.title, SECTION, *STYLES):
        tools = Panel().classes("cluster desk-tools")
    with ui.element().classes("workbench"):
        forms = Panel().classes("forms")
        forecast_panel = ForecastPanel(bench)
    paint(bench)


def live_bench(draft: Draft, paint: Callable[[Bench], None]) -> Bench:
    """The present page's, which `paint` draws again after any change."""
    errand, spoken = Errand(), current_language()

    async def paint_soon() -> None:
        await asyncio.sleep(AFTER_TYPING)
        with language(spoken):  # the change may have come from another tab
            bench.current()
            paint(bench)

    bench = Bench(draft, site().drafts.library, lambda: errand.start(paint_soon()))
    draft.watchers.append(bench.refresh)
    ui.context.client.on_delete(lambda: draft.watchers.remove(bench.refresh))
    return bench


def begin(game: Game, data: dict[str, Any], notes: str = "", original: str = "") -> None:
    """Save a new encounter, and go to it."""
    with telling_of_bad_input():
        ui.navigate.to(f"{SECTION}/{site().drafts.create(game, data, notes, original).id}")


def saved_note(draft: Draft) -> Tag:
    saved = None if draft.unsaved else tag("span.saved", " · ", _("Saved as you type"))
    return tag("p.faint.small", draft.game.title(), saved)


def unsaved_warning(draft: Draft) -> Tag | None:
    if draft.unsaved is None:
        return None
    way_out: Tag | str = _("What you type is held, and will be saved once it can be. Leave gunbai running.")
    if isinstance(draft.unsaved, Outdated):
        way_out = button(
            _("Save this as a new encounter"), lambda: begin(draft.game, draft.data, draft.notes)
        )
    content = [tag("strong", _("Not saved.")), tag("span", str(draft.unsaved)), tag("span", way_out)]
    return tag(".card.cluster.unsaved", content, role="alert", key="unsaved")


def undo_buttons(draft: Draft) -> list[Tag]:
    return [
        symbol_button("undo", _("Undo"), draft.undo, disabled=not draft.can_undo),
        symbol_button("redo", _("Redo"), draft.redo, disabled=not draft.can_redo),
    ]


def forms_page(bench: Bench) -> list[Tag]:
    form, draft, title = Form(bench), bench.draft, bench.binding("title")
    named = controls.text_box(Text(), title.value, _("Untitled encounter"), title.type, aria_label=_("Title"))
    heading = tag(".naming", named, saved_note(draft), form.problems(("title",)))
    sides = [side_card(bench, form, side) for side in SIDES]
    settings = form.group(
        bench.forms.encounter, Binding(draft, (), draft.data), without=["game", "title", *SIDES]
    )
    notes = controls.text_box(
        Text(long=True),
        draft.notes,
        _("For your eyes only. The YAML file has them as comments."),
        lambda text: draft.write_notes(text or ""),
        aria_label=_("Notes"),
        rows=3,
    )
    return [
        tag(".warnings", unsaved_warning(draft)),
        heading,
        *sides,
        tag(
            "section.card.form",
            tag("h2", _("Settings")),
            settings,
            form.problems(()),
            aria_label=_("Settings"),
        ),
        tag("section.card.form", tag("h2", _("Notes")), notes),
    ]


def _tools(bench: Bench, forecast_panel: ForecastPanel) -> list[Tag]:
    start = [icon("play_arrow"), tag("span.roomy", _("Start the fight"))]
    return [
        *undo_buttons(bench.draft),
        symbol_button("download", _("Download or export"), partial(open_downloads, bench, forecast_panel)),
        tag("button.button.primary", start, aria_label=_("Start the fight"), on_click=partial(_start, bench)),
    ]


def _start(bench: Bench) -> None:
    review = bench.current()
    if review.problems:
        complain(review.problems[0].message)
        bench.go_to(review.problems[0].place)
    else:
        with telling_of_bad_input():
            start_game(review.to_play())
