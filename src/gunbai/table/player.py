"""A game as one player's browser has it. It is all that a players' page talks to."""

from collections.abc import Iterator
from contextlib import contextmanager

from gunbai.core.combatant import Side
from gunbai.core.fight import Choice
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table import choosing, typed_dice
from gunbai.table.live import LiveGame
from gunbai.table.moment import Moment
from gunbai.table.play import Play
from gunbai.table.seat_views import Character, Choosing, Declared, Rolling, SeatView, Turn, Vacancy
from gunbai.table.seating import player_key
from gunbai.table.tickets import Ticket

_ = translator("table")


class NotAsked(BadInput):
    """The tap was for a question that is no longer put to this player. It did nothing."""

    def __init__(self) -> None:
        super().__init__(_("That is no longer being asked, so nothing was done."))


class Player:
    """With no seat it only watches. Each method that takes a `Ticket` is one step of the game.

    Unless the ticket still stands and is for one of this player's characters, `NotAsked` is raised.
    Anything else that cannot be done raises `BadInput`. Either way nothing changes.
    """

    def __init__(self, live: LiveGame, secret: str) -> None:
        self._live = live
        self._seating = live.seating
        self._key = player_key(secret)

    # Looking.

    def view(self) -> SeatView:
        with self._live.latest() as history:
            table, moment = self._live.players_view(), history.moment
            seated = self._seating.seated(moment)
            own = [who for who, claim in seated.items() if claim.player == self._key]
            characters = [self._character(moment, who) for who in own if who in self._live.outlook().labels]
            shown = [seated[who] for who in own if who in self._live.outlook().labels]
            claims = [one for one in self._seating.claims() if one.player == self._key]
            taken = {moment.fight.combatant(who).name: claim for who, claim in seated.items()}
            party = sorted((card for card in table.cards if card.side is Side.PARTY), key=lambda one: one.who)
            request = self._seating.requests.get(self._key)
            return SeatView(
                table,
                tuple(characters),
                tuple(one.character for one in claims if one not in shown),
                tuple(
                    Vacancy(card.name, card.name in taken)
                    for card in party
                    if taken.get(card.name) not in claims
                ),
                request.character if request else "",
                claims[-1].nickname if claims else "",
            )

    def _character(self, moment: Moment, who: int) -> Character:
        outlook = self._live.outlook()
        return Character(outlook.labels[who], outlook.sheet(who), self._turn(moment, who))

    def _turn(self, moment: Moment, who: int) -> Turn | None:
        ticket = self._live.tickets.of(who)
        if ticket is None:
            return None
        if moment.interruption:
            roll = self._live.builder().open_roll()
            return None if roll is None else Rolling(ticket, roll, moment.seats[who].own_dice)
        options = self._live.outlook().options(who)
        for one in moment.queued:
            if one.who == who:
                return Declared(ticket, options.offer(one.choice).label)
        return Choosing(ticket, options)

    # Getting a seat.

    def ask_for(self, character: str, nickname: str = "") -> None:
        with self._live.latest():
            if character not in [one.name for one in self.view().vacancies]:
                raise BadInput(_("There is no such character to ask for."))
            self._seating.ask(self._key, nickname, character)

    def stop_asking(self) -> None:
        self._seating.requests.pop(self._key, None)

    def set_connected(self, connected: bool) -> None:
        """Of this one page. The table does not wait for the taps of a player who has none connected."""
        self._seating.pages.pop(self, None)
        if connected:
            self._seating.pages[self] = self._key

    # Taking a turn.

    @contextmanager
    def _answering(self, ticket: Ticket, kind: type[Turn]) -> Iterator[Play]:
        with self._live.step(ticket) as play:
            claim = self._seating.seated(play.moment).get(ticket.who)
            if claim is None or claim.player != self._key:
                raise NotAsked
            turn = self._turn(play.moment, ticket.who)
            if not isinstance(turn, kind) or turn.ticket is not ticket:
                raise NotAsked
            yield play

    def declare(self, ticket: Ticket, choice: Choice) -> None:
        """The choice of an offer. It waits until the whole side has declared."""
        with self._answering(ticket, Choosing) as play:
            if reason := self._live.outlook().options(ticket.who).offer(choice).refusal:
                raise BadInput(reason)
            if choosing.asked_of(play.tabletop, play.moment, ticket.who).refusal(choice) is not None:
                raise BadInput(
                    _("That turns out not to be possible. Choose something else, or ask your GM why.")
                )
            choosing.declare(play, {ticket.who: choice})

    def withdraw(self, ticket: Ticket) -> None:
        """Take back a declaration, so that the side waits for another."""
        with self._answering(ticket, Declared) as play:
            play.moment.queued = tuple(one for one in play.moment.queued if one.who != ticket.who)

    def roll(self, ticket: Ticket, typed: str | None = None) -> tuple[int, ...]:
        """Have the table roll, or give real dice as the GM would. Returns the faces that the table rolled."""
        with self._answering(ticket, Rolling) as play:
            if typed is not None and not play.moment.seats[ticket.who].own_dice:
                raise BadInput(_("Your GM has not allowed real dice."))
            assert play.moment.interruption is not None
            place = len(play.moment.interruption.throws)
            typed_dice.give_roll(play, typed)
        return play.throws[place].numbers if typed is None and place < len(play.throws) else ()
