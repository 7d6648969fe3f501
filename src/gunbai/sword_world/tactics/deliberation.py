# gunbai: compiled
"""One caster making up its mind: each spell's worth in points of damage, against the price of its cost."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import NOBODY, Group, first, rest
from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.rules.basics.positions import REACH, STILL_MOVE, along_way, distance
from gunbai.sword_world.rules.magic.operations import lead_of
from gunbai.sword_world.rules.sequence.legality import action_refusal
from gunbai.sword_world.state.abilities import Effect, Slot
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import METRE, Action
from gunbai.sword_world.tactics.basic import is_legal
from gunbai.sword_world.tactics.judgement import Judgement, Weights
from gunbai.sword_world.tactics.repertoire import NO_EFFECT, Castable, Repertoire

MOST_TARGETS: Final = 4


def spendable(caster: Fighter) -> i64:
    """Never to the point of fainting."""
    return max(0, caster.mind - 1) + caster.stones


def spare_points(weights: Weights, caster: Fighter, repertoire: Repertoire) -> i64:
    """What is not kept back for healing. A monster keeps nothing back."""
    if not repertoire.heals or not caster.is_character:
        return spendable(caster)
    return spendable(caster) - min(weights.heals_kept_back * repertoire.heals[0].cost, caster.max_mind // 2)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Deliberation:
    def __init__(
        self,
        judgement: Judgement,
        battle: Battle,
        caster: Fighter,
        repertoire: Repertoire,
        foes: Group,
        to_beat: i64,
    ) -> None:
        self.weights: Final = judgement.weights
        self.spellcasters: Final = judgement.spellcasters
        self.battle: Final = battle
        self.caster: Final = caster
        self.foes: Final = foes
        self.rounds: Final = judgement.rounds_left(battle, caster, foes)
        self.budget: Final = spendable(caster)
        self.spare: Final = spare_points(self.weights, caster, repertoire)
        # A mind point is cheap while there are plenty for the rounds to come.
        self.price_of_point: Final = self.rounds * 2 * WHOLE // max(1, self.budget + self.rounds)
        self.best_worth = to_beat
        self.best: Intent | None = None
        self.second_best: Intent | None = None

    def affords(self, castable: Castable) -> bool:
        return castable.cost == 0 or castable.cost <= self.spare

    def price(self, castable: Castable) -> i64:
        return castable.cost * self.price_of_point

    def targets_afforded(self, castable: Castable, castings: i64) -> i64:
        """How far to expand a spell, if there is to be enough for so many `castings`."""
        each = castable.cost * castings
        if not castable.spell.expands or each == 0 or self.spare < 2 * each:
            return 1
        return min(self.spare // each, MOST_TARGETS)

    def offer(self, intent: Intent, worth: i64) -> None:
        self.second_best = self.best
        self.best = intent
        self.best_worth = worth

    def decision(self) -> Intent | None:
        return self._way_to_cast(self.best) or self._way_to_cast(self.second_best)

    def _way_to_cast(self, intent: Intent | None) -> Intent | None:
        """The spell itself if it is legal, or a walk into range."""
        if intent is None:
            return None
        refusal = action_refusal(self.battle, self.caster, intent)
        if refusal is None:
            return intent
        if refusal.reason is Why.OUT_OF_RANGE and refusal.who != NOBODY:
            return self._approach(self.battle.fighters[refusal.who], refusal.needed)
        return None

    def _approach(self, target: Fighter, reach: i64) -> Intent | None:
        """Walk to within `reach` of the target. An adventurer waits until the front line holds a foe."""
        caster = self.caster
        if caster.is_character and target.side is not caster.side and not target.engaged:
            return None
        if target.side is not caster.side and reach <= REACH:
            reach += STILL_MOVE  # stay out of the melee until the casting itself
        gap = min(distance(caster, target) - reach + METRE, caster.numbers.walk - 1)
        move = Intent(Action.MOVE, to=along_way(caster, target.x - caster.x, target.y - caster.y, gap))
        return move if is_legal(self.battle, caster, move) else None

    def would_waste(self, castable: Castable, target: Fighter) -> bool:
        """Whether it would not stack with what the target bears, or with what an ally is about to cast."""
        for active in target.effects:
            if _overlaps(active.effect, castable.effect):
                return True
        battle = self.battle
        allies = self.spellcasters & battle.waiting & battle.side_of(self.caster)
        while allies:
            ally = battle.fighters[first(allies)]
            allies = rest(allies)
            intent = ally.declared
            if intent.action is Action.CAST and intent.names(target.index):
                spell = ally.sheet.spells[intent.spell]
                if lead_of(spell) is castable.lead and _overlaps(spell.effect or NO_EFFECT, castable.effect):
                    return True
        return False


def _overlaps(one: Effect, other: Effect) -> bool:
    return (one.slot is not Slot.NONE and one.slot is other.slot) or one.label == other.label
