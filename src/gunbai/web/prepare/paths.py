"""Where the page of each thing in the library is."""

from urllib.parse import urlencode

from gunbai.table.library import Kept, Shelf

SECTION = "/prepare"
ADVENTURES = "/adventure"


def path_to(shelf: Shelf, game: str, name: str) -> str:
    if shelf is Shelf.ENCOUNTERS:
        return f"{SECTION}/{name}"
    if shelf is Shelf.ADVENTURES:
        return f"{ADVENTURES}/{name}"
    return f"{SECTION}/{shelf.value}/{game}?{urlencode({'name': name})}"


def path_of(kept: Kept) -> str:
    return path_to(kept.shelf, kept.game, kept.name)
