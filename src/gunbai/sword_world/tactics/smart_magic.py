# gunbai: compiled
"""How `smart` picks a spell, its targets and its expansions, against the price of its mind points."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, first, members, rest, size
from gunbai.sword_world.rules.basics.averages import NOTHING
from gunbai.sword_world.rules.basics.positions import REACH, STILL_MOVE, distance, within
from gunbai.sword_world.rules.magic.aiming import casting_spot, spot_to_add
from gunbai.sword_world.rules.magic.operation import HEALS
from gunbai.sword_world.rules.magic.operations import asks_for_points
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import BLIND, METRE, POISONED, ROOTED, SILENCED, SLOWED, UNDEAD, Action
from gunbai.sword_world.tactics.beliefs import mind_believed
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.forces import OPENING_ROUNDS
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.looks import OUT_OF_ACTION
from gunbai.sword_world.tactics.purse import Purse, best_boost, with_boost
from gunbai.sword_world.tactics.repertoire import FURTHER, Castable
from gunbai.sword_world.tactics.shortlist import Idea, Shortlist, is_in_range
from gunbai.sword_world.tactics.smart_areas import weigh_area
from gunbai.sword_world.tactics.smart_movement import walk_towards, would_be_caught_ahead
from gunbai.sword_world.tactics.spell_worth import (
    SCRATCH,
    cost_of_upkeep,
    points_to_name,
    points_to_see_through,
    worth_on,
    worth_to_self,
    would_be_wasted,
)

SHORT_RANGE: Final[i64] = 13 * METRE  # a short spell's, after a step
AFFLICTED: Final = OUT_OF_ACTION | BLIND | SILENCED | POISONED | ROOTED | SLOWED
SHORTEST_BLESSED_FIGHT: Final = 2.0  # rounds
FURTHER_OFF: Final = 0.75
FIGHTERS_WEIGHED: Final = 12  # of either side


def weigh_magic(thinking: Deliberation) -> None:
    shortlist = Shortlist(thinking)
    cheapest = thinking.me.look.repertoire.cheapest
    is_needed = thinking.foes != 0 and not (thinking.forces.is_mopping_up and thinking.fighter.is_character)
    has_spare = is_needed and (cheapest == 0 or shortlist.purse.spare >= cheapest)
    if has_spare:
        _consider_foes(shortlist)
    is_early = thinking.battle.round <= OPENING_ROUNDS  # later, blessings are for want of anything better
    needs_an_edge = thinking.forces.theirs.toughest_is_proof
    _consider_allies(shortlist, has_spare and (is_early or needs_an_edge or not shortlist.has_ideas()))
    if has_spare and thinking.judgement.under_spells:
        _consider_those_under_spells(shortlist)
    shortlist.narrow_down()
    _weigh_if_hopeful(shortlist, shortlist.areas.best)
    _weigh_if_hopeful(shortlist, shortlist.areas.second)
    best, second = shortlist.aimed.best, shortlist.aimed.second
    if best is not None and best.hope > thinking.worth:
        _offer(thinking, best, shortlist.purse)
    if second is not None and 0.8 * second.hope > thinking.worth:
        _offer(thinking, second, shortlist.purse)


def _weigh_if_hopeful(shortlist: Shortlist, area: Idea | None) -> None:
    if area is not None and area.hope > shortlist.thinking.worth:
        weigh_area(shortlist.thinking, area.castable, area.target.fighter, shortlist.purse)


def _consider_foes(shortlist: Shortlist) -> None:
    """The foes most worth wounding, stopping and robbing of mind. One further off counts for less."""
    thinking = shortlist.thinking
    caster, among = thinking.fighter, thinking.foes
    frailest = fiercest = dullest = thinking.seen(first(among))
    most_for_life = most_share = most_for_mind = -1.0
    for _weighed in range(min(size(among), FIGHTERS_WEIGHED)):
        foe = thinking.seen(first(among))
        among = rest(among)
        nearness = 1.0 if within(caster, foe.fighter.x, foe.fighter.y, SHORT_RANGE) else FURTHER_OFF
        if not foe.look.is_active:
            nearness *= 0.25
        left = nearness / (foe.life + foe.incoming)
        for_life, share = left * foe.stake, left * foe.life * foe.share * foe.span
        if for_life > most_for_life:
            frailest, most_for_life = foe, for_life
        if share > most_share:
            fiercest, most_share = foe, share
        if thinking.me.look.repertoire.wounds_minds and foe.look.body.max_mind > 0:
            for_mind = nearness * foe.stake / float(mind_believed(foe.fighter, foe.look.sheet))
            if for_mind > most_for_mind:
                dullest, most_for_mind = foe, for_mind
    company = thinking.forces.theirs.heads
    shortlist.consider_favourites(frailest, company)
    if fiercest is not frailest:
        shortlist.consider_favourites(fiercest, company)
    if dullest is not frailest and dullest is not fiercest and most_for_mind > 0.0:
        shortlist.consider_favourites(dullest, company)
    sees_undead = frailest.look.body.has(UNDEAD) or fiercest.look.body.has(UNDEAD)
    if thinking.me.look.repertoire.is_for_undead and not sees_undead:
        _consider_undead(shortlist)
    if fiercest.look.is_active and _is_blessed(thinking.battle, fiercest.fighter):
        shortlist.consider_remedies(fiercest)


def _consider_undead(shortlist: Shortlist) -> None:
    """The spells for them alone, of which their living masters would put nobody in mind."""
    thinking = shortlist.thinking
    worst: Seen | None = None
    for other in thinking.battle.opponents(thinking.fighter):
        foe = thinking.seen(other.index) if thinking.foes & other.bit else None
        if foe is not None and foe.look.is_active and foe.look.body.has(UNDEAD):
            worst = foe if worst is None or foe.stake > worst.stake else worst
    if worst is not None:
        shortlist.consider(thinking.matchup(worst).menu.for_undead, worst, thinking.forces.theirs.heads)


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
        promise = _promise(thinking, seen) / float(1 + len(ally.effects)) if blesses and is_up else 0.0
        if promise > most:
            champion, most = seen, promise
        is_wounded = float(ally.max_life - ally.life) >= SCRATCH * float(ally.max_life)
        is_in_need = not is_up or is_wounded or ally.conditions & AFFLICTED != 0
        if is_in_need and needy < FIGHTERS_WEIGHED:
            needy += 1
            shortlist.consider_remedies(seen)
    if blesses and thinking.forces.outlook > SHORTEST_BLESSED_FIGHT:
        shortlist.consider_favourites(champion, thinking.forces.ours.heads)
        if champion is not thinking.me and (caster.engaged or thinking.me.look.repertoire.summons):
            shortlist.consider_favourites(thinking.me, 1.0)


def _consider_those_under_spells(shortlist: Shortlist) -> None:
    thinking = shortlist.thinking
    allies = thinking.battle.side_of(thinking.fighter) & thinking.battle.standing
    for index in members(allies & thinking.judgement.under_spells):
        ally = thinking.seen(index)
        shortlist.consider(thinking.matchup(ally).menu.steeling, ally, 1.0)


def _promise(thinking: Deliberation, ally: Seen) -> float:
    """As one to bless. Where no weapon does harm, that is one in melee who would hit hard if it could."""
    if not thinking.forces.theirs.toughest_is_proof or not ally.look.blows:
        return ally.look.arms
    blow = ally.look.blows[0]
    return float(blow.accuracy + blow.damage) * (2.0 if ally.fighter.engaged else 1.0)


def _offer(thinking: Deliberation, idea: Idea, purse: Purse) -> None:
    castable, target = idea.castable, idea.target.fighter
    upkeep = cost_of_upkeep(thinking, castable.spell)
    if is_in_range(thinking, castable, target, 1):
        others, worth = _more_targets(thinking, idea, purse)
        times = (1 + len(others)) * idea.paid
        boost = best_boost(idea.prospect, castable, worth, purse, times)
        worth = purse.net(with_boost(idea.prospect, worth, boost), castable, times * (boost + 1)) - upkeep
        count = points_to_name(thinking, idea.prospect, idea.target)
        if worth > thinking.worth:
            intent = castable.at(target.index)
            if others or boost or count > 1:
                intent = Intent(
                    Action.CAST,
                    target.index,
                    0,
                    others,
                    spell=castable.number,
                    count=count,
                    expansion=castable.boosts[boost],
                )
            thinking.offer(intent, worth)
        return
    if not (idea.prospect.steels and thinking.judgement.under_spells & target.bit):  # it would come too late
        _offer_walk(thinking, castable, target, idea.hope)
    is_urgent = castable.does & HEALS != 0 and purse.affords(castable, 3)
    for expansion in FURTHER:
        times = expansion.range
        if (
            castable.goes_further
            and (times <= purse.most_times(castable) or is_urgent)
            and is_in_range(thinking, castable, target, times)
        ):
            intent = Intent(Action.CAST, target.index, spell=castable.number, expansion=expansion)
            thinking.offer(intent, purse.net(idea.worth, castable, times) - upkeep)
            break


def _offer_walk(thinking: Deliberation, castable: Castable, target: Fighter, worth: float) -> None:
    """Into range."""
    battle, caster = thinking.battle, thinking.fighter
    if worth <= thinking.worth or battle.threats_to(caster):
        return
    reach = castable.range
    if target.side is not caster.side:
        if caster.is_character and not target.engaged:
            return
        reach = max(reach, REACH + STILL_MOVE)  # stay out of the melee until the casting itself
    gap = min(distance(caster, target) - reach + METRE // 2, caster.numbers.walk)
    if target.side is not caster.side and would_be_caught_ahead(thinking, gap):
        return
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
    least = max(purse.price_of(castable, 1), 0.15 * idea.worth)
    left = float(purse.points) - points_to_see_through(thinking, idea.prospect, idea.target)
    reached = target.bit
    for other in battle.comrades(target):
        is_fit = other is not target and other.life > 0 and among & other.bit != 0
        further = spot_to_add(battle, caster, spot, castable.range, reached, other) if is_fit else None
        if further is not None:
            seen = thinking.seen(other.index)
            prospect = thinking.matchup(seen).menu.all[castable.place]
            worth = worth_on(thinking, prospect, seen) - max(0.0, worth_to_self(thinking, prospect))
            needs = points_to_see_through(thinking, prospect, seen)
            if worth > least and needs <= max(left, 0.0) and not would_be_wasted(thinking, prospect, other):
                left -= needs
                spot, reached = further, reached | other.bit
                others += (int(other.index),)
                total += worth if other.side is caster.side else worth * thinking.weights.spreading
                if len(others) == room:
                    break
    return others, total
