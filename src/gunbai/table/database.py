"""The one SQLite file that holds every game. A file that is damaged or newer is never written to."""

import itertools
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from gunbai.core.codec import FORMAT
from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("table")

FILE_NAME = "gunbai.sqlite3"
APPLICATION_ID = int.from_bytes(b"GNBI", "big")
PRIVATE = 0o600  # the file holds the secrets of the links
SETTINGS = (
    "foreign_keys = ON",
    "synchronous = EXTRA",  # a commit deletes the journal, and a power cut must not bring that back
    "fullfsync = ON",  # macOS's plain fsync stops at the drive's cache
)

GM_SECRET = "SELECT value FROM settings WHERE name = 'gm_secret'"

SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    players_secret TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    position INTEGER NOT NULL,
    title TEXT NOT NULL,
    round INTEGER NOT NULL,
    over INTEGER NOT NULL,
    played REAL NOT NULL
);
CREATE TABLE steps (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    passages BLOB NOT NULL,
    moment BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE library (
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    saved REAL NOT NULL,
    PRIMARY KEY (kind, game, name)
)
"""
SINCE_FORMAT_1 = """
CREATE TABLE IF NOT EXISTS baselines (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    text BLOB NOT NULL
)
"""


class UnusableData(BadInput):
    """The saved games cannot be read or written. Nothing has been changed."""


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Database:
    """Any thread may use it, and so may another process."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.lock = threading.RLock()
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=PRIVATE)
            self._connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        try:
            with self._explained():
                for setting in SETTINGS:
                    self._connection.execute(f"PRAGMA {setting}")
            self._prepare()
        except UnusableData:
            self.close()
            raise

    def _prepare(self) -> None:
        with self.transaction(write=False) as sql:
            if not _is_blank(sql) and self._checked_format(sql) == FORMAT:
                return
        with self.transaction() as sql:  # it looks again, since another process may have been quicker
            if _is_blank(sql):
                for statement in SCHEMA.split(";"):
                    sql.execute(statement)
                sql.execute("INSERT INTO settings VALUES ('gm_secret', ?)", [new_secret()])
                sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            elif (found := self._checked_format(sql)) < FORMAT:
                self._copy_aside(found)
            sql.execute(SINCE_FORMAT_1)
            # Old steps stay as they are, and the codec upgrades each as it is read.
            sql.execute(f"PRAGMA user_version = {FORMAT}")

    def _copy_aside(self, old_format: int) -> None:
        """For the gunbai that wrote it. A copy has its name only once it is whole, and replaces none."""
        names = (f".format-{old_format}{f'-{n}' if n > 1 else ''}.sqlite3" for n in itertools.count(1))
        copy = next(path for path in map(self.path.with_suffix, names) if not path.exists())
        unfinished = self.path.with_suffix(".copying")
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=PRIVATE, exist_ok=False)
        try:
            # SQLite will not copy from a connection that is writing. Ours keeps all other writers out.
            with (
                closing(sqlite3.connect(self.path)) as source,
                closing(sqlite3.connect(unfinished)) as target,
            ):
                source.backup(target)
            unfinished.rename(copy)
        finally:
            unfinished.unlink(missing_ok=True)

    def _checked_format(self, sql: sqlite3.Connection) -> int:
        found: int = _pragma(sql, "user_version")
        if _pragma(sql, "application_id") != APPLICATION_ID or found < 1:
            raise self.damaged()
        if found > FORMAT:
            message = _(
                "{file} was saved by a newer gunbai. It has been left as it is. Update gunbai to open it."
            )
            raise UnusableData(message.format(file=self.path))
        if _pragma(sql, "quick_check") != "ok" or sql.execute(GM_SECRET).fetchone() is None:
            raise self.damaged()
        return found

    def damaged(self) -> UnusableData:
        message = _(
            "{file} is damaged, or is not gunbai’s. It has been left as it is. "
            "Put a backup in its place, or start afresh in another folder with --data."
        )
        return UnusableData(message.format(file=self.path))

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time that the block is left."""
        with self.lock, self._explained(), self._connection as sql:
            sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield sql

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            message = _("{file} cannot be used: {cause}. Nothing has been changed.")
            cause = error.strerror if isinstance(error, OSError) else error
            raise UnusableData(message.format(file=self.path, cause=cause)) from error
        except sqlite3.DatabaseError as error:
            if type(error) is sqlite3.DatabaseError:  # its subclasses are mistakes in a query
                raise self.damaged() from error
            raise

    def shrink(self) -> None:
        """Give free space back to the disk. If there is no room or no turn for that, later steps fill it."""
        with self.lock, suppress(sqlite3.OperationalError):
            self._connection.execute("VACUUM")

    def close(self) -> None:
        self._connection.close()


def _pragma(sql: sqlite3.Connection, name: str) -> Any:
    return sql.execute(f"PRAGMA {name}").fetchone()[0]


def _is_blank(sql: sqlite3.Connection) -> bool:
    return sql.execute("SELECT 1 FROM sqlite_master").fetchone() is None and not _pragma(sql, "user_version")
