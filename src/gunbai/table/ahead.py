"""The rest of an adventure, from where a live game stands in it."""

from dataclasses import replace
from fractions import Fraction

from gunbai.core.adventure import Adventure, Scene
from gunbai.core.game import Encounter
from gunbai.core.group import Group, has, only
from gunbai.files.encounter import from_saved
from gunbai.schema.encounter import EncounterModel
from gunbai.table import roster
from gunbai.table.moment import Moment


def rest_of(adventure: Adventure, number: int, moment: Moment, position: Encounter) -> Adventure:
    """The party is the table's, with any sheet that has been corrected and anyone who has joined it."""
    seats = roster.party_seats(moment)
    data = EncounterModel.rewritten(dict(adventure.data), party=roster.seated_entries(adventure.game, moment))
    whole = from_saved(data, source=adventure.title)
    assert isinstance(whole, Adventure)
    scenes = whole.scenes[number:]
    if not moment.over:
        planned = whole.scenes[number - 1]
        kept_back = _kept_back(planned, position, seats)
        live = replace(planned, encounter=position, minutes=0, chance=Fraction(1), kept_back=kept_back)
        scenes = (live, *scenes)
    return replace(
        whole, title=adventure.title, opening=position.opening, data={}, scenes=scenes, seats=tuple(seats)
    )


def _kept_back(planned: Scene, position: Encounter, seats: list[int]) -> tuple[Group, ...]:
    """By name, since a sheet may list its spells in another order at the table."""
    if planned.encounter is None or not planned.kept_back:
        return ()
    powers = position.game.scarce_powers
    saved = [
        names
        for member, mask in enumerate(planned.kept_back)
        for place, names in powers(planned.encounter.opening, member).items()
        if has(mask, place)
    ]
    return tuple(
        sum(only(place) for place, names in powers(position.opening, who).items() if names in saved)
        for who in seats
    )
