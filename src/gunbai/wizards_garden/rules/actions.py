# gunbai: compiled
"""Carrying out an action: one use of a power, the spell step, and a monster's attack lines."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, members, only, rest, without
from gunbai.wizards_garden.rules.effects import check_falling, is_spared
from gunbai.wizards_garden.rules.hit import attack_total, beats_defence, fizzles, is_rolled
from gunbai.wizards_garden.rules.lessons import learn_from_attack
from gunbai.wizards_garden.rules.operations import RESISTED, Operation, operation_of
from gunbai.wizards_garden.rules.perception import search
from gunbai.wizards_garden.rules.reach import (
    is_usable,
    next_line_target,
    reaches,
    run_down,
    screen_band,
)
from gunbai.wizards_garden.rules.triggers import Due, set_off_by_hit, steps_of, take_steps
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import AttackLines
from gunbai.wizards_garden.state.events import Resisted, SpellLost, Used
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import NOT_ON_SHEET, Power, is_harmful
from gunbai.wizards_garden.state.terms import CASTING, OTHER_SPELLS, Effect, Source, Status

AFTER_QUICK_SPELLS: Final = OTHER_SPELLS + 1


def carry_out(battle: Battle, user: Fighter, power: Power, targets: Group) -> None:
    """Use a power in its turn: run down the foes who are out of its range, and act."""
    left = without(targets, battle.at_near)
    while left:
        run_down(battle, user, power, battle.fighters[first(left)])
        left = rest(left)
    if power.source is Source.SPELL:
        battle.see_casting(user, power.effect is Effect.HEALING)
    use_power(battle, user, power, targets)
    if power.effect is Effect.CONCEALMENT:
        search(battle)


def use_power(battle: Battle, user: Fighter, power: Power, targets: Group) -> None:
    """Nobody falls here: the caller says when the falling check comes."""
    if power.charges != 0:
        user.spent = user.spent + (power.slot,)
    if battle.log.listening:
        _report_use(battle, user, power, targets)
    operation = operation_of(power)
    if is_rolled(power):
        user.attacked_in = battle.round
        _attack(battle, user, power, operation, targets)
        return
    if is_harmful(power):
        user.attacked_in = battle.round
    while targets:
        _take_effect(battle, user, power, operation, battle.fighters[first(targets)], power.impact)
        targets = rest(targets)


def _attack(battle: Battle, attacker: Fighter, power: Power, operation: Operation, targets: Group) -> None:
    """Ruling: one magic check is compared with each target's defence. Triggers wait for the last target."""
    triggered: list[Due] | None = None
    total: i64 = 0
    is_totalled = False
    while targets:
        target = battle.fighters[first(targets)]
        targets = rest(targets)
        if not is_totalled:
            total = attack_total(battle, attacker, power, target)
            is_totalled = power.source is Source.SPELL
            if fizzles(battle.log, power, total):
                return
        hits = beats_defence(battle, attacker, power, total, target)
        learn_from_attack(battle, attacker, power, target, hits)
        if hits:
            points = _effect_check(battle, attacker, power, operation, target)
            if attacker.moments | target.moments != 0:
                triggered = (triggered or []) + set_off_by_hit(
                    attacker, power, target, operation.dealt(points)
                )
    if triggered is not None:
        take_steps(battle, triggered, True)


def _effect_check(
    battle: Battle, attacker: Fighter, power: Power, operation: Operation, target: Fighter
) -> i64:
    points = operation.effect_check(battle.setup, battle.log, power, target)
    if points != RESISTED:
        _take_effect(battle, attacker, power, operation, target, points)
        return points
    if battle.log.listening:
        battle.log.emit(Resisted(target.index))
    return 0


def _take_effect(
    battle: Battle, user: Fighter, power: Power, operation: Operation, target: Fighter, points: i64
) -> None:
    has_sequel = len(power.steps) != 0 and not is_spared(user, power, target)
    operation.apply(battle, user, power, target, points)
    if has_sequel:
        take_steps(battle, steps_of(power, user, target, operation.dealt(points)), False)


def _report_use(battle: Battle, user: Fighter, power: Power, targets: Group) -> None:
    improvised = power.source is Source.SPELL and power.slot == NOT_ON_SHEET
    charges_left = int(user.charges_left(power)) if power.charges != 0 else None
    named = tuple(members(targets))
    battle.log.emit(
        Used(user.index, power.name, power.source.value, named, power.quick, improvised, charges_left)
    )


def cast_next_spell(battle: Battle) -> bool:
    """Cast the declared spell whose turn it is, and say whether a falling check followed.

    Quick-cast spells (速射) go first and have a check of their own. Each lot goes defence, attack, healing,
    other. Ruling: spells of one kind go in file order.
    """
    caster = battle.fighters[_next_caster(battle)]
    declared = caster.declared
    assert declared is not None
    battle.casting &= ~caster.bit
    caster.declared = None
    targets = declared.targets & battle.present
    if targets != 0 or declared.targets == 0:
        carry_out(battle, caster, declared.power, targets)
    elif battle.log.listening:
        battle.log.emit(SpellLost(caster.index, declared.power.name))
    if battle.casting != 0 and not (declared.power.quick and _only_slow_spells_are_left(battle)):
        return False
    check_falling(battle)
    drop_spells_of_the_fallen(battle)
    return True


def _place_in_step(caster: Fighter) -> i64:
    declared = caster.declared
    assert declared is not None
    return declared.power.order if declared.power.quick else AFTER_QUICK_SPELLS + declared.power.order


def _next_caster(battle: Battle) -> i64:
    if battle.next_casters & battle.casting == 0:
        battle.next_casters = _earliest_casters(battle)
    return first(battle.next_casters & battle.casting)


def _earliest_casters(battle: Battle) -> Group:
    casters = battle.casting
    if rest(casters) == 0:
        return casters
    earliest: Group = 0
    earliest_place: i64 = 2 * AFTER_QUICK_SPELLS
    while casters:
        caster = battle.fighters[first(casters)]
        place = _place_in_step(caster)
        if place < earliest_place:
            earliest, earliest_place = caster.bit, place
        elif place == earliest_place:
            earliest |= caster.bit
        casters = rest(casters)
    return earliest


def _only_slow_spells_are_left(battle: Battle) -> bool:
    return _place_in_step(battle.fighters[_next_caster(battle)]) >= AFTER_QUICK_SPELLS


def drop_spells_of_the_fallen(battle: Battle) -> None:
    if not battle.casting:
        return
    stopped = battle.casting & ~battle.able()
    for index in members(battle.casting & battle.enchanted):
        if battle.fighters[index].forbidden & CASTING:
            stopped |= only(index)
    battle.casting &= ~stopped
    while stopped:
        caster = battle.fighters[first(stopped)]
        stopped = rest(stopped)
        if battle.log.listening and caster.declared is not None:
            battle.log.emit(SpellLost(caster.index, caster.declared.power.name))
        caster.declared = None


def attack_with_lines(battle: Battle, monster: Fighter, choice: AttackLines) -> None:
    """The attacks of one line go at one foe, and each line at another.

    Ruling: a line stops when its foe or its attacker falls. Who is screened is settled before the first blow.
    """
    screen = screen_band(battle, monster)
    attacked: Group = 0
    lines_used: i64 = 0
    for line in monster.sheet.lines:
        if not is_usable(battle, monster, line):
            continue
        if lines_used == 0:
            index = choice.target
        elif lines_used <= len(choice.others):
            index = choice.others[lines_used - 1]
        else:
            index = next_line_target(battle, monster, line, attacked, screen)
        if index == NOBODY:
            continue
        target = battle.fighters[index]
        attacked |= target.bit
        lines_used += 1
        status = target.status
        for attack in line:
            if line_goes_on(monster, attack, target, status, screen):
                run_down(battle, monster, attack, target)
                use_power(battle, monster, attack, target.bit)
                check_falling(battle)
    monster.targeted |= attacked


def line_goes_on(monster: Fighter, attack: Power, target: Fighter, status: Status, screen: i64) -> bool:
    """Whether the next attack of a line is made, on a target whose `status` this was as the line began."""
    if target.status is not status or monster.status is not Status.STANDING or not monster.may(attack):
        return False
    return reaches(monster, attack, target, screen)
