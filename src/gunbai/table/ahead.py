"""The rest of an adventure, from where a live game stands in it."""

from dataclasses import replace
from fractions import Fraction

from gunbai.core.adventure import Adventure, Scene
from gunbai.core.game import Encounter
from gunbai.table.moment import Moment
from gunbai.table.openings import known_kinds, recognize
from gunbai.table.party import party_seats, seated_entries
from gunbai.table.progress import foes_of, kept_back, progress_of, with_party


def rest_of(moment: Moment, position: Encounter) -> Adventure:
    """The party is the table's, with any sheet that has been corrected and anyone who has joined it."""
    progress, seats = progress_of(moment), party_seats(moment)
    party = seated_entries(position.game, moment, foes_of(moment))
    whole = with_party(progress, party)
    for fight in whole.fights:
        recognize(fight.opening, known_kinds(moment))
    scenes = list(whole.scenes[progress.scene :])
    if progress.next_is_sure:
        scenes[0] = replace(scenes[0], chance=Fraction(1))
    if not moment.over:
        planned = whole.scenes[progress.scene - 1]
        saved = tuple(kept_back(position.game, planned, position.opening, who) for who in seats)
        scenes.insert(
            0, Scene(planned.number, moment.title, position, thrift=planned.thrift, kept_back=saved)
        )
    return replace(whole, opening=position.opening, data={}, scenes=tuple(scenes), seats=tuple(seats))
