# gunbai: compiled
"""Morale (士気): who breaks off, and why. It is judged between rounds, and only tactics heed it."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Combatant, Side
from gunbai.core.events import BrokeOff
from gunbai.core.fight import Fate, Fight
from gunbai.core.group import NOBODY, Group, first, has, members, rest, size, without
from gunbai.core.morale_state import UNSEEN, Headway
from gunbai.core.tactics import Style, When, holds

# Causes, besides the conditions that a GM states.
POWERLESS: Final = "powerless"
LOSING: Final = "losing"
STALEMATE: Final = "stalemate"

# A side gives up after so many rounds and so many turns of fighting without a gain, if they have cost it
# this share of the life that it had left.
BEARABLE_PERCENT: Final = 33
PATIENT_ROUNDS: Final = 6
PATIENT_TURNS: Final = 30
STALEMATE_ROUNDS: Final = 20  # without a gain by either side: longer than most spells last
PARTING_ROUNDS: Final = 10  # of stalemate, after which those who cannot leave are parted
LONGEST_APPROACH: Final = 30
# From the first of these rounds on, gains count only at a pace that would win by the second.
LONG_FIGHT: Final = 50
LONGEST_FIGHT: Final = 120


@final
@dataclass(frozen=True)
class BreakingPoint:
    """What the GM has said of one combatant. Any one of the conditions is enough."""

    flees: tuple[When, ...] = ()
    surrenders: tuple[When, ...] = ()


UNSTATED: Final = BreakingPoint()


@mypyc_attr(acyclic=True)
class MoraleJudge:
    """Each game's subclass enrols the combatants, and answers the three questions below if it can."""

    def __init__(self) -> None:
        self._stated: Final[list[tuple[int, BreakingPoint]]] = []
        self._prudent: Group = 0  # they leave a fight that their side cannot win
        self._watches = False  # somebody plays better than `basic`, which never changes
        self.is_needed = False

    def enrol(self, one: Combatant, point: BreakingPoint, style: Style, mindless: bool) -> None:
        if len(point.flees) + len(point.surrenders) != 0:
            self._stated.append((int(one.index), point))
            self.is_needed = True
        if style is not Style.BASIC:
            self._watches = self.is_needed = True
            if not mindless and When.NEVER not in point.flees:
                self._prudent |= one.bit

    def is_powerless(self, fight: Fight, side: Side) -> bool:
        """Whether the side already knows that it has no way to hurt any foe. Asked once a round."""
        return False

    def is_approaching(self, fight: Fight) -> bool:
        """Whether the sides are still on their way to each other."""
        return False

    def fighting(self, fight: Fight, side: Group) -> i64:
        """How many of the side are in a position to attack."""
        return size(side & fight.able())

    def review(self, fight: Fight) -> bool:
        """Judge everyone before a round. True if the fight must be called off."""
        morale = fight.morale
        if morale.breaking:
            morale.breaking = morale.broken
            morale.yielding &= morale.broken
            morale.causes = ()
        is_joined = fight.party & fight.standing != 0 and fight.enemies & fight.standing != 0
        if is_joined:
            for who, point in self._stated:
                if has(fight.standing, who):
                    _try_breaking_point(fight, fight.combatant(who), point)
        if self._watches:
            self._judge_headway(fight, is_joined)
        return morale.stalemate_rounds == PARTING_ROUNDS

    def _judge_headway(self, fight: Fight, is_joined: bool) -> None:
        morale = fight.morale
        ours, theirs = morale.party, morale.enemies
        contenders = fight.contenders()
        dealt, taken = _harm_to(fight, fight.enemies, contenders), _harm_to(fight, fight.party, contenders)
        self._note_gains(fight, ours, fight.party, fight.enemies, dealt, taken)
        self._note_gains(fight, theirs, fight.enemies, fight.party, taken, dealt)
        is_early = fight.round < LONGEST_APPROACH and not (ours.drew_blood or theirs.drew_blood)
        if not is_joined or (is_early and self.is_approaching(fight)):
            ours.idle_rounds = ours.idle_turns = theirs.idle_rounds = theirs.idle_turns = 0
        if not is_joined:
            return
        we_cannot = self.is_powerless(fight, Side.PARTY)
        they_cannot = self.is_powerless(fight, Side.ENEMIES)
        we_stall = we_cannot or _has_stalled(fight, ours, fight.enemies)
        they_stall = they_cannot or _has_stalled(fight, theirs, fight.party)
        if morale.parting or (we_stall and they_stall and not fight.due):
            morale.stalemate_rounds += 1
            _break(fight, self._prudent, STALEMATE)
            return
        morale.stalemate_rounds = 0
        if theirs.drew_blood and (we_cannot or _is_losing(fight, ours, fight.party, taken)):
            self._give_up(fight, Side.PARTY, POWERLESS if we_cannot else LOSING)
        elif ours.drew_blood and (they_cannot or _is_losing(fight, theirs, fight.enemies, dealt)):
            self._give_up(fight, Side.ENEMIES, POWERLESS if they_cannot else LOSING)

    def _give_up(self, fight: Fight, side: Side, cause: str) -> None:
        """Not while help is due, nor once the foe has turned to go."""
        own = fight.group_of(side)
        if not fight.due_on(side) and without(without(fight.standing, own), fight.morale.broken):
            _break(fight, self._prudent & own, cause)

    def _note_gains(
        self, fight: Fight, headway: Headway, side: Group, foes: Group, dealt: i64, taken: i64
    ) -> None:
        drain: i64 = 0
        while foes:
            foe = fight.combatant(first(foes))
            foes = rest(foes)
            drain += foe.max_mind - foe.mind
        if dealt > headway.most_harm or drain > headway.most_drain:
            if dealt > headway.most_harm:
                headway.drew_blood = headway.most_harm != UNSEEN
                headway.most_harm = dealt
            if drain > headway.most_drain:
                headway.most_drain = drain
            headway.idle_rounds = headway.idle_turns = 0
            headway.borne_then = taken
        else:
            headway.idle_rounds += 1
            if side & fight.able():
                headway.idle_turns += max(1, self.fighting(fight, side))


def _harm_to(fight: Fight, side: Group, contenders: Group) -> i64:
    """Its wounds, and the whole life of those who are laid low."""
    harm: i64 = 0
    while side:
        one = fight.combatant(first(side))
        side = rest(side)
        is_laid_low = not contenders & one.bit and fight.fate(one.index) is Fate.FELLED
        harm += one.max_life if is_laid_low else one.max_life - one.life
    return harm


def _whole_life(fight: Fight, side: Group) -> i64:
    life: i64 = 0
    for index in members(side):
        life += fight.combatant(index).max_life
    return life


def _is_losing(fight: Fight, headway: Headway, side: Group, taken: i64) -> bool:
    if headway.idle_rounds < PATIENT_ROUNDS or headway.idle_turns < PATIENT_TURNS:
        return False
    foes = without(fight.party | fight.enemies, side)
    if headway.idle_turns < 2 * PATIENT_TURNS and size(foes & fight.standing) * 2 <= size(foes):
        return False  # with half of its foes down, it holds on twice as long
    had_left = _whole_life(fight, side) - headway.borne_then
    return (taken - headway.borne_then) * 100 >= had_left * BEARABLE_PERCENT


def _has_stalled(fight: Fight, headway: Headway, foes: Group) -> bool:
    if headway.idle_rounds >= STALEMATE_ROUNDS:
        return True
    if fight.round < LONG_FIGHT:
        return False
    rounds = fight.round
    for _who, number in fight.arrivals:  # the pace is that since the last wave came
        rounds = min(rounds, fight.round - number)
    return rounds >= LONG_FIGHT and headway.most_harm * LONGEST_FIGHT < _whole_life(fight, foes) * rounds


def _try_breaking_point(fight: Fight, one: Combatant, point: BreakingPoint) -> None:
    morale = fight.morale
    for when in point.surrenders:
        if not morale.yielding & one.bit and holds(when, fight, one):
            morale.breaking = without(morale.breaking, one.bit)  # it may have been in flight
            morale.broken = without(morale.broken, one.bit)
            morale.yielding |= one.bit
            _break(fight, one.bit, when.value)
    for when in point.flees:
        if holds(when, fight, one):
            _break(fight, one.bit, when.value)


def _break(fight: Fight, group: Group, cause: str) -> None:
    morale = fight.morale
    group = without(group & fight.standing, morale.breaking)
    morale.breaking |= group
    morale.causes += tuple([(int(index), cause) for index in members(group)])


def begin_breaking_off(fight: Fight, one: Combatant) -> None:
    """For a game to call when one who is `breaking` turns to go. A side that goes as one is reported once."""
    morale = fight.morale
    if morale.broken & one.bit:
        return
    cause = next(why for who, why in morale.causes if who == one.index)
    surrenders = morale.yielding & one.bit != 0
    alike: Group = 0
    for who, why in morale.causes:
        if why == cause and has(morale.yielding, who) == surrenders:
            alike |= fight.combatant(who).bit
    side = fight.side_of(one) & fight.standing
    together = rest(side) != 0 and alike & side == side
    morale.broken |= side if together else one.bit
    morale.parting = morale.parting or cause == STALEMATE
    if fight.log.listening:
        fight.log.emit(BrokeOff(NOBODY if together else one.index, one.side.value, cause, surrenders))
