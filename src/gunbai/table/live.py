"""What the GM and the players of one game share: its history, its seats, and how a step is made."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from gunbai.core.game import Game
from gunbai.core.group import has, only
from gunbai.locale import current_language
from gunbai.table import rulings, typed_dice
from gunbai.table.chapters import Chapter
from gunbai.table.chronicle import Chronicle
from gunbai.table.database import Database
from gunbai.table.history import History, Stale
from gunbai.table.options import Outlook
from gunbai.table.play import Play
from gunbai.table.seating import Seating
from gunbai.table.tickets import Ticket, Tickets
from gunbai.table.view_builder import ViewBuilder
from gunbai.table.views import GmView, PlayersView


class LiveGame:
    """`settled` is the last revision that did more than note or drop a player's declaration."""

    def __init__(self, database: Database, id: int, game: Game) -> None:
        self.game = game
        self.seating = Seating(database, id)
        self.tickets = Tickets(game.tabletop())
        self._lock = database.lock
        self._history = History(database, id)
        self._chronicles: defaultdict[tuple[str, str], Chronicle] = defaultdict(Chronicle)
        self._followed = self.settled = 0
        self._players_views: dict[str, PlayersView] = {}
        self._outlooks: dict[str, Outlook] = {}
        self._follow()

    def _follow(self, *, settles: bool = True) -> None:
        history = self._history
        if history.revision != self._followed:
            self._followed = history.revision
            if settles:
                self.settled, self._outlooks = history.revision, {}
            self._players_views = {}
            self.tickets.follow(history.moment)

    @contextmanager
    def latest(self, revision: int | None = None) -> Iterator[History]:
        with self._lock:
            self._history.refresh()
            self._follow()
            if revision not in (None, self._history.revision):
                raise Stale
            yield self._history
            self._follow()

    def check_fresh(self, revision: int) -> None:
        """Call it within `latest`. The GM's revision may be behind by declarations that only wait."""
        if not self.settled <= revision <= self._history.revision:
            raise Stale

    @contextmanager
    def step(self, quoted: int | Ticket, about: int | None = None) -> Iterator[Play]:
        """The GM quotes a revision. A player's step spends a ticket."""
        with self.latest() as history:
            if isinstance(quoted, int):
                self.check_fresh(quoted)
            seated = self.seating.seated(history.moment)
            tapping = [who for who, claim in seated.items() if claim.taps and self.seating.is_here(claim)]
            play = Play(self.game, history.moment, sum(map(only, seated)), sum(map(only, tapping)))
            if about is not None:
                rulings.check_known(play.moment, about)
            yield play
            play.run()
            while self._wants_a_secret_tap(play):
                typed_dice.give_roll(play, None)
                play.run()
            play.fight.log.listening = False
            history.append(play.moment, play.passages)
            if isinstance(quoted, Ticket):
                quoted.spent = True
                self._follow(settles=play.has_moved)

    def _wants_a_secret_tap(self, play: Play) -> bool:
        """To ask for it would give something away, and nobody has real dice to roll for it."""
        roll = play.moment.interruption
        if (
            roll is None
            or play.moment.seats[roll.wanted.who].own_dice
            or not has(play.tapping, roll.wanted.who)
        ):
            return False
        return ViewBuilder(self.game, Chapter(self._history), play.moment).open_roll() is None

    def builder(self) -> ViewBuilder:
        with self.latest() as history:
            return ViewBuilder(self.game, Chapter(history))

    def outlook(self) -> Outlook:
        """Call it within `latest` or `step`."""
        spoken = current_language()
        if spoken not in self._outlooks:
            self._outlooks[spoken] = Outlook(self.builder())
        return self._outlooks[spoken]

    def gm_view(self) -> GmView:
        with self.latest():
            return self.builder().for_gm(self._chronicles["gm", current_language()])

    def players_view(self) -> PlayersView:
        """It is made once for all their pages."""
        with self.latest():
            spoken = current_language()
            if spoken not in self._players_views:
                self._players_views[spoken] = self.builder().for_players(self._chronicles["players", spoken])
            return self._players_views[spoken]
