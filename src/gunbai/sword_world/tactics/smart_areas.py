# gunbai: compiled
"""Where `smart` puts a spell that covers an area, and whether it still should when its turn comes."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.group import NOBODY, Group, first, has, rest
from gunbai.sword_world.rules.basics.positions import (
    REACH,
    ROUNDING,
    STOP_AT,
    along_way,
    length,
    nearest,
    short_of,
    stride,
    within,
)
from gunbai.sword_world.rules.magic.aiming import casting_spot, casting_step, caught_in_area
from gunbai.sword_world.rules.magic.operation import REMOVES, WOUNDS
from gunbai.sword_world.rules.magic.spell_numbers import is_pointed, needs_no_aim
from gunbai.sword_world.state.abilities import SELF
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import Intent, Point
from gunbai.sword_world.state.terms import CHARMED, METRE, SILENCED, Action, Movement, School
from gunbai.sword_world.tactics.anticipation import is_coming
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.hazards import is_hazard
from gunbai.sword_world.tactics.judgement import goes_for_target
from gunbai.sword_world.tactics.looks import OUT_OF_ACTION
from gunbai.sword_world.tactics.purse import Purse, best_boost, with_boost
from gunbai.sword_world.tactics.repertoire import Castable
from gunbai.sword_world.tactics.spell_worth import can_still_cast, cost_of_upkeep, worth_on, would_be_wasted

FRIENDLY_FIRE: Final = 2.0  # it spoils what the ally has declared, and tempers too
MINION: Final = 0.2  # of an average share of its side's harm
MARGIN: Final[i64] = METRE // 2  # between an area's edge and an ally
MOST_FORESEEN: Final = 24  # among more fighters, nobody works out where they will all be


def weigh_area(thinking: Deliberation, castable: Castable, target: Fighter, purse: Purse) -> None:
    battle, caster, spell = thinking.battle, thinking.fighter, castable.spell
    if spell.radius > 0 and spell.range != SELF and not spell.helpful:
        places = _places_at_its_turn(thinking)
        front = nearest(battle, caster, battle.awake_if_any(thinking.foes))
        reach = castable.range + casting_step(battle, caster) - ROUNDING
        for anchor in (front, target.index) if front != target.index else (front,):
            centre = _clear_of_allies(thinking, places, anchor, spell.radius)
            if not within(caster, centre.x, centre.y, reach):
                centre = along_way(caster, centre.x - caster.x, centre.y - caster.y, reach)
            if _covers(centre, spell.radius, places[anchor]):
                caught = _caught_at(thinking, places, centre, spell.radius)
                _offer_area(thinking, castable, NOBODY, centre, caught, purse)
        return
    aim = caster if spell.helpful else target
    _offer_area(thinking, castable, aim.index, None, caught_by(battle, caster, castable.at(aim.index)), purse)
    if is_pointed(spell) and caster.engaged and not caster.is_engaged_with(aim):
        nearer = first(caster.engaged)
        _offer_area(thinking, castable, nearer, None, caught_by(battle, caster, castable.at(nearer)), purse)


def caught_by(battle: Battle, caster: Fighter, intent: Intent) -> Group:
    spell = caster.sheet.spells[intent.spell]
    return caught_in_area(battle, caster, spell, intent, casting_spot(battle, caster, spell, intent))


def _offer_area(
    thinking: Deliberation, castable: Castable, target: i64, centre: Point | None, caught: Group, purse: Purse
) -> None:
    worth = worth_of_area(thinking, castable, caught)
    if worth <= thinking.worth:
        return
    boost: i64 = 0
    if caught & thinking.foes:
        prospect = thinking.matchup(thinking.seen(first(caught & thinking.foes))).menu.all[castable.place]
        boost = best_boost(prospect, castable, worth, purse, 1)
        worth = with_boost(prospect, worth, boost)
    worth = purse.net(worth, castable, boost + 1) - cost_of_upkeep(thinking, castable.spell)
    if worth > thinking.worth:
        intent = Intent(
            Action.CAST,
            NOBODY if needs_no_aim(castable.spell) else target,
            spell=castable.number,
            expansion=castable.boosts[boost],
            centre=centre,
            reconsider=not castable.spell.helpful,
        )
        thinking.offer(intent, worth)


def worth_of_area(thinking: Deliberation, castable: Castable, caught: Group) -> float:
    """On friend and foe. No adventurer wounds a friend, puts one to sleep or silences a caster. Foes may."""
    battle, caster = thinking.battle, thinking.fighter
    allies = caught & battle.side_of(caster)
    spell, effect = castable.spell, castable.spell.effect
    holds = effect is not None and effect.conditions & OUT_OF_ACTION != 0 and spell.school is not School.SONG
    wounds = (castable.does & (WOUNDS | REMOVES) != 0 or holds or is_hazard(effect)) and not spell.only_undead
    spares_friends = wounds and caster.side is Side.PARTY
    if spares_friends and allies:
        return 0.0
    if is_hazard(effect) and _draws_allies_in(thinking, caught):
        return 0.0
    if spares_friends and is_pointed(spell) and _sends_allies_ahead(battle, caster, caught):
        return 0.0
    silences = effect is not None and effect.conditions & SILENCED != 0
    caught &= thinking.foes | (allies & battle.standing)
    worth, has_woken_one = 0.0, False
    while caught:
        seen = thinking.seen(first(caught))
        caught = rest(caught)
        prospect = thinking.matchup(seen).menu.all[castable.place]
        if prospect.works > 0.0 and not would_be_wasted(thinking, prospect, seen.fighter):
            if silences and caster.side is Side.PARTY and allies & seen.fighter.bit and can_still_cast(seen):
                return 0.0
            if seen.fighter.conditions & CHARMED and not spell.helpful:
                return 0.0
            each = worth_on(thinking, prospect, seen)
            if seen.look.is_lulled and prospect.wound > 0.0:  # sleepers are woken one at a time
                each = min(each, -thinking.forces.loss_by_idling(seen, 1.0)) if has_woken_one else each
                has_woken_one = True
            worth += each * FRIENDLY_FIRE if each < 0.0 and not spell.helpful else each
    return worth * thinking.weights.area


def _draws_allies_in(thinking: Deliberation, caught: Group) -> bool:
    """Whether one is going for a foe there, and will not think again. Foes do not mind a minion."""
    battle, caster = thinking.battle, thinking.fighter
    least = 0.0 if caster.side is Side.PARTY else MINION / thinking.forces.ours.heads
    for ally in battle.comrades(caster):
        is_bound_in = _is_going_for(battle, ally, caught) and not ally.declared.reconsider
        if is_bound_in and battle.standing & ally.bit and thinking.seen(ally.index).share >= least:
            return True
    return False


def _sends_allies_ahead(battle: Battle, caster: Fighter, caught: Group) -> bool:
    """Whether one will have got between the caster and a foe there by its turn."""
    for ally in battle.comrades(caster):
        is_first = ally.numbers.order > caster.numbers.order and not ally.declared.delay
        if is_first and ally.engaged == 0 and _is_going_for(battle, ally, caught):
            return True
    return False


def _is_going_for(battle: Battle, ally: Fighter, foes: Group) -> bool:
    intent = ally.declared
    goes = goes_for_target(intent.action) and battle.waiting & ally.bit != 0
    return goes and intent.target != NOBODY and has(foes, intent.target)


def _places_at_its_turn(thinking: Deliberation) -> list[Point]:
    """Each fighter's, once those who are quicker than the caster have closed with their nearest foes."""
    battle, caster = thinking.battle, thinking.fighter
    places = [fighter.position() for fighter in battle.fighters]
    if len(places) > MOST_FORESEEN:
        return places
    for tier in battle.by_agility:
        if tier.score <= caster.numbers.order:
            break
        movers = tier.members & battle.able()
        while movers:
            mover = battle.fighters[first(movers)]
            movers = rest(movers)
            if _will_close(thinking, mover):
                goal = nearest(battle, mover, battle.foes_in_sight(mover))
                if goal != NOBODY:
                    to = short_of(mover, places[goal].x, places[goal].y, STOP_AT)
                    places[mover.index] = along_way(
                        mover, to.x - mover.x, to.y - mover.y, stride(mover, Movement.NORMAL)
                    )
    return places


def _will_close(thinking: Deliberation, mover: Fighter) -> bool:
    battle = thinking.battle
    if mover.side is not thinking.fighter.side:
        return has(thinking.foes, mover.index) and is_coming(thinking, mover)
    action = mover.declared.action
    is_on_its_way = (action is Action.ATTACK or action is Action.MOVE) and not mover.declared.delay
    return not mover.engaged and battle.waiting & mover.bit != 0 and is_on_its_way


def _clear_of_allies(thinking: Deliberation, places: list[Point], anchor: i64, radius: i64) -> Point:
    """The centre that keeps the anchor at the near edge, and so takes in those behind it."""
    battle, caster = thinking.battle, thinking.fighter
    spot = places[anchor]
    closest = places[caster.index]
    gap = _gap(closest, spot)
    for ally in battle.comrades(caster):
        place = places[ally.index]
        if not ally.dead and ally.exit is Exit.NONE and _gap(place, spot) < gap:
            closest, gap = place, _gap(place, spot)
    gap = max(1, gap)
    shift = max(radius + MARGIN - gap, radius // 2)
    if gap <= REACH and abs(spot.x - closest.x) > abs(spot.y - closest.y):  # straight behind the foes' line
        return Point(spot.x + (shift + MARGIN if spot.x > closest.x else -shift - MARGIN), spot.y)
    return Point(spot.x + (spot.x - closest.x) * shift // gap, spot.y + (spot.y - closest.y) * shift // gap)


def _gap(one: Point, other: Point) -> i64:
    return length(one.x - other.x, one.y - other.y)


def _covers(centre: Point, radius: i64, place: Point) -> bool:
    x, y = place.x - centre.x, place.y - centre.y
    return x * x + y * y <= radius * radius


def _caught_at(thinking: Deliberation, places: list[Point], centre: Point, radius: i64) -> Group:
    caught: Group = 0
    for fighter in thinking.battle.fighters:
        if not fighter.dead and fighter.exit is Exit.NONE and _covers(centre, radius, places[fighter.index]):
            caught |= fighter.bit
    return caught
