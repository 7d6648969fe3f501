"""The rulings that bring a sheet to the table: adding a combatant, and correcting one."""

import json
from dataclasses import replace
from typing import Any

from gunbai.core.combatant import Side
from gunbai.core.group import has, only
from gunbai.core.table_contract.forms import Select
from gunbai.core.table_contract.places import Place
from gunbai.core.table_contract.tabletop import Correction
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.encounter import MOST_COMBATANTS, Entry
from gunbai.table import roster
from gunbai.table.events import Ruled
from gunbai.table.moment import Declaration, Presence, Seat, Submission
from gunbai.table.play import Play
from gunbai.table.rulings import bring_on, foes_alike, ruling, unsee_while_setting_up
from gunbai.table.sight import on_side

_ = translator("table")


def add(play: Play, data: Any, side: Side, hidden: bool, place: Place | None) -> None:
    for item in data if isinstance(data, list) else [data]:
        for written, entry in roster.read_entries(play.game, item):
            _add(play, written, entry, side, hidden, place)


def _add(
    play: Play, data: dict[str, Any], entry: Entry, side: Side, hidden: bool, place: Place | None
) -> None:
    moment = play.moment
    if not 0 < entry.count <= MOST_COMBATANTS - len(moment.seats):
        message = _("Add at least one, and no more than make {limit} combatants in all.")
        raise BadInput(message.format(limit=MOST_COMBATANTS))
    encounter = roster.read_source(play.game, moment)
    fellow = moment.seats[on_side(moment, side)[0]]
    written = roster.as_json(entry.rewritten(data, count=None))
    for _copy in range(entry.count):
        who = len(moment.seats)
        name = roster.free_name(moment, entry.name, several=entry.count > 1)
        with roster.errors_in(data):
            play.replace_fight(play.tabletop.enlist(play.fight, encounter, entry, side, name, hidden))
        play.add_seat(Seat(written, fellow.by_hand, fellow.own_dice, Presence.HIDDEN))
        _seat_the_summoned(play, who)
        if side is Side.ENEMIES and any(has(play.fight.identified, foe) for foe in foes_alike(play, who)):
            play.fight.identified |= only(who)
        if place is not None:
            play.tabletop.put(play.fight, who, place)
        play.fight.log.take_events()  # its gear and its place are no news
        if hidden:
            play.record(Ruled("add-hidden", who), secret=True)
        elif _is_yet_to_come(play, entry):
            play.change_seat(who, presence=Presence.PRESENT)
            play.fight.keep_offstage(play.fight.combatant(who), entry.arrives)
            play.record(Ruled("add-due", who), secret=True)
        else:
            bring_on(play, who, "add")


def _seat_the_summoned(play: Play, summoner: int) -> None:
    """The slots that a new sheet has brought are played as its owner is."""
    seat = play.moment.seats[summoner]
    while len(play.moment.seats) < play.fight.headcount():
        play.add_seat(Seat(roster.NO_ENTRY, seat.by_hand, seat.own_dice))


def _is_yet_to_come(play: Play, entry: Entry) -> bool:
    return entry.is_late() and entry.arrives > play.fight.round


def _reschedule(play: Play, who: int, entry: Entry) -> None:
    if _is_yet_to_come(play, entry):
        play.tabletop.take_off(play.fight, who)
        play.fight.keep_offstage(play.fight.combatant(who), entry.arrives)
        unsee_while_setting_up(play, who)
    elif has(play.fight.due, who):
        play.tabletop.bring_on(play.fight, who)


def correct(play: Play, who: int, data: Any) -> None:
    moment = play.moment
    entries = roster.read_entries(play.game, data)
    if len(entries) != 1 or entries[0][1].count != 1:
        raise BadInput(_("Give the sheet of just one combatant."))
    data, entry = entries[0]
    name = play.fight.combatant(who).name
    _data, earlier = roster.read_seat(play.game, moment.seats[who])
    if entry.name not in (name, earlier.name):
        name = roster.free_name(moment, entry.name, several=False)
    encounter = roster.read_source(play.game, moment)
    picks = _picks_of_interrupted_form(play)
    with ruling(play, Ruled("correct", who), about=who), roster.errors_in(data):
        correction = play.tabletop.correct(play.fight, encounter, earlier, entry, who, name)
        play.replace_fight(correction.fight)
        _seat_the_summoned(play, who)
        play.change_seat(who, entry=roster.as_json(entry.rewritten(data, count=None)))
        if vars(entry)["tactic"] != vars(earlier)["tactic"]:
            play.change_seat(who, usual_tactic="")
        if entry.arrives != earlier.arrives and moment.seats[who].presence is Presence.PRESENT:
            _reschedule(play, who, entry)
        _reword_choices(play, correction)
        if picks != _picks_of_interrupted_form(play):
            moment.interruption = None


def _reword_choices(play: Play, correction: Correction) -> None:
    """Those that the table keeps name things by their places on the old sheet."""

    def reworded(*declarations: Declaration) -> tuple[Declaration, ...]:
        choices = [(one, correction.reworded(one.who, one.choice)) for one in declarations]
        return tuple(replace(one, choice=choice) for one, choice in choices if choice is not None)

    moment = play.moment
    for one in moment.queued:
        if not reworded(one):
            play.fight.log.emit(Ruled("cancel", one.who))
    moment.queued, moment.latest = reworded(*moment.queued), reworded(*moment.latest)
    if moment.interruption and isinstance(moment.interruption.move, Declaration):
        kept = reworded(moment.interruption.move)
        moment.interruption = replace(moment.interruption, move=kept[0]) if kept else None


def _picks_of_interrupted_form(play: Play) -> list[str | None]:
    """What the answers of a form that is waiting for a roll stand for. A spell is picked by its place."""
    move = play.moment.interruption and play.moment.interruption.move
    if not isinstance(move, Submission):
        return []
    answers = json.loads(move.answers)
    fields = [
        one
        for form in play.tabletop.forms(play.fight, move.who)
        if form.key == move.form
        for one in form.fields
    ]
    return [field.options.get(answers.get(field.key)) for field in fields if isinstance(field, Select)]
