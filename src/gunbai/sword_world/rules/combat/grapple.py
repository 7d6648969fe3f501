# gunbai: compiled
"""Grappling (組み合い): starting one, strangling, pinning and getting out."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY
from gunbai.sword_world.rules.basics.checks import might, nimbleness, trained_might, wins_contest
from gunbai.sword_world.rules.basics.damage import NO_RESULT, past_level
from gunbai.sword_world.rules.basics.derived_numbers import bare_attack
from gunbai.sword_world.rules.basics.effect_changes import inflict, knock_down, lift_conditions, recount
from gunbai.sword_world.rules.basics.interference import is_in_a_grapple, provoke
from gunbai.sword_world.rules.basics.movement import come_to_blows
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.targets import foe_refusal
from gunbai.sword_world.rules.basics.wounds import collapse, wound
from gunbai.sword_world.rules.combat.blow import force_on
from gunbai.sword_world.rules.combat.hitting import MISS, roll_to_hit
from gunbai.sword_world.rules.combat.melee import BODY_CRITICAL, contact_refusal
from gunbai.sword_world.rules.combat.weapons import attacks_with
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    BREATHLESS,
    DEFENCELESS,
    GARROTE,
    GIANT,
    GRAPPLING,
    GUARDED_THROAT,
    HELD_DOWN,
    HUGE,
    HUMANOID,
    PINNED,
    SMALL,
    STRANGLED,
    Action,
)

GARROTE_KEY: Final = 10
GARROTE_CRITICAL: Final = 10


def grapple_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Ruling: a shield, or any weapon that could not be used in a grapple, is too large to start one."""
    refusal = foe_refusal(battle, fighter, intent.target)
    if refusal is not None:
        return refusal
    target = battle.fighters[intent.target]
    if not (fighter.has(HUMANOID) or attacks_with(battle, fighter, WAIT, SMALL)):  # jaws or claws serve
        return Refusal(Why.CANNOT_GRAPPLE)
    if target.has(HUGE) and not fighter.has(GIANT):  # Ruling: nobody wrestles a dragon to the ground.
        return Refusal(Why.TOO_HUGE_TO_GRAPPLE, target.index)
    if intent.others:
        return Refusal(Why.TOO_MANY_TARGETS, needed=1)
    for item in fighter.in_hand():
        if not battle.items[item].traits & SMALL:
            return Refusal(Why.LARGE_ITEM, thing=battle.items[item].name)
    for one in (target, fighter):
        if is_in_a_grapple(battle, one):
            return Refusal(Why.ALREADY_GRAPPLED, one.index)
    return contact_refusal(battle, fighter, intent, target)


def grapple(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """At -2, at the end of the round. If the target fails to evade, both go down."""
    target = battle.fighters[intent.target]
    if not come_to_blows(battle, fighter, target, intent):
        return Refusal(Why.FELL_SHORT, target.index)
    provoke(fighter, target)
    if roll_to_hit(battle, fighter, bare_attack(battle, fighter), target, intent) != MISS:
        for one, other in ((fighter, target), (target, fighter)):
            inflict(battle, one, ActiveEffect(battle.book["grappling"], NEVER, other.index))
            knock_down(battle, one)
    return None


def hold_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """For strangling and pinning. Ruling: only a humanoid has hands, and ring mail guards no throat."""
    if not fighter.conditions & GRAPPLING:
        return Refusal(Why.NOT_GRAPPLING)
    other = battle.fighters[fighter.partner()]
    if intent.target != NOBODY and intent.target != other.index:
        return Refusal(Why.GRAPPLING, other.index)
    if intent.action is Action.PIN:
        return Refusal(Why.ALREADY_PINNED, other.index) if other.conditions & PINNED else None
    if not fighter.has(HUMANOID):
        return Refusal(Why.NO_HANDS)
    if other.has(BREATHLESS | GUARDED_THROAT) or (other.has(GIANT) and not fighter.has(GIANT)):
        return Refusal(Why.CANNOT_BE_STRANGLED, other.index)
    return None


def strangling_attack(battle: Battle, fighter: Fighter, intent: Intent) -> Attack:
    garrote = attacks_with(battle, fighter, intent, GARROTE)
    if garrote:
        cord = garrote[0]
        return Attack(
            cord.name, cord.accuracy, cord.damage, GARROTE_KEY, GARROTE_CRITICAL, cord.traits, cord.item
        )
    hands = bare_attack(battle, fighter)
    return Attack(hands.name, hands.accuracy, hands.damage, 0, BODY_CRITICAL, item=hands.item)


def strangle(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    """絞め: a hit roll takes the hold, which then needs none. Only the victim's level reduces the damage.

    Ruling: life falls to 0 after as many rounds as the victim's maximum life.
    """
    victim = battle.fighters[fighter.partner()]
    attack = strangling_attack(battle, fighter, intent)
    hold = victim.effect_with(STRANGLED)
    if hold is None and roll_to_hit(battle, fighter, attack, victim, intent) == MISS:
        return
    rounds = 1 if hold is None else hold.value + 1
    if hold is None:
        inflict(battle, victim, ActiveEffect(battle.book["strangled"], NEVER, fighter.index, rounds))
    else:
        recount(battle, victim, hold, rounds)
    force = force_on(battle, fighter, attack, victim, intent, 0)
    wound(battle, fighter, victim, 0 if force == NO_RESULT else max(0, past_level(battle.log, victim, force)))
    if rounds >= victim.max_life and victim.life > 0:
        report(battle, victim, "suffocated")
        victim.life = 0
        victim.spared = False
        collapse(battle, victim)


def let_go_of_throat(battle: Battle, fighter: Fighter) -> None:
    """Ruling: a stranglehold ends when its holder does anything else."""
    if fighter.conditions & GRAPPLING:
        lift_conditions(battle, battle.fighters[fighter.partner()], STRANGLED)


def pin(battle: Battle, fighter: Fighter) -> None:
    """押え込み: fighter or thief + strength bonus must beat adventurer level + strength bonus."""
    victim = battle.fighters[fighter.partner()]
    if victim.conditions & DEFENCELESS or wins_contest(
        battle, fighter, trained_might(fighter), victim, might(victim), "pin"
    ):
        inflict(battle, victim, ActiveEffect(battle.book["pinned"], NEVER, fighter.index))


def escape_grapple(battle: Battle, fighter: Fighter) -> None:
    """脱出: first from a stranglehold, then from a pin, then from the grapple. Ties go to the escaper."""
    other = battle.fighters[fighter.partner()]
    if fighter.conditions & HELD_DOWN:
        if not wins_contest(battle, other, trained_might(other), fighter, might(fighter), "keep-hold"):
            lift_conditions(battle, fighter, STRANGLED if fighter.conditions & STRANGLED else PINNED)
        return
    on_top = other.conditions & (HELD_DOWN | DEFENCELESS) != 0
    if on_top or not wins_contest(battle, other, _grip(other), fighter, nimbleness(fighter), "keep-hold"):
        lift_conditions(battle, fighter, GRAPPLING)
        lift_conditions(battle, other, GRAPPLING)


def _grip(fighter: Fighter) -> i64:
    """Ruling: 敏捷ボーナス/筋力ボーナス means the higher."""
    return max(nimbleness(fighter), might(fighter))
