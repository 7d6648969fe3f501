"""One game's steps in the database. Undo and redo move along them, and a new step drops those ahead."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.database import Database, new_secret
from gunbai.table.moment import Moment, Passage
from gunbai.table.packing import packed_moment, packed_passages, unpacked

_ = translator("table")


class Stale(BadInput):
    """The request was made of a page that is out of date, as after a double click. It did nothing."""

    def __init__(self) -> None:
        super().__init__(_("The game has moved on since this was shown, so nothing was done."))


class NoSuchGame(BadInput):
    def __init__(self) -> None:
        super().__init__(_("There is no such game. It may have been deleted."))


@dataclass(frozen=True, eq=False)
class Step:
    passages: tuple[Passage, ...]


def _add_step(
    sql: sqlite3.Connection, game: int, number: int, passages: tuple[Passage, ...], moment: Moment
) -> None:
    row = [game, number, packed_passages(passages), packed_moment(sql, game, moment)]
    sql.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", row)


def create(database: Database, game: str, moment: Moment) -> int:
    with database.transaction() as sql:
        row = sql.execute("INSERT INTO games VALUES (NULL, ?, ?, 0, 0, '', 0, 0, 0)", [game, new_secret()])
        assert row.lastrowid is not None
        _add_step(sql, row.lastrowid, 0, (), moment)
        _move_head(sql, row.lastrowid, 0, 0, moment)
    return row.lastrowid


def sources(database: Database, game: int) -> set[tuple[str, str]]:
    """The title and source of a game's adventure, or of the encounters that it began with and is now at."""
    with database.transaction(write=False) as sql:
        rows = sql.execute(
            "SELECT moment FROM games JOIN steps ON steps.game = id WHERE id = ? AND number IN (0, position)",
            [game],
        )
        moments = [unpacked(database, sql, moment) for (moment,) in rows]
    origins = [moment.progress or moment for moment in moments]
    return {(origin.title, origin.source) for origin in origins}


def _move_head(sql: sqlite3.Connection, game: int, revision: int, position: int, moment: Moment) -> None:
    """The revision only ever grows, so whoever quotes an old one is refused, in any process."""
    changed = sql.execute(
        "UPDATE games SET revision = revision + 1, position = ?, title = ?, round = ?, over = ?, played = ?"
        " WHERE id = ? AND revision = ?",
        [position, moment.title, moment.fight.round, moment.over, time.time(), game, revision],
    )
    if changed.rowcount == 0:
        raise Stale


class History:
    """What it holds in memory changes only after the database has."""

    moment: Moment

    def __init__(self, database: Database, game: int) -> None:
        self._database = database
        self._game = game
        self._steps: list[Step] = []
        self._past: WeakKeyDictionary[Step, Moment] = WeakKeyDictionary()
        self._position = 0
        self.revision = 0
        self.refresh()

    @property
    def steps(self) -> Sequence[Step]:
        """Those that lead to the present moment."""
        return self._steps[: self.next_number]

    def moment_after(self, number: int) -> Moment:
        if number == self._position:
            return self.moment
        step = self._steps[number]
        if step not in self._past:
            with self._database.transaction(write=False) as sql:
                self._past[step] = self._moment_at(sql, number)
        return self._past[step]

    @property
    def next_number(self) -> int:
        return self._position + 1

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    @property
    def can_redo(self) -> bool:
        return self.next_number < len(self._steps)

    def refresh(self) -> None:
        """Catch up with another process."""
        with self._database.transaction(write=False) as sql:
            head = sql.execute("SELECT revision, position FROM games WHERE id = ?", [self._game]).fetchone()
            if head is None:
                raise NoSuchGame
            if head[0] != self.revision:
                rows = sql.execute("SELECT passages FROM steps WHERE game = ? ORDER BY number", [self._game])
                steps = [Step(unpacked(self._database, sql, passages)) for (passages,) in rows.fetchall()]
                self.moment = self._moment_at(sql, head[1])
                self._steps, (self.revision, self._position) = steps, head

    def append(self, moment: Moment, passages: Sequence[Passage]) -> None:
        step, number = Step(tuple(passages)), self.next_number
        with self._database.transaction() as sql:
            _move_head(sql, self._game, self.revision, number, moment)
            sql.execute("DELETE FROM steps WHERE game = ? AND number >= ?", [self._game, number])
            _add_step(sql, self._game, number, step.passages, moment)
        self._steps[number:] = [step]
        self._arrive(number, moment)

    def insert(self, passages: Sequence[Passage]) -> None:
        """Add a step that leaves the moment as it is, and so keeps the steps ahead."""
        step, number = Step(tuple(passages)), self.next_number
        with self._database.transaction() as sql:
            _move_head(sql, self._game, self.revision, number, self.moment)
            for ahead in reversed(range(number, len(self._steps))):
                later = self._moment_at(sql, ahead)
                if later.first_step >= number:
                    later = replace(later, first_step=later.first_step + 1)
                sql.execute(
                    "UPDATE steps SET number = number + 1, moment = ? WHERE game = ? AND number = ?",
                    [packed_moment(sql, self._game, later), self._game, ahead],
                )
            _add_step(sql, self._game, number, step.passages, self.moment)
        self._steps.insert(number, step)
        self._arrive(number, self.moment)

    def go(self, steps: int) -> None:
        position = self._position + steps
        if not 0 <= position < len(self._steps):
            raise BadInput(_("There is nothing to undo.") if steps < 0 else _("There is nothing to redo."))
        with self._database.transaction() as sql:
            moment = self._moment_at(sql, position)
            _move_head(sql, self._game, self.revision, position, moment)
        self._arrive(position, moment)

    def _arrive(self, position: int, moment: Moment) -> None:
        self._position, self.moment = position, moment
        self.revision += 1

    def _moment_at(self, sql: sqlite3.Connection, number: int) -> Moment:
        row = sql.execute("SELECT moment FROM steps WHERE game = ? AND number = ?", [self._game, number])
        moment: Moment = unpacked(self._database, sql, (row.fetchone() or [b""])[0])
        return moment
