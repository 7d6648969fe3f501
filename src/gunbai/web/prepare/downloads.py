"""Taking an encounter elsewhere: as YAML, as a report, or as pieces for an online table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from nicegui import ui

from gunbai.analysis.html_report import html_report
from gunbai.core.game import Encounter
from gunbai.files.ccfolia import ccfolia_pieces, room_settings
from gunbai.files.pieces import unseen_or_due
from gunbai.files.udonarium import udonarium_zip
from gunbai.locale import translator
from gunbai.table.library import Shelf
from gunbai.web.background_work import in_background
from gunbai.web.clipboard import copy
from gunbai.web.dialogs import dialog
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Content, Panel, button, tag
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.controls import checkbox
from gunbai.web.prepare.files import encounter_text, file_name
from gunbai.web.prepare.forecast_panel import ForecastPanel, full_forecaster
from gunbai.web.prepare.review import Appraisal

_ = translator("web")


def download(content: str | bytes, title: str, suffix: str) -> None:
    ui.download.content(content, file_name(title, suffix), "application/octet-stream")


def open_downloads(bench: Bench[Appraisal], forecast_panel: ForecastPanel) -> None:
    draft, review = bench.draft, bench.current()

    def save_yaml() -> None:
        download(encounter_text(review.file_data(), draft.notes), draft.title, ".yaml")

    async def save_report(encounter: Encounter) -> None:
        play, played = full_forecaster(encounter), forecast_panel.finished
        if played is None:
            ui.notify(_("The download starts when the forecast is finished."))

        def write(stop: Callable[[], bool]) -> str:
            return html_report(replace(played, encounter=encounter) if played else play(stop))

        with telling_of_bad_input():
            download(await in_background(write), draft.title, ".html")

    def draw(reveal: bool) -> None:
        label = _("Adventure (YAML)") if draft.shelf is Shelf.ADVENTURES else _("Encounter (YAML)")
        files = [button(label, save_yaml, "primary", "download")]
        if draft.original:
            files.append(
                button(
                    _("The file as it was opened"),
                    partial(download, draft.original, draft.title, ".original.yaml"),
                )
            )
        if review.encounter is None:
            rest: Content = tag(
                "p.faint", _("The forecast and the pieces can be exported once the mistakes are mended.")
            )
        else:
            files.append(button(_("Forecast (HTML)"), partial(save_report, review.encounter), "", "download"))
            rest = (
                [
                    tag("h3", _("Pieces for an online table")),
                    checkbox(_("Include foes’ true names and numbers"), reveal, draw),
                    _pieces(review.encounter, reveal),
                ]
                if draft.shelf is Shelf.ENCOUNTERS
                else tag("p.faint.small", _("Each fight’s pieces are exported from its encounter."))
            )
        panel.draw(
            tag(".cluster", files),
            tag("p.faint.small", _("The command line reads the YAML file, and so does this page.")),
            rest,
        )

    with dialog(_("Download or export")):
        panel = Panel().classes("stack downloads")
        draw(False)


def _pieces(encounter: Encounter, reveal: bool) -> Content:
    def save_zip() -> None:
        download(udonarium_zip(encounter, reveal=reveal), encounter.title, ".zip")

    pieces = ccfolia_pieces(encounter, reveal=reveal)
    return [
        tag(".cluster", button(_("Udonarium (zip)"), save_zip, "", "download")),
        tag(
            "p.faint.small",
            _("Foes who are hiding or yet to arrive have pieces only with their true names and numbers."),
        )
        if not reveal and unseen_or_due(encounter.game, encounter.opening)
        else None,
        tag("p.faint.small", _("For CCFOLIA, copy a piece and paste it on the board:")),
        tag(
            ".cluster",
            [button(name, partial(copy, text), "", "content_copy") for name, text in pieces.items()],
        ),
        [tag("p.faint.small", setting) for setting in room_settings(encounter)],
    ]
