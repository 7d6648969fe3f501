# gunbai: compiled
"""Carrying out an action: one use of a power, the spell step, and a monster's attack lines."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, members, rest, without
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.choices import AttackLines
from gunbai.wizards_garden.effects import (
    begin_effect,
    check_falling,
    heal,
    release,
    runs_between_spell_steps,
    wound,
)
from gunbai.wizards_garden.events import EffectBegan, Resisted, SpellLost, Used
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.hit import attack_total, beats_defence, fizzles, hit_check
from gunbai.wizards_garden.perception import search, seen_among
from gunbai.wizards_garden.reach import is_usable, line_reach, reaches, run_down, screen_band, within
from gunbai.wizards_garden.resistance import damage_of, takes_hold
from gunbai.wizards_garden.sheets import NOT_ON_SHEET, Power, is_harmful
from gunbai.wizards_garden.terms import OTHER_SPELLS, Effect, Source

AFTER_QUICK_SPELLS: Final = OTHER_SPELLS + 1


def carry_out(battle: Battle, user: Fighter, power: Power, targets: Group) -> None:
    """Use a power in its turn: run down the foes who are out of its range, and act."""
    left = targets
    while left:
        run_down(battle, user, power, battle.fighters[first(left)])
        left = rest(left)
    use_power(battle, user, power, targets)
    if power.effect is Effect.CONCEALMENT:
        search(battle)


def use_power(battle: Battle, user: Fighter, power: Power, targets: Group) -> None:
    """Nobody falls here: the caller says when the falling check comes."""
    if power.charges != 0:
        user.spent = (*user.spent, power.slot)
    if is_harmful(power):
        user.has_attacked = True
    if battle.log.listening:
        _report_use(battle, user, power, targets)
    if not is_harmful(power) or power.source is Source.DEED:
        # Ruling: a helpful spell skips every roll. So does a deed, whose result the GM states.
        while targets:
            _apply(battle, user, power, battle.fighters[first(targets)])
            targets = rest(targets)
    elif power.source is Source.SPELL and rest(targets) != 0:
        _cast_at_several(battle, user, power, targets)
    else:
        while targets:
            target = battle.fighters[first(targets)]
            if hit_check(battle, user, power, target):
                _effect_check(battle, user, power, target)
            targets = rest(targets)


def _cast_at_several(battle: Battle, caster: Fighter, spell: Power, targets: Group) -> None:
    """Ruling: one magic check is compared with each target's defence."""
    total = attack_total(battle, caster, spell, battle.fighters[first(targets)])
    if fizzles(battle.log, spell, total):
        return
    for index in members(targets):
        target = battle.fighters[index]
        if beats_defence(battle, caster, spell, total, target):
            _effect_check(battle, caster, spell, target)


def _effect_check(battle: Battle, attacker: Fighter, power: Power, target: Fighter) -> None:
    if power.effect is Effect.DAMAGE:
        wound(battle, attacker, target, damage_of(battle.setup, battle.log, power, target))
    elif takes_hold(battle.setup, battle.log, power, target):
        _apply(battle, attacker, power, target)
    else:
        attacker.resisted_by |= target.bit
        if battle.log.listening:
            battle.log.emit(Resisted(target.index))


def _apply(battle: Battle, user: Fighter, power: Power, target: Fighter) -> None:
    effect = power.effect
    if effect is Effect.DAMAGE:
        wound(battle, user, target, power.impact)
    elif effect is Effect.HEALING:
        heal(battle, target, power.impact)
    elif effect is Effect.RELEASE:
        release(battle, target, power.condition)
    elif effect is not Effect.OTHER:
        clock = battle.clock
        if runs_between_spell_steps(battle, power):
            clock += 1
        begin_effect(battle, target, power, clock)
        if battle.log.listening:
            battle.log.emit(EffectBegan(target.index, power))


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
    stopped = battle.casting & ~battle.able()
    battle.casting &= ~stopped
    while stopped:
        caster = battle.fighters[first(stopped)]
        stopped = rest(stopped)
        if battle.log.listening and caster.declared is not None:
            battle.log.emit(SpellLost(caster.index, caster.declared.power.name))
        caster.declared = None


def attack_with_lines(battle: Battle, monster: Fighter, choice: AttackLines) -> None:
    """The attacks of one line go at one foe, and each line at another.

    Ruling: further lines take the nearest foes, a line with no foe left is not used, and a line stops
    when its foe falls. Who is screened is settled before the first blow.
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
            foes = seen_among(battle, monster, without(battle.standing_foes(monster), attacked))
            index = battle.nearest(within(battle, monster, line_reach(line), foes, screen))
        if index == NOBODY:
            continue
        target = battle.fighters[index]
        attacked |= target.bit
        lines_used += 1
        status = target.status
        for attack in line:
            if reaches(monster, attack.reach, target, screen) and target.status is status:
                run_down(battle, monster, attack, target)
                use_power(battle, monster, attack, target.bit)
                check_falling(battle)
    monster.targeted |= attacked
