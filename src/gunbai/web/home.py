"""The first page: the games in progress, and the ways to start another."""

from functools import partial

from nicegui import ui

from gunbai.core.game import Encounter
from gunbai.locale import translator
from gunbai.table.views import Listing
from gunbai.web.frame import address_of, ask_to_delete, frame, heading
from gunbai.web.panel import Panel, Tag, symbol_button, tag
from gunbai.web.picker import encounter_picker
from gunbai.web.prepared import prepared_picker
from gunbai.web.site import play_path, site

_ = translator("web")


def start_game(encounter: Encounter) -> None:
    """Save a new game, and go to it."""
    ui.navigate.to(play_path(site().store.start(encounter).id))


@ui.page("/")
def home() -> None:
    frame(_("Games"), "/")
    games = site().store.games()
    with ui.element().classes("page"):
        _listed(_("Games in progress"), [game for game in games if not game.over])
        with ui.element("section").classes("stack"):
            heading(_("Start a fight"))
            prepared_picker(start_game)
            encounter_picker(start_game)
            ui.link(_("Or prepare an encounter of your own"), "/prepare")
        _listed(_("Between fights"), [game for game in games if game.over])


def _listed(title: str, games: list[Listing]) -> None:
    if games:
        Panel(tag("section.stack", tag("h2", title), tag("ul.games.card", map(_row, games))))


def _row(game: Listing) -> Tag:
    progress = _("Round {number}").format(number=game.round) if game.round else _("Before round 1")
    link = tag(
        "a.grow",
        tag("strong.clip", game.title),
        tag("span.faint.small", f"{game.game} · {progress} · {game.played:%Y-%m-%d %H:%M}"),
        href=address_of(play_path(game.id)),
    )
    label = _("Delete {title}").format(title=game.title)
    return tag("li", link, symbol_button("delete_outline", label, partial(_ask, game, label)))


def _ask(game: Listing, title: str) -> None:
    def delete() -> None:
        site().store.delete(game.id)
        site().changed(game.id)
        ui.navigate.reload()

    ask_to_delete(title, _("Its log and its players' link go with it. This cannot be undone."), delete)
