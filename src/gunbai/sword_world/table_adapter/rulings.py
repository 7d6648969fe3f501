"""Changing a fight by the GM's word, and picking up its sequence afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager

from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, first, members
from gunbai.core.table_contract.places import Place
from gunbai.core.table_contract.stage import is_on_stage, strike_from
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.sword_world.rules.basics.effect_changes import lift
from gunbai.sword_world.rules.basics.engagement import disengage, engage_within_reach
from gunbai.sword_world.rules.basics.offstage import enter
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.magic.summoning import is_bound
from gunbai.sword_world.rules.magic.zones import end_zone
from gunbai.sword_world.rules.sequence.declaration import DECLARES_NOTHING, call_next_declarer
from gunbai.sword_world.rules.sequence.step_end import settle
from gunbai.sword_world.setup.starting_places import place_in_row
from gunbai.sword_world.state.battle import NO_QUESTION, Battle, Phase
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.terms import HIDDEN
from gunbai.sword_world.table_adapter.composing import point

_ = translator("sword_world")


@contextmanager
def at_once(battle: Battle) -> Iterator[None]:
    """What is done inside takes hold at its end, while what the present step has done still waits."""
    pending = battle.changes, battle.shaken, battle.slipping, battle.just_engaged, battle.prolonged
    battle.changes, battle.shaken, battle.slipping = (), 0, 0
    turn = first(battle.acting)
    yield
    battle.prolonged = True  # whether the fight is over is for `reconcile` to say
    settle(battle)
    battle.changes, battle.shaken, battle.slipping, battle.just_engaged, battle.prolonged = pending
    battle.acting &= battle.waiting
    if first(battle.acting) != turn:
        battle.question, battle.decider = NO_QUESTION, NOBODY


def set_points(battle: Battle, who: int, life: int, mind: int) -> None:
    """No death check is made, and life above 0 brings back even the dead."""
    fighter = battle.fighters[who]
    with at_once(battle):
        if life <= 0 < fighter.life:
            fighter.fell = True
            report(battle, fighter, "fell")
        fighter.dead = fighter.dead and (life <= 0 or life == fighter.life)
        fighter.life, fighter.mind = life, mind
        battle.shaken |= fighter.bit


def end_condition(battle: Battle, who: int, number: int) -> None:
    """The numbers after those of its effects stand for its spells, whose rest is ended."""
    fighter = battle.fighters[who]
    if number >= len(fighter.effects):
        fighter.cooling = tuple(one for one in fighter.cooling if one[0] != number - len(fighter.effects))
        return
    active = fighter.effects[number]
    with at_once(battle):
        for zone in battle.zones if active.effect.zone else ():
            if zone.active.effect.label == active.effect.label:
                end_zone(battle, zone)
        lift(battle, fighter, active)


def put(battle: Battle, who: int, place: Place) -> None:
    fighter, to = battle.fighters[who], point(place)
    with at_once(battle):
        disengage(battle, fighter)
        fighter.x, fighter.y = to.x, to.y
        if battle.standing & fighter.bit:
            engage_within_reach(battle, fighter)


def take_off(battle: Battle, who: int) -> None:
    """It counts as having fled, which every rule already passes over."""
    fighter = battle.fighters[who]
    with at_once(battle):
        if battle.actions == 0:
            _close_ranks(battle, fighter)
        _retract(battle, fighter)
        fighter.exit = Exit.FLED
        battle.shaken |= fighter.bit
        strike_from(battle, fighter, "party", "enemies", "offstage", "due")


def _close_ranks(battle: Battle, leaver: Fighter) -> None:
    """A gap in a row that is still as it was drawn up would show the players that somebody is missing."""
    side = [battle.fighters[who] for who in members(battle.side_of(leaver))]
    row = [one for one in side if one.x == leaver.x and not one.conditions & HIDDEN]
    if [one.y for one in row] == [place_in_row(place, len(row)) for place in range(len(row))]:
        others = [one for one in row if one is not leaver]
        for place, one in enumerate(others):
            one.y = place_in_row(place, len(others))


def bring_on(battle: Battle, who: int) -> None:
    fighter = battle.fighters[who]
    if fighter.exit is Exit.NONE and is_on_stage(battle, fighter):
        raise BadInput(_("{who} is in the fight already.").format(who=fighter.name))
    if battle.summoned & fighter.bit and not is_bound(battle, fighter):
        raise BadInput(_("Only its spell can bring {who} back.").format(who=fighter.name))
    with at_once(battle):
        enter(battle, fighter)


def cancel(battle: Battle, who: int, again: bool) -> None:
    fighter = battle.fighters[who]
    if not battle.may_cancel(who):
        raise BadInput(_("{who} has declared nothing.").format(who=fighter.name))
    if again and battle.phase is Phase.DECLARING:
        _retract(battle, fighter)
    else:
        battle.cancel(who)


def _retract(battle: Battle, fighter: Fighter) -> None:
    """As if it had never declared."""
    fighter.declared, fighter.stance = WAIT, 0
    strike_from(battle, fighter, "waiting", "late", "answering", "leaving", "chargers", "runners")


def reconcile(battle: Battle) -> None:
    if battle.outcome is not Outcome.UNDECIDED:
        return
    if not (battle.acting and battle.both_sides_contend()):
        settle(battle)
        battle.acting &= battle.waiting
    if battle.outcome is Outcome.UNDECIDED and not battle.end_if_beaten():
        _call_declarers(battle)


def _call_declarers(battle: Battle) -> None:
    """Whoever can declare and has not is called, ahead of the other side if their own has had its turn."""
    if battle.phase is not Phase.DECLARING:
        return
    free = [one for one in battle.fighters if not one.conditions & DECLARES_NOTHING]
    uncalled = sum(one.bit for one in free) & battle.standing & ~battle.waiting
    side = battle.party if battle.declaring & battle.party else battle.enemies
    if not battle.declaring_next and uncalled & ~side:
        side = ~side
    battle.declaring, battle.declaring_next = uncalled & side, uncalled & ~side
    call_next_declarer(battle)
