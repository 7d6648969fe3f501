"""The page on which an adventure is put together from the library's party and encounters."""

from typing import Any

from nicegui import ui

from gunbai.analysis.adventure_forecast import AdventureForecast
from gunbai.locale import N_, listed, translator
from gunbai.schema.adventure import BETWEEN, THRIFTS, TURNING_POINTS, AdventureModel
from gunbai.schema.words import Vocabulary
from gunbai.table.library import Shelf
from gunbai.web.frame import frame
from gunbai.web.panel import Content, Panel, Tag, tag
from gunbai.web.prepare import controls
from gunbai.web.prepare.adventure_party import party_card
from gunbai.web.prepare.adventure_review import AdventureReview
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.editor_parts import (
    STYLES,
    desk_tools,
    live_bench,
    naming,
    notes_card,
    unsaved_warning,
)
from gunbai.web.prepare.forecast_panel import ForecastPanel
from gunbai.web.prepare.paths import SECTION
from gunbai.web.prepare.references import References, write_back
from gunbai.web.prepare.scenes import scenes_card
from gunbai.web.site import site

_ = translator("web")

LOOK_AGAIN = 1.5  # seconds between looks at the party and the encounters, which other pages edit
SETTINGS: dict[str, tuple[str, Vocabulary[Any]]] = {
    "between": (N_("After each fight"), BETWEEN),
    "magic": (N_("The party spends magic"), THRIFTS),
    "turns_back": (N_("The party turns back"), TURNING_POINTS),
}


class AdventureBench(Bench[AdventureReview]):
    def reviewed(self) -> AdventureReview:
        return AdventureReview(self.library, self.draft.game, self.draft.data)

    def is_behind(self) -> bool:
        now = References(self.library, self.draft.game, self.draft.data)
        return super().is_behind() or now.as_one_file() != self.review.file_data()

    def adopt(self, written: dict[str, Any]) -> None:
        if revised := write_back(site().drafts, self.draft, written):
            message = _("Changed in the library: {names}. To undo that, open it.")
            ui.notify(message.format(names=listed(revised)), multi_line=True, classes="notice")
        self.refresh()


def adventure_editor(id: str) -> None:
    draft = site().drafts.open(id, Shelf.ADVENTURES)

    def draw_forms() -> None:
        forms.draw(_page(bench, forecast_panel))

    def paint(bench: AdventureBench) -> None:
        tools.draw(desk_tools(bench, forecast_panel, _("Start the adventure")))
        forecast_panel.follow()

    def look_again() -> None:
        if bench.is_behind():
            bench.refresh()

    bench = live_bench(AdventureBench, draft, paint)
    with frame(draft.title, SECTION, *STYLES):
        tools = Panel().classes("cluster desk-tools")
    with ui.element().classes("workbench"):
        forms = Panel().classes("forms")
        forecast_panel = ForecastPanel(bench, draw_forms)
    ui.timer(LOOK_AGAIN, look_again)
    paint(bench)


def _page(bench: AdventureBench, forecast_panel: ForecastPanel) -> Content:
    forecast = forecast_panel.latest
    settings = tag(".fields", [_setting(bench, key) for key in SETTINGS])
    return [
        tag(".warnings", unsaved_warning(bench.draft)),
        naming(bench, _("Untitled adventure")),
        party_card(bench),
        scenes_card(
            bench, forecast if isinstance(forecast, AdventureForecast) else None, forecast_panel.is_stale
        ),
        tag("section.card.form", tag("h2", _("Settings")), settings, aria_label=_("Settings")),
        notes_card(bench.draft),
    ]


def _setting(bench: AdventureBench, key: str) -> Tag:
    (label, words), binding = SETTINGS[key], bench.binding(key)
    usual = bench.forms.labels(words)[AdventureModel.model_fields[key].default]
    select = controls.word_select(bench.forms, words, binding.value, f"({usual})", binding.set, id=binding.id)
    return tag(".cell.word", tag("label", _(label), **{"for": binding.id}), select)
