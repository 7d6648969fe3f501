# gunbai: compiled
"""How a side sizes everyone up, from who can act and what it knows of their sheets."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import MOVING, NEAR, OUT_OF_ACTION, Wits
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.lineup import Kind, Lineup
from gunbai.wizards_garden.tactics.looks import Look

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
        self.kinds: Final = [Kind(known.bare_look(me))] * len(battle.fighters)  # by index
        self.allies: Final = Lineup(known, battle.comrades(me), self.kinds)
        self.foes: Final = Lineup(known, battle.opponents(me), self.kinds)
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
            self.allies.follow(battle, EVERYONE, spent)
            self.foes.follow(battle, battle.identified, spent)
            stamp = max(self.allies.stamp, self.foes.stamp)
            if stamp != self.stamp:
                self.stamp = stamp
                self._weigh_sides(battle)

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
        for number in range(allies.count):
            ally = allies.kinds[number]
            if ally.standing > 0 or self._can_raise:  # the fallen matter only if they can be raised
                ally.threat = self._threat(battle, ally.arms, foes)
                pace += ally.able * ally.arms.output.damage
            else:
                ally.threat = 0.0
        for number in range(foes.count):
            foe = foes.kinds[number]
            if foe.standing > 0 or foes.healers != 0:
                foe.threat = self._threat(battle, foe.arms, allies)
                threat += foe.standing * (foe.threat + A_LITTLE)
                menace += foe.able * foe.threat
                taken += foe.able * foe.arms.output.damage
            else:
                foe.threat = 0.0
        self.pace, self._taken = pace, taken
        self.rounds = min(foes.life / pace, LONGEST_FIGHT)
        # In an even fight the ratio of the sides' paces is that of their lives, which is the surer guide.
        lives = foes.life / (allies.life + A_LITTLE)
        self.exchange = (pace + weights.steadiness * lives) / (menace + weights.steadiness)
        self.a_life = self.exchange * weights.own_life
        self._staying = weights.staying + weights.lasting * self.rounds
        for number in range(foes.count):
            foe = foes.kinds[number]
            if foe.standing > 0:
                self._price_wounds(battle, foe, foes.life / (threat * pace))

    def _threat(self, battle: Battle, arms: Look, others: Lineup) -> float:
        threat = others.output_of(battle, arms).at(arms.role.post)
        is_rooted = arms.body.forbidden & MOVING != 0 and arms.role.post == NEAR
        return threat * self.weights.rooted if is_rooted else threat

    def _price_wounds(self, battle: Battle, foe: Kind, scale: float) -> None:
        """A point is worth more on one that is hard to hurt, that does much, or that has little left."""
        weights = self.weights
        foe.taken = self.allies.damage_to(battle, foe.body)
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

    def sturdiness(self, battle: Battle, ally: Fighter) -> float:
        """How much longer than the average ally's a point of its durability lasts."""
        taken, sameness = self.foes.damage_to(battle, self.known.look(ally)), self.weights.sameness
        return self._taken * (1 + sameness) / (taken + self._taken * sameness)

    def lure(self, ally: Fighter) -> float:
        """Of those in front, the foes' blows go at the one with the most, and at the first on a tie."""
        wits = self.foes.wits
        if wits is Wits.MINDLESS:
            return 0.0
        wounds = float(ally.max_life - ally.life)
        return wounds if wits is Wits.ANIMAL else wounds + self.weights.lure * self.kinds[ally.index].threat
