# gunbai: compiled
"""Who is on each side, and what each kind does and suffers in a round. No wound changes any of it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.tactics.judgement import Judgement, Seen
from gunbai.sword_world.tactics.looks import Look
from gunbai.sword_world.tactics.weights import Weights

LEAST_HARM: Final = 0.1  # in points a round, so that nothing is divided by 0
NO_HARM: Final = 0.2  # points a round
LOW_FUEL: Final = 0.15
NO_AREAS: Final[i64] = 1 << 20


@final
@mypyc_attr(acyclic=True)
class Force:
    """One side."""

    def __init__(self) -> None:
        self._looks: Final[list[Look]] = []
        self.kinds: i64 = 0
        self.heads = 0.0
        self.harm = 0.0  # in a round
        self.from_afar = 0.0  # the part of that which is spells and missiles
        self.by_arms = 0.0  # the part that needs no magic
        self.best_arms = 0.0
        self.scale = 1.0  # its time over the time that one of it lasts on average, as they fall one by one
        self.has_front_line = False
        self.is_anyone_active = False
        self.area_order = NO_AREAS  # when the slowest of those with a spell for an area acts
        # The numbers of the look that takes longest to fell, and of the one that does most harm.
        self.toughest: i64 = 0
        self.fiercest: i64 = 0
        self.fiercest_casts = False
        self.toughest_is_proof = False  # only of the foes
        # These follow wounds and places, so `Forces` finds them each round.
        self.life = 0.0
        self.rounds = 0.0  # that it could last against all of the other side
        self.rounds_aloft = 0.0  # of those, the part of any who are out of reach, and so shield nobody
        self.front: i64 = 0  # how far forward its foremost stands
        self.in_melee = False
        self.in_front = 0.0  # how many are there to draw the other side's blows,
        self.price_of_front = 0.0  # and the sum of what a round of those costs the side, on each

    def clear(self) -> None:
        self.kinds = 0
        self.area_order = NO_AREAS
        self.heads = self.harm = self.from_afar = self.by_arms = self.best_arms = 0.0
        self.has_front_line = self.is_anyone_active = False

    def holds_out(self) -> float:
        """The rounds that those could last who must bear the blows."""
        return self.rounds - self.rounds_aloft if self.rounds > self.rounds_aloft else self.rounds

    def look(self, place: i64) -> Look:
        return self._looks[place]

    def count(self, seen: Seen, census: i64, weights: Weights) -> None:
        look = seen.look
        if look.counted != census:
            look.begin_count(census, weights.dormant)
            if self.kinds < len(self._looks):
                self._looks[self.kinds] = look
            else:
                self._looks.append(look)
            self.kinds += 1
        look.heads += 1.0
        look.fuel += seen.fuel
        self.heads += 1.0


@final
@mypyc_attr(acyclic=True)
class Lineup:
    def __init__(self, judgement: Judgement, weights: Weights) -> None:
        self._judgement: Final = judgement
        self._weights: Final = weights
        self.ours: Final = Force()
        self.theirs: Final = Force()

    def force_of(self, fighter: Fighter) -> Force:
        return self.ours if fighter.side is self._judgement.looks.side else self.theirs

    def against(self, fighter: Fighter) -> Force:
        return self.theirs if fighter.side is self._judgement.looks.side else self.ours

    def size_up(self, battle: Battle, present: Group) -> None:
        """Of those who have just been seen."""
        judgement, ours, theirs = self._judgement, self.ours, self.theirs
        judgement.census += 1
        ours.clear()
        theirs.clear()
        while present:
            seen = judgement.as_last_seen(first(present))
            self.force_of(seen.fighter).count(seen, judgement.census, self._weights)
            present = rest(present)
        for place in range(ours.kinds):
            self._rate(battle, ours.look(place), theirs, True)
        self._total(ours, theirs)
        self._total(theirs, ours)

    def size_up_absent(self, battle: Battle, seen: Seen) -> None:
        """One who is not counted, against the other side as it is."""
        look, opposing = seen.look, self.against(seen.fighter)
        if look.counted != self._judgement.census:
            look.begin_count(self._judgement.census, self._weights.dormant)
            self._rate(battle, look, opposing, False)
            _average(look, opposing)

    def _rate(self, battle: Battle, look: Look, opposing: Force, both_ways: bool) -> None:
        """Sum what it does to each of the other side, and suffers from them all."""
        magic = self._weights.magic
        for place in range(opposing.kinds):
            foe = opposing.look(place)
            matchup = self._judgement.between(battle, look, foe)
            if matchup.arms_back < 0.0:
                back = self._judgement.between(battle, foe, look)
                matchup.arms_back, matchup.extra_back = back.arms, back.extra
            extra, extra_back = matchup.extra * magic, matchup.extra_back * magic
            look.arms += foe.heads * matchup.arms
            look.extra += foe.heads * extra
            look.suffers += foe.vigour * (foe.heads * matchup.arms_back + foe.fuel * extra_back)
            if both_ways:
                if matchup.has_area and look.is_active and casts(look):
                    self.ours.area_order = min(self.ours.area_order, look.body.numbers.order)
                if look.is_active:
                    foe.worst_blows = max(foe.worst_blows, matchup.arms)
                foe.arms += look.heads * matchup.arms_back
                foe.extra += look.heads * extra_back
                foe.suffers += look.vigour * (look.heads * matchup.arms + look.fuel * extra)

    def _total(self, force: Force, opposing: Force) -> None:
        longest = most = -1.0
        for place in range(force.kinds):
            look = force.look(place)
            _average(look, opposing)
            harm = look.vigour * (look.heads * look.arms + look.fuel * look.extra)
            force.harm += harm
            force.by_arms += look.vigour * look.heads * look.arms
            force.best_arms = max(force.best_arms, look.arms if look.is_active else 0.0)
            force.from_afar += harm if look.missiles else look.vigour * look.fuel * look.extra
            force.has_front_line = force.has_front_line or (look.is_active and not look.keeps_back)
            force.is_anyone_active = force.is_anyone_active or look.is_active
            rounds = look.heads * float(look.body.max_life) * look.toughness
            if rounds > longest:
                longest, force.toughest = rounds, look.core
                force.toughest_is_proof = is_proof(look)
            if harm > most:
                most, force.fiercest, force.fiercest_casts = harm, look.core, casts(look)
        force.harm += LEAST_HARM
        force.scale = 2.0 * force.heads / (force.heads + 1.0)


def is_proof(foe: Look) -> bool:
    """Against all the side's weapons."""
    return foe.worst_blows < NO_HARM


def casts(look: Look) -> bool:
    return look.fuel > LOW_FUEL * look.heads


def _average(look: Look, opposing: Force) -> None:
    each = 1.0 / max(opposing.heads, 1.0)
    look.arms *= each
    look.extra *= each
    look.suffers += LEAST_HARM
    look.toughness = 1.0 / look.suffers
