# gunbai: compiled
"""Putting effects on fighters and taking them off."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, first, has, members, rest, with_or_without
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.reports import report, report_effect
from gunbai.sword_world.state.abilities import Effect, Slot, Tie, ripens
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle, Change
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import (
    AIMING,
    AIRBORNE,
    AS_FIGHTER,
    AS_THIEF,
    ASLEEP,
    BY_MELEE,
    BY_MISSILE,
    CONCENTRATING,
    DEFENCELESS,
    DISTRACTED,
    FRENZIED,
    GRAPPLING,
    HAMPERED,
    HASTED,
    HELD_DOWN,
    HELPLESS,
    HIDDEN,
    MOUNTED,
    ON_ACTING,
    OUT_COLD,
    SEIZED,
    SILENCED,
    SINGING,
    SLEEPLESS,
    SLOWED,
    UNSEATED,
)

ALTERS_NUMBERS: Final = AS_FIGHTER | AS_THIEF | MOUNTED | AIRBORNE | HASTED | SLOWED | HAMPERED
UPSET: Final[i64] = DISTRACTED | FRENZIED  # cannot concentrate
NEEDS_SUPPORT: Final = CONCENTRATING | HIDDEN | AIMING | GRAPPLING | HELD_DOWN | SEIZED | MOUNTED


def after_rounds(battle: Battle, rounds: i64) -> i64:
    """Ruling: a duration runs from the step at which it begins to the same step, so many rounds later."""
    return battle.now + rounds * MOMENTS_IN_ROUND if rounds > 0 else NEVER


def cannot_bear(fighter: Fighter, effect: Effect) -> bool:
    """Nothing puts the sleepless (不眠) to sleep."""
    return fighter.has(effect.spares) or (effect.conditions & ASLEEP != 0 and fighter.has(SLEEPLESS))


def inflict(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    """Begin an effect when this step is over."""
    battle.changes = battle.changes + (Change(fighter.index, active, True),)
    report_effect(battle, fighter, active.effect, True, active.value)


def recount(battle: Battle, fighter: Fighter, active: ActiveEffect, value: i64) -> None:
    """Change the number that an effect carries, without undoing an escape from it in this same step."""
    if not is_ending(battle, fighter, active):
        add_effect(battle, fighter, active.but(value=value))
        report_effect(battle, fighter, active.effect, True, value)


def lift(battle: Battle, fighter: Fighter, active: ActiveEffect) -> None:
    """End an effect when this step is over."""
    if not is_ending(battle, fighter, active):
        battle.changes = battle.changes + (Change(fighter.index, active, False),)
        report_effect(battle, fighter, active.effect, False)


def is_ending(battle: Battle, fighter: Fighter, active: ActiveEffect) -> bool:
    for change in battle.changes:
        if change.active is active and change.who == fighter.index and not change.begins:
            return True
    return False


def bears_or_will(battle: Battle, fighter: Fighter, effect: Effect) -> bool:
    """Whether the effect will be on the fighter when this step is over."""
    for change in battle.changes:
        if change.begins and change.who == fighter.index and change.active.is_of(effect):
            return True
    return any(active.is_of(effect) and not is_ending(battle, fighter, active) for active in fighter.effects)


def halt_effects(battle: Battle, fighter: Fighter, elements: i64) -> None:
    """What these elements halt no longer runs out, as when fire sears the stump of a hydra's neck."""
    begun = [change.active for change in battle.changes if change.begins and change.who == fighter.index]
    for active in [*fighter.effects, *begun]:
        if active.effect.halted_by & elements and active.ends != NEVER and battle.round <= active.since + 1:
            lasting = active.but(ends=NEVER)
            battle.changes += (Change(fighter.index, active, False), Change(fighter.index, lasting, True))
            report(battle, fighter, "halted")


def lift_conditions(battle: Battle, fighter: Fighter, conditions: i64) -> None:
    if fighter.conditions & conditions:
        for active in fighter.effects:
            if active.effect.conditions & conditions:
                lift(battle, fighter, active)


def release(battle: Battle, caster: Fighter) -> None:
    """Ruling: what one concentrates on ends before one's own attack or spell, which gains nothing by it."""
    if caster.conditions & CONCENTRATING:
        for index in members(battle.sustained):
            bearer = battle.fighters[index]
            for active in bearer.effects:
                if active.is_sustained_by(caster.index):
                    remove_effect(battle, bearer, active)
                    report_effect(battle, bearer, active.effect, False)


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
                report_effect(battle, fighter, old.effect, False)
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
    if new.effect.stacks or (slot is Slot.NONE and ripens(new.effect)):  # each slow poison runs its course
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
    if was_helpless != (fighter.conditions & HELPLESS != 0) or changed.conditions & OUT_COLD:
        battle.shaken |= fighter.bit
    if (before.out_of_reach_of ^ fighter.folded.out_of_reach_of) & BY_MELEE or (battle.aloof and turned):
        battle.shaken |= fighter.bit  # it may have come into somebody's reach, or gone out of it
    if turned & ALTERS_NUMBERS or before.alters_numbers or fighter.folded.alters_numbers:
        order = fighter.numbers.order
        derive_numbers(battle, fighter)
        battle.order_changed = battle.order_changed or fighter.numbers.order != order


def fold_effects(battle: Battle, fighter: Fighter) -> None:
    """Bring every mask that follows from the fighter's effects and traits up to date."""
    battle.note_change_of_effects(fighter)
    folded = fighter.folded = fighter.fold_anew(battle.book)
    conditions = fighter.conditions = folded.conditions
    fighter.is_ordinary = not (
        conditions
        or folded.forbids
        or folded.out_of_reach_of
        or folded.triggers & ON_ACTING
        or fighter.sheet.links
    )
    bit = fighter.bit
    battle.affected = with_or_without(battle.affected, bit, len(fighter.effects) > 0)
    battle.tethered = with_or_without(battle.tethered, bit, folded.is_tied or conditions & NEEDS_SUPPORT != 0)
    battle.sustained = with_or_without(battle.sustained, bit, folded.is_sustained)
    battle.helpless = with_or_without(battle.helpless, bit, conditions & HELPLESS != 0)
    battle.hidden = with_or_without(battle.hidden, bit, conditions & HIDDEN != 0)
    battle.aloof = with_or_without(battle.aloof, bit, folded.out_of_reach_of & (BY_MELEE | BY_MISSILE) != 0)
    battle.ticking = with_or_without(battle.ticking, bit, folded.ticks)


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
        bearers = battle.take_bearers_to_check()
        while bearers:
            fighter = battle.fighters[first(bearers)]
            bearers = rest(bearers)
            for active in fighter.effects:
                if not _is_supported(battle, fighter, active):
                    remove_effect(battle, fighter, active)
                    report_effect(battle, fighter, active.effect, False)
                    searching = True


def _is_supported(battle: Battle, fighter: Fighter, active: ActiveEffect) -> bool:
    conditions = active.effect.conditions
    if active.other != NOBODY and not _is_kept_up(battle, fighter, active, battle.fighters[active.other]):
        return False
    if conditions & CONCENTRATING:
        upsets = UPSET | SILENCED if conditions & SINGING else UPSET
        composed = battle.able() & fighter.bit != 0 and not fighter.conditions & upsets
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


def _is_kept_up(battle: Battle, bearer: Fighter, active: ActiveEffect, source: Fighter) -> bool:
    if active.effect.needs_concentration and not source.conditions & CONCENTRATING:
        return False
    tie = active.effect.tie
    if tie is Tie.SOURCE:
        return battle.standing & source.bit != 0
    if tie is Tie.HOLD:
        hold = bearer.effect_with(SEIZED)
        return hold is not None and hold.other == source.index
    return tie is Tie.NONE or bearer.holds(active.item)


def _is_concentrated_on(battle: Battle, caster: Fighter) -> bool:
    for fighter in battle.fighters:
        for active in fighter.effects:
            if active.is_sustained_by(caster.index):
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
            else:
                soonest = min(soonest, active.ends)
    battle.next_expiry = soonest
