"""Legal choices that advice need not try, since another plainly does as much to win."""

from gunbai.sword_world.rules.magic.operation import HEALS
from gunbai.sword_world.rules.magic.operations import does, lead_of
from gunbai.sword_world.rules.magic.spell_numbers import is_area
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFEND, Intent
from gunbai.sword_world.state.terms import HOLD_BACK, Action
from gunbai.sword_world.tactics.basic import is_legal

GIVING_UP = (Action.DROP, Action.SHEATHE, Action.SLING, Action.PASS, Action.SURRENDER)


def is_dominated(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    if intent.action in GIVING_UP or intent.options & HOLD_BACK:
        return True
    if intent.action is Action.WAIT:
        return is_legal(battle, fighter, DEFEND)
    if intent.action is not Action.CAST or not intent.targets():
        return False
    spell, target = fighter.sheet.spells[intent.spell], battle.fighters[intent.target]
    # One in melee may be wounded before the caster's turn comes.
    may_be_needed = is_area(spell) or (does(spell, HEALS) and target.engaged != 0)
    return not may_be_needed and lead_of(spell).is_idle(battle, spell, target)
