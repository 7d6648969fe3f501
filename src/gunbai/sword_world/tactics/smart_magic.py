# gunbai: compiled
"""How `smart` picks a spell, its targets and its expansions, against the price of its mind points."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import NOBODY, first, rest, size
from gunbai.sword_world.rules.basics.averages import NOTHING
from gunbai.sword_world.rules.basics.positions import REACH, STILL_MOVE, distance, nearest, stride, within
from gunbai.sword_world.rules.magic.operation import HEALS
from gunbai.sword_world.rules.magic.operations import asks_for_points
from gunbai.sword_world.rules.magic.readiness import readiness_refusal
from gunbai.sword_world.rules.magic.requirements import casting_spot
from gunbai.sword_world.state.abilities import SELF
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import UNEXPANDED, Expansion, Intent
from gunbai.sword_world.state.terms import BLIND, METRE, POISONED, ROOTED, SILENCED, SLOWED, Action, Movement
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.favourites import favourites
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.looks import OUT_OF_ACTION
from gunbai.sword_world.tactics.prospects import Prospect
from gunbai.sword_world.tactics.purse import Purse, best_boost, with_boost
from gunbai.sword_world.tactics.repertoire import Castable
from gunbai.sword_world.tactics.smart_areas import weigh_area
from gunbai.sword_world.tactics.smart_movement import walk_towards
from gunbai.sword_world.tactics.spell_worth import (
    cost_of_upkeep,
    points_to_name,
    worth_of_rescue,
    worth_on,
    would_be_wasted,
)

SHORT_RANGE: Final[i64] = 13 * METRE  # a short spell's, after a step
AFFLICTED: Final = OUT_OF_ACTION | BLIND | SILENCED | POISONED | ROOTED | SLOWED
SHORTEST_BLESSED_FIGHT: Final = 2.0  # rounds
AREAS_TRIED: Final = 2
FIGHTERS_WEIGHED: Final = 12  # of either side


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Idea:
    """A spell on one target, and a guess at its worth once it is expanded."""

    def __init__(
        self, prospect: Prospect, castable: Castable, target: Seen, worth: float, hope: float
    ) -> None:
        self.prospect: Final = prospect
        self.castable: Final = castable
        self.target: Final = target
        self.worth: Final = worth
        self.hope: Final = hope


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Shortlist:
    def __init__(self, thinking: Deliberation) -> None:
        self.thinking: Final = thinking
        self.purse: Final = Purse(thinking)
        self.best: Idea | None = None
        self.second: Idea | None = None
        self.areas: Final[list[Idea]] = []
        self.to_beat = thinking.worth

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
                self._weigh(prospect, castable, target, worth, company)

    def consider_favourites(self, target: Seen, company: float) -> None:
        menu = self.thinking.matchup(target).menu
        self.consider(favourites(self.thinking, menu, target), target, company)

    def consider_remedies(self, target: Seen) -> None:
        self.consider(self.thinking.matchup(target).menu.remedies, target, 1.0)

    def _weigh(
        self, prospect: Prospect, castable: Castable, target: Seen, worth: float, company: float
    ) -> None:
        thinking = self.thinking
        purse = self.purse
        if castable.is_area:
            hope = purse.net(worth * min(company, 1.0 + castable.extent), castable, 1)
            if hope > thinking.worth and self._is_open(prospect, castable, target):
                self._keep_area(Idea(prospect, castable, target, worth, hope))
            return
        times: i64 = 1
        if castable.takes_more_targets and company > 1.0:
            times = min(i64(company), purse.most_times(castable))
        hope = purse.net(worth * (0.3 + 0.7 * float(times)), castable, times)
        if hope <= self.to_beat:
            return
        hope -= cost_of_upkeep(thinking, castable.spell)
        if not _is_in_range(thinking, castable, target.fighter, 1):
            hope *= thinking.weights.walk
        if hope > self.to_beat and self._is_open(prospect, castable, target):
            self._keep(Idea(prospect, castable, target, worth, hope))

    def _is_open(self, prospect: Prospect, castable: Castable, target: Seen) -> bool:
        thinking = self.thinking
        if castable.may_rest and readiness_refusal(thinking.battle, thinking.fighter, castable.number):
            return False
        return not would_be_wasted(thinking, prospect, target.fighter)

    def _keep_area(self, idea: Idea) -> None:
        """One for each spell, the most hopeful first."""
        areas = self.areas
        for place in range(len(areas)):
            if areas[place].castable is idea.castable:
                if areas[place].hope >= idea.hope:
                    return
                areas.pop(place)
                break
        place = 0
        while place < len(areas) and areas[place].hope > idea.hope:
            place += 1
        areas.insert(place, idea)

    def _keep(self, idea: Idea) -> None:
        best = self.best
        if best is None or idea.hope > best.hope:
            self.best = idea
            if best is not None and best.castable is not idea.castable:
                self.second = best
        elif best.castable is not idea.castable:
            self.second = idea
        if self.second is not None:
            self.to_beat = self.second.hope


def weigh_magic(thinking: Deliberation) -> None:
    shortlist = Shortlist(thinking)
    cheapest = thinking.me.look.repertoire.cheapest
    has_spare = thinking.foes != 0 and (cheapest == 0 or shortlist.purse.spare >= cheapest)
    if has_spare:
        _consider_foes(shortlist)
    _consider_allies(shortlist, has_spare)
    for place in range(min(len(shortlist.areas), AREAS_TRIED)):
        area = shortlist.areas[place]
        if area.hope > thinking.worth:
            weigh_area(thinking, area.castable, area.target.fighter, shortlist.purse)
    best, second = shortlist.best, shortlist.second
    if best is not None and best.hope > thinking.worth:
        _offer(thinking, best, shortlist.purse)
    if second is not None and 0.8 * second.hope > thinking.worth:
        _offer(thinking, second, shortlist.purse)


def _consider_foes(shortlist: Shortlist) -> None:
    """The foe most worth wounding and the one most worth stopping. One further off counts for half."""
    thinking = shortlist.thinking
    caster, among = thinking.fighter, thinking.foes
    frailest: Seen | None = None
    fiercest: Seen | None = None
    most_a_point = most_share = -1.0
    for _weighed in range(min(size(among), FIGHTERS_WEIGHED)):
        foe = thinking.seen(first(among))
        among = rest(among)
        nearness = 1.0 if within(caster, foe.fighter.x, foe.fighter.y, SHORT_RANGE) else 0.5
        if not foe.look.is_active:
            nearness *= 0.25
        left = nearness / (foe.life + foe.incoming)
        a_point, share = left * foe.stake, left * foe.life * foe.share
        if a_point > most_a_point:
            frailest, most_a_point = foe, a_point
        if share > most_share:
            fiercest, most_share = foe, share
    company = thinking.forces.theirs.heads
    if frailest is not None:
        shortlist.consider_favourites(frailest, company)
    if fiercest is not None and fiercest is not frailest and most_share > 0.0:
        shortlist.consider_favourites(fiercest, company)
    if fiercest is not None and fiercest.look.is_active and _is_blessed(thinking.battle, fiercest.fighter):
        shortlist.consider_remedies(fiercest)


def _is_blessed(battle: Battle, fighter: Fighter) -> bool:
    return any(
        active.effect.magical
        and active.other != NOBODY
        and battle.fighters[active.other].side is fighter.side
        for active in fighter.effects
    )


def _consider_allies(shortlist: Shortlist, blesses: bool) -> None:
    """Those in need, and the best fighter who is not yet blessed, for all who might be."""
    thinking = shortlist.thinking
    battle, caster = thinking.battle, thinking.fighter
    champion, most = thinking.me, 0.0
    needy: i64 = 0
    for ally in battle.comrades(caster):
        if ally.dead or ally.exit is not Exit.NONE or not battle.side_of(caster) & ally.bit:
            continue
        is_up = battle.standing & ally.bit != 0
        seen = thinking.seen(ally.index) if is_up else thinking.judgement.see(battle, ally)
        if is_up and seen.look.arms > most * float(1 + len(ally.effects)):
            champion, most = seen, seen.look.arms / float(1 + len(ally.effects))
        is_in_need = not is_up or 3 * ally.life <= 2 * ally.max_life or ally.conditions & AFFLICTED != 0
        if is_in_need and needy < FIGHTERS_WEIGHED:
            needy += 1
            shortlist.consider_remedies(seen)
    if blesses and thinking.forces.outlook > SHORTEST_BLESSED_FIGHT:
        shortlist.consider_favourites(champion, thinking.forces.ours.heads)
        if champion is not thinking.me and (caster.engaged or thinking.me.look.repertoire.summons):
            shortlist.consider_favourites(thinking.me, 1.0)


def _is_in_range(thinking: Deliberation, castable: Castable, target: Fighter, times: i64) -> bool:
    caster = thinking.fighter
    step = NOTHING if thinking.battle.threats_to(caster) else stride(caster, Movement.STILL) - 5
    place = _heading(thinking, target)
    return caster.engaged & target.bit != 0 or within(caster, place.x, place.y, castable.range * times + step)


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
    return foe if within(target, foe.x, foe.y, target.numbers.walk + REACH) else target


def _offer(thinking: Deliberation, idea: Idea, purse: Purse) -> None:
    castable, target = idea.castable, idea.target.fighter
    upkeep = cost_of_upkeep(thinking, castable.spell)
    if _is_in_range(thinking, castable, target, 1):
        others, worth = _more_targets(thinking, idea, purse)
        times = 1 + len(others)
        boost = best_boost(idea.prospect, castable, worth, purse, times)
        worth = purse.net(with_boost(idea.prospect, worth, boost), castable, times * (boost + 1)) - upkeep
        count = points_to_name(thinking, idea.prospect, idea.target)
        if worth > thinking.worth:
            intent = castable.at(target.index)
            if others or boost or count > 1:
                expansion = Expansion(boost=boost) if boost else UNEXPANDED
                intent = Intent(
                    Action.CAST,
                    target.index,
                    0,
                    others,
                    spell=castable.number,
                    count=count,
                    expansion=expansion,
                )
            thinking.offer(intent, worth)
        return
    _offer_walk(
        thinking,
        castable,
        target,
        (purse.net(idea.worth, castable, 1) - upkeep) * thinking.weights.walk,
    )
    is_urgent = castable.does & HEALS != 0 and purse.affords(castable, 3)
    for times in range(2, 4):
        if (
            castable.goes_further
            and (times <= purse.most_times(castable) or is_urgent)
            and _is_in_range(thinking, castable, target, times)
        ):
            intent = Intent(
                Action.CAST, target.index, spell=castable.number, expansion=Expansion(range=times)
            )
            thinking.offer(intent, purse.net(idea.worth, castable, times) - upkeep)
            break


def _offer_walk(thinking: Deliberation, castable: Castable, target: Fighter, worth: float) -> None:
    """Into range. One who keeps back never goes ahead of the front line."""
    battle, caster = thinking.battle, thinking.fighter
    if worth <= thinking.worth or battle.threats_to(caster):
        return
    reach = castable.range
    if target.side is not caster.side:
        if caster.is_character and not target.engaged:
            return
        reach = max(reach, REACH + STILL_MOVE)  # stay out of the melee until the casting itself
    gap = min(distance(caster, target) - reach + METRE // 2, caster.numbers.walk)
    move = walk_towards(battle, caster, target, gap)
    if move is not None:
        thinking.offer(move, worth)


def _more_targets(thinking: Deliberation, idea: Idea, purse: Purse) -> tuple[tuple[int, ...], float]:
    """Those others on whom it repays its cost, and its worth on them all."""
    battle, caster, castable = thinking.battle, thinking.fighter, idea.castable
    others: tuple[int, ...] = ()
    total = idea.worth
    room = purse.most_times(castable) - 1 if castable.takes_more_targets else NOTHING
    if room == 0 or asks_for_points(castable.spell):
        return others, total
    target = idea.target.fighter
    spot = casting_spot(battle, caster, castable.spell, castable.at(target.index))
    among = battle.side_of(caster) & battle.standing if target.side is caster.side else thinking.foes
    least = max(purse.price_of(castable, 1), 0.4 * idea.worth)
    for other in battle.comrades(target):
        if (
            other is not target
            and other.life > 0
            and within(other, spot.x, spot.y, castable.range)
            and among & other.bit
        ):
            seen = thinking.seen(other.index)
            prospect = thinking.matchup(seen).menu.all[castable.place]
            worth = worth_on(thinking, prospect, seen)
            if worth > least and not would_be_wasted(thinking, prospect, other):
                others += (int(other.index),)
                total += worth if other.side is caster.side else worth * thinking.weights.spreading
                if len(others) == room:
                    break
    return others, total
