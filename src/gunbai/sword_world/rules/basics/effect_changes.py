# gunbai: compiled
"""Putting effects on fighters and taking them off."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, has, rest, without
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.state.abilities import Effect, Slot
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle, Change
from gunbai.sword_world.state.events import EffectChanged
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import (
    AIMING,
    AS_FIGHTER,
    AS_THIEF,
    ASLEEP,
    BY_MELEE,
    BY_MISSILE,
    CONCENTRATING,
    DEFENCELESS,
    DISTRACTED,
    GRAPPLING,
    HELD_DOWN,
    HELPLESS,
    HIDDEN,
    KNOCKED_OUT,
    MOUNTED,
    SEIZED,
    SLEEPLESS,
    UNSEATED,
)

NEEDS_SUPPORT: Final = CONCENTRATING | HIDDEN | AIMING | GRAPPLING | HELD_DOWN | SEIZED | MOUNTED


def after_rounds(battle: Battle, rounds: i64) -> i64:
    """Ruling: a duration runs from the step at which it begins to the same step, so many rounds later."""
    return battle.now + rounds * MOMENTS_IN_ROUND if rounds > 0 else NEVER


def cannot_bear(fighter: Fighter, effect: Effect) -> bool:
    """Neither a spell nor a poison puts the sleepless (不眠) to sleep."""
    return effect.conditions & ASLEEP != 0 and fighter.has(SLEEPLESS)


def inflict(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    """Begin an effect when this step is over."""
    battle.changes = battle.changes + (Change(fighter.index, active, True),)
    _report_start(battle, fighter, active)


def recount(battle: Battle, fighter: Fighter, active: ActiveEffect, value: i64) -> None:
    """Change the number that an effect carries, without undoing an escape from it in this same step."""
    if not _is_ending(battle, fighter, active):
        counted = ActiveEffect(active.effect, active.ends, active.other, value, active.item)
        add_effect(battle, fighter, counted)
        _report_start(battle, fighter, counted)


def lift(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    """End an effect when this step is over."""
    if not _is_ending(battle, fighter, active):
        battle.changes = battle.changes + (Change(fighter.index, active, False),)
        _report_end(battle, fighter, active)


def _is_ending(battle: Battle, fighter: Fighter, active: ActiveEffect) -> bool:
    for change in battle.changes:
        if change.active is active and change.who == fighter.index and not change.begins:
            return True
    return False


def bears_or_will(battle: Battle, fighter: Fighter, effect: Effect) -> bool:
    """Whether the effect is on the fighter, or begins when this step is over."""
    for change in battle.changes:
        if change.begins and change.who == fighter.index and change.active.effect == effect:
            return True
    return fighter.bears(effect)


def lift_conditions(battle: Battle, fighter: Fighter, conditions: i64) -> None:
    if fighter.conditions & conditions:
        for active in fighter.effects:
            if active.effect.conditions & conditions:
                lift(battle, fighter, active)


def knock_down(battle: Battle, fighter: Fighter) -> None:
    """転倒."""
    inflict(battle, fighter, ActiveEffect(battle.book["prone"]))


def add_effect(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    """Begin an effect at once. Ruling: it replaces any that it cannot stack with."""
    kept = fighter.effects
    for old in fighter.effects:
        if displaces(active, old):
            kept = _without(kept, old)
            if old.effect.label != active.effect.label:
                _report_end(battle, fighter, old)
    battle.next_expiry = min(battle.next_expiry, active.ends)
    _set_effects(battle, fighter, kept + (active,), active.effect)


def remove_effect(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    _set_effects(battle, fighter, _without(fighter.effects, active), active.effect)


def _without(actives: tuple[ActiveEffect, ...], gone: ActiveEffect) -> tuple[ActiveEffect, ...]:
    kept: tuple[ActiveEffect, ...] = ()
    for active in actives:
        if active is not gone:
            kept += (active,)
    return kept


def take_over_enchantment(battle: Battle, fighter: Fighter, item: i64) -> None:
    """A spell on a weapon is kept among its holder's effects, and so changes hands with it."""
    for other in battle.fighters:
        for active in other.effects:
            if other is not fighter and active.effect.slot is Slot.WEAPON and active.item == item:
                remove_effect(battle, other, active)
                add_effect(battle, fighter, active)


def displaces(new: ActiveEffect, old: ActiveEffect) -> bool:
    """Nothing stacks with itself. A target bears one mind and one body spell, a weapon one enchantment."""
    slot = new.effect.slot
    if slot is Slot.WEAPON:
        return old.effect.slot is slot and old.item == new.item
    if new.effect.sequel is not None:  # each slow poison runs its own course
        return False
    return old.effect.label == new.effect.label or (slot is not Slot.NONE and old.effect.slot is slot)


def _set_effects(
    battle: Battle, fighter: Fighter, actives: tuple[ActiveEffect, ...], changed: Effect
) -> None:
    before = fighter.folded
    fighter.effects = actives
    fold_effects(battle, fighter)
    turned = before.conditions ^ fighter.conditions
    was_helpless = before.conditions & HELPLESS != 0
    if was_helpless != (fighter.conditions & HELPLESS != 0) or changed.conditions & KNOCKED_OUT:
        battle.shaken |= fighter.bit
    if (before.out_of_reach_of ^ fighter.folded.out_of_reach_of) & BY_MELEE or (battle.aloof and turned):
        battle.shaken |= fighter.bit  # it may have come into somebody's reach, or gone out of it
    if (
        turned & (AS_FIGHTER | AS_THIEF | MOUNTED)
        or before.alters_abilities
        or fighter.folded.alters_abilities
    ):
        agility = fighter.numbers.agility
        derive_numbers(battle, fighter)
        battle.order_changed = battle.order_changed or fighter.numbers.agility != agility


def fold_effects(battle: Battle, fighter: Fighter) -> None:
    """Bring every mask that follows from the fighter's effects and traits up to date."""
    folded = fighter.folded = fighter.fold_anew(battle.book)
    conditions = fighter.conditions = folded.conditions
    fighter.is_ordinary = not (conditions or folded.forbids or folded.out_of_reach_of)
    tethered = conditions & NEEDS_SUPPORT != 0
    for active in fighter.effects:
        tethered = tethered or active.effect.needs_concentration
    battle.affected = _counting(battle.affected, fighter, len(fighter.effects) > 0)
    battle.tethered = _counting(battle.tethered, fighter, tethered)
    battle.helpless = _counting(battle.helpless, fighter, conditions & HELPLESS != 0)
    battle.hidden = _counting(battle.hidden, fighter, conditions & HIDDEN != 0)
    battle.aloof = _counting(battle.aloof, fighter, folded.out_of_reach_of & (BY_MELEE | BY_MISSILE) != 0)
    battle.ticking = _counting(battle.ticking, fighter, folded.acts_at_round_end)


def _counting(group: Group, fighter: Fighter, belongs: bool) -> Group:
    return group | fighter.bit if belongs else without(group, fighter.bit)


def _report_start(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    if battle.log.listening:
        battle.log.emit(EffectChanged(fighter.index, active.effect.label, True, active.value))


def _report_end(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    if battle.log.listening:
        battle.log.emit(EffectChanged(fighter.index, active.effect.label, False))


def apply_changes(battle: Battle) -> None:
    changes = battle.changes
    battle.changes = ()
    for change in changes:
        if change.begins:
            add_effect(battle, battle.fighters[change.who], change.active)
        else:
            remove_effect(battle, battle.fighters[change.who], change.active)


def end_unsupported_effects(battle: Battle) -> None:
    """End each hold, aim and concentration whose support is gone, and then whatever rested on those."""
    searching = True
    while searching:
        searching = False
        bearers = battle.tethered
        while bearers:
            fighter = battle.fighters[first(bearers)]
            bearers = rest(bearers)
            for active in fighter.effects:
                if not _is_supported(battle, fighter, active):
                    remove_effect(battle, fighter, active)
                    _report_end(battle, fighter, active)
                    searching = True


def _is_supported(battle: Battle, fighter: Fighter, active: ActiveEffect) -> bool:
    conditions = active.effect.conditions
    if active.effect.needs_concentration:
        return active.other == NOBODY or battle.fighters[active.other].conditions & CONCENTRATING != 0
    if conditions & CONCENTRATING:
        composed = battle.able() & fighter.bit != 0 and not fighter.conditions & DISTRACTED
        return composed and _is_concentrated_on(battle, fighter)
    if conditions & MOUNTED:  # Ruling: whatever lays a rider low unhorses them for the rest of the fight.
        return not fighter.conditions & UNSEATED and battle.standing & fighter.bit != 0
    if conditions & HIDDEN:
        return fighter.engaged == 0
    if conditions & AIMING:
        return fighter.conditions & HIDDEN != 0 and battle.able() & fighter.bit != 0
    if conditions & (GRAPPLING | HELD_DOWN | SEIZED):
        other = battle.fighters[active.other]
        if not has(fighter.engaged, other.index):
            return False
        if conditions & GRAPPLING:
            return other.partner() == fighter.index
        holding = not other.conditions & DEFENCELESS
        return holding and (conditions & SEIZED != 0 or fighter.partner() == other.index)
    return True


def _is_concentrated_on(battle: Battle, caster: Fighter) -> bool:
    for fighter in battle.fighters:
        for active in fighter.effects:
            if active.effect.needs_concentration and active.other == caster.index:
                return True
    return False


def expire_effects(battle: Battle) -> None:
    """End every effect whose last moment has passed."""
    soonest: i64 = NEVER
    bearers = battle.affected
    while bearers:
        fighter = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        for active in fighter.effects:
            if active.ends < battle.now:
                lift(battle, fighter, active)
                sequel = sequel_of(active)
                if sequel is not None:
                    inflict(battle, fighter, sequel)
            else:
                soonest = min(soonest, active.ends)
    battle.next_expiry = soonest


def sequel_of(active: ActiveEffect) -> ActiveEffect | None:
    """What an effect turns into if it runs its course, as a slow poison does into paralysis."""
    effect = active.effect
    if effect.sequel is None:
        return None
    ends: i64 = NEVER
    if effect.sequel_rounds > 0:
        ends = active.ends + effect.sequel_rounds * MOMENTS_IN_ROUND
    return ActiveEffect(effect.sequel, ends, active.other, active.value)
