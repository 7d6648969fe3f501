"""The foot of the players' page, where the thumb is: the player's character, and whatever it is asked."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from gunbai.core.combatant import Side
from gunbai.core.table_contract.shown import Offer
from gunbai.errors import BadInput
from gunbai.locale import listed, translator
from gunbai.table.player import Player
from gunbai.table.seat_views import Character, Choosing, Declared, Rolling, SeatView, Turn
from gunbai.table.views import Card, PlayersView
from gunbai.web.board.cards import card_face, marks_of, numbers_list
from gunbai.web.board.field import Hands
from gunbai.web.choosing.rolling import action_so_far, dice_entry
from gunbai.web.panel import Content, Panel, Tag, button, icon, tag, toggle
from gunbai.web.seat.asking import Asking
from gunbai.web.seat.hand import Hand
from gunbai.web.site import site

_ = translator("web")


class Dock:
    """It also paints the field, on which the player picks targets and places."""

    def __init__(
        self, game: int, player: Player, paint_field: Callable[[PlayersView, Hands | None], None]
    ) -> None:
        self._game, self._player, self._paint_field = game, player, paint_field
        with ui.element("section").classes("dock"):
            self._head = Panel().classes("own")
            self._panel = Panel().classes("turn")
            self._others = Panel().classes("others").props("role=status")
        self._asking = Asking(player, self._act)
        self._hands: dict[str, Hand] = {}
        self._seat: SeatView | None = None
        self._shown = ""  # the name of the character in front
        self._ticket: object = None
        self._tickets = 0  # how many it has shown, which tells a drawing from one that only looks the same
        self._answered: object = None
        self._rolled: tuple[str, tuple[int, ...]] | None = None
        self._note = ""
        self._is_open = False  # the sheet, or for one who has no seat the list of characters
        self._is_folded = False
        client = ui.context.client
        self._title = client.resolve_title()
        client.on_connect(self._note_connection)
        client.on_disconnect(self._note_connection)

    def _note_connection(self) -> None:
        self._player.set_connected(ui.context.client.has_socket_connection)
        if self._seat is not None and (self._seat.characters or self._seat.absent):
            site().changed(self._game)

    # Following the game.

    def show(self, seat: SeatView) -> None:
        before, self._seat = self._seat, seat
        if before is not None:
            self._note_changes(before, seat)
        character = self._character()
        if before is None or _tickets(before) != _tickets(seat):
            asked = [one for one in seat.characters if _is_asked(one.turn)]
            if asked and character not in asked:
                self._shown = asked[0].sheet.name
        self._follow_turn()
        self._paint()

    def _note_changes(self, before: SeatView, seat: SeatView) -> None:
        had, has = (len(one.characters) + len(one.absent) for one in (before, seat))
        if has != had:
            self._is_open, self._note = False, "" if has > had else _("The GM has taken back your seat.")
        elif before.asked_for and not seat.asked_for and not self._asking.has_given_up:
            self._note = _("The GM has declined your request.")
        if seat.table.round != before.table.round:
            self._answered = None
        if _lines(seat) < _lines(before):  # undone, or on to the next fight
            self._rolled = None

    def _character(self) -> Character | None:
        assert self._seat is not None
        own = self._seat.characters
        return next((one for one in own if one.sheet.name == self._shown), own[0] if own else None)

    def _hand(self, character: Character) -> Hand:
        if character.sheet.name not in self._hands:
            self._hands[character.sheet.name] = Hand(self._paint)
        return self._hands[character.sheet.name]

    def _question(self, character: Character, turn: Choosing) -> object:
        assert self._seat is not None
        view = self._seat.table
        return (len(view.earlier), view.round, turn.options.question, character.who)

    def _follow_turn(self) -> None:
        assert self._seat is not None
        character = self._character()
        turn = character.turn if character else None
        ticket = turn.ticket if turn else None
        if ticket is not self._ticket:
            self._ticket, self._tickets = ticket, self._tickets + 1
            if character is not None:
                self._note = ""
            if _is_asked(turn):
                self._is_open = self._is_folded = False
            if character and isinstance(turn, Choosing) and self._answered == self._question(character, turn):
                self._note = _("Your declaration no longer stands. Choose again.")
            call = _("● Your turn · {title}").format(title=self._title)  # for one who is in another tab
            ui.page_title(call if _is_asked(turn) else self._title)
        if character and isinstance(turn, Choosing):
            question = self._question(character, turn)
            self._hand(character).show(self._seat.table, character.who, turn.options, question)

    # Acting.

    def _act(self, change: Callable[[], object]) -> None:
        self._note = ""
        try:
            change()
        except BadInput as error:
            self._note = str(error)
            self._paint()
        else:
            site().changed(self._game)

    def _answer(self, turn: Turn, change: Callable[[], object]) -> None:
        """The second of two taps is dropped without a word."""
        if not turn.ticket.spent:
            self._act(change)

    def _declare(self, character: Character, turn: Choosing, offer: Offer) -> None:
        self._player.declare(turn.ticket, offer.choice)
        self._rolled = None
        self._answered = None if turn.options.is_free(offer) else self._question(character, turn)

    def _withdraw(self, turn: Declared) -> None:
        self._player.withdraw(turn.ticket)
        self._answered = None

    def _roll(self, turn: Rolling, typed: object = None) -> None:
        faces = self._player.roll(turn.ticket, None if typed is None else str(typed))
        self._rolled = (turn.roll.text, faces) if faces else None

    def _turn_to(self, name: str) -> None:
        self._shown = name
        self._follow_turn()
        self._paint()

    def _flip_open(self) -> None:
        self._is_open = not self._is_open
        self._paint()

    def _flip_fold(self) -> None:
        self._is_folded = not self._is_folded
        self._paint()

    # Drawing.

    def _paint(self) -> None:
        seat, character = self._seat, self._character()
        assert seat is not None
        turn = character.turn if character else None
        is_choosing = character is not None and isinstance(turn, Choosing)
        self._paint_field(seat.table, self._hand(character).hands() if character and is_choosing else None)
        note = tag("p.problem.note", self._note, role="alert") if self._note else None
        if character is None:
            self._head.draw()
            self._others.draw()
            self._panel.draw(note, self._unseated(seat))
            return
        self._head.draw(self._heading(seat, character))
        self._others.draw(None if _is_asked(turn) else self._waiting_for(seat.table))
        if self._is_open:
            self._panel.draw(note, self._sheet(seat, character))
        else:
            self._panel.draw(self._turn(character, note), revision=self._tickets)

    def _unseated(self, seat: SeatView) -> Content:
        absent = _("{names}: not in this fight").format(names=listed(seat.absent)) if seat.absent else ""
        if not (self._is_open or seat.asked_for):
            join = button(_("Play a character"), self._flip_open, "primary.big", "login")
            return tag("footer.invitation", tag("p.grow.faint", absent or _("You are watching.")), join)
        close = button(_("Just watch"), self._flip_open, "quiet")
        return tag(".body.stack", self._asking.drawing(seat), None if seat.asked_for else close)

    def _heading(self, seat: SeatView, character: Character) -> Content:
        def tab(one: Character) -> Tag:
            name = one.sheet.name
            label = f"● {name}" if _is_asked(one.turn) else name
            return toggle(label, one is character, partial(self._turn_to, name))

        card = _card(seat.table, character)
        mark = marks_of(seat.table.cards)[card.who]
        sheet = toggle(_("My sheet"), self._is_open, self._flip_open)
        fold = None
        if isinstance(character.turn, Choosing) and not self._is_open:
            label = _("Show the choices") if self._is_folded else _("Fold the choices away")
            symbol = "expand_less" if self._is_folded else "expand_more"
            fold = button("", self._flip_fold, "fold", symbol, title=label, aria_label=label)
        return [
            tag(".segments.wide", map(tab, seat.characters)) if len(seat.characters) > 1 else None,
            tag(".cluster", tag(".combatant.party.grow", card_face(card, mark)), sheet, fold),
        ]

    def _sheet(self, seat: SeatView, character: Character) -> Tag:
        more = tag("details", tag("summary", _("Play another character too")), self._asking.drawing(seat))
        numbers = numbers_list(character.sheet.numbers)
        return tag(".body.stack", numbers, more if seat.vacancies else None, key="sheet")

    def _turn(self, character: Character, note: Tag | None) -> Content:
        match turn := character.turn:
            case Choosing():
                return self._choosing(character, turn, note)
            case Rolling():
                return self._rolling(turn, note)
            case Declared():
                change = partial(self._answer, turn, partial(self._withdraw, turn))
                declared = tag("p.grow", tag("span.faint.small", _("Declared")), tag("strong", turn.label))
                again = button(_("Change"), change, "big.fresh", "edit", key=self._tickets)
                return [note, tag("footer.settled", icon("check_circle"), declared, again)]
        return [note, self._last_roll()]

    def _choosing(self, character: Character, turn: Choosing, note: Tag | None) -> Content:
        hand = self._hand(character)
        offer = hand.picked
        declare = offer and partial(self._answer, turn, partial(self._declare, character, turn, offer))
        go = tag(
            "button.button.primary.go.fresh",
            [tag("span.small", _("Declare")), offer.label] if offer else _("Pick an action"),
            disabled=offer is None or bool(offer.refusal),
            on_click=declare,
            key=self._tickets,
        )
        assert self._seat is not None
        declared = _card(self._seat.table, character).figure.declared  # when it is asked to think again
        reminder = tag("span", _("Declared: {action}").format(action=declared)) if declared else None
        return [
            tag("p.question", turn.options.question, reminder),
            None if self._is_folded else hand.body(),
            tag("footer", tag(".forecast", note or hand.forecast()), go, key="foot"),
        ]

    def _rolling(self, turn: Rolling, note: Tag | None) -> Content:
        def give(typed: object = None) -> None:
            self._answer(turn, partial(self._roll, turn, typed))

        roll = turn.roll
        entry = dice_entry(roll, give, self._tickets, focus=False) if turn.may_type else None
        go = button(
            _("Let the page roll this one") if entry else _("Roll {dice}").format(dice=roll.dice),
            lambda: give(),
            "go.fresh" if entry else "primary.go.fresh",
            "casino",
            key=self._tickets,
        )
        return [
            tag("p.question", roll.text),
            tag(".body.stack", action_so_far(roll), entry, key=self._tickets),
            tag("footer", note or self._last_roll(), go, key="foot"),
        ]

    def _last_roll(self) -> Tag | None:
        if self._rolled is None:
            return None
        text, faces = self._rolled
        dice = [tag("span.die", str(face)) for face in faces]
        total = tag("strong", f"= {sum(faces)}") if len(faces) > 1 else None
        return tag("p.rolled", tag("span.faint.grow", text), dice, total)

    def _waiting_for(self, view: PlayersView) -> Tag:
        names = [card.name for card in view.cards if card.deciding and card.side is Side.PARTY]
        if names:
            return tag("p.waiting", _("Waiting for {names}").format(names=listed(names)))
        return tag("p", view.notice) if view.notice else tag("p.waiting", _("Waiting for the GM"))


def _card(view: PlayersView, character: Character) -> Card:
    return next(card for card in view.cards if card.who == character.who)


def _is_asked(turn: Turn | None) -> bool:
    return isinstance(turn, Choosing | Rolling)


def _lines(seat: SeatView) -> int:
    return sum(len(one.lines) for one in seat.table.log)


def _tickets(seat: SeatView) -> list[object]:
    return [one.turn and one.turn.ticket for one in seat.characters]
