# gunbai: compiled
"""A monster's hold on its prey: taking it, and what a rescuer's blow does to a tongue or to one inside."""

from mypy_extensions import i64

from gunbai.core.group import NOBODY, members
from gunbai.sword_world.rules.basics.checks import DAMAGE_NOTES
from gunbai.sword_world.rules.basics.damage import NO_RESULT, force_of_blow, through_armor
from gunbai.sword_world.rules.basics.effect_changes import add_effect, bears_or_will, inflict, lift
from gunbai.sword_world.rules.basics.interference import held_by, is_in_a_grapple
from gunbai.sword_world.rules.basics.reports import report, report_points, report_reached
from gunbai.sword_world.rules.basics.wounds import wound
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AIM,
    AVERAGE_ROLL,
    BLADE,
    LATCHES,
    MISSILE,
    SEIZED,
    SEIZES,
    SWALLOWED,
)


def seize(battle: Battle, monster: Fighter, attack: Attack, prey: Fighter) -> None:
    """Ruling: one that latches on starts a grapple in which nobody falls, and so only one can at a time."""
    if not monster.is_engaged_with(prey) or prey.conditions & SEIZED:
        return
    latches = attack.traits & LATCHES != 0
    if latches and (is_in_a_grapple(battle, prey) or is_in_a_grapple(battle, monster)):
        return
    hold = battle.book["latched" if latches else "seized"]
    inflict(battle, prey, ActiveEffect(hold, NEVER, monster.index, attack.accuracy + AVERAGE_ROLL))
    if latches:
        inflict(battle, monster, ActiveEffect(battle.book["grappling"], NEVER, prey.index))
    battle.just_caught |= prey.bit


def keeps_hold(battle: Battle, monster: Fighter, attacks: tuple[Attack, ...]) -> bool:
    """Ruling: a monster's strangling attack is busy while it holds a victim."""
    return held_by(battle, monster) != NOBODY and any(blow.traits & SEIZES for blow in attacks)


def let_go_of_prey(battle: Battle, monster: Fighter, attacks: tuple[Attack, ...]) -> None:
    """Ruling: striking with a line that has no such attack frees its victims."""
    if held_by(battle, monster) != NOBODY and not keeps_hold(battle, monster, attacks):
        for index in members(battle.tethered & monster.engaged):
            hold = battle.fighters[index].effect_with(SEIZED)
            if hold is not None and hold.other == monster.index:
                lift(battle, battle.fighters[index], hold)


def cuts_at_limb(
    battle: Battle, rescuer: Fighter, attack: Attack, monster: Fighter, intent: Intent, aim: i64
) -> bool:
    """Ruling: a rescuer's blade goes for the limb that holds, unless it is aimed elsewhere."""
    limb = monster.sheet.limb
    if limb is None or attack.traits & (BLADE | MISSILE) != BLADE or intent.options & AIM:
        return False
    held = held_by(battle, monster)
    if held in (NOBODY, rescuer.index) or rescuer.conditions & SWALLOWED:
        return False
    prey = battle.fighters[held]
    hold = prey.effect_with(SEIZED)
    if hold is None or not bears_or_will(battle, prey, hold.effect):
        return False
    force = force_of_blow(battle, rescuer, attack, monster, intent, aim)
    cut: i64 = 0
    if force != NO_RESULT:
        cut = max(0, force + battle.log.note(DAMAGE_NOTES, "defense", -limb.defense))
    spent = hold.spent + cut
    report_points(battle, monster, "limb", cut, max(0, limb.life - spent))
    if spent < limb.life:
        add_effect(battle, prey, hold.but(spent=spent))
    else:
        report(battle, monster, "severed")
        lift(battle, prey, hold)
        inflict(battle, monster, ActiveEffect(battle.book["maimed"]))
    return True


def reach_the_swallowed(battle: Battle, attacker: Fighter, monster: Fighter, force: i64) -> None:
    """The blow from outside that fells a monster strikes whoever is inside it with the same force."""
    if attacker.conditions & SWALLOWED:
        return
    for index in members(battle.tethered & battle.standing):
        prey = battle.fighters[index]
        gullet = prey.effect_with(SWALLOWED)
        if gullet is not None and gullet.other == monster.index:
            report_reached(battle, prey)
            battle.log.note(DAMAGE_NOTES, "through-the-belly", force)
            wound(battle, attacker, prey, through_armor(battle, prey, force, not attacker.is_character))
