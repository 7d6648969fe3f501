# gunbai: compiled
"""The balance of forces, in which `smart` weighs everything.

A side's strength is the harm that it does in a round, times the rounds that it can last. Whatever an action
does is counted as the part of that strength which a side loses or gains by it.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import first, rest
from gunbai.sword_world.rules.basics.positions import forward
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import ASLEEP, GIANT, HUMANOID, METRE
from gunbai.sword_world.tactics.beliefs import EVERYTHING, ITS_ARMS, ITS_MAGIC, mind_believed
from gunbai.sword_world.tactics.estimates import part_of, within_bounds
from gunbai.sword_world.tactics.judgement import FORGOTTEN, Judgement, Seen, moment_of
from gunbai.sword_world.tactics.looks import Look, NewLook
from gunbai.sword_world.tactics.weights import Weights

SHORTEST_OUTLOOK: Final = 1.5  # rounds
LONGEST_OUTLOOK: Final = 10.0
LEAST_HARM: Final = 0.1  # in points a round, so that nothing is divided by 0
GOOD_BLOW: Final = 3.0
NO_FOE: Final[i64] = -2
LOW_FUEL: Final = 0.15
SOME_HARM: Final = 0.5
ROUNDS_LEFT_ASLEEP: Final = 1.5
ORDER_FORESEEN: Final = 0.65  # how far the frail and the exposed can be counted on to fall first
IN_THE_REAR: Final[i64] = 4 * METRE
NO_AREAS: Final[i64] = 1 << 20


@final
@mypyc_attr(acyclic=True)
class Force:
    """One side."""

    def __init__(self) -> None:
        self._looks: Final[list[Look]] = []
        self.kinds: i64 = 0
        self.heads = 0.0
        self.life = 0.0
        self.harm = 0.0  # in a round
        self.from_afar = 0.0  # the part of that which is spells and missiles
        self.best_arms = 0.0
        self.rounds = 0.0  # that it can last
        self.front: i64 = 0  # how far forward its foremost stands
        self.in_melee = False
        self.has_front_line = False
        self.is_anyone_active = False
        self.area_order = NO_AREAS  # when the slowest of those with a spell for an area acts
        # The numbers of the look that takes longest to fell, and of the one that does most harm.
        self.toughest: i64 = 0
        self.fiercest: i64 = 0
        self.fiercest_casts = False

    def clear(self) -> None:
        self.kinds = 0
        self.area_order = NO_AREAS
        self.heads = self.life = self.harm = self.from_afar = self.best_arms = self.rounds = 0.0
        self.in_melee = self.has_front_line = self.is_anyone_active = False

    def look(self, place: i64) -> Look:
        return self._looks[place]

    def count(self, seen: Seen, census: i64, weights: Weights) -> None:
        look = seen.look
        if look.counted != census:
            look.counted = census
            look.begin_count(weights.dormant)
            if self.kinds < len(self._looks):
                self._looks[self.kinds] = look
            else:
                self._looks.append(look)
            self.kinds += 1
        look.heads += 1.0
        look.fuel += seen.fuel
        look.life += seen.life
        ahead = seen.fighter.x * forward(seen.fighter)
        self.front = max(self.front, ahead) if self.heads else ahead
        self.heads += 1.0
        self.in_melee = self.in_melee or seen.fighter.engaged != 0


@final
@mypyc_attr(acyclic=True)
class Forces:
    def __init__(self, judgement: Judgement, weights: Weights) -> None:
        self.judgement: Final = judgement
        self.weights: Final = weights
        self.ours: Final = Force()
        self.theirs: Final = Force()
        self.outlook = 0.0  # the rounds over which a lasting change pays
        self._moment: i64 = FORGOTTEN

    def forget_round(self) -> None:
        self._moment = FORGOTTEN
        self.judgement.forget_declarations()

    def take_stock(self, battle: Battle, viewer: Fighter) -> None:
        moment = moment_of(battle)
        if moment == self._moment:
            return
        self._moment = moment
        self.judgement.census += 1
        present = (battle.side_of(viewer) & battle.standing) | battle.foes_in_sight(viewer)
        self.ours.clear()
        self.theirs.clear()
        for fighter in battle.fighters:
            if present & fighter.bit:
                seen = self.judgement.see(battle, fighter)
                seen.fuel = _fuel(seen, self.weights)
                self.force_of(fighter).count(seen, self.judgement.census, self.weights)
        for place in range(self.ours.kinds):
            self._rate(battle, self.ours.look(place), self.theirs, True)
        self._total(self.ours, self.theirs)
        self._total(self.theirs, self.ours)
        self.outlook = LONGEST_OUTLOOK
        if self.theirs.kinds:
            rounds = self.ours.rounds * self.theirs.rounds / (self.ours.rounds + self.theirs.rounds)
            self.outlook = within_bounds(
                1.0 + rounds * self.weights.horizon, SHORTEST_OUTLOOK, LONGEST_OUTLOOK
            )
        while present:
            self._appraise(self.judgement.as_last_seen(first(present)))
            present = rest(present)

    def is_powerless(self) -> bool:
        """Whether the side has the measure of every foe, and knows of nothing that would hurt one."""
        for place in range(self.theirs.kinds):
            foe = self.theirs.look(place)
            if not foe.insight & ITS_ARMS or foe.suffers > 2.0 * LEAST_HARM + foe.mends:
                return False
        return self.theirs.kinds > 0

    def force_of(self, fighter: Fighter) -> Force:
        return self.ours if fighter.side is self.judgement.looks.side else self.theirs

    def against(self, fighter: Fighter) -> Force:
        return self.theirs if fighter.side is self.judgement.looks.side else self.ours

    def _rate(self, battle: Battle, look: Look, opposing: Force, both_ways: bool) -> None:
        """Sum what it does to each of the other side, and suffers from them all."""
        magic = self.weights.magic
        for place in range(opposing.kinds):
            foe = opposing.look(place)
            matchup = self.judgement.between(battle, look, foe)
            if matchup.arms_back < 0.0:
                back = self.judgement.between(battle, foe, look)
                matchup.arms_back, matchup.extra_back = back.arms, back.extra
            extra, extra_back = matchup.extra * magic, matchup.extra_back * magic
            look.arms += foe.heads * matchup.arms
            look.extra += foe.heads * extra
            look.suffers += foe.vigour * (foe.heads * matchup.arms_back + foe.fuel * extra_back)
            if both_ways:
                if matchup.has_area and look.is_active and _casts(look):
                    self.ours.area_order = min(self.ours.area_order, look.body.numbers.order)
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
            force.best_arms = max(force.best_arms, look.arms if look.is_active else 0.0)
            force.from_afar += harm if look.missiles else look.vigour * look.fuel * look.extra
            force.has_front_line = force.has_front_line or (look.is_active and not look.keeps_back)
            force.is_anyone_active = force.is_anyone_active or look.is_active
            rounds = look.life / look.suffers
            force.life += look.life
            force.rounds += rounds
            if rounds > longest:
                longest, force.toughest = rounds, look.core
            if harm > most:
                most, force.fiercest, force.fiercest_casts = harm, look.core, _casts(look)
        force.harm += LEAST_HARM

    def _appraise(self, seen: Seen) -> None:
        """Its stake is the harm that it does while it lasts, and the time that it buys for the others."""
        look, force = seen.look, self.force_of(seen.fighter)
        seen.share = (look.arms + seen.fuel * look.extra) / force.harm
        if force is self.theirs and _may_be_a_caster(seen, force):
            seen.share += self.weights.suspicion / look.heads
        part = self.part_of_time(seen)
        danger = self.danger_to(seen) if look.is_active else self.weights.rear
        outlives = part * force.heads / (part * force.heads + danger)  # any one of the others
        usual = 2.0 * force.heads / (force.heads + 1.0)
        seen.span = 1.0 + ORDER_FORESEEN * ((part + (1.0 - part) * outlives) * usual - 1.0)
        does = seen.share * look.vigour
        seen.stake = self.weights.threat * does * seen.span + part * max(0.0, 1.0 - does) * 0.5 * usual

    def part_of_time(self, seen: Seen) -> float:
        """Of the time that it takes to fell its whole side."""
        return min(1.0, seen.life / (seen.look.suffers * self.force_of(seen.fighter).rounds))

    def as_if_up(self, battle: Battle, fallen: Fighter, life: float) -> Seen:
        """One who is not standing, were it back with so much life."""
        seen = self.judgement.see(battle, fallen)
        seen.life, seen.fuel = life, _fuel(seen, self.weights)
        look = seen.look
        if look.counted != self.judgement.census:
            look.counted = self.judgement.census
            look.begin_count(self.weights.dormant)
            self._rate(battle, look, self.against(fallen), False)
            _average(look, self.against(fallen))
        self._appraise(seen)
        return seen

    def loss_by_harm(self, seen: Seen, points: float, likely: float, fells: float) -> float:
        """By `points` that come so `likely`, and a chance to be felled outright, after allies' attacks."""
        life, stake = seen.life, seen.stake
        if seen.incoming > 0.0:
            ahead = seen.incoming * self.weights.trust
            stake *= life * life / (life * life + ahead * ahead)
            life *= life / (life + ahead)
        part = part_of(points, life)
        part *= likely * (1.0 + self.weights.focus * part) / (1.0 + self.weights.focus)
        part += (1.0 - part) * min(1.0, fells * self.weights.knockout)
        if seen.look.is_lulled and points > 0.0:
            return stake * part - (1.0 - part) * self.worth_of_sleep(seen, points)
        return stake * part

    def worth_of_sleep(self, sleeper: Seen, points: float) -> float:
        """Nothing for a good blow, if an ally will wake it anyway or the side has nobody else to turn to."""
        fighter = sleeper.fighter
        has_other_work = self.force_of(fighter).is_anyone_active or self.judgement.hears_attacks
        is_good = points >= min(GOOD_BLOW, 0.5 * self.against(fighter).best_arms)
        if is_good and (sleeper.incoming > 0.0 or not has_other_work):
            return 0.0
        return self.loss_by_idling(sleeper, ROUNDS_LEFT_ASLEEP) * self.weights.waking

    def loss_by_idling(self, seen: Seen, rounds: float) -> float:
        return seen.share * min(seen.span, rounds / self.outlook)

    def loss_by_change(self, battle: Battle, seen: Seen, change: NewLook) -> float:
        """If the fighter looked like that for the rest of the fight. It is below 0 if that is a gain."""
        self.measure(battle, seen, change)
        loss = change.harm_lost * (seen.share + SOME_HARM / self.force_of(seen.fighter).harm)
        return loss + change.harm_drawn * seen.stake * self.weights.guard * self.danger_to(seen)

    def circumstances(self, seen: Seen) -> i64:
        """All that `measure` depends on, as one number."""
        opposing = self.against(seen.fighter)
        if not opposing.kinds:
            return NO_FOE
        pair = (opposing.toughest << 20) + opposing.fiercest
        return 4 * pair + 2 * i64(opposing.fiercest_casts) + i64(seen.fuel > LOW_FUEL)

    def measure(self, battle: Battle, seen: Seen, change: NewLook) -> None:
        circumstances = self.circumstances(seen)
        if change.measured_for == circumstances:
            return
        change.measured_for, change.harm_lost, change.harm_drawn = circumstances, 0.0, 0.0
        looks = self.judgement.looks.all
        before, after = looks[change.before], looks[change.after]
        change.harm_lost = float(before.is_active) - float(after.is_active)
        if circumstances == NO_FOE:
            return
        opposing = self.against(seen.fighter)
        if before.is_active and after.is_active:
            foe, casts = looks[opposing.toughest], seen.fuel > LOW_FUEL
            done = self._does(battle, before, foe, casts)
            change.harm_lost = (done - self._does(battle, after, foe, casts)) / (done + SOME_HARM)
        if not (before.body.conditions ^ after.body.conditions) & ASLEEP:  # the first blow ends that
            foe, casts = looks[opposing.fiercest], opposing.fiercest_casts
            now, then = self._does(battle, foe, before, casts), self._does(battle, foe, after, casts)
            change.harm_drawn = (then - now) / (max(then, now) + SOME_HARM)

    def _does(self, battle: Battle, look: Look, target: Look, casts: bool) -> float:
        matchup = self.judgement.between(battle, look, target)
        return matchup.arms + matchup.extra if casts else matchup.arms

    def danger_to(self, seen: Seen) -> float:
        """How much of its share of the other side's attacks a fighter can expect."""
        return 1.0 if seen.fighter.engaged or not seen.look.keeps_back else self.weights.rear


def _may_be_a_caster(seen: Seen, force: Force) -> bool:
    """A stranger who keeps behind its side, with nothing to shoot, is not there to watch."""
    fighter, look = seen.fighter, seen.look
    if look.insight & ITS_MAGIC or fighter.engaged != 0 or fighter.damage_dealt > 0 or look.missiles:
        return False
    is_behind = force.front - fighter.x * forward(fighter) >= IN_THE_REAR
    return is_behind and 0.0 < look.heads <= 2.0 and look.body.has(HUMANOID) and not look.body.has(GIANT)


def _casts(look: Look) -> bool:
    return look.fuel > LOW_FUEL * look.heads


def _average(look: Look, opposing: Force) -> None:
    each = 1.0 / max(opposing.heads, 1.0)
    look.arms *= each
    look.extra *= each
    look.suffers += LEAST_HARM


def _fuel(seen: Seen, weights: Weights) -> float:
    look = seen.look
    repertoire = look.repertoire
    if repertoire.has_free_power or not repertoire.castables:
        return 1.0 if repertoire.has_free_power else 0.0
    points = mind_believed(seen.fighter, look.body.sheet) - 1
    if look.insight == EVERYTHING:
        points += seen.fighter.stones
    return within_bounds(float(points) / (repertoire.usual_cost * weights.castings), 0.0, 1.0)
