# gunbai: compiled
"""Losing and regaining life and mind, and the death check."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.checks import UNROLLED, reaches, throw
from gunbai.sword_world.rules.basics.effect_changes import add_effect, lift, lift_conditions, remove_effect
from gunbai.sword_world.rules.basics.rating import FUMBLE
from gunbai.sword_world.rules.basics.reports import report, report_effect, report_points
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.terms import (
    ABSORBING,
    CONCENTRATING,
    LUCKY,
    OUT_COLD,
    SINGING,
    UNHEALING,
    Action,
)

DEATH_CHECK: Final = "death"
DEATH_TARGET: Final = 7


def wound(battle: Battle, source: Fighter, victim: Fighter, damage: i64, held_back: bool = False) -> None:
    """Take `damage` off life. Ruling: each wound to the fallen forces a fresh death check."""
    victim.life -= damage
    report_points(battle, victim, "damage", damage, victim.life)
    if victim.conditions:
        _jolt(battle, victim, damage)
    if damage > 0:
        if source.side is not victim.side:
            source.damage_dealt += damage
        if victim.life <= 0 and not victim.dead:
            victim.spared = held_back
            collapse(battle, victim)


def _jolt(battle: Battle, victim: Fighter, damage: i64) -> None:
    """Any blow wakes a sleeper, and any damage ends concentration (集中), though not a song."""
    for active in victim.effects:
        if active.effect.ends_on_blow:
            lift(battle, victim, active)
    if damage > 0 and not victim.conditions & SINGING:
        lift_conditions(battle, victim, CONCENTRATING)


def collapse(battle: Battle, victim: Fighter) -> None:
    """Life has run out."""
    if battle.standing & victim.bit and not (battle.shaken & victim.bit and victim.fell):
        report(battle, victim, "fell")
    victim.fell, victim.minutes_down = True, 0
    battle.shaken |= victim.bit
    if not survives_death_check(battle, victim):
        kill(battle, victim)


def is_saved_by_luck(battle: Battle, fighter: Fighter) -> bool:
    """Ruling: Luck is kept for the first death check that fails, or resistance that would have negated."""
    luck = fighter.effect_with(LUCKY) if fighter.conditions & LUCKY else None
    if luck is not None:
        remove_effect(battle, fighter, luck)
        report(battle, fighter, "lucky")
    return luck is not None


def is_absorbed(battle: Battle, target: Fighter, force: i64) -> bool:
    """A shield of light takes a force before any protection, and all of the one that breaks it."""
    shield = target.effect_with(ABSORBING)
    if shield is None:
        return False
    spent = shield.spent + max(0, force)
    report_points(battle, target, "absorbed", max(0, force), max(0, shield.effect.absorbs - spent))
    remove_effect(battle, target, shield)
    if spent <= shield.effect.absorbs:
        add_effect(battle, target, shield.but(spent=spent))
    else:
        report_effect(battle, target, shield.effect, False)
    return True


def kill(battle: Battle, victim: Fighter) -> None:
    victim.dead = True
    victim.fell = True
    battle.shaken |= victim.bit
    report(battle, victim, "died")


def survives_death_check(battle: Battle, victim: Fighter) -> bool:
    """生死判定. After a held-back blow (手加減) only double ones fail, so a monster always lives."""
    if victim.spared:
        report(battle, victim, "spared")
        if not victim.is_character:
            return True
        roll = throw(battle, victim, DEATH_CHECK)
        return reaches(battle, victim, 0, roll, FUMBLE + 1, DEATH_CHECK) or is_saved_by_luck(battle, victim)
    base = victim.sheet.life_resistance + battle.log.note(victim.index, "below-zero", victim.life)
    roll = throw(battle, victim, DEATH_CHECK) if victim.is_character else UNROLLED
    return reaches(battle, victim, base, roll, DEATH_TARGET, DEATH_CHECK) or is_saved_by_luck(battle, victim)


def heal(battle: Battle, fighter: Fighter, points: i64) -> None:
    """Ruling: healing counts up from a negative total."""
    if _cannot_recover(battle, fighter):
        return
    gained = min(points, fighter.max_life - fighter.life)
    fighter.life += gained
    battle.shaken |= fighter.bit
    report_points(battle, fighter, "healing", gained, fighter.life)


def _cannot_recover(battle: Battle, fighter: Fighter) -> bool:
    if fighter.conditions & UNHEALING:
        report(battle, fighter, "unhealing")
    return fighter.conditions & UNHEALING != 0


def change_mind(battle: Battle, fighter: Fighter, amount: i64, what: str) -> None:
    """Mind stays between 0 and its maximum. At 0 one faints, with no death check."""
    if amount > 0 and _cannot_recover(battle, fighter):
        return
    change = min(amount, fighter.max_mind - fighter.mind)
    fighter.mind = max(0, fighter.mind + change)
    if fighter.mind == 0 or amount > 0:
        battle.shaken |= fighter.bit
    report_points(battle, fighter, what, abs(change), fighter.mind)


def drain_mind(battle: Battle, victim: Fighter, damage: i64) -> None:
    """Ruling: one who has yet to cast a declared spell is asked again, since it may now faint by it."""
    change_mind(battle, victim, -damage, "mind-damage")
    if damage > 0 and battle.waiting & victim.bit and victim.declared.action is Action.CAST:
        victim.declared = victim.declared.to_be_confirmed()
    _jolt(battle, victim, damage)


def is_in_the_fight(fighter: Fighter) -> bool:
    return not fighter.conditions & OUT_COLD and has_strength_left(fighter)


def has_strength_left(fighter: Fighter) -> bool:
    """Whether the fighter is still here, with life and mind to stand."""
    if fighter.life <= 0 or fighter.dead:
        return False
    return (fighter.mind > 0 or fighter.max_mind == 0) and fighter.exit is Exit.NONE
