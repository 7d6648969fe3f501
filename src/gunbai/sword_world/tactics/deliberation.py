# gunbai: compiled
"""One fighter making up its mind: of all that is offered, it keeps the legal choice that is worth most."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest, size
from gunbai.sword_world.rules.basics.positions import distance, foes_within
from gunbai.sword_world.rules.combat.hitting import EXPOSED_BY
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import MOST_FOES_IN_REACH
from gunbai.sword_world.state.terms import METRE, SURPRISED
from gunbai.sword_world.tactics.basic import is_legal
from gunbai.sword_world.tactics.estimates import odds_on
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.front_line import must_give_way
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.matchup import Matchup

LEAST_WORTH: Final = 1e-6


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
        is_queueing = battle.settings.frontage > 0 and fighter.engaged == 0
        self.gives_way: Final = is_queueing and must_give_way(forces.judgement, battle, self.me)
        self.keeps_back: Final = (
            look.keeps_back or self.gives_way or (would_rather_cast and not look.repertoire.has_free_power)
        )
        self.best: Intent | None = None
        self.worth = 0.0
        self._cost_of_exposure = -1.0

    def seen(self, index: i64) -> Seen:
        """One who is standing and in sight."""
        return self.judgement.as_last_seen(index)

    def matchup(self, target: Seen) -> Matchup:
        return self.judgement.between(self.battle, self.me.look, target.look)

    def offer(self, intent: Intent, worth: float) -> bool:
        """Whether it is the best so far."""
        if worth <= self.worth or not is_legal(self.battle, self.fighter, intent):
            return False
        self.best, self.worth = intent, worth
        return True

    def worth_of(self, seen: Seen, loss: float) -> float:
        """Of a loss to that fighter's side."""
        return -loss * self.weights.own_side if seen.fighter.side is self.fighter.side else loss

    def cost_of_wounds(self, points: float) -> float:
        me = self.me
        return me.stake * points / sqrt(me.life * me.life + 16.0) * self.weights.own_side

    def danger_from(self, foe: Seen, evasion: i64) -> float:
        """The life that the foe's blows should take in a round, with so much added to evasion."""
        way = self.judgement.between(self.battle, foe.look, self.me.look).plain
        return odds_on(way.margin - evasion) * way.blows * (way.wound + way.fells * self.me.life)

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
            else:
                likely = 1.0 / float(size(other.engaged | self.fighter.bit))
            if likely > 0.0:
                points += likely * (self.danger_from(foe, change) - self.danger_from(foe, 0))
        return self.cost_of_wounds(points) * (self.weights.exposure if change < 0 else self.weights.parrying)

    def cost_of_exposure(self, target: Fighter) -> float:
        """Of the -4 to evasion that 強打, a charge and 抵抗専念 bring, in melee with the target."""
        if self._cost_of_exposure < 0.0:
            foes = self.fighter.engaged & self.foes
            if not foes:  # its neighbours will be upon it too
                foes = foes_within(
                    self.battle, self.fighter, self.foes, distance(self.fighter, target) + METRE
                )
                for _spared in range(size(foes) - MOST_FOES_IN_REACH + 1):
                    foes = rest(foes)
            self._cost_of_exposure = max(0.0, self.cost_of_evasion(EXPOSED_BY, foes))
        return self._cost_of_exposure
