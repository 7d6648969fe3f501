# gunbai: compiled
"""An adventure as the engine plays it: fights and rests, one after another, with one party."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.dice import Dice, ScriptedDice
from gunbai.core.fight import Fight, Outcome
from gunbai.core.group import NOBODY, Group, size
from gunbai.core.saved import Saved

USUAL_THRIFT: Final = 100  # percent
SCENE_ROLL: Final = "scene"


@final
@mypyc_attr(acyclic=True)
class Leg(Saved):
    """A fight, or else a rest of some minutes. It happens `times` in `out_of`.

    The party keeps magic for `thrift` percent of the fights to come. `kept_back` has, for each of it, the
    places on its sheet of what it saves for later.
    """

    def __init__(
        self,
        fight: Fight | None,
        minutes: i64 = 0,
        times: i64 = 1,
        out_of: i64 = 1,
        thrift: i64 = USUAL_THRIFT,
        kept_back: tuple[Group, ...] = (),
    ) -> None:
        self.fight: Final = fight
        self.minutes: Final = minutes
        self.times: Final = times
        self.out_of: Final = out_of
        self.thrift: Final = thrift
        self.kept_back: Final = kept_back


@final
@mypyc_attr(acyclic=True)
class Itinerary(Saved):
    """The party sets out as it is in `start`, where it has the indexes `seats`.

    That may be the first leg's own fight, at any moment of it. In every other fight the party comes first.
    """

    def __init__(
        self, start: Fight, seats: tuple[int, ...], legs: tuple[Leg, ...], tends: bool, fewest: i64 = 0
    ) -> None:
        self.start: Final = start
        self.seats: Final = seats
        self.legs: Final = legs
        self.tends: Final = tends  # whether it gives first aid and heals between scenes
        self.fewest: Final = fewest  # with fewer who are fit to fight, it turns back

    def headcount(self) -> i64:
        """Of its largest fight."""
        most = self.start.headcount()
        for leg in self.legs:
            if leg.fight is not None:
                most = max(most, leg.fight.headcount())
        return most

    def fights_after(self, place: i64) -> float:
        """How many the party can expect after a leg, before it is sure to have its magic back."""
        expected = 0.0
        rested: i64 = 0
        for leg in self.legs[int(place) + 1 :]:
            if leg.fight is not None:
                expected += float(leg.times) / float(leg.out_of)
                rested = 0
            elif leg.times == leg.out_of:
                rested += leg.minutes
                if self.start.restores_magic(rested):
                    break
        return expected


def lone_fight(fight: Fight) -> Itinerary:
    seats = tuple([int(one.index) for one in fight.principals() if one.side is Side.PARTY])
    return Itinerary(fight, seats, (Leg(fight),), False)


@final
@mypyc_attr(acyclic=True)
class Journey:
    """One playing of an itinerary after another, in the same fights, so that their tactics keep their caches.

    After `set_out`, and while `go_on` finds a leg: `enter` it, play out `fight`, and `finish` it.
    Between fights, `fight` is the last one, in which the party is cared for and rests.
    """

    def __init__(self, itinerary: Itinerary) -> None:
        self.itinerary: Final = itinerary
        self.dice: Dice = ScriptedDice()
        self._start: Final = itinerary.start.copy(self.dice)
        self.fights: Final[list[Fight | None]] = []
        for place, leg in enumerate(itinerary.legs):
            if leg.fight is None:
                self.fights.append(None)
            else:
                self.fights.append(self._start if leg.fight is itinerary.start else leg.fight.copy(self.dice))
                self.pace(place, leg.thrift, leg.kept_back)
        self._kinds: Final[list[dict[str, Group]]] = [
            {} if fight is None else _foes_by_kind(fight) for fight in self.fights
        ]
        self._known: Final[set[str]] = set()  # the kinds that the party has identified on its way
        self.fight: Fight = self._start
        self.place: i64 = -1
        self.outcome = Outcome.PARTY  # of the last fight
        self.rounds: i64 = 0
        self.actions: i64 = 0
        self._has_regrouped = False

    def seat(self, fight: Fight, member: i64) -> i64:
        """The index in a fight of one of the party."""
        if fight is self._start:
            return self.itinerary.seats[member]
        return member

    def pace(self, place: i64, thrift: i64, kept_back: tuple[Group, ...]) -> None:
        fight = self.fights[place]
        if fight is not None:
            ahead = self.itinerary.fights_after(place) * float(thrift) / float(USUAL_THRIFT)
            for member in range(len(self.itinerary.seats)):
                one = fight.combatant(self.seat(fight, member))
                one.fights_ahead = ahead
                one.kept_back = kept_back[member] if kept_back else 0

    def set_out(self, dice: Dice) -> None:
        self.fight = self._start
        self.fight.restore(self.itinerary.start)
        self.use(dice)
        self.place = -1
        self.outcome = Outcome.PARTY
        self.rounds = self.actions = 0
        self._known.clear()
        self._has_regrouped = False

    def use(self, dice: Dice) -> None:
        self.dice = self.fight.dice = dice

    def go_on(self) -> bool:
        """Find the next leg that happens, and make the party ready for it. False if the evening is over."""
        if self.outcome is not Outcome.PARTY and self.outcome is not Outcome.PEACE:
            return False
        legs = self.itinerary.legs
        for place in range(self.place + 1, i64(len(legs))):
            leg = legs[place]
            if leg.times == leg.out_of or self.dice.die(leg.out_of, NOBODY, SCENE_ROLL) <= leg.times:
                self.place = place
                if not self._has_regrouped and self.fights[place] is not self._start:
                    self.fight.regroup(self.itinerary.tends)
                    self._has_regrouped = True
                return True
        return False

    def enter(self) -> bool:
        """True if the leg is a fight, which is now `fight`. A rest is taken at once."""
        leg, fight, last = self.itinerary.legs[self.place], self.fights[self.place], self.fight
        if fight is None or leg.fight is None:
            last.rest(leg.minutes, self.itinerary.tends)
            return False
        if fight is not last:
            fight.restore(leg.fight)
            fight.dice = self.dice
            for member in range(i64(len(self.itinerary.seats))):
                fight.take_over(member, last, self.seat(last, member))
                fight.excuse_if_unfit(member)
            for kind, foes in self._kinds[self.place].items():
                if kind in self._known:
                    fight.identified |= foes
            if not fight.end_if_beaten() and size(fight.party) < self.itinerary.fewest:
                fight.end(Outcome.ESCAPED)
            self.fight = fight
        self._has_regrouped = False
        return True

    def finish(self) -> None:
        self.outcome = self.fight.outcome
        self.rounds += self.fight.round
        self.actions += self.fight.actions
        if self.fight.identified:
            for kind, foes in self._kinds[self.place].items():
                if self.fight.identified & foes:
                    self._known.add(kind)


def _foes_by_kind(fight: Fight) -> dict[str, Group]:
    kinds: dict[str, Group] = {}
    for one in fight.principals():
        if one.side is Side.ENEMIES:
            kind = fight.kind_of(one.index)
            kinds[kind] = kinds.get(kind, 0) | one.bit
    return kinds
