"""What the GM keeps between games: adventures, encounters, parties, combatants and spells, as plain data."""

import json
import time
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.database import Database

_ = translator("table")

ONE_ROW = "kind = ? AND game = ? AND name = ?"


class Shelf(Enum):
    ADVENTURES = "adventure"
    ENCOUNTERS = "encounter"
    PARTIES = "party"
    COMBATANTS = "combatant"
    SPELLS = "spell"
    UNFINISHED = "unfinished"  # text that is typed but not yet part of anything


@dataclass(frozen=True)
class Kept:
    shelf: Shelf
    game: str
    name: str
    data: Any
    saved: datetime


class Outdated(BadInput):
    """What was to be revised has been changed or deleted since it was read. Nothing was written."""


class Library:
    """A name is unique within its shelf and game. Any method may raise `UnusableData`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, shelf: Shelf, game: str, name: str, data: object) -> None:
        """It takes the place of any of the same name, and is on the disk when this returns."""
        row = [shelf.value, game, name, json.dumps(data), time.time()]
        with self._database.transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO library VALUES (?, ?, ?, ?, ?)", row)

    def revise(self, shelf: Shelf, game: str, name: str, old: object, new: object) -> None:
        """Raises `Outdated` unless the library still holds `old`, whichever process wrote last."""
        key = [shelf.value, game, name]
        with self._database.transaction() as sql:
            row = sql.execute(f"SELECT text FROM library WHERE {ONE_ROW}", key).fetchone()
            if row is None:
                raise Outdated(_("This has been deleted from the library."))
            if row[0] != json.dumps(old):
                raise Outdated(_("This has been changed elsewhere. Reload the page to see that version."))
            sql.execute(
                f"UPDATE library SET text = ?, saved = ? WHERE {ONE_ROW}",
                [json.dumps(new), time.time(), *key],
            )

    def listed(self, shelf: Shelf, game: str | None = None, name: str | None = None) -> list[Kept]:
        """The latest saved first."""
        with self._database.transaction(write=False) as sql:
            rows = sql.execute(
                "SELECT game, name, text, saved FROM library WHERE kind = ? "
                "AND game = coalesce(?, game) AND name = coalesce(?, name) ORDER BY saved DESC",
                [shelf.value, game, name],
            ).fetchall()
        try:
            return [
                Kept(shelf, game, name, json.loads(text), datetime.fromtimestamp(saved))
                for game, name, text, saved in rows
            ]
        except json.JSONDecodeError as error:
            raise self._database.damaged() from error

    def find(self, shelf: Shelf, game: str | None, name: str) -> Kept | None:
        return next(iter(self.listed(shelf, game, name)), None)

    def discard(self, shelf: Shelf, game: str, name: str) -> None:
        with self._database.transaction() as sql:
            sql.execute(f"DELETE FROM library WHERE {ONE_ROW}", [shelf.value, game, name])
