# gunbai: compiled
"""What a tactic expects of an attack, from what its side knows."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.tactics import Style
from gunbai.wizards_garden.battle import APPRAISALS_KEPT, Battle
from gunbai.wizards_garden.checks import CERTAIN, chance_of_level, chance_of_total
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.hit import (
    QUIET,
    attack_skill,
    blessing_bonus,
    blind_bonus,
    defence_needed,
    defence_skill,
    fixed_defence,
)
from gunbai.wizards_garden.resistance import damage_of, takes_hold
from gunbai.wizards_garden.sheets import Power, Profile, Sheet, Skill, Wizardry
from gunbai.wizards_garden.tactics.appraisal import Appraisal
from gunbai.wizards_garden.tactics.plan import tactic_for
from gunbai.wizards_garden.terms import AVERAGE_ABILITY, OUT_OF_ACTION, Effect, Nature, Source

POINT: Final = CERTAIN  # worth is counted in millionths of a point of durability
USUAL_ROLL: Final = 2  # the success level that a check is expected to add


def _ordinary(index: i64, wizardry: Wizardry | None) -> Fighter:
    blow = Power("", Source.ATTACK_LINE, Effect.DAMAGE, 3, nature=Nature.PHYSICAL, total=5)
    sheet = Sheet(
        "", 7, Profile(), wizardry, evasion=5, anti_magic=1, vigor=2, size=2, awareness=2, lines=((blow,),)
    )
    return Fighter(index, Side.ENEMIES, "", "", sheet, tactic_for(sheet, Style.BASIC))


def _ordinary_wizardry() -> Wizardry:
    skill = Skill("", 2, AVERAGE_ABILITY)
    score = AVERAGE_ABILITY
    return Wizardry("", score, score, score, skill, skill, skill, skill, skill, skill, skill, skill)


ORDINARY_MONSTER: Final = _ordinary(0, None)
ORDINARY_WIZARD: Final = _ordinary(1, _ordinary_wizardry())


def as_seen(battle: Battle, viewer: Fighter, other: Fighter) -> Fighter:
    """`other` itself if its numbers are known, or else an ordinary one of its sort."""
    if battle.knows(viewer, other):
        return other
    return ORDINARY_MONSTER if other.sheet.wizardry is None else ORDINARY_WIZARD


def life_to_take(battle: Battle, viewer: Fighter, foe: Fighter) -> i64:
    """The damage that seems needed to fell a standing foe. Its wounds can always be seen."""
    return life_left(foe, as_seen(battle, viewer, foe))


def life_left(foe: Fighter, seen: Fighter) -> i64:
    left = seen.max_life - (foe.max_life - foe.life) - OUT_OF_ACTION
    if left < 1:
        return 1
    return left


def hit_chance(battle: Battle, attacker: Fighter, power: Power, seen: Fighter, edge: i64 = 0) -> i64:
    """Exact where one side rolls, and rough where both do. `edge` is half points in the attacker's favour."""
    if attacker.effects:
        edge += blessing_bonus(battle.setup, QUIET, attacker, power)
    edge -= blind_bonus(QUIET, attacker, seen)
    skill = attack_skill(attacker, power)
    wizardry = seen.sheet.wizardry
    if skill is not None:
        if wizardry is None:
            defence = fixed_defence(QUIET, seen, power)
        else:
            defence = 2 * (wizardry.shield.level + USUAL_ROLL)
        return chance_of_total(skill, max(defence, 0) + 2 * power.spell_class - edge)
    total = 2 * power.total + edge
    if wizardry is not None:
        guard = defence_skill(seen, wizardry, power, total)
        return CERTAIN - chance_of_total(guard, defence_needed(power, total))
    short = fixed_defence(QUIET, seen, power) - total
    if power.source is Source.ITEM:
        return CERTAIN if short <= 0 else 0
    return chance_of_level(AVERAGE_ABILITY, ((short + 1) >> 1) + USUAL_ROLL)


def expected_damage(battle: Battle, attacker: Fighter, power: Power, seen: Fighter, most: i64) -> i64:
    """In millionths, counting no more than `most` points of a hit."""
    appraisal = appraise(battle, attacker, power, seen)
    return appraisal.chance * min(appraisal.damage, most)


def appraise(battle: Battle, attacker: Fighter, power: Power, seen: Fighter) -> Appraisal:
    kept = battle.appraisals()
    place = (attacker.index * 67 + power.slot * 13 + seen.index) & (APPRAISALS_KEPT - 1)
    appraisal = kept[place]
    if appraisal is None or not appraisal.applies_to(attacker, power, seen):
        setup = battle.setup
        damage: i64 = 0
        if power.effect is Effect.DAMAGE:
            damage = damage_of(setup, QUIET, power, seen)
        holds = power.effect is not Effect.DAMAGE and takes_hold(setup, QUIET, power, seen)
        chance = hit_chance(battle, attacker, power, seen)
        appraisal = kept[place] = Appraisal(attacker, power, seen, chance, damage, holds)
    return appraisal
