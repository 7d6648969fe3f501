# gunbai: compiled
"""How `smart` helps its own side with magic: healing, remedies and blessings."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import Group, first, rest
from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.rules.basics.positions import STILL_MOVE, within
from gunbai.sword_world.rules.magic.operation import HEALS, LASTS
from gunbai.sword_world.rules.magic.requirements import enchantment_refusal
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.terms import (
    HURT_BY_HEALING,
    NORMAL_WEAPON_PROOF,
    UNDEAD,
)
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.estimates import guess_at, traits_seen
from gunbai.sword_world.tactics.judgement import Weights
from gunbai.sword_world.tactics.repertoire import OUT_OF_ACTION, Castable, Repertoire

SHORTEST_BLESSED_FIGHT: Final = 3  # rounds


def weigh_rescues(thinking: Deliberation, repertoire: Repertoire) -> None:
    if not repertoire.heals and not repertoire.remedies:
        return
    patients = in_need(thinking.battle, thinking.caster)
    if patients:
        for castable in repertoire.heals:
            _weigh_for(thinking, castable, patients, 0)
        for castable in repertoire.remedies:
            _weigh_for(thinking, castable, patients & thinking.battle.standing, 0)


def weigh_blessings(thinking: Deliberation, repertoire: Repertoire, foe: Fighter) -> None:
    """`foe` stands for those whom the blessed will fight."""
    battle = thinking.battle
    if thinking.rounds >= SHORTEST_BLESSED_FIGHT:
        allies = battle.side_of(thinking.caster)
        traits = traits_seen(foe, battle.knows(thinking.caster, foe))
        for castable in repertoire.blessings:
            if not thinking.affords(castable):
                continue
            worth = _worth_each_round(thinking.weights, castable, traits) * (thinking.rounds - 1)
            most = (worth - thinking.price(castable)) * thinking.targets_afforded(castable, 2)
            if most > thinking.best_worth:
                _weigh_for(thinking, castable, allies & battle.able(), worth)


def in_need(battle: Battle, caster: Fighter) -> Group:
    """The allies who are badly hurt, or whom some effect has put out of action."""
    patients: Group = 0
    for ally in battle.comrades(caster):
        suffers = _is_badly_hurt(ally) or ally.conditions & OUT_OF_ACTION != 0
        if suffers and not ally.dead and ally.exit is Exit.NONE:
            patients |= ally.bit
    return patients & battle.side_of(caster)


def _is_badly_hurt(ally: Fighter) -> bool:
    return ally.life * 2 <= ally.max_life


def _worth_each_round(weights: Weights, castable: Castable, foes_traits: i64) -> i64:
    effect = castable.effect
    worth = (castable.skill + effect.ward) * weights.point_of_skill
    if effect.key and (not effect.only_undead or foes_traits & UNDEAD):
        worth += effect.key * WHOLE // 8
        if foes_traits & NORMAL_WEAPON_PROOF:
            worth += weights.usual_harm
    return worth


def _weigh_for(thinking: Deliberation, castable: Castable, allies: Group, blessing: i64) -> None:
    """For as many of `allies` as the mind points allow, those who gain most first."""
    caster = thinking.caster
    if castable.cost > thinking.budget:
        return
    room = thinking.targets_afforded(castable, 2)
    chosen: tuple[int, ...] = ()
    total: i64 = 0
    top: i64 = 0
    while allies:
        ally = thinking.battle.fighters[first(allies)]
        allies = rest(allies)
        worth = _worth_for(thinking, castable, ally, blessing) - thinking.price(castable)
        if worth <= 0:
            continue
        reach = castable.range
        if not caster.engaged and (room == 1 or (ally.life <= 0 and not chosen)):
            reach += caster.numbers.walk if ally.life <= 0 else STILL_MOVE
        if not within(caster, ally.x, ally.y, reach) or thinking.would_waste(castable, ally):
            continue
        if len(chosen) < room:
            chosen += (ally.index,)
            total += worth
        elif worth > top:
            chosen = chosen[:-1] + (ally.index,)
            total += worth - total // room
        top = max(top, worth)
    if total > thinking.best_worth:
        thinking.offer(castable.at(chosen[0], chosen[1:]), total)


def _worth_for(thinking: Deliberation, castable: Castable, ally: Fighter, blessing: i64) -> i64:
    weights = thinking.weights
    if castable.lead.does & LASTS:
        unarmed = castable.effect.key > 0 and enchantment_refusal(thinking.battle, ally) is not None
        if unarmed or (ally.is_character and ally.numbers.skill_level == 0):
            return 0
        return blessing
    if castable.lead.does & HEALS:
        return _worth_of_healing(weights, castable, ally)
    for active in ally.effects:
        effect = active.effect
        if castable.lead.ends(castable.spell.lead, effect) and effect.conditions & OUT_OF_ACTION:
            return weights.usual_harm if effect.resisted_each_round else weights.rescue
    return 0


def _worth_of_healing(weights: Weights, castable: Castable, ally: Fighter) -> i64:
    """The fallen come first, then those whom a round's blows could fell."""
    if ally.has(HURT_BY_HEALING) or not _is_badly_hurt(ally):
        return 0
    spell = castable.spell
    points = -castable.lead.harm(spell, spell.lead, guess_at(ally, ally, True), castable.power, WHOLE, 0)
    if not ally.is_character:  # one of a pack is worth no more than its points
        return min(points, points + ally.life * WHOLE)
    if ally.life <= 0:
        return points + weights.rescue
    return points + weights.rescue // 2 if ally.life * 3 <= ally.max_life and ally.engaged else points
