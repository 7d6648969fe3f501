# gunbai: compiled
"""The ordinary monster or wizard whom a side takes a foe for, until the fight shows otherwise."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.tactics import Style
from gunbai.wizards_garden.state.choices import Tactic
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, Profile, Sheet, Skill, Wizardry
from gunbai.wizards_garden.state.terms import (
    AVERAGE_ABILITY,
    MIDDLE,
    OUT_OF_ACTION,
    Delivery,
    Effect,
    Nature,
    Source,
    Wits,
)
from gunbai.wizards_garden.tactics.role import Role

ORDINARY_DURABILITY: Final[i64] = 7
MOST_BULK: Final[i64] = 2  # that size adds to the guess at vigor, or takes from that at evasion
ORDINARY_MONSTER: Final = Sheet(
    "",
    ORDINARY_DURABILITY,
    Profile(),
    evasion=5,
    anti_magic=1,
    vigor=2,
    size=2,
    awareness=2,
    wits=Wits.ANIMAL,
    lines=((Power("", Source.ATTACK_LINE, Effect.DAMAGE, 3, nature=Nature.PHYSICAL, total=5),),),
)


def _ordinary_wizard() -> Sheet:
    score, skill = AVERAGE_ABILITY, Skill("", 3, AVERAGE_ABILITY)
    wizardry = Wizardry("", score, score, score, skill, skill, skill, skill, skill, skill, skill, skill)
    bolt = Power(
        "",
        Source.SPELL,
        Effect.DAMAGE,
        4,
        slot=0,
        spell_class=2,
        reach=MIDDLE,
        delivery=Delivery.SURE_HIT,
        nature=Nature.HEAT,
    )
    return replace(ORDINARY_MONSTER, wizardry=wizardry, wits=Wits.CUNNING, powers=(bolt,), spells=(bolt,))


ORDINARY_WIZARD: Final = _ordinary_wizard()
_WIZARDS_ROLE: Final = Role(ORDINARY_WIZARD)
_MONSTERS_ROLES: Final[dict[int, Role]] = {}  # by size


def usual_durability(build: i64) -> i64:
    return max(OUT_OF_ACTION + 1, ORDINARY_DURABILITY + build)


def guessed_role(stranger: Sheet) -> Role:
    if stranger.wizardry is not None:
        return _WIZARDS_ROLE
    size = stranger.size
    if size not in _MONSTERS_ROLES:
        _MONSTERS_ROLES[size] = Role(_monster_of(size))
    return _MONSTERS_ROLES[size]


def _monster_of(size: i64) -> Sheet:
    """Ruling: size is plain to see. The larger are taken for the hardier, and the easier to hit."""
    usual, bulk = ORDINARY_MONSTER, max(-MOST_BULK, min(size // 2, MOST_BULK))
    return replace(
        usual,
        size=size,
        durability=usual_durability(size),
        vigor=usual.vigor + bulk,
        evasion=usual.evasion - bulk,
    )


def stand_in(role: Role) -> Fighter:
    return Fighter(0, Side.ENEMIES, "", "", role.sheet, Tactic(Style.BASIC))
