# gunbai: compiled
"""One fighter making up its mind: of all that is offered, it keeps the legal choice that is worth most."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.group import Group, first, rest, size, without
from gunbai.core.log import UNHEARD
from gunbai.sword_world.rules.basics.positions import REACH, within
from gunbai.sword_world.rules.combat.hitting import EXPOSED_BY, into_the_dark, stance_evasion
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import MOST_FOES_IN_REACH
from gunbai.sword_world.state.terms import CHARMED, PURSUED, SURPRISED
from gunbai.sword_world.tactics.basic import is_legal
from gunbai.sword_world.tactics.estimates import odds_on
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.front_line import must_give_way, with_room_if_any
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.matchup import Matchup, Way

LEAST_WORTH: Final = 1e-6
SAFE_CHASE: Final = 6.0  # times as long as its foes, that a side would last


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Deliberation:
    """It holds the battle, so it lasts for one choice only."""

    def __init__(self, forces: Forces, battle: Battle, fighter: Fighter, foes: Group) -> None:
        self.forces: Final = forces
        self.judgement: Final = forces.judgement
        self.weights: Final = forces.weights
        self.battle: Final = battle
        self.fighter: Final = fighter
        self.me: Final = forces.judgement.as_last_seen(fighter.index)
        self.foes: Final = foes
        look = self.me.look
        would_rather_cast = not fighter.is_character and self.me.fuel * look.extra > look.arms
        is_in_a_corridor = battle.settings.frontage > 0 and fighter.engaged == 0
        self.gives_way: Final = is_in_a_corridor and must_give_way(forces.judgement, battle, self.me)
        self.keeps_back = (
            look.keeps_back or self.gives_way or (would_rather_cast and not look.repertoire.has_free_power)
        )
        self.best: Intent | None = None
        self.worth = 0.0
        self._cost_of_exposure = -1.0

    def is_too_dear_to_risk(self) -> bool:
        """A caster with points left, at whom blows would cost the side far more than at those in front."""
        me = self.me
        return me.fuel * me.look.extra > 0.0 and self.forces.dearness(me) > self.weights.withdrawing

    def lets_go(self, foe: Fighter) -> bool:
        """A foe in flight is beaten already, so adventurers bring it to bay only if that is safe."""
        if not foe.conditions & PURSUED or self.fighter.side is not Side.PARTY:
            return False
        return self.forces.ours.holds_out() < SAFE_CHASE * self.forces.theirs.rounds

    def seen(self, index: i64) -> Seen:
        """One who is standing and in sight."""
        return self.judgement.as_last_seen(index)

    def worth_making_for(self) -> Group:
        """The foes who can act, or else those who will again. Of them, any with a place beside it."""
        active, hostile, left = self.foes, self.foes, self.foes
        while left:
            foe = self.seen(first(left))
            left = rest(left)
            is_left_alone = foe.fighter.conditions & CHARMED != 0 or self.lets_go(foe.fighter)
            if is_left_alone or not foe.look.is_active:
                active ^= foe.fighter.bit
            if is_left_alone:
                hostile ^= foe.fighter.bit
        foes = active or hostile or self.foes
        return foes if self.keeps_back else with_room_if_any(self.battle, foes)

    def matchup(self, target: Seen) -> Matchup:
        return self.judgement.between(self.battle, self.me.look, target.look)

    def opening_in(self, foe: Fighter) -> i64:
        """What the foe's stance and the dark add to a hit roll, which no matchup holds."""
        opening = into_the_dark(UNHEARD, self.battle, self.fighter, foe)
        return opening - stance_evasion(UNHEARD, foe) if foe.stance else opening

    def offer(self, intent: Intent, worth: float) -> bool:
        """Whether it is the best so far."""
        if worth <= self.worth or not is_legal(self.battle, self.fighter, intent):
            return False
        self.best, self.worth = intent, worth
        return True

    def worth_of(self, seen: Seen, loss: float) -> float:
        """Of a loss to that fighter's side."""
        return -loss * self.forces.own_side if seen.fighter.side is self.fighter.side else loss

    def cost_of_wounds(self, points: float) -> float:
        me = self.me
        return me.stake * points / sqrt(me.life * me.life + 16.0) * self.forces.own_side

    def danger_from(self, foe: Seen) -> float:
        """The life that the foe's blows should take in a round."""
        way = self.judgement.between(self.battle, foe.look, self.me.look).plain
        return odds_on(way.margin) * self._points_by(way)

    def _points_by(self, way: Way) -> float:
        """If all its blows hit."""
        return way.blows * (way.wound + way.fells * self.me.life + way.hinders * self.weights.held_up)

    def cost_of_evasion(self, change: i64, foes: Group) -> float:
        """Below 0 if it is a gain. Foes who declared first have been heard."""
        battle = self.battle
        points = 0.0
        while foes:
            foe = self.seen(first(foes))
            foes = rest(foes)
            other = foe.fighter
            if not foe.look.is_active or other.conditions & SURPRISED:
                continue
            if battle.waiting & other.bit:
                likely = 1.0 if other.declared.names(self.fighter.index) else 0.0
            elif other.engaged != 0:
                likely = 1.0 / float(size(other.engaged | self.fighter.bit))
            else:
                likely = 1.0 / (self.forces.ours.in_front + 0.5)
            if likely > 0.0:
                matchup = self.judgement.between(battle, foe.look, self.me.look)
                way = matchup.plain
                if battle.waiting & other.bit:
                    way = matchup.with_options(battle, foe.look, self.me.look, other.declared.options)
                points += likely * (odds_on(way.margin - change) - odds_on(way.margin)) * self._points_by(way)
        return self.cost_of_wounds(points) * (self.weights.exposure if change < 0 else self.weights.parrying)

    def cost_of_exposure(self, target: Fighter) -> float:
        """Of the -4 to evasion that 強打, a charge and 抵抗専念 bring, in melee with the target."""
        if self._cost_of_exposure < 0.0:
            self._cost_of_exposure = max(0.0, self.cost_of_evasion(EXPOSED_BY, self._assailants(target)))
        return self._cost_of_exposure

    def _assailants(self, target: Fighter) -> Group:
        """Those in its melee, those who have declared on it, and those who are about if it joins one."""
        battle, fighter = self.battle, self.fighter
        foes = fighter.engaged & self.foes
        others = self.foes if fighter.engaged == 0 else without(self.foes & battle.waiting, foes)
        while others:
            foe = battle.fighters[first(others)]
            others = rest(others)
            if battle.waiting & foe.bit:
                may_come = foe.declared.target == fighter.index
            else:
                may_come = within(target, foe.x, foe.y, foe.numbers.walk if foe.engaged == 0 else REACH)
            if may_come:
                foes |= foe.bit
                if size(foes) >= MOST_FOES_IN_REACH:
                    break
        return foes
