import pytest

from gunbai.table import Store, UnusableData
from gunbai.table.library import Library, Shelf


def test_what_is_kept_is_there_after_a_restart(tmp_path):
    party = [{"name": "アルト'); DROP TABLE library; --", "count": 2}]
    with Store(tmp_path) as store:
        Library(store.database).keep(Shelf.PARTIES, "sword-world", "火曜の卓", party)
    with Store(tmp_path) as store:
        (kept,) = Library(store.database).listed(Shelf.PARTIES)
    assert (kept.game, kept.name, kept.data) == ("sword-world", "火曜の卓", party)


def test_a_name_is_unique_only_within_its_shelf_and_game(store):
    library = Library(store.database)
    library.keep(Shelf.SPELLS, "sword-world", "Bolt", "first")
    library.keep(Shelf.SPELLS, "wizards-garden", "Bolt", "other game")
    library.keep(Shelf.COMBATANTS, "sword-world", "Bolt", "other shelf")
    library.keep(Shelf.SPELLS, "sword-world", "Bolt", "second")
    assert [kept.data for kept in library.listed(Shelf.SPELLS, "sword-world")] == ["second"]
    library.discard(Shelf.SPELLS, "sword-world", "Bolt")
    assert [kept.data for kept in library.listed(Shelf.SPELLS)] == ["other game"]
    assert [kept.data for kept in library.listed(Shelf.COMBATANTS)] == ["other shelf"]


def test_a_damaged_row_gets_a_message(store):
    with store.database.transaction() as sql:
        sql.execute("INSERT INTO library VALUES ('party', 'sword-world', 'x', '[{', 0)")
    with pytest.raises(UnusableData, match="damaged"):
        Library(store.database).listed(Shelf.PARTIES)
