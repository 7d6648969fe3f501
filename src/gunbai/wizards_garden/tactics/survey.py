# gunbai: compiled
"""How a side sizes everyone up, from who can act and what it knows of their sheets."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, size, without
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import MOVING, NEAR, OUT_OF_ACTION, Wits
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.lineup import Kind, Lineup, Lineups
from gunbai.wizards_garden.tactics.looks import Exposure, Look, Output
from gunbai.wizards_garden.tactics.weights import MORE_PATIENCE, PATIENCE

A_LITTLE: Final = 0.05  # keeps a ratio finite
LONGEST_FIGHT: Final = 12.0  # rounds that count
EVERYONE: Final = -1  # as a Group


@final
@mypyc_attr(acyclic=True)
class Survey:
    """Have it `follow` the battle before it is read."""

    def __init__(self, known: SideKnowledge, battle: Battle, me: Fighter) -> None:
        self.known: Final = known
        self.weights: Final = known.weights
        self._member: Final = me  # of the side
        self._allies_met: Final = Lineups(known, battle.comrades(me))
        self._foes_met: Final = Lineups(known, battle.opponents(me))
        self.allies = self.foes = Lineup(known, [], 0, 0, 0, 0)
        self.stamp: i64 = 0  # another whenever either of those changes
        self.pace = A_LITTLE  # the damage that the side deals in a round
        self.rounds = 0.0  # in which that would fell the foes, unhurt
        self.exchange = 1.0  # the worth of sparing it a point
        self.a_life = 1.0  # the least that a point of an ally's durability is worth
        self._staying = 1.0  # the rounds of an ally's output that its fall loses
        self._taken = A_LITTLE  # the damage that the foes deal in a round
        self._can_raise: Final = any(known.role(ally).cure is not None for ally in battle.comrades(me))
        self._charged: Final = [one for one in battle.fighters if len(known.role(one).charged) != 0]
        self._state: tuple[Group, Group, Group, Group, Group] = (-1, 0, 0, 0, 0)

    def follow(self, battle: Battle) -> None:
        spent = self._spent() if len(self._charged) != 0 else 0
        state = (battle.standing, battle.disabled, battle.identified, battle.seen_fighting, spent)
        if state != self._state:
            self._state = state
            allies = self._allies_met.present(battle, EVERYONE, spent)
            foes = self._foes_met.present(battle, battle.identified, spent)
            if allies is not self.allies or foes is not self.foes:
                self.allies, self.foes = allies, foes
                self.stamp += 1
                self._weigh_sides(battle)

    def is_dragging(self, battle: Battle) -> bool:
        """Whether the fight has gone on too long for the foes that have fallen."""
        if battle.round <= PATIENCE:
            return False
        fallen = size(without(battle.foes_of(self._member), battle.standing))
        return battle.round > PATIENCE + MORE_PATIENCE * fallen

    def _spent(self) -> Group:
        spent: Group = 0
        for one in self._charged:
            if len(one.spent) != 0 and all(one.is_used_up(power) for power in self.known.role(one).charged):
                spent |= one.bit
        return spent

    def _weigh_sides(self, battle: Battle) -> None:
        weights, allies, foes = self.weights, self.allies, self.foes
        pace = taken = threat = A_LITTLE
        menace = 0.0
        for ally in allies.kinds:
            ally.threat = 0.0
            if ally.standing > 0 or self._can_raise:  # the fallen matter only if they can be raised
                output = foes.output_of(battle, ally.arms)
                ally.threat = self._threat(ally.arms, output)
                pace += ally.able * output.damage
        for foe in foes.kinds:
            if foe.standing > 0 or foes.healers != 0:
                output = allies.output_of(battle, foe.arms)
                foe.threat = self._threat(foe.arms, output)
                if foe.arms.role.sheet.wizardry is not None:
                    foe.threat *= weights.rival
                threat += foe.standing * (foe.threat + A_LITTLE)
                menace += foe.able * foe.threat
                taken += foe.able * output.damage
            else:
                foe.threat = 0.0
        self.pace, self._taken = pace, taken
        self.rounds = min(foes.life / pace, LONGEST_FIGHT)
        # In an even fight the ratio of the sides' paces is that of their lives, which is the surer guide.
        lives = foes.life / (allies.life + A_LITTLE)
        self.exchange = (pace + weights.steadiness * lives) / (menace + weights.steadiness)
        self.a_life = self.exchange * weights.own_life
        self._staying = weights.staying + weights.lasting * self.rounds
        for foe in foes.kinds:
            if foe.standing > 0:
                self._price_wounds(battle, foe, foes.life / (threat * pace))

    def _threat(self, arms: Look, output: Output) -> float:
        threat = output.at(arms.role.post)
        is_rooted = arms.body.forbidden & MOVING != 0 and arms.role.post == NEAR
        return threat * self.weights.rooted if is_rooted else threat

    def _price_wounds(self, battle: Battle, foe: Kind, scale: float) -> None:
        """A point is worth more on one that is hard to hurt, that does much, or that has little left."""
        weights = self.weights
        foe.taken = self.allies.exposure_of(battle, foe.body).damage
        toughness = self.pace * (1 + weights.evenness) / (foe.taken + self.pace * weights.evenness)
        # Its durability, were it no more pressing than the average foe.
        urgency = scale * (foe.threat + A_LITTLE) * (foe.taken + A_LITTLE)
        share = toughness / (weights.any_wound + 1)
        foe.least, foe.slack = share * weights.any_wound, urgency / weights.focus
        foe.pressure = share * foe.slack * (1 + weights.focus)

    def price_of_life(self, output: float, life: i64) -> float:
        """Of a point of an ally's durability, if it has that much and does that much in a round."""
        left = float(max(life - OUT_OF_ACTION, 1))
        return self.a_life + self._staying * output / (left + self.weights.frailty)

    def sturdiness(self, exposure: Exposure) -> float:
        """How much longer than the average ally's a point of durability lasts, if it is that exposed."""
        taken, sameness = exposure.damage, self.weights.sameness
        return self._taken * (1 + sameness) / (taken + self._taken * sameness)

    def lure(self, ally: Fighter, exposure: Exposure, mended: float) -> float:
        """Of those in front, the foes' blows go at the one with the most, and at the first on a tie."""
        wits = self.foes.wits
        if wits is Wits.MINDLESS:
            return 0.0
        ease = (exposure.blows + A_LITTLE) / (self.known.guess_life(ally) + mended)
        return (
            ease if wits is Wits.ANIMAL else ease * (self.allies.kind_of(ally).threat + self.weights.any_prey)
        )
