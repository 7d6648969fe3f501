"""The types in which games differ.

Each defaults to its base. So a bare `Game` or `Tabletop` is that of no particular game: its holder sees only
what all games share, and must give it only the fights, choices and models that came from it.
"""

from typing import TYPE_CHECKING

from typing_extensions import TypeVar  # that of `typing` takes a default only from Python 3.13

from gunbai.core.fight import Choice, Fight

if TYPE_CHECKING:
    from pydantic import BaseModel

SomeFight = TypeVar("SomeFight", bound=Fight, default=Fight)
SomeFight_co = TypeVar("SomeFight_co", bound=Fight, default=Fight, covariant=True)
SomeChoice = TypeVar("SomeChoice", bound=Choice, default=Choice)
# The models of an encounter file, and of one item of a side in it.
SomeEncounter = TypeVar("SomeEncounter", bound="BaseModel", default="BaseModel")
SomeEntry = TypeVar("SomeEntry", bound="BaseModel", default="BaseModel")
