"""Nothing lost, nobody let in."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gunbai
from gunbai.table import NoSuchGame, Stale, Store, UnusableData
from gunbai.table.database import FILE_NAME, FORMAT
from tests.table.sitting import Sitting, brawl, garden, texts

ROOT = Path(__file__).parents[2]

# Takes steps for ever, and prints each one once it could be shown.
BUSY_GM = """
import sys
from gunbai.table import Stale, Store
table = Store(sys.argv[1]).table(1)
print(flush=True)
sys.stdin.readline()
while (revision := table.revision) < int(sys.argv[2]):
    try:
        table.roll_command(revision, f"1D1+{revision}")
        print(revision, flush=True)
    except Stale:
        pass
"""


def busy_gm(folder, last_revision):
    command = [sys.executable, "-c", BUSY_GM, str(folder), str(last_revision)]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT)
    process.stdout.readline()
    return process


def set_going(process):
    process.stdin.write("\n")
    process.stdin.flush()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute(statement)


def test_a_game_reopens_with_its_history_and_its_secrets(store, tmp_path):
    gm = Sitting(store, gunbai.load("goblin-camp"))
    trail = [gm.state]
    for _round in range(2):
        gm.play_on()
        trail.append(gm.state)
    gm.undo()
    with Store(tmp_path) as reopened:
        assert reopened.gm_secret == store.gm_secret
        gm.table = reopened.watched(gm.table.players_secret)
        assert gm.state == trail[1]
        gm.redo()
        assert gm.state == trail[2]
        gm.undo()
        gm.undo()
        assert gm.state == trail[0]


def test_a_new_step_drops_what_could_be_redone(store):
    gm = Sitting(store, brawl())
    gm.set_points("Ann", life=1)
    gm.undo()
    gm.set_points("Ann", life=2)
    with pytest.raises(gunbai.BadInput, match="nothing to redo"):
        gm.redo()
    gm.undo()
    gm.undo()
    with pytest.raises(gunbai.BadInput, match="nothing to undo"):
        gm.undo()


def test_a_step_cannot_be_applied_twice_even_after_it_is_undone(store):
    table = store.start(brawl())
    revision = table.revision
    table.roll_command(revision, "2D6")
    for again in (table.proceed, table.undo):
        with pytest.raises(Stale):
            again(revision)
    table.undo(table.revision)
    with pytest.raises(Stale):
        table.roll_command(revision, "2D6")


def test_two_processes_never_both_apply_a_step(store, tmp_path):
    table = store.start(brawl())
    with busy_gm(tmp_path, 40) as one, busy_gm(tmp_path, 40) as other:
        set_going(one)
        set_going(other)
        applied = sorted(int(line) for process in (one, other) for line in process.stdout)
    assert applied == list(range(1, 40))
    assert [line.split()[-1] for line in texts(table.view())] == [str(revision + 1) for revision in applied]


def test_a_killed_process_loses_no_step_that_it_showed(tmp_path):
    with Store(tmp_path) as store:
        store.start(gunbai.load("goblin-camp"))
    for steps in (1, 4, 9):
        with busy_gm(tmp_path, 10**6) as process:
            set_going(process)
            shown = [process.stdout.readline() for _step in range(steps)]
            process.kill()
            last = int([*shown, *process.stdout][-1])
        with Store(tmp_path) as store:
            view = store.table(1).view()
            assert last + 1 <= view.revision <= last + 2  # one more may be saved and not yet shown
            assert (len(texts(view)), view.can_undo) == (view.revision - 1, True)


def test_a_step_that_cannot_be_saved_is_not_shown(store):
    gm = Sitting(store, brawl())
    before = gm.state
    store.database._connection.execute("PRAGMA query_only = ON")
    with pytest.raises(UnusableData, match="Nothing has been changed"):
        gm.order(Ann="attack")
    assert gm.state == before


def overwrite(folder, start, data):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(start)
        file.write(data)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: overwrite(folder, 0, b"not a database at all"), "is damaged"),
        (lambda folder: overwrite(folder, 4096, b"\xff" * 12000), "is damaged"),
        (lambda folder: os.truncate(folder / FILE_NAME, 10000), "is damaged"),
        (lambda folder: run_sql(folder, "PRAGMA application_id = 7"), "not gunbai’s"),
        (lambda folder: run_sql(folder, f"PRAGMA user_version = {FORMAT + 1}"), "newer gunbai"),
        (lambda folder: run_sql(folder, "DELETE FROM settings"), "is damaged"),
        (lambda folder: run_sql(folder, "UPDATE steps SET moment = substr(moment, 9)"), "This game"),
        (lambda folder: run_sql(folder, "UPDATE baselines SET text = substr(text, 9)"), "This game"),
        (lambda folder: run_sql(folder, "DELETE FROM baselines"), "This game"),
    ],
    ids=[
        "header",
        "pages",
        "cut short",
        "foreign",
        "newer",
        "no secret",
        "one game",
        "baseline",
        "no baseline",
    ],
)
def test_a_damaged_or_newer_database_is_named_and_left_untouched(tmp_path, damage, message):
    with Store(tmp_path) as store:
        store.start(brawl())
    damage(tmp_path)
    before = contents(tmp_path)
    with pytest.raises(UnusableData, match=message) as caught, Store(tmp_path) as store:
        store.table(1)
    assert str(tmp_path) in str(caught.value)
    assert contents(tmp_path) == before


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UnusableData, match="cannot be used"):
        Store(tmp_path / "file" / "data")


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder and its modes differ")
def test_games_go_in_the_users_data_folder_and_only_that_user_can_read_them(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    Store().close()
    assert (tmp_path / "gunbai" / FILE_NAME).stat().st_mode & 0o077 == 0


def test_each_secret_opens_only_its_own_door(store):
    one, other = store.start(brawl()), store.start(brawl())
    secrets = [store.gm_secret, one.players_secret, other.players_secret]
    assert min(map(len, secrets)) >= 32
    assert [store.is_gm(secret) for secret in [*secrets, "", "合言葉"]] == [True, False, False, False, False]
    assert [store.watched(secret) for secret in [*secrets, ""]] == [None, one, other, None]


def test_games_are_listed_latest_first_until_they_are_deleted(store):
    cave, wood = Sitting(store, brawl(title="Cave"), begin=False), Sitting(store, garden(title="Wood"))
    cave.proceed()
    cave.remove("Orc")
    assert [(one.title, one.round, one.over) for one in store.games()] == [
        ("Cave", 1, True),
        ("Wood", 1, False),
    ]
    store.delete(wood.table.id)
    assert [one.title for one in store.games()] == ["Cave"]
    for gone in (wood.table.view, lambda: store.table(wood.table.id), lambda: store.table(10**30)):
        with pytest.raises(NoSuchGame):
            gone()


def test_a_game_is_unfinished_only_in_the_middle_of_that_encounter(store):
    cave, wood = brawl(title="Cave"), brawl(title="Wood")
    gm = Sitting(store, cave)
    assert (store.unfinished(cave), store.unfinished(wood)) == (gm.table, None)
    gm.remove("Orc")
    assert store.unfinished(cave) is None
    gm.next_fight(wood, keep_party=False)
    assert (store.unfinished(cave), store.unfinished(wood)) == (None, gm.table)


def test_a_step_takes_under_2_kb_and_a_deleted_game_gives_its_room_back(store):
    kept = Sitting(store, gunbai.load("wolves"))
    state, before = kept.state, store.database.path.stat().st_size
    gm = Sitting(store, gunbai.load("goblin-camp"))
    for _step in range(60):
        if gm.outcome:
            gm.next_fight(gunbai.load("minotaur"), keep_party=False)
        elif gm.asked:
            who = gm.view.prompt.who
            gm.declare({who: gm.table.suggestion(who).choice})
        else:
            gm.proceed()
    assert store.database.path.stat().st_size - before < 60 * 2000
    store.delete(gm.table.id)
    assert store.database.path.stat().st_size <= before
    kept.undo()
    kept.redo()
    assert kept.state == state


def test_a_commit_is_synced_well_enough_for_a_power_cut(tmp_path):
    with Store(tmp_path) as store, store.database.transaction(write=False) as sql:
        found = [sql.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]
    assert found == [3, 1]  # SQLite's numbers for EXTRA and on
