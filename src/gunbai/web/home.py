"""The first page: the games in progress, and the ways to start another."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from gunbai.core.game import Encounter
from gunbai.locale import translator
from gunbai.table.chronicle import round_title
from gunbai.table.views import Listing
from gunbai.web.dialogs import ask_for_name, ask_to_delete
from gunbai.web.example_picker import example_picker
from gunbai.web.frame import address_of, frame, heading
from gunbai.web.library_picker import library_picker
from gunbai.web.links import play_path
from gunbai.web.panel import Panel, Tag, symbol_button, tag
from gunbai.web.site import site

_ = translator("web")


def start_game(encounter: Encounter) -> None:
    """Save a new game, and go to it."""
    ui.navigate.to(play_path(site().store.start(encounter).id))


def home_page() -> None:
    frame(_("Games"), "/")
    with ui.element().classes("page"):
        _listed(_("Games in progress"), over=False)
        with ui.element("section").classes("stack"):
            heading(_("Start a fight"))
            library_picker(start_game)
            example_picker(start_game)
            ui.link(_("Or prepare an encounter of your own"), "/prepare")
        _listed(_("Between fights"), over=True)


def _listed(title: str, *, over: bool) -> None:
    def games() -> list[Listing]:
        return [game for game in site().store.games() if game.over == over]

    def draw() -> None:
        rows = [_row(game, draw) for game in games()]
        panel.draw(tag("section.stack", tag("h2", title), tag("ul.games.card", rows)))

    if games():
        panel = Panel()
        draw()


def _row(game: Listing, redraw: Callable[[], None]) -> Tag:
    link = tag(
        "a.grow",
        tag("strong.clip", game.title),
        tag("span.faint.small", f"{game.game} · {round_title(game.round)} · {game.played:%Y-%m-%d %H:%M}"),
        href=address_of(play_path(game.id)),
    )
    label = _("Delete {title}").format(title=game.title)
    renaming = _("Rename {title}").format(title=game.title)
    return tag(
        "li",
        link,
        symbol_button("edit", renaming, partial(_ask_name, game, renaming, redraw)),
        symbol_button("delete_outline", label, partial(_ask, game, label)),
        key=game.id,
    )


def _ask_name(game: Listing, title: str, redraw: Callable[[], None]) -> None:
    def rename(typed: str) -> None:
        site().store.rename(game.id, typed)
        redraw()

    note = _("Left empty, it goes by the title of its present fight.")
    ask_for_name(title, _("Name of the game"), game.title, note, rename)


def _ask(game: Listing, title: str) -> None:
    def delete() -> None:
        site().store.delete(game.id)
        site().changed(game.id)
        ui.navigate.reload()

    ask_to_delete(title, _("Its log and its players' link go with it. This cannot be undone."), delete)
