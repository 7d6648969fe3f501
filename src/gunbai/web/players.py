"""The players' page. It is drawn from a `SeatView` alone, and tells the game nothing but through `Player`."""

import secrets
from functools import lru_cache
from pathlib import Path

from nicegui import ui
from starlette.responses import PlainTextResponse, Response

from gunbai.core.combatant import Side
from gunbai.locale import current_language, translator
from gunbai.table import NoSuchGame, Table
from gunbai.table.chronicle import round_title
from gunbai.table.player import Player
from gunbai.table.views import Card, Lore, PlayersView
from gunbai.web.board import STYLE
from gunbai.web.board.cards import SIDE_NAMES, card_face, marks_of, numbers_list, states
from gunbai.web.board.field import Hands, field_drawing
from gunbai.web.board.log import LogView
from gunbai.web.choosing import STYLE as CHOOSING_STYLE
from gunbai.web.frame import frame
from gunbai.web.guard import COOKIE_SECONDS
from gunbai.web.manual import players_manual
from gunbai.web.panel import Panel, Tag, icon, tag
from gunbai.web.seat.dock import Dock
from gunbai.web.site import site

_ = translator("web")


PLAYER_COOKIE = "gunbai-player"
SEAT_STYLE = Path(__file__).parent / "seat" / "seat.css"


def players_page(log: bool, manual: bool) -> Response:
    client = ui.context.client
    root = client.request.scope["root_path"]
    table = site().store.watched(root.rpartition("/")[2])
    if table is None:
        raise NoSuchGame
    if manual:
        return players_manual()
    if log:
        return PlainTextResponse(
            table.log_text(), headers={"Content-Disposition": "attachment; filename=log.txt"}
        )
    secret = client.request.cookies.get(PLAYER_COOKIE) or secrets.token_urlsafe(24)
    PlayersPage(table, table.player(secret))
    response = client.build_response(client.request)
    # Set by the server, since Safari forgets within a week a cookie that a script has set.
    response.set_cookie(
        PLAYER_COOKIE,
        secret,
        max_age=COOKIE_SECONDS,
        path=f"{root}/",
        secure=site().players_port.address.public == f"https://{client.request.headers.get('host')}",
        httponly=True,
        samesite="lax",
    )
    return response


class PlayersPage:
    def __init__(self, table: Table, player: Player) -> None:
        self._player = player
        with frame(table.game.title(), None, STYLE, CHOOSING_STYLE, SEAT_STYLE):
            self._status = Panel().classes("grow")
            save = _("Download the log")
            link = {"href": "?log=1", "download": "log.txt", "title": save, "aria_label": save}
            Panel(tag("a.button.quiet", icon("download"), **link))
        with ui.element().classes("at-table"):
            with ui.element().classes("board"), ui.element().classes("watching"):
                self._notice = Panel().classes("call").props("role=status")
                self._party = Panel().classes("side friends")
                with ui.element().classes("card story"):
                    self._story = LogView()
                self._field = Panel().classes("card ground")
                self._enemies = Panel().classes("side foes")
                self._lore = Panel().classes("lore stack")
            self._dock = Dock(table.id, player, self._paint_field)
        self._field_shown: object = None
        self._shown: PlayersView | None = None
        self._refresh()
        site().watch(table, self._refresh)

    def _refresh(self) -> None:
        seat = self._player.view()
        view, before = seat.table, self._shown
        self._shown = view
        self._dock.show(seat)
        if view == before:
            return
        number = round_title(view.round) if view.round else ""
        self._status.draw(tag("h1.round-number", number))
        self._notice.draw(tag("p", view.notice) if view.notice else None)
        self._party.draw(_side(view.cards, Side.PARTY, current_language()))
        self._enemies.draw(_side(view.cards, Side.ENEMIES, current_language()))
        self._story.show(view.log, view.earlier)
        self._lore.draw(tag("h3", _("What the party knows")) if view.lore else None, map(_lore, view.lore))

    def _paint_field(self, view: PlayersView, hands: Hands | None) -> None:
        if (shown := (view.field, view.cards, hands)) != self._field_shown:
            self._field_shown = shown
            self._field.draw(field_drawing(view.field, view.cards, hands))


@lru_cache(maxsize=4)  # every page asks for the same
def _side(everyone: tuple[Card, ...], side: Side, _language: str) -> Tag:
    marks = marks_of(everyone)
    cards = [
        tag(f"li.combatant.{states(card)}", card_face(card, marks[card.who]))
        for card in everyone
        if card.side is side
    ]
    return tag("ul", cards, aria_label=_(SIDE_NAMES[side]))


def _lore(lore: Lore) -> Tag:
    return tag("details.card", tag("summary", lore.name), numbers_list(lore.numbers))
