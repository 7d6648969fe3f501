"""Where the GM or a player puts a piece."""

from typing import TypeAlias

from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("core")

# A band's number, or metres on the map.
Place: TypeAlias = int | tuple[float, float]


def on_map(place: Place, farthest: int) -> tuple[float, float]:
    if isinstance(place, int) or not all(abs(metres) <= farthest for metres in place):
        raise BadInput(_("Give a place on the map, within {metres} m.").format(metres=farthest))
    return place


def in_bands(place: Place, bands: int) -> int:
    if not isinstance(place, int) or not 0 <= place < bands:
        raise BadInput(_("There is no such band."))
    return place
