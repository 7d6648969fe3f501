"""A game that follows an adventure: its scenes, and how the party paces itself for them."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gunbai.core.adventure import Adventure, Scene
from gunbai.core.combatant import Side
from gunbai.core.fight import Fight
from gunbai.core.game import Game
from gunbai.core.group import Group, has, only
from gunbai.core.itinerary import USUAL_THRIFT
from gunbai.errors import BadInput
from gunbai.files.encounter import from_saved
from gunbai.locale import current_language, translator
from gunbai.schema.encounter import EncounterModel
from gunbai.schema.words import fold
from gunbai.table.moment import Moment, Progress
from gunbai.table.party import party_seats

_ = translator("table")


def progress_of(moment: Moment) -> Progress:
    if moment.progress is None:
        raise BadInput(_("This game follows no adventure."))
    return moment.progress


def adventure_of(progress: Progress) -> Adventure:
    """As the game began with it."""
    return _adventure(progress.title, progress.source, current_language())


@lru_cache(maxsize=8)
def _adventure(title: str, source: str, _language: str) -> Adventure:
    return _built(title, json.loads(source))


def with_party(progress: Progress, party: list[dict[str, Any]]) -> Adventure:
    return _built(progress.title, EncounterModel.rewritten(json.loads(progress.source), party=party))


def _built(title: str, data: dict[str, Any]) -> Adventure:
    adventure = from_saved(data, source=title)
    assert isinstance(adventure, Adventure)
    return replace(adventure, title=title)


def foes_of(moment: Moment) -> frozenset[str]:
    """The folded names in any scene of its adventure, which the party's rules may aim at."""
    fights = [] if moment.progress is None else adventure_of(moment.progress).fights
    return frozenset(
        fold(one.name) for fight in fights for one in fight.opening.principals() if one.side is Side.ENEMIES
    )


def pace_the_party(game: Game, moment: Moment, fight: Fight) -> None:
    """Have the party's tactics keep magic back in a copy of the moment's fight, which forgets that."""
    if moment.progress is not None:
        adventure, place = adventure_of(moment.progress), max(moment.progress.scene - 1, 0)
        scene = adventure.scenes[place]
        ahead = adventure.itinerary().fights_after(place) * scene.thrift / USUAL_THRIFT
        for who in party_seats(moment):
            one = fight.combatant(who)
            one.fights_ahead, one.kept_back = ahead, kept_back(game, scene, fight, who)


def kept_back(game: Game, scene: Scene, fight: Fight, who: int) -> Group:
    """By name, since a sheet may list its spells in another order at the table."""
    if scene.encounter is None or not scene.kept_back:
        return 0
    saved = [
        names
        for member, mask in enumerate(scene.kept_back)
        for place, names in game.scarce_powers(scene.encounter.opening, member).items()
        if has(mask, place)
    ]
    return sum(only(place) for place, names in game.scarce_powers(fight, who).items() if names in saved)
