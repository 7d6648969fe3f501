# gunbai: compiled
"""A tactic's rules of thumb. Of a foe whom its side has not identified, it assumes a match for itself.

Chances and points of damage are counted in 36ths.
"""

from mypy_extensions import i64

from gunbai.core.tactics import apparent_life
from gunbai.sword_world.ability import Resist, Spell
from gunbai.sword_world.averages import NOTHING, WHOLE, chance, table_mean
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.operations import Guess
from gunbai.sword_world.sheet import Attack
from gunbai.sword_world.terms import (
    CHARGING,
    DEFENCELESS,
    DEFENDING,
    NO_CRITICAL,
    PRONE,
    RESISTING,
    RUNNING,
    SURPRISED,
    SWINGING_HARD,
)


def evasion_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    """With the stance and posture that anyone can see. A character wins ties, which is worth a point."""
    base = target.numbers.evasion if known else viewer.sheet.level + 1
    if target.stance:
        base += 2 if target.stance & DEFENDING else 0
        base -= 4 if target.stance & (SWINGING_HARD | RUNNING | CHARGING | RESISTING) else 0
    if target.conditions:
        base -= 12 if target.conditions & DEFENCELESS else 4 if target.conditions & SURPRISED else 0
        base -= 2 if target.conditions & PRONE else 0
    return base + 1 if target.is_character else base


def protection_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    """A character's armour is there for all to see."""
    reduction = target.sheet.reduction
    if not known:
        reduction = viewer.sheet.level if target.is_character else viewer.sheet.level + 3
    if not target.is_character:
        return reduction * WHOLE
    return reduction * WHOLE + table_mean(target.sheet.armor_key, NO_CRITICAL)


def resistance_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    base = target.sheet.mind_resistance if known else viewer.sheet.level + 1
    return base + (1 if target.is_character else 0) + (4 if target.stance & RESISTING else 0)


def life_seen(target: Fighter, known: bool) -> i64:
    """A foe who still stands has some life left, whatever was guessed."""
    return max(1, apparent_life(target, known)) * WHOLE


def traits_seen(target: Fighter, known: bool) -> i64:
    return target.folded.traits if known else NOTHING


def mean_force(attacker: Fighter, attack: Attack) -> i64:
    return attack.damage * WHOLE + (
        table_mean(attack.key, attack.critical) if attacker.is_character else NOTHING
    )


def level_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    return target.sheet.level if known else viewer.sheet.level


def guess_at(viewer: Fighter, target: Fighter, known: bool) -> Guess:
    return Guess(target, known, level_seen(viewer, target, known), life_seen(target, known))


def chance_to_work(spell: Spell, power: i64, resistance: i64) -> i64:
    return WHOLE if spell.resist is Resist.NONE else chance(power - resistance)
