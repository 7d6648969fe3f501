# gunbai: compiled
"""The two aimed spells and the two areas that a caster has in mind, before it works out their expansions."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.positions import LUNGE, nearest, within
from gunbai.sword_world.rules.magic.aiming import casting_step
from gunbai.sword_world.rules.magic.readiness import readiness_refusal
from gunbai.sword_world.state.abilities import SELF, TOUCH
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.anticipation import will_be_held
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.favourites import favourites
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.prospects import Prospect
from gunbai.sword_world.tactics.purse import Purse
from gunbai.sword_world.tactics.repertoire import Castable
from gunbai.sword_world.tactics.smart_movement import can_get_at
from gunbai.sword_world.tactics.spell_worth import (
    cost_of_upkeep,
    is_called_for,
    is_kept_up,
    points_to_see_through,
    times_paid,
    worth_of_rescue,
    worth_on,
    would_be_wasted,
)

FURTHER_TARGET: Final = 0.9  # what one is hoped to be worth, beside the first


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Idea:
    """A spell on one target, who stands for so many `heads`, and a guess at its worth on them all."""

    def __init__(
        self, prospect: Prospect, castable: Castable, target: Seen, worth: float, heads: float
    ) -> None:
        self.prospect: Final = prospect
        self.castable: Final = castable
        self.target: Final = target
        self.worth: Final = worth
        self.heads: Final = heads
        self.paid: i64 = 1  # times its least cost, for each target
        self.hope = 0.0
        self.earlier: Idea | None = None  # a chain, which costs less than a list


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class BestTwo:
    """The most hopeful ideas for two different spells."""

    def __init__(self, to_beat: float) -> None:
        self.best: Idea | None = None
        self.second: Idea | None = None
        self.to_beat = to_beat

    def keep(self, idea: Idea) -> None:
        if idea.hope <= self.to_beat:
            return
        best = self.best
        if best is None or idea.hope > best.hope:
            self.best = idea
            if best is not None and best.castable is not idea.castable:
                self.second = best
        elif best.castable is not idea.castable:
            self.second = idea
        if self.second is not None:
            self.to_beat = self.second.hope


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Shortlist:
    """All the ideas are gathered before any is judged, since the best of them sets the price of a point."""

    def __init__(self, thinking: Deliberation) -> None:
        self.thinking: Final = thinking
        self.purse: Final = Purse(thinking)
        self.aimed: Final = BestTwo(thinking.worth)
        self.areas: Final = BestTwo(thinking.worth)
        self._latest: Idea | None = None

    def consider(self, prospects: list[Prospect], target: Seen, company: float) -> None:
        """The target stands for so much `company`."""
        thinking, purse = self.thinking, self.purse
        fighter, other = thinking.fighter, target.fighter
        is_up = thinking.battle.standing & other.bit != 0
        for prospect in prospects:
            castable = prospect.castable
            if castable is None or not purse.affords(castable, 1):
                continue
            if castable.spell.range == SELF and not castable.is_area and other is not fighter:
                continue
            worth = (
                worth_on(thinking, prospect, target) if is_up else worth_of_rescue(thinking, prospect, other)
            )
            if worth > 0.0:
                self._gather(prospect, castable, target, worth, company)

    def has_ideas(self) -> bool:
        return self._latest is not None

    def consider_favourites(self, target: Seen, company: float) -> None:
        menu = self.thinking.matchup(target).menu
        self.consider(favourites(self.thinking, menu, target), target, company)

    def consider_remedies(self, target: Seen) -> None:
        matchup = self.thinking.matchup(target)
        if matchup.remedies is None:
            matchup.remedies = [one for one in matchup.menu.remedies if is_called_for(one, target.look.body)]
        self.consider(matchup.remedies, target, 1.0)

    def _gather(
        self, prospect: Prospect, castable: Castable, target: Seen, worth: float, company: float
    ) -> None:
        thinking = self.thinking
        times: i64 = 1
        if castable.takes_more_targets and company > 1.0 and not castable.is_area:
            times = min(i64(company), self.purse.most_times(castable))
            needs = points_to_see_through(thinking, prospect, target)
            if needs > 0.0:
                times = max(1, min(times, i64(float(self.purse.points) / needs)))
        heads = min(company, 1.0 + castable.extent) if castable.is_area else float(times)
        if worth * heads > thinking.worth and self._is_open(prospect, castable, target):
            idea = Idea(prospect, castable, target, worth, heads)
            idea.paid = times_paid(thinking, prospect, target)
            idea.earlier, self._latest = self._latest, idea
            if castable.cost > 0 and not (castable.mends or is_kept_up(castable.spell)):
                self.purse.note_use(worth * float(times) - thinking.worth, castable.cost * times * idea.paid)

    def narrow_down(self) -> None:
        idea = self._latest
        while idea is not None:
            if idea.castable.is_area:
                idea.hope = self.purse.net(idea.worth * idea.heads, idea.castable, 1)
                self.areas.keep(idea)
            else:
                self._judge_aimed(idea)
            idea = idea.earlier

    def _judge_aimed(self, idea: Idea) -> None:
        thinking, purse, castable = self.thinking, self.purse, idea.castable
        further = max(0.0, purse.net(idea.worth * FURTHER_TARGET, castable, 1))
        idea.hope = purse.net(idea.worth, castable, idea.paid) + further * (idea.heads - 1.0)
        if idea.hope > self.aimed.to_beat:
            idea.hope -= cost_of_upkeep(thinking, castable.spell)
            if not is_in_range(thinking, castable, idea.target.fighter, 1):
                idea.hope *= thinking.weights.walk
            self.aimed.keep(idea)

    def _is_open(self, prospect: Prospect, castable: Castable, target: Seen) -> bool:
        thinking = self.thinking
        if castable.may_rest and readiness_refusal(thinking.battle, thinking.fighter, castable.number):
            return False
        if castable.spell.range == TOUCH and not can_get_at(
            thinking.battle, thinking.fighter, target.fighter
        ):
            return False
        return not would_be_wasted(thinking, prospect, target.fighter)


def is_in_range(thinking: Deliberation, castable: Castable, target: Fighter, times: i64) -> bool:
    caster = thinking.fighter
    place, reach = _heading(thinking, target), castable.range * times
    if caster.is_engaged_with(target) or within(caster, place.x, place.y, reach):
        return True
    step = casting_step(thinking.battle, caster) - 5
    return step > 0 and within(caster, place.x, place.y, reach + step) and not will_be_held(thinking, target)


def _heading(thinking: Deliberation, target: Fighter) -> Fighter:
    """The target, or the foe whom it will be beside by the caster's turn."""
    battle, caster, intent = thinking.battle, thinking.fighter, target.declared
    if target.side is not caster.side or target.engaged or target.numbers.order <= caster.numbers.order:
        return target
    if battle.waiting & target.bit:
        return (
            battle.fighters[intent.target] if intent.action is Action.ATTACK and not intent.delay else target
        )
    if not (battle.declaring & target.bit and thinking.foes) or thinking.seen(target.index).look.keeps_back:
        return target
    foe = battle.fighters[nearest(battle, target, thinking.foes)]
    return foe if within(target, foe.x, foe.y, target.numbers.walk + LUNGE) else target
