"""The opening of a game's first fight, and of each that follows, by the rules of an adventure's forecast."""

from dataclasses import replace
from typing import Any

from gunbai.core.adventure import Adventure, Scene
from gunbai.core.combatant import Side
from gunbai.core.fight import Fight, Outcome
from gunbai.core.game import Encounter, Game
from gunbai.core.group import has, members
from gunbai.errors import BadInput
from gunbai.files.encounter import from_saved
from gunbai.locale import translator
from gunbai.schema.encounter import EncounterModel
from gunbai.table import roster
from gunbai.table.moment import Moment, Presence, Progress
from gunbai.table.party import note_usual_tactics, party_entries, party_seats, survivors
from gunbai.table.progress import adventure_of, foes_of, progress_of, with_party
from gunbai.table.sight import on_side

_ = translator("table")


def first_moment(encounter: Encounter, seed: int | None) -> Moment:
    if not isinstance(encounter, Adventure):
        return roster.opening_moment(encounter, seed)
    first = _first_fight(encounter)
    moment = roster.opening_moment(_fight_of(encounter, first.number), seed)
    is_at_once = first.number == 1 and first.chance == 1
    moment.progress = Progress(encounter.title, roster.as_json(encounter.data), 1 if is_at_once else 0)
    if not is_at_once:
        moment.fight.outcome = Outcome.PARTY
    written = EncounterModel.listed(dict(encounter.data), "party")
    entries = [pair for item in written for pair in roster.read_entries(encounter.game, item)]
    party = [data for data, entry in entries for _copy in range(entry.count)]
    note_usual_tactics(encounter.game, moment, party)
    return moment


def _first_fight(adventure: Adventure) -> Scene:
    return next(scene for scene in adventure.scenes if scene.encounter)


def is_laid_out(moment: Moment, number: int) -> bool:
    """Whether that scene's fight is the one that waits while the party is setting out."""
    return moment.setting_out and number == _first_fight(adventure_of(progress_of(moment))).number


def enter_laid_out(moment: Moment, number: int) -> None:
    moment.fight.outcome = Outcome.UNDECIDED
    moment.progress = replace(progress_of(moment), scene=number, next_is_sure=False)


def at_scene(game: Game, last: Moment, number: int) -> Moment:
    progress, party = progress_of(last), party_entries(game, last, foes_of(last))
    if not party:
        raise BadInput(_("Nobody of the party is left to go on."))
    moment = roster.opening_moment(_fight_of(with_party(progress, party), number))
    moment.progress = replace(progress, scene=number, next_is_sure=False)
    _bring_along(game, last, moment, party)
    return moment


def at_encounter(game: Game, last: Moment, encounter: Encounter, keep_party: bool) -> Moment:
    """It is no scene of the game's adventure, which waits where it is."""
    foes = foes_of(last)
    if keep_party:
        party = party_entries(game, last, unmet=foes)
        data = EncounterModel.rewritten(dict(encounter.single().data), party=party)
        encounter = replace(from_saved(data, source=encounter.title), title=encounter.title)
    moment = roster.opening_moment(encounter)
    moment.progress = last.progress
    if keep_party:
        _bring_along(game, last, moment, party_entries(game, last, foes) if foes else party)
    return moment


def _fight_of(adventure: Adventure, number: int) -> Encounter:
    scene = next((one for one in adventure.scenes if one.number == number), None)
    if scene is None or scene.encounter is None:
        raise BadInput(_("The adventure has no fight as scene {number}.").format(number=number))
    return scene.encounter


def _bring_along(game: Game, last: Moment, moment: Moment, party: list[dict[str, Any]]) -> None:
    """The fight has the survivors of the last, in their order."""
    for who, was in enumerate(survivors(last)):
        game.tabletop().bring_along(moment.fight, who, last.fight, was)
    note_usual_tactics(game, moment, party)
    moment.known = known_kinds(last)
    recognize(moment.fight, moment.known)
    _excuse_the_unfit(game, moment)


def _excuse_the_unfit(game: Game, moment: Moment) -> None:
    """With nobody fit they all come, and what becomes of them is for the GM to say."""
    trial, seats = moment.fight.copy(), list(moment.seats)
    for who in party_seats(moment):
        trial.excuse_if_unfit(who)
    for who in members(moment.fight.party & ~trial.party) if trial.party else ():
        game.tabletop().take_off(moment.fight, who)
        seats[who] = replace(seats[who], presence=Presence.EXCUSED)
    moment.seats = tuple(seats)


def known_kinds(moment: Moment) -> tuple[str, ...]:
    """Of the foes that the party has seen, the present fight has the last word."""
    fight = moment.fight
    met = [who for who in on_side(moment, Side.ENEMIES) if who in moment.seen]
    identified = {fight.kind_of(who) for who in met if has(fight.identified, who)}
    return tuple(sorted(set(moment.known) - set(map(fight.kind_of, met)) | identified))


def recognize(fight: Fight, kinds: tuple[str, ...]) -> None:
    for one in fight.principals():
        if one.side is Side.ENEMIES and fight.kind_of(one.index) in kinds:
            fight.identified |= one.bit
