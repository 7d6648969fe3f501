# gunbai: compiled
"""The balance of forces, in which `smart` weighs everything.

A side's strength is the harm that it does in a round, times the rounds that it can last. Whatever an action
does is counted as the part of that strength which a side loses or gains by it.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.group import Group, first, rest, without
from gunbai.sword_world.rules.basics.positions import forward
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import ASLEEP, BY_MELEE, CHARMED, GIANT, HUMANOID, METRE
from gunbai.sword_world.tactics.beliefs import EVERYTHING, ITS_ARMS, ITS_MAGIC, mind_believed
from gunbai.sword_world.tactics.estimates import part_of, within_bounds
from gunbai.sword_world.tactics.judgement import FORGOTTEN, Judgement, Seen, moment_of
from gunbai.sword_world.tactics.lineup import LEAST_HARM, LOW_FUEL, Force, Lineup
from gunbai.sword_world.tactics.looks import Look, NewLook
from gunbai.sword_world.tactics.weights import Weights

SHORTEST_OUTLOOK: Final = 1.5  # rounds
LONGEST_OUTLOOK: Final = 20.0
NO_FOE: Final[i64] = -2
SOME_HARM: Final = 0.5
ROUNDS_LEFT_ASLEEP: Final = 1.5
IN_THE_REAR: Final[i64] = 4 * METRE
OPENING_ROUNDS: Final = 2
WALKOVER: Final = 8.0  # times as long as its foes
TINY: Final = 1e-9
FAR_BEHIND: Final[i64] = -(1 << 40)


@final
@mypyc_attr(acyclic=True)
class Forces:
    def __init__(self, judgement: Judgement, weights: Weights) -> None:
        self.judgement: Final = judgement
        self.weights: Final = weights
        self.own_side: Final = (
            weights.own_side if judgement.looks.side is Side.PARTY else weights.foes_own_side
        )
        self.lineup: Final = Lineup(judgement, weights)
        self.ours: Final = self.lineup.ours
        self.theirs: Final = self.lineup.theirs
        self.outlook = 0.0  # the rounds over which a lasting change pays
        self.is_mopping_up = False
        self._moment: i64 = FORGOTTEN
        self._present: Group = 0

    def forget_round(self) -> None:
        self._moment = FORGOTTEN
        self.judgement.forget_declarations()

    def take_stock(self, battle: Battle, viewer: Fighter) -> None:
        moment = moment_of(battle)
        if moment == self._moment:
            return
        self._moment = moment
        present = (battle.side_of(viewer) & battle.standing) | battle.foes_in_sight(viewer)
        if self._sees_a_change(battle, present):
            self.lineup.size_up(battle, present)
        self._measure_up(self.ours, present & battle.side_of(viewer))
        self._measure_up(self.theirs, without(present, battle.side_of(viewer)))
        self.is_mopping_up = battle.round > OPENING_ROUNDS and self._is_a_walkover()
        self.outlook = LONGEST_OUTLOOK
        if self.theirs.kinds:
            rounds = self.ours.rounds * self.theirs.rounds / (self.ours.rounds + self.theirs.rounds)
            self.outlook = within_bounds(
                1.0 + rounds * self.weights.horizon, SHORTEST_OUTLOOK, LONGEST_OUTLOOK
            )

    def _sees_a_change(self, battle: Battle, present: Group) -> bool:
        """In the lineup, since it was last sized up."""
        is_changed = present != self._present
        self._present = present
        for fighter in battle.fighters:
            if present & fighter.bit:
                seen = self.judgement.see(battle, fighter)
                fuel = _fuel(seen, self.weights)
                if seen.counted_as != seen.look.number or seen.fuel != fuel:
                    seen.counted_as, seen.fuel, is_changed = seen.look.number, fuel, True
        return is_changed

    def _measure_up(self, force: Force, members: Group) -> None:
        force.life = force.rounds = force.rounds_aloft = force.in_front = force.price_of_front = 0.0
        force.front, force.in_melee = FAR_BEHIND, False
        left = members
        while left:
            seen = self.judgement.as_last_seen(first(left))
            left = rest(left)
            force.life += seen.life
            force.rounds += seen.life * seen.look.toughness
            if seen.fighter.folded.out_of_reach_of & BY_MELEE:
                force.rounds_aloft += seen.life * seen.look.toughness
            force.front = max(force.front, seen.fighter.x * forward(seen.fighter))
            force.in_melee = force.in_melee or seen.fighter.engaged != 0
        while members:
            seen = self.judgement.as_last_seen(first(members))
            members = rest(members)
            self._appraise(seen, force)
            if is_in_front(seen, force):
                force.in_front += 1.0
                force.price_of_front += self.price_of_time(seen)

    def _is_a_walkover(self) -> bool:
        """Whether weapons alone would end it at little cost, and no foe is a stranger, casts or mends."""
        rounds = 1.0 + self.theirs.rounds * self.ours.harm / (self.ours.by_arms + LEAST_HARM)
        if self.ours.holds_out() < WALKOVER * rounds:
            return False
        for place in range(self.theirs.kinds):
            foe = self.theirs.look(place)
            casts = foe.fuel * foe.extra > foe.heads * foe.arms
            if foe.is_active and (casts or foe.mends > 0.0 or not foe.insight & ITS_ARMS):
                return False
        return True

    def force_of(self, fighter: Fighter) -> Force:
        return self.lineup.force_of(fighter)

    def against(self, fighter: Fighter) -> Force:
        return self.lineup.against(fighter)

    def _appraise(self, seen: Seen, force: Force) -> None:
        look = seen.look
        seen.share = (look.arms + seen.fuel * look.extra) / force.harm
        if force is self.theirs and _may_be_a_caster(seen, force):
            seen.share += self.weights.suspicion / look.heads
        seen.part, seen.span, seen.stake, seen.wear = self._standing(seen, force, seen.life)
        if force is self.theirs and look.body.conditions & CHARMED:
            seen.share = seen.stake = 0.0

    def _standing(self, seen: Seen, force: Force, life: float) -> tuple[float, float, float, float]:
        """Its part, span, stake and wear with so much life.

        Its stake is the harm that it does while it lasts, and the time that it buys for those who outlive it.
        """
        look, weights = seen.look, self.weights
        does = seen.share * look.vigour
        part = min(1.0, life * look.toughness / force.rounds)
        bulk = part * force.heads
        danger = self.danger_to(seen) if look.is_active else weights.rear
        outlives = 0.5 + weights.foresight * (bulk / (bulk + danger) - 0.5)  # any one of the others
        while_struck = part * (weights.threat * does + max(0.0, 1.0 - does) * (1.0 - outlives))
        waiting = (1.0 - part) * outlives
        stake = while_struck + weights.threat * does * waiting
        wear = weights.persistence + (1.0 - weights.persistence) * while_struck / (stake + TINY)
        return part, (part + waiting) * force.scale, stake * force.scale, wear

    def price_of_time(self, seen: Seen) -> float:
        """What its side loses as the other spends its attacks on this one."""
        return seen.stake / seen.part

    def others_in_front(self, seen: Seen) -> tuple[float, float]:
        """How many allies are there to draw the foes' blows, and the mean price of their time."""
        others, price = self.ours.in_front, self.ours.price_of_front
        if is_in_front(seen, self.ours):
            others, price = others - 1.0, price - self.price_of_time(seen)
        return others, (price / others if others > 0.0 else 0.0)

    def dearness(self, seen: Seen) -> float:
        """What blows at an ally cost the side, beside those at the others in front."""
        price = self.others_in_front(seen)[1]
        return self.price_of_time(seen) / price if price > 0.0 else 1.0

    def as_if_up(self, battle: Battle, fallen: Fighter, life: float) -> Seen:
        """One who is not standing, were it back with so much life."""
        seen = self.judgement.see(battle, fallen)
        seen.life, seen.fuel = life, _fuel(seen, self.weights)
        self.lineup.size_up_absent(battle, seen)
        self._appraise(seen, self.force_of(fallen))
        return seen

    def gain_by_life(self, seen: Seen, life: float, points: float) -> float:
        """What it would lose by so many points, once it had them on top of `life`."""
        _part, _span, stake, wear = self._standing(seen, self.force_of(seen.fighter), life + points)
        return stake * _lost_with(points / (life + points), wear)

    def loss_by_harm(self, seen: Seen, points: float, likely: float, fells: float) -> float:
        """By `points` that come so `likely`, and a chance to be felled outright, after allies' attacks."""
        life, stake = seen.life, seen.stake
        if seen.incoming > 0.0:
            ahead = seen.incoming * self.weights.trust
            stake *= life * life / (life * life + ahead * ahead)
            life *= life / (life + ahead)
        part = likely * _lost_with(part_of(points, life), seen.wear)
        part += (1.0 - part) * min(1.0, fells * self.weights.knockout)
        if seen.look.is_lulled and points > 0.0:
            return stake * part - (1.0 - part) * self.worth_of_sleep(seen, points)
        return stake * part

    def worth_of_sleep(self, sleeper: Seen, points: float) -> float:
        """Nothing once an ally has woken it, nor for one of the side's best blows when its time has come."""
        if sleeper.first_struck >= self.judgement.listeners_turn:
            return 0.0
        has_other_work = self.force_of(sleeper.fighter).is_anyone_active or self.judgement.hears_attacks
        is_good = points >= self.weights.first_blow * sleeper.look.worst_blows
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
        return (_as_target(opposing, seen) << 22) + _as_attacker(opposing)

    def measure(self, battle: Battle, seen: Seen, change: NewLook) -> None:
        opposing, looks = self.against(seen.fighter), self.judgement.looks.all
        if change.lost_in != _as_target(opposing, seen):
            before, after = looks[change.before], looks[change.after]
            change.lost_in = _as_target(opposing, seen)
            change.harm_lost = float(before.is_active) - float(after.is_active)
            if opposing.kinds and before.is_active and after.is_active:
                foe, casts = looks[opposing.toughest], seen.fuel > LOW_FUEL
                done = self._does(battle, before, foe, casts)
                change.harm_lost = (done - self._does(battle, after, foe, casts)) / (done + SOME_HARM)
        if change.drawn_in != _as_attacker(opposing):
            before, after = looks[change.before], looks[change.after]
            change.drawn_in, change.harm_drawn = _as_attacker(opposing), 0.0
            is_sleep = (before.body.conditions ^ after.body.conditions) & ASLEEP  # the first blow ends that
            if opposing.kinds and not is_sleep:
                foe, casts = looks[opposing.fiercest], opposing.fiercest_casts
                now, then = self._does(battle, foe, before, casts), self._does(battle, foe, after, casts)
                change.harm_drawn = (then - now) / (max(then, now) + SOME_HARM)

    def _does(self, battle: Battle, look: Look, target: Look, casts: bool) -> float:
        matchup = self.judgement.between(battle, look, target)
        return matchup.arms + matchup.extra if casts else matchup.arms

    def danger_to(self, seen: Seen) -> float:
        """How much of its share of the other side's attacks a fighter can expect."""
        is_behind = seen.fighter.engaged == 0 and (seen.look.keeps_back or seen.look.has_bow)
        return self.weights.rear if is_behind else 1.0


def _as_target(opposing: Force, seen: Seen) -> i64:
    """Whom a fighter's harm is measured against, and whether with its magic."""
    return 2 * opposing.toughest + i64(seen.fuel > LOW_FUEL) if opposing.kinds else NO_FOE


def _as_attacker(opposing: Force) -> i64:
    return 2 * opposing.fiercest + i64(opposing.fiercest_casts) if opposing.kinds else NO_FOE


def _lost_with(part: float, wear: float) -> float:
    """The part of a fighter's stake that goes with that part of its life."""
    return part * (wear + (1.0 - wear) * part)


def is_in_front(seen: Seen, force: Force) -> bool:
    if force.in_melee:
        return seen.fighter.engaged != 0
    return seen.look.is_active and not (seen.look.keeps_back or seen.look.has_bow)


def _may_be_a_caster(seen: Seen, force: Force) -> bool:
    """A stranger who keeps behind its side, with nothing to shoot, is not there to watch."""
    fighter, look = seen.fighter, seen.look
    if look.insight & ITS_MAGIC or fighter.engaged != 0 or fighter.damage_dealt > 0 or look.missiles:
        return False
    is_behind = force.front - fighter.x * forward(fighter) >= IN_THE_REAR
    return is_behind and 0.0 < look.heads <= 2.0 and look.body.has(HUMANOID) and not look.body.has(GIANT)


def _fuel(seen: Seen, weights: Weights) -> float:
    look = seen.look
    repertoire = look.repertoire
    if repertoire.has_free_power or not repertoire.castables:
        return 1.0 if repertoire.has_free_power else 0.0
    points = mind_believed(seen.fighter, look.sheet) - 1
    if look.insight == EVERYTHING:
        points += seen.fighter.stones
    return within_bounds(float(points) / (repertoire.usual_cost * weights.castings), 0.0, 1.0)
