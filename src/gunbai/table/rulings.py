"""The GM's last word. Each ruling is logged, and the players are told only of what they could notice."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from gunbai.core.combatant import Side
from gunbai.core.events import Event
from gunbai.core.fight import LAST_ROUND, Outcome
from gunbai.core.group import has, only
from gunbai.core.table_contract.forms import Answers, Select, form_among
from gunbai.core.table_contract.places import Place
from gunbai.core.table_contract.tabletop import Correction
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.encounter import MOST_COMBATANTS, Entry
from gunbai.table import roster
from gunbai.table.events import Ruled
from gunbai.table.moment import Declaration, Moment, Presence, Seat, Submission
from gunbai.table.play import Play
from gunbai.table.sight import on_side

_ = translator("table")


@contextmanager
def _ruling(play: Play, *headings: Event, about: int) -> Iterator[None]:
    """What is ruled `about` a foe is the GM's own business."""
    yield
    play.record(*headings, secret=play.fight.combatant(about).side is Side.ENEMIES)
    play.reconcile()


def check_known(moment: Moment, who: int) -> None:
    is_seated = 0 <= who < len(moment.seats) and moment.seats[who].presence is not Presence.REMOVED
    if not is_seated or has(moment.fight.unused_slots(), who):
        raise BadInput(_("There is no such combatant."))


def end_condition(play: Play, who: int, number: int) -> None:
    if all(one.number != number for one in play.tabletop.gm_lens(play.fight).figure(who).conditions):
        raise BadInput(_("There is no such condition."))
    with _ruling(play, Ruled("end-condition", who), about=who):
        play.tabletop.end_condition(play.fight, who, number)


def put(play: Play, who: int, place: Place) -> None:
    with _ruling(play, Ruled("put", who), about=who):
        play.tabletop.put(play.fight, who, place)


def cancel(play: Play, who: int) -> None:
    moment = play.moment
    queued = tuple(one for one in moment.queued if one.who != who)
    with _ruling(play, Ruled("cancel", who), about=who):
        if queued == moment.queued:
            play.tabletop.cancel(play.fight, who, moment.seats[who].by_hand)
        moment.queued = queued


def take_off(play: Play, who: int, presence: Presence) -> None:
    moment = play.moment
    if moment.seats[who].presence is presence:
        raise BadInput(_("{name} is hidden already.").format(name=play.fight.combatant(who).name))
    with _ruling(play, Ruled(presence.value, who), about=who):
        if moment.seats[who].presence is Presence.PRESENT:
            play.tabletop.take_off(play.fight, who)
        play.change_seat(who, presence=presence)
        _unsee_while_setting_up(play, who)


def _unsee_while_setting_up(play: Play, who: int) -> None:
    """One who is taken off before anybody has acted takes no number among the foes seen."""
    if play.fight.actions == 0:
        play.moment.seen = tuple(foe for foe in play.moment.seen if foe != who)


def bring_on(play: Play, who: int, what: str) -> None:
    play.change_seat(who, presence=Presence.PRESENT)
    play.tabletop.bring_on(play.fight, who)
    play.record(Ruled(what, who))
    play.reconcile()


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
        if side is Side.ENEMIES and any(has(play.fight.identified, foe) for foe in _foes_alike(play, who)):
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
        _unsee_while_setting_up(play, who)
    elif has(play.fight.due, who):
        play.tabletop.bring_on(play.fight, who)


def _foes_alike(play: Play, who: int) -> list[int]:
    """The foes that are what `who` is."""
    name = play.tabletop.kind_name(play.fight, who, True)
    foes = on_side(play.moment, Side.ENEMIES)
    return [foe for foe in foes if play.tabletop.kind_name(play.fight, foe, True) == name]


def identify(play: Play, who: int, known: bool) -> None:
    if play.fight.combatant(who).side is Side.PARTY:
        raise BadInput(_("Only a foe can be identified."))
    kind = sum(map(only, _foes_alike(play, who)))
    with _ruling(play, Ruled("identify" if known else "unidentify", who), about=who):
        play.fight.identified = play.fight.identified | kind if known else play.fight.identified & ~kind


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
    with _ruling(play, Ruled("correct", who), about=who), roster.errors_in(data):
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


def submit(play: Play, who: int | None, key: str, answers: Answers) -> None:
    form = form_among(play.tabletop.forms(play.fight, who), key)
    play.attempt(Submission(who, key, roster.as_json(form.read(answers))))


def carry_on(play: Play) -> None:
    fight = play.fight
    if not play.moment.over or play.moment.setting_out:
        raise BadInput(_("The fight is not over."))
    if fight.round >= LAST_ROUND:
        raise BadInput(
            _("A fight cannot go past round {limit}. Start the next one.").format(limit=LAST_ROUND)
        )
    fight.outcome = Outcome.UNDECIDED
    fight.prolonged = not fight.both_sides_contend()
    play.moment.paused = True
    play.record(Ruled("carry-on"))
    play.tabletop.resume(fight)
    play.reconcile()


def end_fight(play: Play, outcome: Outcome) -> None:
    if play.moment.over or not play.moment.begun or outcome is Outcome.UNDECIDED:
        raise BadInput(_("That cannot be done now."))
    play.fight.end(outcome)
    play.fight.log.take_events()  # the game would say how it was won, which is the GM's to tell
    play.record(Ruled("end"))
