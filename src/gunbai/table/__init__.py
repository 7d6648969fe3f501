"""A live game: its history, undo, saving, the GM's last word and the players' view. Start from `Store`."""

from gunbai.table.database import UnusableData
from gunbai.table.history import NoSuchGame, Stale
from gunbai.table.moment import Pace
from gunbai.table.points import Change
from gunbai.table.store import Store
from gunbai.table.table import Table

__all__ = ["Change", "NoSuchGame", "Pace", "Stale", "Store", "Table", "UnusableData"]
