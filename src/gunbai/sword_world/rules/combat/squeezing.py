# gunbai: compiled
"""What a monster's hold (締め) does to its victim, round after round."""

from gunbai.core.group import members
from gunbai.sword_world.rules.basics.derived_numbers import monster_attacks
from gunbai.sword_world.rules.basics.reports import report_reached, report_upkeep
from gunbai.sword_world.rules.basics.wounds import wound
from gunbai.sword_world.rules.combat.blow import blow_damage
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import CAPTURES, SEIZED, SEIZES


def squeeze(battle: Battle) -> None:
    """As the round ends, whoever a monster has held since an earlier one takes its damage, less armour."""
    for index in members(battle.tethered & battle.standing & ~battle.just_caught):
        victim = battle.fighters[index]
        hold = victim.effect_with(SEIZED)
        if hold is None:
            continue
        monster = battle.fighters[hold.other]
        attack = _seizing_attack(monster)
        if attack is not None and not attack.traits & CAPTURES:
            report_upkeep(battle, monster, "squeeze")
            report_reached(battle, victim, attack.name)
            wound(battle, monster, victim, blow_damage(battle, monster, attack, victim, WAIT, 0))


def _seizing_attack(monster: Fighter) -> Attack | None:
    for line in range(len(monster.sheet.lines)):
        for attack in monster_attacks(monster, line):
            if attack.traits & SEIZES:
                return attack
    return None
