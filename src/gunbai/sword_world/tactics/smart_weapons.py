# gunbai: compiled
"""How `smart` gets a weapon that serves into its hand."""

from gunbai.core.group import Group, members, only
from gunbai.sword_world.rules.basics.positions import nearest, stride, within
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import CHARGE_ONLY, MISSILE, MOUNTED, Action, Movement
from gunbai.sword_world.tactics.basic import first_legal, is_legal
from gunbai.sword_world.tactics.deliberation import Deliberation


def with_own_weapon(thinking: Deliberation) -> Intent | None:
    """For one whose weapon is not ready for an ordinary blow. A monster has no other, and picks it up."""
    battle, fighter = thinking.battle, thinking.fighter
    if fighter.is_character:
        return _with_lance(battle, fighter, thinking.foes)
    pick_up = Intent(Action.PICK_UP, item=fighter.first_weapon)
    return pick_up if not thinking.keeps_back and is_legal(battle, fighter, pick_up) else None


def _with_lance(battle: Battle, fighter: Fighter, foes: Group) -> Intent | None:
    """Charge the nearest foe who allows it. In melee or on foot, let the lance go for a sheathed weapon."""
    lance = fighter.main_hand
    if not (lance >= 0 and battle.items[lance].uses[0].traits & CHARGE_ONLY):
        return None
    if battle.threats_to(fighter) or not fighter.conditions & MOUNTED:
        return first_legal(battle, fighter, [Intent(Action.DROP, item=lance)]) if fighter.sheathed else None
    foes = untried = battle.awake_if_any(foes)
    while untried:
        charge = Intent(Action.CHARGE, nearest(battle, fighter, untried))
        if is_legal(battle, fighter, charge):
            return charge
        untried ^= only(charge.target)
    foe = battle.fighters[nearest(battle, fighter, foes)]
    if within(fighter, foe.x, foe.y, stride(fighter, Movement.FULL)):
        return None
    return first_legal(battle, fighter, [Intent(Action.MOVE, foe.index, movement=Movement.NORMAL)])


def take_up_missile(battle: Battle, fighter: Fighter) -> Intent | None:
    """For one who can reach no foe hand to hand. It frees its hands if it must."""
    for item in members(fighter.sheathed | fighter.slung):
        if any(use.traits & MISSILE for use in battle.items[item].uses):
            taking = [Intent(way, item=item) for way in (Action.DRAW, Action.UNSLING)]
            return first_legal(
                battle, fighter, taking + [Intent(Action.DROP, item=held) for held in fighter.in_hand()]
            )
    return None
