"""Standing orders, of which a plan is made."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gunbai.core.combatant import Combatant
from gunbai.core.group import NOBODY
from gunbai.core.tactics import When


@dataclass(frozen=True)
class Order:
    """One thing that a combatant could be told to keep doing: rules as a file has them, and in words.

    Those of one `family` differ only in their details. A search tries a `variant` only if its family shows
    promise. Any other order is tried under each of its `occasions`.
    """

    family: str
    rules: tuple[Mapping[str, Any], ...]
    text: str
    variant: bool = False
    occasions: tuple[When, ...] = (When.ALWAYS,)


@dataclass(frozen=True)
class Amendment:
    """What an order on trial does to the fight at a `place` in an itinerary.

    It gives `who` the engine's `rules`, or more that is `kept_back`; or it gives the party another `thrift`.
    """

    place: int
    who: int = NOBODY
    rules: tuple[Any, ...] = ()
    kept_back: int = 0
    thrift: int | None = None


def bear_the_wounds_of(stranger: Combatant, double: Combatant, falls_at: int = 0) -> None:
    """What a stranger has lost can be seen, and so can its still standing, whatever its points are."""
    if stranger.life > falls_at:
        double.life = max(falls_at + 1, double.max_life - (stranger.max_life - stranger.life))
    if stranger.mind > 0:
        double.mind = max(1, double.max_mind - (stranger.max_mind - stranger.mind))
