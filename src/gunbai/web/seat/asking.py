"""Asking the GM for a character."""

from collections.abc import Callable
from functools import partial

from gunbai.locale import translator
from gunbai.table.player import Player
from gunbai.table.seat_views import SeatView, Vacancy
from gunbai.table.seating import LONGEST_NICKNAME
from gunbai.web.panel import Content, Tag, button, tag

_ = translator("web")


class Asking:
    """`act` makes a change for the player, and shows it on every page."""

    def __init__(self, player: Player, act: Callable[[Callable[[], object]], None]) -> None:
        self._player = player
        self._act = act
        self._nickname: str | None = None
        self.has_given_up = False

    def _type(self, nickname: object) -> None:
        self._nickname = str(nickname)[:LONGEST_NICKNAME]

    def _ask(self, seat: SeatView, character: str) -> None:
        nickname = seat.nickname if self._nickname is None else self._nickname
        self.has_given_up = False
        self._act(partial(self._player.ask_for, character, nickname))

    def _give_up(self) -> None:
        self.has_given_up = True
        self._act(self._player.stop_asking)

    def drawing(self, seat: SeatView) -> Content:
        def vacancy_button(one: Vacancy) -> Tag:
            taken = tag("span.tag", _("has a player")) if one.taken else None
            return tag("button.button.big", one.name, taken, on_click=partial(self._ask, seat, one.name))

        if seat.asked_for:
            waiting = _("You have asked for {name}. Waiting for the GM to let you in.")
            stop = button(_("Never mind"), self._give_up)
            return tag(".cluster", tag("p.grow.waiting", waiting.format(name=seat.asked_for)), stop)
        name = tag(
            "input.field",
            value=seat.nickname if self._nickname is None else self._nickname,
            maxlength=LONGEST_NICKNAME,
            autocomplete="nickname",
            on_input=self._type,
        )
        return [
            tag("label.stack.close", tag("h3", _("Your name, for the GM")), name),
            tag("h3", _("Whom will you play?")),
            tag(".vacancies", map(vacancy_button, seat.vacancies)),
        ]
