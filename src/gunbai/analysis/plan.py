"""The standing orders that a search found for one side, and what they are worth."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gunbai.analysis.chance import Chance
from gunbai.core.combatant import Side
from gunbai.core.fight import Fight
from gunbai.core.game import Encounter

WIDEST_MARGIN = 0.1


@dataclass(frozen=True)
class StandingOrder:
    """`worth` is how much less often its side wins without it. With no `rules`, it is to play `smart`."""

    who: list[str]
    text: str
    rules: list[dict[str, Any]]
    worth: float


@dataclass(frozen=True)
class Plan:
    """`planned` is the `encounter` with the orders as tactic rules, which `tactics` has by combatant.
    An adventure has them in its scenes, and no `tactics`.

    `before` and `after` are the party's chance to win, whichever side plans. They, the chances of a death
    in the party and each order's worth are measured on dice that the search never saw.
    """

    encounter: Encounter
    planned: Encounter
    side: Side
    orders: list[StandingOrder]
    tactics: Mapping[int, Any]
    before: Chance
    after: Chance
    death_before: Chance
    death_after: Chance
    has_wits: bool  # whether anyone on the side can be given an order
    is_disproved: bool  # whether orders that paid by what the side knows did not in the true fight
    tried: int
    untried: int  # the orders for which there was no time
    fights: int
    seed: int
    seconds: float

    @property
    def is_inconclusive(self) -> bool:
        """Whether it found nothing, in too short a time to be sure that there is nothing."""
        return self.has_wits and not self.orders and (self.untried > 0 or self.before.margin > WIDEST_MARGIN)

    def applied_to(self, fight: Fight) -> Fight:
        """A copy of one of the encounter's fights, at any moment, in which the plan is followed."""
        for who, tactic in self.tactics.items():
            fight = self.encounter.game.with_tactic(fight, who, tactic)
        return fight

    def as_json(self) -> dict[str, Any]:
        chances = {name: value.as_json() for name, value in vars(self).items() if isinstance(value, Chance)}
        facts = {name: getattr(self, name) for name in ("tried", "untried", "fights", "seed", "seconds")}
        return {
            "game": self.encounter.game.key,
            "title": self.encounter.title,
            "side": self.side.value,
            "orders": [vars(order) for order in self.orders],
            "disproved": self.is_disproved,
            **chances,
            **facts,
        }
