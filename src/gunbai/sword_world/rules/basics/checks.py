# gunbai: compiled
"""Success rolls (成功ロール): against a number, against an opponent, and in a contest of bodies."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.log import Log
from gunbai.sword_world.rules.basics.derived_numbers import bonus, skilled
from gunbai.sword_world.rules.basics.rating import BOXCARS, FUMBLE
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Checked, Rolled, Score
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import AVERAGE_ROLL, RESISTING

RESISTING_BY: Final = 4
UNROLLED: Final[i64] = 0  # a monster stands on its fixed value

# Modifiers are noted in the log under the fighter whose total they change, or under one of these.
KEY_NOTES: Final = -2
CRITICAL_NOTES: Final = -3
DAMAGE_NOTES: Final = -4
CASTING_NOTES: Final[i64] = -5

CASTING: Final = "casting"


def throw(battle: Battle, fighter: Fighter, purpose: str) -> i64:
    roll = battle.two_dice(fighter.index, purpose)
    if battle.log.listening:
        battle.remember_throw(fighter.index, purpose)
    return roll


def plain_roll(battle: Battle, fighter: Fighter, purpose: str) -> i64:
    """2D that is set against nothing, as for a table."""
    roll = battle.two_dice(fighter.index, purpose)
    if battle.log.listening:
        battle.log.emit(Rolled(fighter.index, purpose, battle.dice.last_pair()))
    return roll


def total_of(base: i64, roll: i64) -> i64:
    """達成値."""
    return base + (AVERAGE_ROLL if roll == UNROLLED else roll)


def score(battle: Battle, fighter: Fighter, base: i64, roll: i64, purpose: str) -> Score:
    modifiers = battle.log.take_notes(CASTING_NOTES if purpose == CASTING else fighter.index)
    total: int = total_of(base, roll)
    unmodified = total - int(roll) - sum(modifier.amount for modifier in modifiers)
    dice = () if roll == UNROLLED else battle.throw_of(fighter.index, purpose)
    return Score(fighter.index, dice, unmodified, modifiers, total)


def reaches(
    battle: Battle, fighter: Fighter, base: i64, roll: i64, target: i64, purpose: str, margin: i64 = 0
) -> bool:
    """Whether a total reaches `target`. A character's double sixes always do, and double ones never."""
    automatic = fighter.is_character and (roll in (BOXCARS, FUMBLE))
    success = roll == BOXCARS if automatic else total_of(base, roll) >= target + margin
    if battle.log.listening:
        own = score(battle, fighter, base, roll, purpose)
        battle.log.emit(Checked(purpose, own, None, target, success, automatic))
    return success


def success_roll(battle: Battle, fighter: Fighter, base: i64, target: i64, purpose: str) -> bool:
    return reaches(battle, fighter, base, throw(battle, fighter, purpose), target, purpose)


def withstands(battle: Battle, fighter: Fighter, base: i64, target: i64, purpose: str) -> bool:
    """A resistance against a fixed number. A monster does not roll, and its value must exceed it."""
    if fighter.is_character:
        return success_roll(battle, fighter, base, target, purpose)
    return reaches(battle, fighter, base, UNROLLED, target, purpose, 1)


def actor_roll(battle: Battle, actor: Fighter, opponent: Fighter, purpose: str) -> i64:
    """A monster rolls to hit or to cast only against another monster, or where monsters roll."""
    if actor.is_character or not opponent.is_character or battle.settings.monsters_roll:
        return throw(battle, actor, purpose)
    return UNROLLED


def overcomes(
    battle: Battle,
    actor: Fighter,
    base: i64,
    roll: i64,
    purpose: str,
    opponent: Fighter,
    defence: i64,
    defence_purpose: str,
    contested: bool = False,
) -> bool:
    """Whether an attack or a spell gets through, in any pairing of characters and monsters.

    A tie goes to a defending character and against a defending monster. Only characters' double ones and
    sixes are automatic. In a `contested` check monsters roll too, and every tie goes to the defender.
    """
    fumbled = actor.is_character and roll == FUMBLE
    defence_roll: i64 = UNROLLED
    if not fumbled and (opponent.is_character or contested or battle.settings.monsters_roll):
        defence_roll = throw(battle, opponent, defence_purpose)
    automatic = True
    if fumbled or (opponent.is_character and defence_roll == BOXCARS):
        success = False
    elif (actor.is_character and roll == BOXCARS) or (opponent.is_character and defence_roll == FUMBLE):
        success = True
    else:
        automatic = False
        margin = total_of(base, roll) - total_of(defence, defence_roll)
        success = margin > 0 if opponent.is_character or contested else margin >= 0
    if battle.log.listening:
        own = score(battle, actor, base, roll, purpose)
        other = score(battle, opponent, defence, defence_roll, defence_purpose)
        battle.log.emit(Checked(purpose, own, None if fumbled else other, 0, success, automatic))
    return success


def wins_contest(
    battle: Battle, actor: Fighter, base: i64, opponent: Fighter, defence: i64, purpose: str
) -> bool:
    """Both roll, and the actor needs the higher total."""
    roll = throw(battle, actor, purpose)
    return overcomes(battle, actor, base, roll, purpose, opponent, defence, purpose, True)


def might(fighter: Fighter) -> i64:
    """Adventurer level + strength bonus. Ruling: a monster uses its 攻撃点 less 7."""
    if fighter.is_character:
        return fighter.sheet.level + fighter.numbers.strength_bonus
    lines = fighter.sheet.lines
    return (lines[0][0].accuracy if lines else 0) + fighter.numbers.strength_bonus


def trained_might(fighter: Fighter) -> i64:
    """Fighter or thief level + strength bonus, and nothing for the unskilled."""
    if not fighter.is_character:
        return might(fighter)
    return skilled(fighter.numbers.skill_level, fighter.numbers.strength_bonus)


def nimbleness(fighter: Fighter) -> i64:
    """Adventurer level + agility bonus. Ruling: a monster uses its 回避点 less 7."""
    if fighter.is_character:
        return fighter.sheet.level + fighter.numbers.agility_bonus
    return fighter.numbers.evasion


def deftness(fighter: Fighter) -> i64:
    """Adventurer level + dexterity bonus, or 回避点 less 7."""
    if fighter.is_character:
        return fighter.sheet.level + fighter.numbers.dexterity_bonus
    return fighter.numbers.evasion


def footing(fighter: Fighter) -> i64:
    """Against a ram: level + the higher of the strength and life bonuses, or 生命抵抗値 less 7."""
    if fighter.is_character:
        return fighter.sheet.level + max(fighter.numbers.strength_bonus, bonus(fighter.sheet.life))
    return fighter.sheet.life_resistance


def alertness(fighter: Fighter) -> i64:
    """Ranger + intelligence bonus, or the monster level."""
    sheet = fighter.sheet
    return skilled(sheet.ranger, bonus(sheet.intelligence)) if fighter.is_character else sheet.level


def resistance(log: Log, fighter: Fighter, source: Fighter, by_life: bool) -> i64:
    """生命抵抗力 or 精神抵抗力. 抵抗専念 gives +4, but only against those whom it expects."""
    who = fighter.index
    total = fighter.sheet.life_resistance if by_life else fighter.sheet.mind_resistance
    if fighter.stance & RESISTING and fighter.expected & source.bit:
        total += log.note(who, "resist", RESISTING_BY)
    for effect in fighter.folded.in_force:
        total += log.note(who, effect.label, effect.life_resistance if by_life else effect.mind_resistance)
    return total
