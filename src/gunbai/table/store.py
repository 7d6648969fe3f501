"""Every saved game, and the secrets that the links to them carry."""

import hmac
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from gunbai.core.game import Encounter
from gunbai.games import game_named, game_title
from gunbai.table import history
from gunbai.table.database import GM_SECRET, Database, UnusableData
from gunbai.table.openings import first_moment
from gunbai.table.roster import as_json
from gunbai.table.seating import SEATS_OF_GAME
from gunbai.table.table import Table
from gunbai.table.views import Listing

NAME_OF_GAME = "name of game "  # and its id: the setting that holds what the GM has renamed it to


def data_folder(folder: str | os.PathLike[str] | None = None) -> Path:
    return user_data_path("gunbai", appauthor=False) if folder is None else Path(folder)


def _same(secret: str, offered: str) -> bool:
    return hmac.compare_digest(secret.encode(), offered.encode(errors="replace"))


class Store:
    """The games in a folder, by default the user's data folder. Raises `UnusableData`."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self.database = Database(data_folder(folder))
        self._tables: dict[int, Table] = {}
        with self.database.transaction(write=False) as sql:
            self.gm_secret: str = sql.execute(GM_SECRET).fetchone()[0]

    def is_gm(self, secret: str) -> bool:
        return _same(self.gm_secret, secret)

    def start(self, encounter: Encounter, *, seed: int | None = None) -> Table:
        """A new game, paused before its first step so that the GM can set it up.

        One that follows an adventure is named after it.
        """
        moment = first_moment(encounter, seed)
        id = history.create(self.database, encounter.game.key, moment)
        if moment.progress is not None:
            self.rename(id, moment.progress.title)
        return self.table(id)

    def unfinished(self, encounter: Encounter) -> Table | None:
        """The latest game that is in the middle of this encounter."""
        playing = (self.table(one.id) for one in self._of(encounter) if not one.over)
        return next((table for table in playing if table.is_of(encounter)), None)

    def latest(self, encounter: Encounter) -> Table | None:
        """The latest game that began with this encounter or is now at it, even if that fight is over."""
        return next((self.table(one.id) for one in self._of(encounter)), None)

    def _of(self, encounter: Encounter) -> Iterator[Listing]:
        source = (encounter.title, as_json(encounter.data))
        for game in self.games():
            with suppress(UnusableData):  # one damaged game must not keep the others from starting
                if source in history.sources(self.database, game.id):
                    yield game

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
            rows = sql.execute(
                "SELECT id, coalesce(value, title), game, round, over, played "
                "FROM games LEFT JOIN settings ON name = ? || id ORDER BY played DESC",
                [NAME_OF_GAME],
            )
            return [
                Listing(id, title, game_title(game), round, bool(over), datetime.fromtimestamp(played))
                for id, title, game, round, over, played in rows
            ]

    def rename(self, id: int, name: str) -> None:
        """The name lasts through all its fights. With an empty one it goes by the present fight's title."""
        with self.database.transaction() as sql:
            if sql.execute("SELECT 1 FROM games WHERE id = ?", [id]).fetchone() is None:
                raise history.NoSuchGame
            sql.execute("DELETE FROM settings WHERE name = ? || ?", [NAME_OF_GAME, id])
            if name:
                sql.execute("INSERT INTO settings VALUES (? || ?, ?)", [NAME_OF_GAME, id, name])

    def delete(self, id: int) -> None:
        with self.database.transaction() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", [id])
            for setting in (NAME_OF_GAME, SEATS_OF_GAME):
                sql.execute("DELETE FROM settings WHERE name = ? || ?", [setting, id])
            self._tables.pop(id, None)
        self.database.shrink()

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
