"""What the GM keeps between games: encounters, parties, combatants and spells, each as plain data."""

import json
import time
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any

from gunbai.table.database import Database


class Shelf(Enum):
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


class Library:
    """A name is unique within its shelf and game. Any method may raise `UnusableData`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, shelf: Shelf, game: str, name: str, data: object) -> None:
        """It takes the place of any of the same name, and is on the disk when this returns."""
        row = [shelf.value, game, name, json.dumps(data), time.time()]
        with self._database.transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO library VALUES (?, ?, ?, ?, ?)", row)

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

    def discard(self, shelf: Shelf, game: str, name: str) -> None:
        with self._database.transaction() as sql:
            sql.execute(
                "DELETE FROM library WHERE kind = ? AND game = ? AND name = ?", [shelf.value, game, name]
            )
