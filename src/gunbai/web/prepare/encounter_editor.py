"""The page on which one encounter is prepared."""

from nicegui import ui

from gunbai.locale import translator
from gunbai.schema.encounter import SIDES
from gunbai.web.frame import frame
from gunbai.web.panel import Content, Panel, Tag, tag
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.editor_parts import (
    STYLES,
    desk_tools,
    live_bench,
    naming,
    notes_card,
    unsaved_warning,
    used_in,
)
from gunbai.web.prepare.forecast_panel import ForecastPanel
from gunbai.web.prepare.form import Form
from gunbai.web.prepare.paths import SECTION
from gunbai.web.prepare.sides import side_card
from gunbai.web.site import site

_ = translator("web")


def encounter_editor(id: str) -> None:
    draft = site().drafts.open(id)

    def paint(bench: EncounterBench) -> None:
        forms.draw(forms_page(bench, adventures))
        tools.draw(desk_tools(bench, forecast_panel, _("Start the fight")))
        forecast_panel.follow()

    adventures = used_in(draft)
    bench = live_bench(EncounterBench, draft, paint)
    with frame(draft.title, SECTION, *STYLES):
        tools = Panel().classes("cluster desk-tools")
    with ui.element().classes("workbench"):
        forms = Panel().classes("forms")
        forecast_panel = ForecastPanel(bench)
    paint(bench)


def forms_page(bench: EncounterBench, under_title: Content = None) -> list[Tag]:
    form, draft = Form(bench), bench.draft
    heading = naming(bench, _("Untitled encounter"), under_title, form.problems(("title",)))
    sides = [side_card(bench, form, side) for side in SIDES]
    settings = form.group(
        bench.forms.encounter, Binding(draft, (), draft.data), without=["game", "title", *SIDES]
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
        notes_card(draft),
    ]
