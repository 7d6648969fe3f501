"""The players' page. It is drawn from `PlayersView` alone, and has nothing that tells the server anything."""

from nicegui import ui
from starlette.responses import PlainTextResponse, Response

from gunbai.core.combatant import Side
from gunbai.locale import translator
from gunbai.table import NoSuchGame
from gunbai.table.views import Lore, PlayersView
from gunbai.web.board import STYLE
from gunbai.web.board.cards import SIDE_NAMES, card_face, marks_of, numbers_list, states
from gunbai.web.board.field import field_drawing
from gunbai.web.board.log import LogView
from gunbai.web.frame import frame
from gunbai.web.guard import PLAYERS_PAGE
from gunbai.web.panel import Panel, Tag, icon, tag
from gunbai.web.site import site

_ = translator("web")


@ui.page(PLAYERS_PAGE)
def players_page(log: bool = False) -> Response | None:
    table = site().store.watched(ui.context.client.request.scope["root_path"].rpartition("/")[2])
    if table is None:
        raise NoSuchGame
    if log:
        return PlainTextResponse(
            table.log_text(), headers={"Content-Disposition": "attachment; filename=log.txt"}
        )
    with frame(table.game.title(), None, STYLE):
        status = Panel().classes("grow")
        save = _("Download the log")
        Panel(
            tag(
                "a.button.quiet",
                icon("download"),
                href="?log=1",
                download="log.txt",
                title=save,
                aria_label=save,
            )
        )
    with ui.element().classes("watching"):
        notice = Panel().classes("call").props("role=status")
        party = Panel().classes("side")
        with ui.element().classes("card story"):
            story = LogView()
        field = Panel().classes("card ground")
        enemies = Panel().classes("side foes")
        lore = Panel().classes("lore stack")

    def refresh() -> None:
        view = table.players_view()
        status.draw(
            tag("h1.round-number", _("Round {number}").format(number=view.round) if view.round else "")
        )
        notice.draw(tag("p", view.notice) if view.notice else None)
        party.draw(_side(view, Side.PARTY))
        enemies.draw(_side(view, Side.ENEMIES))
        story.show(view.log, view.earlier)
        field.draw(field_drawing(view.field, view.cards))
        lore.draw(tag("h3", _("What the party knows")) if view.lore else None, map(_lore, view.lore))

    refresh()
    site().watch(table, refresh)
    return None


def _side(view: PlayersView, side: Side) -> Tag:
    marks = marks_of(view.cards)
    cards = [
        tag(f"li.combatant.{states(card)}", card_face(card, marks[card.who]))
        for card in view.cards
        if card.side is side
    ]
    return tag("ul", cards, aria_label=_(SIDE_NAMES[side]))


def _lore(lore: Lore) -> Tag:
    return tag("details.card", tag("summary", lore.name), numbers_list(lore.numbers))
