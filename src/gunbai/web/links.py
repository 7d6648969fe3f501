"""The links to the pages. They are known before the server, which is slow to import, has started."""

from gunbai.table import Store, Table
from gunbai.web.address import Address

GM = "gm"
PLAYERS = "players"


def play_path(game: int) -> str:
    return f"/play/{game}"


def gm_link(address: Address, store: Store, table: Table | None) -> str:
    path = "/" if table is None else play_path(table.id)
    return f"{address.local}/{GM}/{store.gm_secret}{path}"


def players_link(table: Table, origin: str) -> str:
    return f"{origin}/{PLAYERS}/{table.players_secret}/"
