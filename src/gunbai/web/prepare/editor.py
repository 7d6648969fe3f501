"""The page on which one encounter is prepared."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from nicegui import ui

from gunbai.errors import BadInput
from gunbai.locale import current_language, language, translator
from gunbai.schema.encounter import SIDES
from gunbai.web.frame import complain, frame, problem_page, telling_of_bad_input
from gunbai.web.home import start_game
from gunbai.web.panel import Panel, Tag, icon, symbol_button, tag
from gunbai.web.patience import Errand
from gunbai.web.prepare import controls
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.downloads import open_downloads
from gunbai.web.prepare.form import STYLE as FORM_STYLE
from gunbai.web.prepare.form import Form
from gunbai.web.prepare.outlook import Outlook
from gunbai.web.prepare.shapes import Text
from gunbai.web.prepare.sides import side_card
from gunbai.web.prepare.spot import Spot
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
    errand, spoken = Errand(), current_language()

    def paint() -> None:
        bench.current()
        forms.draw(forms_page(bench))
        tools.draw(_tools(bench, outlook))
        outlook.follow()

    async def paint_soon() -> None:
        await asyncio.sleep(AFTER_TYPING)
        with language(spoken):  # the change may have come from another tab
            paint()

    bench = Bench(draft, site().drafts.library, lambda: errand.start(paint_soon()))
    with frame(draft.title, SECTION, *STYLES):
        tools = Panel().classes("cluster desk-tools")
    with ui.element().classes("workbench"):
        forms = Panel().classes("forms")
        outlook = Outlook(bench)
    draft.watchers.append(bench.refresh)
    ui.context.client.on_delete(lambda: draft.watchers.remove(bench.refresh))
    paint()


def forms_page(bench: Bench) -> list[Tag]:
    form, draft, title = Form(bench), bench.draft, bench.spot("title")
    named = controls.text_box(Text(), title.value, _("Untitled encounter"), title.type, aria_label=_("Title"))
    about = _("{game} · Saved as you type").format(game=draft.game.title())
    heading = tag(".naming", named, tag("p.faint.small", about), form.problems(("title",)))
    sides = [side_card(bench, form, side) for side in SIDES]
    settings = form.group(
        bench.forms.encounter, Spot(draft, (), draft.data), without=["game", "title", *SIDES]
    )
    write = _saving(draft.write_notes)
    notes = controls.text_box(
        Text(long=True),
        draft.notes,
        _("For your eyes only. The YAML file has them as comments."),
        lambda text: write(text or ""),
        aria_label=_("Notes"),
        rows=3,
    )
    return [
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


def _tools(bench: Bench, outlook: Outlook) -> list[Tag]:
    draft = bench.draft
    start = [icon("play_arrow"), tag("span.roomy", _("Start the fight"))]
    return [
        symbol_button("undo", _("Undo"), _saving(draft.undo), disabled=not draft.can_undo),
        symbol_button("redo", _("Redo"), _saving(draft.redo), disabled=not draft.can_redo),
        symbol_button("download", _("Download or export"), partial(open_downloads, bench, outlook)),
        tag("button.button.primary", start, aria_label=_("Start the fight"), on_click=partial(_start, bench)),
    ]


def _saving(change: Callable[..., None]) -> Callable[..., None]:
    return telling_of_bad_input()(change)


def _start(bench: Bench) -> None:
    review = bench.current()
    if review.problems:
        complain(review.problems[0].message)
        bench.go_to(review.problems[0].place)
    else:
        with telling_of_bad_input():
            start_game(review.to_play())
