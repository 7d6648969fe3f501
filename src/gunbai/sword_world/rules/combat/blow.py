# gunbai: compiled
"""One blow from start to finish: whom it reaches, whether it hits, and all that follows a hit."""

from mypy_extensions import i64

from gunbai.core.group import NOBODY
from gunbai.sword_world.rules.basics.checks import (
    deftness,
    footing,
    nimbleness,
    success_roll,
    trained_might,
    wins_contest,
)
from gunbai.sword_world.rules.basics.damage import (
    NO_RESULT,
    elements_of,
    force_of_blow,
    shrugs_off,
    through_armor,
)
from gunbai.sword_world.rules.basics.effect_changes import inflict, knock_down
from gunbai.sword_world.rules.basics.gear import drop
from gunbai.sword_world.rules.basics.interference import find_opening, provoke, turns_missile
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.wounds import wound
from gunbai.sword_world.rules.combat.called_shots import strike_part, strike_weapon
from gunbai.sword_world.rules.combat.hitting import MISS, roll_to_hit
from gunbai.sword_world.rules.combat.holds import cuts_at_limb, reach_the_swallowed, seize
from gunbai.sword_world.rules.magic.triggers import follow_blow
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AIM,
    AIM_WEAPON,
    AVERAGE_ROLL,
    BIPED,
    ENTANGLES,
    GIANT,
    HARMLESS,
    HOLD_BACK,
    HOOKS,
    MISSILE,
    SEIZES,
    TRIPS,
)


def strike(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent, aim: i64
) -> bool:
    """Make one attack, or return False if a grapple leaves no opening. `aim` is the rounds spent sniping."""
    reached, total = make_contact(battle, attacker, attack, target, intent)
    if total != MISS:
        victim = target if reached == target.index else battle.fighters[reached]
        land(battle, attacker, attack, victim, intent, total, aim)
    return reached != NOBODY


def make_contact(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent
) -> tuple[i64, i64]:
    """Whom the attack reaches, or NOBODY; and the total of its hit roll, or MISS."""
    if target.conditions or battle.tethered != 0:
        provoke(attacker, target)
        reached = find_opening(battle, attacker, target)
        if reached == NOBODY:
            return reached, MISS
        if attack.traits & MISSILE and turns_missile(battle, battle.fighters[reached], attack.key):
            return reached, MISS
        if reached != target.index:  # an ally is hit without a roll
            return reached, attack.accuracy + AVERAGE_ROLL
    return target.index, roll_to_hit(battle, attacker, attack, target, intent)


def land(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent, total: i64, aim: i64
) -> None:
    """What a hit does. `total` is that of the hit roll."""
    if not (attacker.blooded and target.blooded):
        battle.take_measure(attacker)
        battle.take_measure(target)
    if intent.options & AIM_WEAPON:
        strike_weapon(battle, attacker, attack, target, intent, aim)
        return
    damage: i64 = 0
    if not attack.traits & HARMLESS:
        if battle.tethered != 0 and cuts_at_limb(battle, attacker, attack, target, intent, aim):
            return
        force = force_on(battle, attacker, attack, target, intent, aim)
        damage = _damage_of(battle, attacker, attack, target, force)
        wound(battle, attacker, target, damage, intent.options & HOLD_BACK != 0)
        if battle.tethered != 0 and target.life <= 0 < target.life + damage:
            reach_the_swallowed(battle, attacker, target, force)
        if intent.options & AIM and damage > 0 and target.life > 0:
            strike_part(battle, attacker, target, intent, damage)
    if attack.traits & (TRIPS | ENTANGLES | SEIZES) and target.life > 0:
        _follow_through(battle, attacker, attack, target, total)
    if attacker.folded.triggers | target.folded.triggers or attack.riders:
        follow_blow(battle, attacker, attack, target, max(0, min(damage, target.life + damage)))


def blow_damage(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent, aim: i64
) -> i64:
    return _damage_of(
        battle, attacker, attack, target, force_on(battle, attacker, attack, target, intent, aim)
    )


def force_on(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent, aim: i64
) -> i64:
    if shrugs_off(attacker, attack, target):
        report(battle, target, "immune")
        return NO_RESULT
    return force_of_blow(battle, attacker, attack, target, intent, aim)


def _damage_of(battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, force: i64) -> i64:
    if force == NO_RESULT:
        return 0
    return through_armor(
        battle, target, force, not attacker.is_character, elements_of(attacker, attack, target)
    )


def _follow_through(battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, total: i64) -> None:
    if attack.traits & TRIPS:
        _topple(battle, attacker, attack, target, total)
    if attack.traits & ENTANGLES:
        # Ruling: a character has no 攻撃点, so the total of that hit roll stands in for it.
        _entangle(
            battle,
            attacker,
            attack,
            target,
            total if attacker.is_character else attack.accuracy + AVERAGE_ROLL,
        )
    if attack.traits & SEIZES:
        seize(battle, attacker, attack, target)


def can_be_toppled(target: Fighter) -> bool:
    return target.has(BIPED) and not target.has(GIANT)


def _topple(battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, total: i64) -> None:
    """A ram (体当たり) or a hook fells only a biped that is no giant. Ruling: the roll follows any hit."""
    if not can_be_toppled(target):
        report(battle, target, "cannot-be-toppled")
    elif attack.traits & HOOKS:
        if not success_roll(battle, target, deftness(target), total, "avoid-trip"):
            knock_down(battle, target)
    elif wins_contest(battle, attacker, trained_might(attacker), target, footing(target), "topple"):
        knock_down(battle, target)


def _entangle(battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, target_number: i64) -> None:
    """絡み取る. The weapon stays wound round its victim."""
    if success_roll(battle, target, nimbleness(target), target_number, "avoid-tangle"):
        return
    inflict(
        battle,
        target,
        ActiveEffect(battle.book["entangled"], NEVER, attacker.index, target_number, attack.item),
    )
    knock_down(battle, target)
    if attacker.holds(attack.item):
        drop(battle, attacker, attack.item, target)
