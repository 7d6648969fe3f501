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
from gunbai.wizards_garden.state.sheets import Power, Profile, Sheet, Skill, Wizardry
from gunbai.wizards_garden.state.terms import (
    AVERAGE_ABILITY,
    MIDDLE,
    OUT_OF_ACTION,
    Delivery,
    Effect,
    Nature,
    Source,
)
from gunbai.wizards_garden.tactics.appraisal import Appraisal
from gunbai.wizards_garden.tactics.estimates import hit_share
from gunbai.wizards_garden.tactics.pairing import Pairing
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.weights import Weights

PLACES: Final = 2048  # for appraisals; a power of two
PAIRINGS_KEPT: Final = 8192
LONGEST_CHAIN: Final = 12  # of appraisals in one place
LARGEST_CROWD: Final = 15  # more foes than this make no further difference to a pairing


def _ordinary(index: i64, wizardry: Wizardry | None) -> Fighter:
    blow = Power("", Source.ATTACK_LINE, Effect.DAMAGE, 3, nature=Nature.PHYSICAL, total=5)
    bolt = Power(
        "", Source.SPELL, Effect.DAMAGE, 4, slot=0, spell_class=2, reach=MIDDLE, delivery=Delivery.SURE_HIT
    )
    spells = () if wizardry is None else (bolt,)
    sheet = Sheet(
        "",
        7,
        Profile(),
        wizardry,
        evasion=5,
        anti_magic=1,
        vigor=2,
        size=2,
        awareness=2,
        powers=spells,
        spells=spells,
        lines=((blow,),),
    )
    return Fighter(index, Side.ENEMIES, "", "", sheet, Tactic(Style.BASIC))


def _ordinary_wizardry() -> Wizardry:
    skill = Skill("", 3, AVERAGE_ABILITY)
    score = AVERAGE_ABILITY
    return Wizardry("", score, score, score, skill, skill, skill, skill, skill, skill, skill, skill)


ORDINARY_MONSTER: Final = _ordinary(0, None)
ORDINARY_WIZARD: Final = _ordinary(1, _ordinary_wizardry())
MONSTERS_ROLE: Final = Role(ORDINARY_MONSTER)
WIZARDS_ROLE: Final = Role(ORDINARY_WIZARD)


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


def _mark_of(bearer: Fighter) -> i64:
    """A number that mostly differs with what it bears."""
    mark: i64 = 0
    for power in bearer.in_force:
        mark += 3 + power.slot * 7 + power.impact
    return mark


def _number(seen: Fighter) -> i64:
    """Its index, or for a stand-in one that nobody has."""
    if seen.sheet is ORDINARY_MONSTER.sheet or seen.sheet is ORDINARY_WIZARD.sheet:
        return PLACES - 1 - seen.index
    return seen.index


@final
@mypyc_attr(acyclic=True)
class SideKnowledge:
    """A side's weights and caches. Each entry knows if it still applies. Give it foes `as_seen`."""

    def __init__(self, weights: Weights, roles: list[Role]) -> None:
        self.weights: Final = weights
        self.roles: Final = roles  # by index
        self._appraisals: Final[list[Appraisal | None]] = [None] * PLACES
        self._pairings: Final[dict[int, Pairing]] = {}

    def role(self, seen: Fighter) -> Role:
        if seen.index < len(self.roles):
            role = self.roles[seen.index]
            if role.sheet is seen.sheet:
                return role
        if seen.sheet is MONSTERS_ROLE.sheet:
            return MONSTERS_ROLE
        return WIZARDS_ROLE if seen.sheet is WIZARDS_ROLE.sheet else self._new_role(seen)

    def _new_role(self, seen: Fighter) -> Role:
        """Those who share a sheet share a role."""
        alike = [
            role for role in self.roles[max(0, seen.index - 1) : seen.index + 2] if role.sheet is seen.sheet
        ]
        role = alike[0] if alike else Role(seen)
        while len(self.roles) <= seen.index:
            self.roles.append(role)
        self.roles[seen.index] = role
        return role

    def menace(self, seen: Fighter) -> i64:
        """The impacts of its usual attacks together."""
        return self.role(seen).menace

    def pairing(self, battle: Battle, attacker: Role, target: Role, foes: i64) -> Pairing:
        foes = min(foes, LARGEST_CROWD) if attacker.takes_several else 1
        key = int((_number(attacker.bare) * PLACES + _number(target.bare)) * (LARGEST_CROWD + 1) + foes)
        pairing = self._pairings.get(key)
        if pairing is None or pairing.attacker is not attacker or pairing.target is not target:
            if len(self._pairings) >= PAIRINGS_KEPT:
                self._pairings.clear()
            pairing = self._pairings[key] = Pairing(self.weights, battle, attacker, target, foes)
        return pairing

    def appraise(
        self, battle: Battle, attacker: Fighter, power: Power, seen: Fighter, supposed: Power | None = None
    ) -> Appraisal:
        """With `supposed` in force as well: on the attacker if it blesses, and else on the target."""
        place = attacker.index * 67 + power.slot * 13 + seen.index + seen.max_life * 419
        if battle.enchanted:
            place += _mark_of(attacker) * 101 + _mark_of(seen) * 211
        if supposed is not None:
            place += (supposed.slot + 2) * 151
        place &= PLACES - 1
        latest = appraisal = self._appraisals[place]
        while appraisal is not None:
            if appraisal.applies_to(attacker, power, seen, supposed):
                return appraisal
            appraisal = appraisal.earlier
        appraisal = _appraisal(battle, attacker, power, seen, supposed)
        if supposed is not None:
            appraisal.gain = appraisal.mean - self.appraise(battle, attacker, power, seen).mean
        self._appraisals[place] = appraisal
        if latest is not None and latest.depth < LONGEST_CHAIN:
            appraisal.earlier, appraisal.depth = latest, latest.depth + 1
        return appraisal


def _appraisal(
    battle: Battle, attacker: Fighter, power: Power, seen: Fighter, supposed: Power | None
) -> Appraisal:
    striker, target = attacker, seen
    if supposed is not None and supposed.effect is Effect.BLESSING:
        striker = attacker.supposing(supposed)
    elif supposed is not None:
        target = seen.supposing(supposed)
    points = operation_of(power).effect_check(battle.setup, QUIET, power, target)
    return Appraisal(attacker, power, seen, supposed, hit_share(battle, striker, power, target), points)
