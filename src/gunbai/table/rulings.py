"""The GM's last word. Each ruling is logged, and the players are told only of what they could notice."""

from collections.abc import Iterator
from contextlib import contextmanager

from gunbai.core.combatant import Side
from gunbai.core.events import Event
from gunbai.core.fight import LAST_ROUND, Outcome
from gunbai.core.group import has, only
from gunbai.core.table_contract.forms import Answers, form_among
from gunbai.core.table_contract.places import Place
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table import roster
from gunbai.table.events import Ruled
from gunbai.table.moment import Moment, Presence, Submission
from gunbai.table.play import Play
from gunbai.table.sight import on_side

_ = translator("table")


@contextmanager
def ruling(play: Play, *headings: Event, about: int) -> Iterator[None]:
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
    with ruling(play, Ruled("end-condition", who), about=who):
        play.tabletop.end_condition(play.fight, who, number)


def put(play: Play, who: int, place: Place) -> None:
    with ruling(play, Ruled("put", who), about=who):
        play.tabletop.put(play.fight, who, place)


def cancel(play: Play, who: int) -> None:
    moment = play.moment
    queued = tuple(one for one in moment.queued if one.who != who)
    with ruling(play, Ruled("cancel", who), about=who):
        if queued == moment.queued:
            play.tabletop.cancel(play.fight, who, moment.seats[who].by_hand)
        moment.queued = queued


def take_off(play: Play, who: int, presence: Presence) -> None:
    moment = play.moment
    if moment.seats[who].presence is presence:
        raise BadInput(_("{name} is hidden already.").format(name=play.fight.combatant(who).name))
    with ruling(play, Ruled(presence.value, who), about=who):
        if moment.seats[who].presence is Presence.PRESENT:
            play.tabletop.take_off(play.fight, who)
        play.change_seat(who, presence=presence)
        unsee_while_setting_up(play, who)


def unsee_while_setting_up(play: Play, who: int) -> None:
    """One who is taken off before anybody has acted takes no number among the foes seen."""
    if play.fight.actions == 0:
        play.moment.seen = tuple(foe for foe in play.moment.seen if foe != who)


def bring_on(play: Play, who: int, what: str) -> None:
    play.change_seat(who, presence=Presence.PRESENT)
    play.tabletop.bring_on(play.fight, who)
    play.record(Ruled(what, who))
    play.reconcile()


def foes_alike(play: Play, who: int) -> list[int]:
    """The foes that are what `who` is."""
    name = play.tabletop.kind_name(play.fight, who, True)
    foes = on_side(play.moment, Side.ENEMIES)
    return [foe for foe in foes if play.tabletop.kind_name(play.fight, foe, True) == name]


def identify(play: Play, who: int, known: bool) -> None:
    if play.fight.combatant(who).side is Side.PARTY:
        raise BadInput(_("Only a foe can be identified."))
    kind = sum(map(only, foes_alike(play, who)))
    with ruling(play, Ruled("identify" if known else "unidentify", who), about=who):
        play.fight.identified = play.fight.identified | kind if known else play.fight.identified & ~kind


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
