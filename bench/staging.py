"""An ordinary encounter whose foes can be mustered at any strength."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from random import Random
from typing import Any

Data = dict[str, Any]

MOST_TROOPS = 10


@dataclass(frozen=True)
class Foe:
    entry: Data
    threat: float  # roughly what it counts for, in units of its game's own


@dataclass(frozen=True)
class Band:
    """Foes who are met together."""

    troops: Sequence[Foe]
    leaders: Sequence[Foe] = ()
    casters: Sequence[Foe] = ()


@dataclass(frozen=True)
class Staging:
    setting: Data  # all but the enemies
    band: Band
    even: float  # a guess at the threat that matches the party
    troops: int  # about how many
    leaders_share: float  # of the threat; 0 for none
    casters_share: float

    @staticmethod
    def drawn(random: Random, setting: Data, band: Band, even: float) -> "Staging":
        troops = random.choice((1, 2, 2, 3, 3, 4, 4, 5, 6, 8))
        return Staging(
            setting, band, even, troops, random.choice((0, 0.3, 0.45, 0.7)), random.choice((0, 0.2, 0.3))
        )

    def at(self, strength: float) -> Data:
        """The encounter with foes of `strength` times the even threat."""
        whole = left = self.even * strength
        enemies = []
        for foes, share in ((self.band.leaders, self.leaders_share), (self.band.casters, self.casters_share)):
            if foes and share and (foe := _nearest(foes, whole * share)).threat <= left:
                enemies.append(foe.entry)
                left -= foe.threat
        troop = _nearest(self.band.troops, max(left, whole / 10) / self.troops)
        count = min(MOST_TROOPS, int(left / troop.threat))
        left -= count * troop.threat
        if count or not enemies:
            enemies.insert(0, troop.entry | {"count": max(1, count)})
        if lesser := [foe for foe in self.band.troops if whole / 20 <= foe.threat <= left]:
            enemies.append(_nearest(lesser, left).entry)
        return self.setting | {"enemies": enemies}


def _nearest(foes: Sequence[Foe], threat: float) -> Foe:
    return min(foes, key=lambda foe: abs(log(foe.threat / threat)))
