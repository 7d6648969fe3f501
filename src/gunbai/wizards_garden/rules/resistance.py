# gunbai: compiled
"""The second stage of an attack, the effect check (効果判定). It rolls nothing and changes nothing."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.log import Log
from gunbai.wizards_garden.state.events import Opposed, noted_total
from gunbai.wizards_garden.state.fighter import Fighter, stronger
from gunbai.wizards_garden.state.sheets import Power, Setup
from gunbai.wizards_garden.state.terms import Delivery, Effect, Nature, Stat

QUIET: Final = Log()


def damage_of(setup: Setup, log: Log, power: Power, target: Fighter) -> i64:
    """What the impact exceeds the resistance by. Ruling: rounded up, and at least 1 even through armour."""
    excess = (2 * power.impact - resistance(setup, log, power, target) + 1) >> 1
    if excess < 1:
        return 1
    return excess


def takes_hold(setup: Setup, log: Log, power: Power, target: Fighter) -> bool:
    """A condition needs an impact that reaches the resistance. A curse needs only to hit."""
    return power.effect is Effect.CURSE or 2 * power.impact >= resistance(setup, log, power, target)


def resistance(setup: Setup, log: Log, power: Power, target: Fighter) -> i64:
    """In half points: a wizard's best fitting ward or armour, or the better of that and a monster's own."""
    stat = resisting_stat(power)
    ward = best_ward(target, power) if len(target.in_force) + len(target.sheet.armor) != 0 else None
    is_wizard = target.sheet.wizardry is not None
    curse = None if ward is None else target.strongest_curse(Stat.WARD)
    if is_wizard and ward is not None:
        curse = stronger(curse, target.strongest_curse(stat))
    whole: i64 = 0
    if ward is not None:
        whole = 2 * ward.impact
    left = _lowered(whole, curse, False)
    if not is_wizard:
        own_curse = target.strongest_curse(stat)
        own = 2 * own_resistance(setup, target, stat)
        own_left = _lowered(own, own_curse, setup.signed)
        if ward is None or own_left >= left:
            if log.listening:
                _report(log, power, target, stat.value, stat.value, own, own_left, own_curse)
            return own_left
    if log.listening:
        _report(
            log, power, target, "ward", "ward" if ward is None else "ward:" + ward.name, whole, left, curse
        )
    return left


def resisting_stat(power: Power) -> Stat:
    """Ruling: the effect's nature picks the resistance, or its delivery if it has none."""
    nature = nature_of(power)
    if nature is Nature.PHYSICAL or nature is Nature.FALL:
        return Stat.SIZE
    if nature is Nature.MIND or nature is Nature.ILLUSION:
        return Stat.AWARENESS
    return Stat.VIGOR


def nature_of(power: Power) -> Nature:
    """Ruling: an aimed effect of no stated nature is physical."""
    if power.nature is Nature.NONE and power.delivery is Delivery.AIMED:
        return Nature.PHYSICAL
    return power.nature


def own_resistance(setup: Setup, monster: Fighter, stat: Stat) -> i64:
    """Ruling: its absolute value, unless the setting makes a negative one a weakness."""
    sheet = monster.sheet
    printed = sheet.size if stat is Stat.SIZE else sheet.vigor if stat is Stat.VIGOR else sheet.awareness
    return printed if printed >= 0 or setup.signed else -printed


def best_ward(target: Fighter, power: Power) -> Power | None:
    best: Power | None = None
    for armor in target.sheet.armor:
        if stops(armor, power):
            best = stronger(best, armor)
    for ward in target.in_force:
        if stops(ward, power):
            best = stronger(best, ward)
    return best


def stops(ward: Power, power: Power) -> bool:
    nature = nature_of(power)
    return any(stopped is nature for stopped in ward.stops)


def _lowered(halves: i64, curse: Power | None, may_be_negative: bool) -> i64:
    """Ruling: a curse lowers a resistance to no less than 0, unless resistances are signed."""
    if curse is None:
        return halves
    left = halves - curse.impact
    if left < 0 and not may_be_negative:
        return 0
    return left


def _report(
    log: Log, power: Power, target: Fighter, key: str, label: str, whole: i64, left: i64, curse: Power | None
) -> None:
    log.note(target.index, label, whole)
    if curse is not None:
        log.note(target.index, "curse:" + curse.name, left - whole)
    log.emit(Opposed(noted_total(log, target.index, key, left), power.impact))


def curse_penalty(log: Log, cursed: Fighter, curse: Power | None) -> i64:
    """A curse (呪詛) takes off half its impact."""
    if curse is None:
        return 0
    if log.listening:
        log.note(cursed.index, "curse:" + curse.name, -curse.impact)
    return curse.impact
