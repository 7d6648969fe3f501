# gunbai: compiled
"""What a side knows of everyone in the fight, and what it has worked out from that."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.tactics import Style
from gunbai.wizards_garden.rules.operations import operation_of
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import Tactic
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, Profile, Sheet, Skill, Wizardry, is_harmful
from gunbai.wizards_garden.state.terms import AVERAGE_ABILITY, OUT_OF_ACTION, Effect, Nature, Source
from gunbai.wizards_garden.tactics.appraisal import Appraisal
from gunbai.wizards_garden.tactics.estimates import hit_chance
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.weights import Weights

APPRAISALS_KEPT: Final = 1024  # a power of two


def _ordinary(index: i64, wizardry: Wizardry | None) -> Fighter:
    blow = Power("", Source.ATTACK_LINE, Effect.DAMAGE, 3, nature=Nature.PHYSICAL, total=5)
    sheet = Sheet(
        "", 7, Profile(), wizardry, evasion=5, anti_magic=1, vigor=2, size=2, awareness=2, lines=((blow,),)
    )
    return Fighter(index, Side.ENEMIES, "", "", sheet, Tactic(Style.BASIC))


def _ordinary_wizardry() -> Wizardry:
    skill = Skill("", 2, AVERAGE_ABILITY)
    score = AVERAGE_ABILITY
    return Wizardry("", score, score, score, skill, skill, skill, skill, skill, skill, skill, skill)


ORDINARY_MONSTER: Final = _ordinary(0, None)
ORDINARY_WIZARD: Final = _ordinary(1, _ordinary_wizardry())
MONSTERS_ROLE: Final = Role(ORDINARY_MONSTER.sheet)
WIZARDS_ROLE: Final = Role(ORDINARY_WIZARD.sheet)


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


@final
@mypyc_attr(acyclic=True)
class SideKnowledge:
    """A side's weights and caches. Each entry knows if it still applies. Give it foes `as_seen`."""

    def __init__(self, weights: Weights, roles: list[Role]) -> None:
        self.weights: Final = weights
        self.roles: Final = roles  # by index
        self._appraisals: Final[list[Appraisal | None]] = [None] * APPRAISALS_KEPT

    def role(self, seen: Fighter) -> Role:
        if seen.index < len(self.roles):
            role = self.roles[seen.index]
            if role.sheet is seen.sheet:
                return role
        if seen.sheet is MONSTERS_ROLE.sheet:
            return MONSTERS_ROLE
        return WIZARDS_ROLE if seen.sheet is WIZARDS_ROLE.sheet else self._new_role(seen)

    def _new_role(self, seen: Fighter) -> Role:
        role = Role(seen.sheet)
        while len(self.roles) <= seen.index:
            self.roles.append(role)
        self.roles[seen.index] = role
        return role

    def menace(self, seen: Fighter) -> i64:
        """The impacts of its usual attacks together."""
        return self.role(seen).menace

    def appraise(
        self, battle: Battle, attacker: Fighter, power: Power, seen: Fighter, supposed: Power | None = None
    ) -> Appraisal:
        """With `supposed` in force as well: on the target if it harms, and else on the attacker."""
        place = attacker.index * 67 + power.slot * 13 + seen.index
        place += len(attacker.in_force) * 101 + len(seen.in_force) * 211
        if supposed is not None:
            place += (supposed.slot + 2) * 151
        place &= APPRAISALS_KEPT - 1
        appraisal = self._appraisals[place]
        if appraisal is None or not appraisal.applies_to(attacker, power, seen, supposed):
            striker, target = attacker, seen
            if supposed is not None and is_harmful(supposed):
                target = seen.supposing(supposed)
            elif supposed is not None:
                striker = attacker.supposing(supposed)
            points = operation_of(power).effect_check(battle.setup, QUIET, power, target)
            chance = hit_chance(battle, striker, power, target)
            appraisal = self._appraisals[place] = Appraisal(attacker, power, seen, supposed, chance, points)
        return appraisal
