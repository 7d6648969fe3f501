"""A file of an older format is copied aside, once, before it is marked as ours."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from gunbai.core.codec import FORMAT
from gunbai.table import Store, UnusableData
from gunbai.table.database import FILE_NAME
from tests.saved.corpus import copy_into, expected, folder_of
from tests.table.test_store import contents

COPY = "gunbai.format-1.sqlite3"


def version_and_rows(path):
    with closing(sqlite3.connect(path)) as sql:
        tables = ("settings", "games", "steps", "library")
        rows = [sql.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
        return sql.execute("PRAGMA user_version").fetchone()[0], rows


@pytest.fixture
def folder(tmp_path):
    copy_into(tmp_path, 1)
    return tmp_path


def test_the_copy_is_the_old_file_whole_and_later_play_leaves_it_alone(folder):
    released = version_and_rows(folder / FILE_NAME)
    for saved in expected(1)["games"][:2]:
        with Store(folder) as store:
            store.delete(saved["id"])
    assert contents(folder).keys() == {FILE_NAME, COPY}
    assert version_and_rows(folder / COPY) == released
    assert (released[0], version_and_rows(folder / FILE_NAME)[0]) == (1, FORMAT)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
def test_only_its_owner_can_read_the_copy(folder):
    (folder / "gunbai.copying").write_text("left by a power cut")
    (folder / "gunbai.copying").chmod(0o666)
    Store(folder).close()
    assert (folder / COPY).stat().st_mode & 0o077 == 0
    assert contents(folder).keys() == {FILE_NAME, COPY}


def test_an_earlier_copy_is_never_replaced(folder):
    (folder / COPY).write_text("earlier")
    Store(folder).close()
    assert (folder / COPY).read_text() == "earlier"
    assert version_and_rows(folder / "gunbai.format-1-2.sqlite3")[0] == 1


def test_two_who_open_it_at_once_make_one_copy(folder):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _each: Store(folder).close(), range(2)))
    assert contents(folder).keys() == {FILE_NAME, COPY}
    assert version_and_rows(folder / COPY)[0] == 1


def test_a_file_that_cannot_be_copied_is_left_as_it_was(folder, monkeypatch):
    def fail(*_paths):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "rename", fail)
    with pytest.raises(UnusableData, match="No space left"):
        Store(folder)
    assert contents(folder) == {FILE_NAME: (folder_of(1) / FILE_NAME).read_bytes()}
