"""Every saved game, and the secrets that the links to them carry."""

import hmac
import os
from datetime import datetime
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from gunbai.core.game import Encounter
from gunbai.games import game_named
from gunbai.table import history
from gunbai.table.database import GM_SECRET, Database
from gunbai.table.roster import opening_moment
from gunbai.table.table import Table
from gunbai.table.views import Listing


def _same(secret: str, offered: str) -> bool:
    return hmac.compare_digest(secret.encode(), offered.encode(errors="replace"))


class Store:
    """The games in a folder, by default the user's data folder. Raises `UnusableData`."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self.database = Database(
            user_data_path("gunbai", appauthor=False) if folder is None else Path(folder)
        )
        self._tables: dict[int, Table] = {}
        with self.database.transaction(write=False) as sql:
            self.gm_secret: str = sql.execute(GM_SECRET).fetchone()[0]

    def is_gm(self, secret: str) -> bool:
        return _same(self.gm_secret, secret)

    def start(self, encounter: Encounter, *, seed: int | None = None) -> Table:
        """A new game, paused before its first step so that the GM can set it up."""
        moment = opening_moment(encounter, seed)
        return self.table(history.create(self.database, encounter.game.key, moment))

    def unfinished(self, encounter: Encounter) -> Table | None:
        """The latest game that is in the middle of this encounter."""
        alike = (self.table(one.id) for one in self.games() if one.title == encounter.title and not one.over)
        return next((table for table in alike if table.is_of(encounter)), None)

    def table(self, id: int) -> Table:
        """Raises `NoSuchGame`."""
        with self.database.lock:
            if id not in self._tables:
                with self.database.transaction(write=False) as sql:
                    row = sql.execute(
                        "SELECT game, players_secret FROM games WHERE id = ?", [str(id)]
                    ).fetchone()
                if row is None:
                    raise history.NoSuchGame
                self._tables[id] = Table(self.database, id, game_named(row[0]), row[1])
            return self._tables[id]

    def watched(self, players_secret: str) -> Table | None:
        """The game that a players' link is for."""
        with self.database.transaction(write=False) as sql:
            rows = sql.execute("SELECT id, players_secret FROM games").fetchall()
        return next((self.table(id) for id, secret in rows if _same(secret, players_secret)), None)

    def games(self) -> list[Listing]:
        """The latest played first."""
        with self.database.transaction(write=False) as sql:
            rows = sql.execute("SELECT id, title, game, round, over, played FROM games ORDER BY played DESC")
            return [
                Listing(
                    id, title, game_named(game).title(), round, bool(over), datetime.fromtimestamp(played)
                )
                for id, title, game, round, over, played in rows
            ]

    def delete(self, id: int) -> None:
        with self.database.transaction() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", [id])
            self._tables.pop(id, None)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
