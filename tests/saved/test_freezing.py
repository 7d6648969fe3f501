"""The script that freezes a corpus runs only at a release, when it is too late to find it broken."""

from gunbai.table.library import Library, Shelf
from scripts.saved_games import fill


def test_it_fills_every_shelf(store):
    assert {kept["shelf"] for kept in fill(Library(store.database))} == {shelf.value for shelf in Shelf}
