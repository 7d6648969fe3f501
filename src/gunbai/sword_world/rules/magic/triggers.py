# gunbai: compiled
"""Abilities that work of themselves, such as thorns, poison, a gaze and regeneration.

Ruling: they spare the fallen, and set off no other.
"""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, first, members, rest, without
from gunbai.sword_world.rules.basics.checks import nimbleness, withstands
from gunbai.sword_world.rules.basics.damage import elements_of
from gunbai.sword_world.rules.basics.effect_changes import halt_effects
from gunbai.sword_world.rules.basics.interference import is_seizing
from gunbai.sword_world.rules.basics.linked_bodies import carry_partners
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.wounds import has_strength_left, is_saved_by_luck
from gunbai.sword_world.rules.magic.dispelling import resists_total
from gunbai.sword_world.rules.magic.impact import Impact, stated
from gunbai.sword_world.rules.magic.operation import WOUNDS_MIND
from gunbai.sword_world.rules.magic.operations import does, is_immune, lead_of, perform
from gunbai.sword_world.rules.magic.readiness import roll_for_chances
from gunbai.sword_world.state.abilities import AFTER_LIFE, UNSTATED, Effect, Resist, Tie, Trigger, suits
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Wall
from gunbai.sword_world.state.events import StepEnded, Triggered
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AS_IT_RUNS_OUT,
    AT_ROUND_END,
    BY_MELEE,
    HIDDEN,
    MISSILE,
    ON_HIT,
    ON_ITS_BEARER,
    ON_MEETING,
    POISON,
    WHEN_STRUCK,
)

INBORN: Final = ActiveEffect(Effect(""))  # for what comes of a trait or an attack, and of no casting


def follow_blow(battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, dealt: i64) -> None:
    """All that a hit sets off. `dealt` is the life that it took."""
    for rider in attack.riders:
        if dealt >= rider.least:
            _fire(battle, attacker, INBORN, rider, target, dealt)
    set_off(battle, attacker, ON_HIT, target, dealt, attack.traits)
    if not attack.traits & MISSILE:
        set_off(battle, target, WHEN_STRUCK, attacker, dealt, attack.traits)
    if dealt > 0 and attacker.effects:
        halt_effects(battle, target, elements_of(attacker, attack, target))


def set_off(battle: Battle, bearer: Fighter, when: i64, other: Fighter, dealt: i64 = 0, by: i64 = 0) -> None:
    """`other` is whom it works on, and `by` the traits of the weapon in any blow."""
    if not bearer.folded.triggers & when:
        return
    for active in bearer.effects:
        _set_off_one(battle, bearer, active, active.effect, when, other, dealt, by)
    for ability in bearer.sheet.abilities:
        _set_off_one(battle, bearer, INBORN, ability, when, other, dealt, by)


def _set_off_one(
    battle: Battle,
    bearer: Fighter,
    active: ActiveEffect,
    effect: Effect,
    when: i64,
    other: Fighter,
    dealt: i64,
    by: i64,
) -> None:
    for trigger in effect.triggers:
        fits = trigger.when == when and dealt >= trigger.least and suits(by, trigger.by, 0)
        if (
            fits
            and _is_due(battle, bearer, active, trigger)
            and any(one is effect for one in bearer.folded.in_force)
        ):
            _fire(battle, bearer, active, trigger, other, dealt)


def _is_due(battle: Battle, bearer: Fighter, active: ActiveEffect, trigger: Trigger) -> bool:
    wait = bearer.max_life if trigger.after == AFTER_LIFE else trigger.after
    borne = battle.round - max(active.since, 1)
    return borne == wait if trigger.once else borne >= wait or wait == 0


def _fire(
    battle: Battle, bearer: Fighter, active: ActiveEffect, trigger: Trigger, other: Fighter, dealt: i64
) -> bool:
    """Whether it took hold, unresisted.

    What an effect does to its own bearer is the doing of whoever caused it, with that one's 魔力.
    """
    spell = trigger.spell
    step = spell.lead
    user = (
        battle.fighters[active.other] if trigger.when & ON_ITS_BEARER and active.other != NOBODY else bearer
    )
    target = user if step.to_self else other
    comes_to_nothing = step.points != UNSTATED and stated(step, dealt) == 0
    renews = spell.effect is not None and spell.effect.label == active.effect.label
    if target.life <= 0 or comes_to_nothing or (not renews and lead_of(spell).is_idle(battle, spell, target)):
        return False
    needs_a_hold = trigger.when == ON_HIT and spell.effect is not None and spell.effect.tie is Tie.HOLD
    if needs_a_hold and not is_seizing(battle, bearer, target):
        return False
    if battle.log.listening:
        if trigger.when & (AT_ROUND_END | ON_MEETING | AS_IT_RUNS_OUT):
            battle.log.emit(StepEnded())
        battle.log.emit(Triggered(user.index, spell.name))
    battle.notice(bearer, spell.name)
    if is_immune(spell, target):
        report(battle, target, "immune")
        battle.notice(target, spell.name)
        return False
    impact = Impact(battle, user, spell, WAIT, spell.power or active.power)
    impact.total = spell.target_number or active.value
    if not does(spell, WOUNDS_MIND) or step.points != UNSTATED:  # life taken is no part of a drain of mind
        impact.dealt = dealt
    if spell.resist is not Resist.NONE and trigger.dodged:
        impact.resisted = withstands(battle, target, nimbleness(target), impact.total, "avoid-tangle")
    elif spell.resist is not Resist.NONE:
        purpose = "poison" if spell.element & POISON else "withstand" if spell.by_life else "resistance"
        impact.resisted = resists_total(battle, target, user, impact.total, spell.by_life, purpose)
    if spell.resist is Resist.NEGATES and (impact.resisted or is_saved_by_luck(battle, target)):
        return False
    perform(impact, target)
    return not impact.resisted


def gets_through(battle: Battle, mover: Fighter, wall: Wall) -> bool:
    """What a wall does to one who walks into it, resisted against the total with which it was cast."""
    barrier = wall.spell.wall
    if barrier is None or barrier.crossing is None:
        return not wall.blocks & BY_MELEE
    took_hold = _fire(battle, battle.fighters[wall.token.other], wall.token, barrier.crossing, mover, 0)
    return not (wall.blocks & BY_MELEE or (took_hold and barrier.repels)) and has_strength_left(mover)


def begin_round_for_all(battle: Battle) -> None:
    """Ruling: a sight such as a medusa's is tried once on each foe, in the first round that it can be."""
    for index in members(battle.ticking & battle.standing):
        bearer = battle.fighters[index]
        if bearer.folded.triggers & ON_MEETING and not bearer.conditions & HIDDEN:
            for foe in members(without(battle.foes_of(bearer) & battle.standing, bearer.met)):
                _meet(battle, bearer, battle.fighters[foe])
        if bearer.sheet.links:
            carry_partners(battle, bearer)
        if bearer.sheet.spells and battle.able() & bearer.bit:
            roll_for_chances(battle, bearer)


def _meet(battle: Battle, bearer: Fighter, foe: Fighter) -> None:
    """One who is safe for now, as with eyes averted, is tried later.

    Ruling: a snare that one dodges, such as a web, is the whole nest's, so one roll serves for that kind.
    """
    is_a_snare = False
    for effect in bearer.folded.in_force:
        for trigger in effect.triggers:
            if trigger.when == ON_MEETING:
                if is_immune(trigger.spell, foe):
                    return
                is_a_snare = trigger.dodged
    for ally in battle.comrades(bearer):
        if ally is bearer or (is_a_snare and ally.sheet.kind == bearer.sheet.kind != ""):
            ally.met |= foe.bit
    set_off(battle, bearer, ON_MEETING, foe)


def end_round_for_all(battle: Battle) -> None:
    """Ruling: what works each round, as regeneration does, works as it ends, while its bearer stands."""
    bearers = battle.ticking & battle.standing
    while bearers:
        bearer = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        set_off(battle, bearer, AT_ROUND_END, bearer)


def ripen_effects(battle: Battle) -> None:
    """What comes of each effect whose last moment has passed, as paralysis does of a slow poison."""
    bearers = battle.affected
    while bearers:
        bearer = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        if bearer.folded.triggers & AS_IT_RUNS_OUT:
            for active in bearer.effects:
                if active.ends < battle.now:
                    _set_off_one(battle, bearer, active, active.effect, AS_IT_RUNS_OUT, bearer, 0, 0)
