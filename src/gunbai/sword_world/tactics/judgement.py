# gunbai: compiled
"""All that one side's `smart` has worked out, and the weights by which it judges."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest, size
from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.declared_attacks import DeclaredAttacks
from gunbai.sword_world.tactics.estimates import life_seen
from gunbai.sword_world.tactics.matchup import Matchup, Matchups
from gunbai.sword_world.tactics.repertoire import OtherLines, Repertoire

LONGEST_OUTLOOK: Final = 6  # rounds
FOES_JUDGED: Final = 4
FORGOTTEN: Final = -1


@final
@dataclass(frozen=True)
class Weights:
    """What things are worth, in 36ths of a point of damage."""

    usual_harm: i64 = 2 * WHOLE  # what one fighter does in a round
    point_of_skill: i64 = WHOLE // 3  # +1 to hit or to evade, for a round
    rescue: i64 = 12 * WHOLE  # an ally back in the fight
    heals_kept_back: i64 = 3


USUAL_WEIGHTS: Final = Weights()


@final
@mypyc_attr(acyclic=True)
class Judgement:
    """It is handed the battle with each question: the fight holds it, and a cycle would never be freed."""

    def __init__(self, battle: Battle, weights: Weights) -> None:
        fighters = battle.fighters
        self.weights: Final = weights
        self.spellcasters: Final[Group] = sum([one.bit for one in fighters if one.sheet.spells])
        self._repertoires: Final[list[Repertoire | None]] = [None] * len(fighters)
        self._other_lines: Final = [OtherLines(one) for one in fighters]
        self._matchups: Final = Matchups(len(fighters))
        self._declared: Final = DeclaredAttacks(fighters)
        self._round: i64 = FORGOTTEN
        self._judged: Group = 0  # the foes whose staying power was last judged,
        self._rounds_left: i64 = 0  # and how long they were given

    def forget_round(self) -> None:
        self._round = FORGOTTEN

    def _catch_up(self, battle: Battle) -> None:
        if self._round != battle.round:
            self._round, self._judged = battle.round, 0
            self._declared.clear()

    def repertoire(self, battle: Battle, caster: Fighter) -> Repertoire:
        repertoire = self._repertoires[caster.index]
        if repertoire is None:
            repertoire = self._repertoires[caster.index] = Repertoire(battle, caster)
        return repertoire

    def other_lines(self, monster: Fighter) -> list[int]:
        kept = self._other_lines[monster.index]
        if kept.numbers is not monster.numbers:
            kept = self._other_lines[monster.index] = OtherLines(monster)
        return kept.lines

    def size_up(self, battle: Battle, attacker: Fighter, target: Fighter) -> Matchup:
        return self._matchups.between(attacker, target, battle.knows(attacker, target))

    def declared_attacks(self, battle: Battle, listener: Fighter) -> DeclaredAttacks:
        """It takes in what the listener's own side has declared since anyone last asked."""
        self._catch_up(battle)
        declared = self._declared
        news = battle.waiting & battle.side_of(listener) & ~declared.heard
        declared.heard |= news
        while news:
            ally = battle.fighters[first(news)]
            news = rest(news)
            intent = ally.declared
            if intent.action is Action.ATTACK:
                foe = battle.fighters[intent.target]
                matchup = self.size_up(battle, ally, foe)
                if declared.add_harm(foe, matchup.plain) >= matchup.life():
                    declared.doomed |= foe.bit
        return declared

    def rounds_left(self, battle: Battle, viewer: Fighter, foes: Group) -> i64:
        """Roughly how long the foes will last, judged once a round."""
        self._catch_up(battle)
        if self._judged != foes:
            self._judged = foes
            self._rounds_left = _staying_power(battle, viewer, foes, self.weights.usual_harm)
        return self._rounds_left


def _staying_power(battle: Battle, viewer: Fighter, foes: Group, usual_harm: i64) -> i64:
    """In rounds, judged by the first few, at the usual harm from each ally."""
    count = size(foes)
    judged = min(count, FOES_JUDGED)
    life: i64 = 0
    for _foe in range(judged):
        foe = battle.fighters[first(foes)]
        life += life_seen(foe, battle.knows(viewer, foe))
        foes = rest(foes)
    pace = usual_harm * size(battle.side_of(viewer) & battle.able())
    return max(1, min(life * count // (judged * pace + 1), LONGEST_OUTLOOK))
