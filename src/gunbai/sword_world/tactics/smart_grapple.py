# gunbai: compiled
"""When `smart` starts a grapple (組み合い), and what it does in one."""

from typing import Final

from gunbai.core.group import has
from gunbai.core.log import UNHEARD
from gunbai.sword_world.rules.basics.averages import WHOLE, mean_wound
from gunbai.sword_world.rules.basics.checks import might, trained_might
from gunbai.sword_world.rules.basics.damage import shrugs_off
from gunbai.sword_world.rules.combat.grapple import strangling_attack
from gunbai.sword_world.rules.combat.hitting import option_penalties
from gunbai.sword_world.rules.sequence.legality import choice_refusal
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import ESCAPE, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    GIANT,
    GRAPPLING,
    HELD_DOWN,
    HUMANOID,
    PRONE,
    SMALL,
    STRANGLED,
    Action,
)
from gunbai.sword_world.tactics.deliberation import LEAST_WORTH, Deliberation
from gunbai.sword_world.tactics.estimates import as_float, odds_on
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.looks import NewLook
from gunbai.sword_world.tactics.matchup import Way

GRAPPLE: Final = Intent(Action.GRAPPLE)
STRANGLE: Final = Intent(Action.STRANGLE)
PIN: Final = Intent(Action.PIN)
ROUNDS_HELD: Final = 3.0


def weigh_grapple(thinking: Deliberation, target: Seen) -> None:
    """It pays where the foe loses more by it than the grappler does, as a sorcerer does against a thief."""
    me, foe = thinking.me, target.fighter
    if target.share < 2.0 * me.share or not target.look.is_active or not foe.has(HUMANOID) or foe.has(GIANT):
        return
    if foe.conditions & GRAPPLING or not thinking.fighter.is_engaged_with(foe) or me.look.keeps_back:
        return
    battle, forces, looks = thinking.battle, thinking.forces, thinking.judgement.looks
    matchup = thinking.matchup(target)
    if matchup.grappled is None:
        matchup.grappled = NewLook(target.look, looks.under(battle, target.look, battle.book["grappling"]))
    gain = forces.loss_by_change(battle, target, matchup.grappled)
    gain -= me.share * thinking.forces.own_side
    margin = matchup.plain.margin + option_penalties(UNHEARD, me.look.body, GRAPPLE)
    worth = odds_on(margin) * gain * min(1.0, ROUNDS_HELD / forces.outlook) * thinking.weights.grapple
    if worth > thinking.worth and not _is_being_grappled(thinking, foe):
        grapple = GRAPPLE.aimed_at(foe.index)
        refusal = choice_refusal(battle, thinking.fighter, grapple)
        if refusal is None:
            thinking.offer(grapple, worth)
        elif refusal.reason is Why.LARGE_ITEM and worth > 2.0 * thinking.worth and _is_a_caster(target):
            large = [item for item in thinking.fighter.in_hand() if not battle.items[item].traits & SMALL]
            thinking.offer(Intent(Action.DROP, item=large[0]), worth)


def _is_a_caster(foe: Seen) -> bool:
    """Only silencing one of these repays throwing a weapon away."""
    return foe.fuel * foe.look.extra > foe.look.arms


def _is_being_grappled(thinking: Deliberation, foe: Fighter) -> bool:
    battle = thinking.battle
    return any(
        battle.waiting & ally.bit
        and ally.declared.action is Action.GRAPPLE
        and ally.declared.target == foe.index
        for ally in battle.comrades(thinking.fighter)
    )


def weigh_holds(thinking: Deliberation) -> None:
    """Get out if it loses more by the grapple than the other does, or else strangle or pin."""
    battle, forces, looks = thinking.battle, thinking.forces, thinking.judgement.looks
    fighter, me = thinking.fighter, thinking.me
    if not has(thinking.foes, fighter.partner()):
        thinking.offer(ESCAPE, LEAST_WORTH)
        return
    other = thinking.seen(fighter.partner())
    own_gain = -forces.loss_by_change(battle, me, looks.rid_of(battle, me.look, GRAPPLING | PRONE))
    its_gain = -forces.loss_by_change(battle, other, looks.rid_of(battle, other.look, GRAPPLING | PRONE))
    thinking.offer(ESCAPE, (own_gain - its_gain) * 0.5 * thinking.weights.recovery)
    body, victim = me.look.body, other.look.body
    hands = strangling_attack(battle, body, STRANGLE)
    way = Way(battle, body, (hands,), victim, STRANGLE)
    holds = 1.0 if victim.conditions & STRANGLED else odds_on(way.margin)
    points = 0.0
    if not shrugs_off(body, hands, victim):
        added = hands.damage - victim.sheet.level
        points = (
            as_float(mean_wound(hands.key, hands.critical, added * WHOLE))
            if body.is_character
            else float(added)
        )
    idling = forces.loss_by_idling(other, 1.0)
    thinking.offer(STRANGLE, forces.loss_by_harm(other, max(points, 1.0), holds, 0.0) + holds * idling)
    if not victim.conditions & HELD_DOWN:
        thinking.offer(PIN, odds_on(trained_might(body) - might(victim) - 1) * idling)
