# gunbai: compiled
"""Ending a spell or a poison by magic, and the total that this must reach (目標値)."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.battle import Battle
from gunbai.sword_world.conditions import displaces, lift
from gunbai.sword_world.effect import ActiveEffect, Effect, Slot
from gunbai.sword_world.events import Opposed
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.spell import Kind
from gunbai.sword_world.terms import POISONED
from gunbai.sword_world.wounds import report
from gunbai.sword_world.zones import covers, end_zone

PERFECT: Final[i64] = 1000  # the total of a casting on double sixes, which only another such reaches


def kept_total(effect: Effect, total: i64, perfect: bool) -> i64:
    """The number that a spell's effect carries."""
    return PERFECT if perfect and effect.target_score else total


def gives_way(battle: Battle, bearer: Fighter, active: ActiveEffect, total: i64, perfect: bool) -> bool:
    """Most spells give way to any other. A poison, or a spell with a target score, must be matched."""
    effect = active.effect
    if not (effect.target_score or effect.conditions & POISONED):
        return True
    success = perfect or total >= active.value
    if battle.log.listening:
        battle.log.emit(Opposed(bearer.index, effect.label, total, active.value, success))
    return success


def can_displace(battle: Battle, target: Fighter, new: ActiveEffect, total: i64, perfect: bool) -> bool:
    for old in target.effects:
        if old.effect.magical and displaces(new, old) and not gives_way(battle, target, old, total, perfect):
            return False
    return True


def cleanse(battle: Battle, kind: Kind, target: Fighter, total: i64, perfect: bool) -> None:
    """Dispelling ends spells, calming those on the mind, and a cure poisons.

    Ruling: dispelling one who stands in a zone ends it for everyone.
    """
    ended = False
    if kind is Kind.DISPEL:
        for zone in battle.zones:
            if covers(zone, target) and gives_way(battle, target, zone.active, total, perfect):
                end_zone(battle, zone)
                ended = True
    for active in target.effects:
        if _is_ended_by(kind, active.effect) and gives_way(battle, target, active, total, perfect):
            lift(battle, target, active)
            ended = True
    if not ended:
        report(battle, target, "unchanged")


def _is_ended_by(kind: Kind, effect: Effect) -> bool:
    if kind is Kind.CURE_POISON:
        return effect.conditions & POISONED != 0
    return effect.magical and not effect.zone and (kind is Kind.DISPEL or effect.slot is Slot.MIND)
