"""What the pages of one server share: the saved games, its links, and who is watching which game."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, TypeVar
from weakref import WeakSet

from nicegui import Client, app, ui

from gunbai.analysis.workers import Workers, cores
from gunbai.errors import BadInput
from gunbai.locale import current_language, language
from gunbai.table import Store, Table
from gunbai.table.library import Library
from gunbai.web.players_port import PlayersPort
from gunbai.web.prepare.drafts import Drafts

Result = TypeVar("Result")
OTHERS_AFTER = 0.08  # seconds: the page that made a step shows it before the others are drawn
OWN_AFTER = 0.02  # for a player's, so that taps made together reach the GM's page together
BREATH = 0.003  # seconds between two pages, in which one is sent and a tap can be heard


class Site:
    def __init__(self, store: Store, players_port: PlayersPort) -> None:
        self.store = store
        self.players_port = players_port
        self.drafts = Drafts(Library(store.database))
        self._jobs = max(1, cores() - 1)  # one core is kept for the pages
        self._watchers: defaultdict[int, dict[Client, Callable[[], None]]] = defaultdict(dict)
        self._gm_pages: WeakSet[Client] = WeakSet()
        self._behind: dict[Client, tuple[float, Callable[[], None]]] = {}  # and when each is due
        self._catching_up: asyncio.TimerHandle | None = None

    @cached_property
    def _workers(self) -> Workers:
        workers = Workers(self._jobs)
        app.on_shutdown(workers.close)
        return workers

    def on_workers(self, analysis: Callable[..., Result], *args: Any, **kwargs: Any) -> Callable[..., Result]:
        """Such as `simulate`, with some of its arguments, to be called in a thread."""
        return partial(analysis, *args, executor=self._workers, jobs=self._jobs, **kwargs)

    def watch(self, table: Table, refresh: Callable[[], None], *, is_gm: bool = False) -> None:
        """Call `refresh` whenever the game changes, for as long as the present page is open."""
        client, spoken = ui.context.client, current_language()

        def refresh_page() -> None:
            if not client.is_deleted:
                with client, language(spoken):
                    try:
                        refresh()
                    except BadInput:  # deleted, or unreadable: loading it again will say which
                        ui.navigate.reload()

        self._watchers[table.id][client] = refresh_page
        if is_gm:
            self._gm_pages.add(client)
        client.on_delete(lambda: self._watchers[table.id].pop(client))

    def changed(self, game: int) -> None:
        """The GM's pages show it first, then the page that made the step, then the others in turn.

        A page is drawn once for all the steps that it is behind by, as when the players tap together.
        """
        acting, now = ui.context.client, time.monotonic()
        for client, refresh in list(self._watchers[game].items()):
            if client is acting and client in self._gm_pages:
                refresh()  # its next click quotes what it shows
                continue
            wait = 0 if client in self._gm_pages else OWN_AFTER if client is acting else OTHERS_AFTER
            due = min(now + wait, self._behind[client][0]) if client in self._behind else now + wait
            self._behind[client] = (due, refresh)
        self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        if self._behind and self._catching_up is None:
            self._catching_up = asyncio.get_running_loop().call_later(BREATH, self._catch_up)

    def _catch_up(self) -> None:
        due = [client for client, (when, _refresh) in self._behind.items() if when <= time.monotonic()]
        try:
            if due:
                first = min(due, key=lambda client: (client not in self._gm_pages, self._behind[client][0]))
                self._behind.pop(first)[1]()
        finally:
            self._catching_up = None
            self._catch_up_soon()


def site() -> Site:
    running: Site = app.state.site
    return running
