"""How a game puts one fight into words and figures for one reader."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from gunbai.core.events import Event
from gunbai.core.game_types import SomeChoice, SomeFight_co
from gunbai.core.group import Group
from gunbai.core.table_contract.shown import Bands, Figure, Map


@dataclass(frozen=True)
class Knowledge(Generic[SomeFight_co]):
    """What the party knows of a fight, beyond what its present state says.

    `names` are those of everyone whom it has seen, and `events` are all that have happened. `learned` has,
    for a foe whose sheet has been changed in secret, the fight as it was before.
    """

    names: Mapping[int, str]
    events: Sequence[Event]
    learned: Mapping[int, SomeFight_co] = field(default_factory=dict)


@dataclass(frozen=True)
class Belief(Generic[SomeFight_co]):
    """A copy of a fight with only what the party knows. Everyone keeps their index, and goes by their name.

    What it does not know of a foe is made up, so odds mean something only against the `measured`.
    """

    fight: SomeFight_co
    measured: Group


class Lens(ABC, Generic[SomeChoice]):
    """A fight as the GM sees it, or as the players do."""

    @abstractmethod
    def name(self, who: int) -> str: ...

    @abstractmethod
    def lines(self, events: Sequence[Event], unseen: Group) -> list[str]:
        """`unseen` are the foes who were out of the party's sight when the last event was over."""

    @abstractmethod
    def describe(self, who: int, choice: SomeChoice) -> str: ...

    @abstractmethod
    def figure(self, who: int) -> Figure: ...

    @abstractmethod
    def order(self, shown: Sequence[int]) -> list[int]:
        """`shown` in the order of action, as far as the reader knows it."""

    @abstractmethod
    def field(self, labels: Mapping[int, int]) -> Map | Bands:
        """The field with only those in `labels`, each under its label."""
