# gunbai: compiled
"""When `smart` parries (防御専念), braces against magic (抵抗専念) or steps back."""

from typing import Final

from gunbai.core.group import Group
from gunbai.core.tactics import is_below_half
from gunbai.sword_world.rules.combat.hitting import DEFENDING_BY
from gunbai.sword_world.state.intent import DEFEND, WAIT, Intent
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.anticipation import is_awaited
from gunbai.sword_world.tactics.basic import first_legal
from gunbai.sword_world.tactics.declared_spells import spared_by_bracing
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.front_line import has_relief
from gunbai.sword_world.tactics.lineup import casts
from gunbai.sword_world.tactics.smart_melee import POOR_HARM
from gunbai.sword_world.tactics.smart_movement import weigh_stepping_back
from gunbai.sword_world.tactics.spell_worth import has_helper

MOST_SHARE_TO_PARRY: Final = 0.45
LESSER_HITTER: Final = 0.6  # beside the best of its side, who must strike however poorly
LONG_FIGHT: Final = 10  # rounds, after which a poor blow beats none
RESIST: Final = Intent(Action.RESIST)


def weigh_defence(thinking: Deliberation, threats: Group) -> None:
    """Only a character whom allies can do without, since nobody wins by parrying alone."""
    me = thinking.me
    battle = thinking.battle
    belongs_behind = me.look.keeps_back or thinking.is_too_dear_to_risk()
    if belongs_behind or (battle.settings.frontage > 0 and has_relief(thinking.judgement, battle, me)):
        weigh_stepping_back(thinking)
    is_idle = me.look.arms < min(POOR_HARM, LESSER_HITTER * thinking.forces.ours.best_arms)
    is_idle_or_hurt = (is_idle and battle.round <= LONG_FIGHT) or is_below_half(me.fighter)
    if me.fighter.is_character and is_idle_or_hurt and me.share < MOST_SHARE_TO_PARRY:
        worth = -thinking.cost_of_evasion(DEFENDING_BY, threats)
        if worth > thinking.worth and has_helper(battle, me.fighter) and _is_anyone_striking(thinking):
            thinking.offer(DEFEND, worth)


def _is_anyone_striking(thinking: Deliberation) -> bool:
    """Of its allies, by what each has last declared."""
    battle = thinking.battle
    for ally in battle.comrades(thinking.fighter):
        action = ally.declared.action
        is_guarding = action is Action.DEFEND or action is Action.RESIST
        if ally is not thinking.fighter and not is_guarding and battle.able() & ally.bit:
            return True
    return False


def weigh_bracing(thinking: Deliberation) -> None:
    """抵抗専念 against the spells that foes have declared on it."""
    worth = spared_by_bracing(thinking) * thinking.forces.own_side * thinking.weights.bracing
    if worth > thinking.worth:
        thinking.offer(RESIST, worth - thinking.cost_of_exposure(thinking.fighter))


def guard(thinking: Deliberation) -> Intent:
    """抵抗専念 if spells are more to be feared than blows, or else 防御専念."""
    battle, fighter = thinking.battle, thinking.fighter
    spells = blows = 0.0
    theirs = thinking.forces.theirs
    is_sheltered = thinking.keeps_back and thinking.forces.ours.in_melee
    is_in_reach = fighter.engaged != 0 or (not is_sheltered and is_awaited(thinking))
    for place in range(theirs.kinds):
        foe = theirs.look(place)
        if foe.is_active:
            matchup = thinking.judgement.between(battle, foe, thinking.me.look)
            spells += foe.fuel * matchup.menu.threat if casts(foe) else 0.0
            blows += foe.heads * matchup.arms if foe.missiles or is_in_reach else 0.0
    return first_legal(battle, fighter, [RESIST, DEFEND] if spells > blows else [DEFEND]) or WAIT
