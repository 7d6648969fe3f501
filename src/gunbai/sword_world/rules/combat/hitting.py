# gunbai: compiled
"""The hit roll (命中判定), with every modifier to attack and evasion."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import Group, size
from gunbai.core.log import Log
from gunbai.sword_world.rules.basics.checks import actor_roll, overcomes, reaches, total_of
from gunbai.sword_world.rules.basics.positions import distance
from gunbai.sword_world.rules.basics.rating import FUMBLE
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.magic.zones import is_lost_in_the_dark
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AIM,
    AIM_HEAD,
    AVERAGE_ROLL,
    BASHING,
    BLIND,
    CHARGING,
    DEFENCELESS,
    DEFENDING,
    HALF_BLIND,
    HIDDEN,
    IGNORES_SHIELDS,
    INVISIBLE,
    METRE,
    MISSILE,
    OFF_HAND,
    OPTION_NAMES,
    RESISTING,
    RUNNING,
    SIGHTLESS,
    SURPRISED,
    SWEEP,
    SWINGING_HARD,
    THROWN,
    TWO_WEAPONS,
    Action,
)

MISS: Final[i64] = -1000
DEFENDING_BY: Final[i64] = 2  # what a stance adds to evasion
EXPOSED_BY: Final[i64] = -4
THROWING_RANGE: Final = 20 * METRE
SHOOTING_RANGE: Final = 100 * METRE


def roll_to_hit(battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent) -> i64:
    """The attacker's total (達成値), or MISS. Ruling: the paralysed are hit as sleepers are."""
    if _is_unmodified(battle, attacker, attack, target, intent):
        base, defence = attack.accuracy, target.numbers.evasion
    elif target.conditions & DEFENCELESS:
        return _hit_defenceless(battle, attacker, attack, target)
    else:
        base = accuracy(battle.log, attacker, attack, target, intent)
        base += into_the_dark(battle.log, battle, attacker, target)
        defence = evasion(battle.log, target, attacker, attack)
        defence += into_the_dark(battle.log, battle, target, attacker)
    roll = actor_roll(battle, attacker, target, "hit")
    if overcomes(battle, attacker, base, roll, "hit", target, defence, "evasion"):
        return total_of(base, roll)
    return MISS


def _is_unmodified(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent
) -> bool:
    """Whether `accuracy`, `evasion` and the dark have nothing to add."""
    if attacker.folded.alters_hits or target.folded.alters_hits or battle.zones:
        return False
    return intent.plain and not target.stance | attack.traits & (OFF_HAND | IGNORES_SHIELDS)


def _hit_defenceless(battle: Battle, attacker: Fighter, attack: Attack, target: Fighter) -> i64:
    """A sleeping character is hit automatically, and a sleeping monster on anything but double ones."""
    report(battle, target, "defenceless")
    if target.is_character:
        return attack.accuracy + AVERAGE_ROLL
    roll = actor_roll(battle, attacker, target, "hit")
    return total_of(attack.accuracy, roll) if reaches(battle, attacker, 0, roll, FUMBLE + 1, "hit") else MISS


def accuracy(log: Log, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent) -> i64:
    who = attacker.index
    total = attack.accuracy
    if attack.traits & OFF_HAND and intent.count == 1:  # a volley's only penalty is its number
        total += log.note(who, "off-hand", -2)
    total += attack_modifier(log, attacker, target)
    if not intent.plain:
        total += option_penalties(log, attacker, intent)
        if attack.traits & MISSILE:
            total += log.note(who, "range", -range_penalty(attack, distance(attacker, target)))
            if intent.count > 1:
                total += log.note(who, "volley", -intent.count)
    return total


def attack_modifier(log: Log, attacker: Fighter, target: Fighter) -> i64:
    """What the conditions and traits of both add to any attack."""
    if log.listening:
        for effect in attacker.folded.in_force:
            log.note(attacker.index, effect.label, effect.attack)
        for effect in target.folded.in_force:
            log.note(attacker.index, effect.label, effect.hit_against)
    total = attacker.folded.attack + target.folded.hit_against
    if target.conditions & INVISIBLE:
        total += _against_unseen(log, attacker, "invisible-foe")
    return total


def into_the_dark(log: Log, battle: Battle, fighter: Fighter, foe: Fighter) -> i64:
    """To attack or evade a foe in the dark, who is as good as invisible.

    It rests on where the foe stands, so it is no part of what a tactic keeps for a pair of looks.
    """
    if foe.conditions & (INVISIBLE | HIDDEN) or not is_lost_in_the_dark(battle, fighter, foe):
        return 0
    return _against_unseen(log, fighter, "foe-in-the-dark")


def _against_unseen(log: Log, fighter: Fighter, why: str) -> i64:
    """The blind have this penalty already, and the half blind a lesser one in its place."""
    if fighter.has(SIGHTLESS) or fighter.conditions & (BLIND | HALF_BLIND):
        return 0
    return log.note(fighter.index, why, -4)


def option_penalties(log: Log, attacker: Fighter, intent: Intent) -> i64:
    who = attacker.index
    options = intent.options
    total: i64 = 0
    if options & AIM:
        total += log.note(who, OPTION_NAMES[options & AIM], -4 if options & AIM_HEAD else -2)
    if options & SWEEP:
        total += log.note(who, "sweep", -size(foes_in_front(attacker, intent)))
    if options & TWO_WEAPONS:  # the off hand has its own -2 besides
        total += log.note(who, "two-weapons", -2)
    if intent.action is Action.GRAPPLE:
        total += log.note(who, "grapple", -2)
    return total


def foes_in_front(attacker: Fighter, intent: Intent) -> Group:
    """Whom a sweep takes. Ruling: every engaged foe, unless the GM at the table names those in front."""
    return intent.named() & attacker.engaged if intent.others else attacker.engaged


def range_penalty(attack: Attack, gap: i64) -> i64:
    """A point for each metre thrown past 20, or each 5 m shot past 100. Ruling: a part counts whole."""
    thrown = attack.traits & THROWN != 0
    excess = gap - (THROWING_RANGE if thrown else SHOOTING_RANGE)
    step: i64 = METRE if thrown else 5 * METRE
    return max(0, (excess + step - 1) // step)


def evasion(log: Log, defender: Fighter, attacker: Fighter, attack: Attack) -> i64:
    total = defender.numbers.evasion + evasion_modifier(log, defender, attacker)
    if attack.traits & IGNORES_SHIELDS and not defender.stance & BASHING:
        total += log.note(defender.index, "shield-ignored", -defender.numbers.shield)
    return total


def evasion_modifier(log: Log, defender: Fighter, attacker: Fighter) -> i64:
    """What stance, conditions and traits add against any attack."""
    total = defender.folded.evasion
    if defender.stance:
        total += stance_evasion(log, defender)
    if log.listening:
        for effect in defender.folded.in_force:
            log.note(defender.index, effect.label, effect.evasion)
    if attacker.conditions & HIDDEN and not defender.conditions & SURPRISED:
        total += log.note(defender.index, "unaware", -4)
    elif attacker.conditions & INVISIBLE:
        total += _against_unseen(log, defender, "invisible-foe")
    return total


def stance_evasion(log: Log, defender: Fighter) -> i64:
    who = defender.index
    stance = defender.stance
    total: i64 = 0
    if stance & DEFENDING:
        total += log.note(who, "defend", DEFENDING_BY)
    if stance & RESISTING:
        total += log.note(who, "resist", EXPOSED_BY)
    if stance & SWINGING_HARD:
        total += log.note(who, "power", EXPOSED_BY)
    if stance & BASHING:
        total += log.note(who, "shield-bash", -defender.numbers.shield)
    # Ruling: charging, running and withdrawing share one -4.
    if stance & CHARGING:
        total += log.note(who, "charge", EXPOSED_BY)
    elif stance & RUNNING:
        total += log.note(who, "full-move", EXPOSED_BY)
    return total
