# gunbai: compiled
"""What a side knows of everyone in the fight, and what it has worked out from that."""

from typing import Any, Final, final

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
    Guard,
    Nature,
    Source,
    Wits,
)
from gunbai.wizards_garden.tactics.estimates import hit_share
from gunbai.wizards_garden.tactics.looks import Appraisal, Look, Plight
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.weights import Weights

ORDINARY_DURABILITY: Final[i64] = 7
MOST_KEPT: Final = 1_000_000  # places for appraisals and pairings, after which a side starts afresh


def _ordinary(index: i64, wizardry: Wizardry | None) -> Fighter:
    blow = Power("", Source.ATTACK_LINE, Effect.DAMAGE, 3, nature=Nature.PHYSICAL, total=5)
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
    spells = () if wizardry is None else (bolt,)
    sheet = Sheet(
        "",
        ORDINARY_DURABILITY,
        Profile(),
        wizardry,
        evasion=5,
        anti_magic=1,
        vigor=2,
        size=2,
        awareness=2,
        wits=Wits.ANIMAL if wizardry is None else Wits.CUNNING,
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


def _life_left(foe: Fighter, durability: i64) -> i64:
    """The damage needed to fell a standing foe, if it had that much. Its wounds can always be seen."""
    left = durability - (foe.max_life - foe.life) - OUT_OF_ACTION
    if left < 1:
        return 1
    return left


@final
@mypyc_attr(acyclic=True)
class SideKnowledge:
    """A side's weights, and what it keeps from round to round and from fight to fight."""

    def __init__(self, weights: Weights, roles: list[Role]) -> None:
        self.weights: Final = weights
        self.roles: Final = roles  # by index
        self.is_full = False
        self._monster: Final = Look(0, MONSTERS_ROLE, ORDINARY_MONSTER)
        self._wizard: Final = Look(1, WIZARDS_ROLE, ORDINARY_WIZARD)
        self._bare_looks: Final[list[Look]] = []  # by index
        self._looks: i64 = 2
        self._places: i64 = 0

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

    def meet(self, fighters: list[Fighter]) -> None:
        """Before any look is asked for. Those of a side who share a sheet share their looks."""
        met: dict[tuple[int, bool], Look] = {}
        for one in fighters:
            key = (id(one.sheet), one.side is Side.PARTY)
            if key not in met:
                body = Fighter(one.index, one.side, "", "", one.sheet, one.tactic)
                met[key] = Look(self._looks, self.role(one), body)
                self._looks += 1
            self._bare_looks.append(met[key])

    def bare_look(self, fighter: Fighter) -> Look:
        return self._bare_looks[fighter.index]

    def look(self, fighter: Fighter) -> Look:
        """Its true one."""
        look = self._bare_looks[fighter.index]
        if fighter.guard is not Guard.BEST:
            look = self.variant(look, fighter.guard)
        for running in fighter.effects:
            look = self.variant(look, running.power)
        return look

    def guess(self, stranger: Fighter) -> Look:
        return self._monster if stranger.sheet.wizardry is None else self._wizard

    def life_to_take(self, battle: Battle, viewer: Fighter, foe: Fighter) -> float:
        return float(_life_left(foe, foe.max_life)) if battle.knows(viewer, foe) else self.guess_life(foe)

    def guess_life(self, stranger: Fighter) -> float:
        """The damage that seems needed to fell it."""
        doubt = self.weights.doubt
        if self._bare_looks[stranger.index].role.bears_arms:
            doubt += self.weights.brawn
        return float(_life_left(stranger, ORDINARY_DURABILITY)) + doubt

    def is_guess(self, look: Look) -> bool:
        return look is self._monster or look is self._wizard

    def seen_look(self, battle: Battle, viewer: Fighter, other: Fighter) -> Look:
        return self.look(other) if battle.knows(viewer, other) else self.guess(other)

    def variant(self, look: Look, change: object) -> Look:
        variant = look.first_variant
        while variant is not None:
            if variant.change is change:
                return variant
            variant = variant.next_variant
        self._looks += 1
        return look.add_variant(self._looks - 1, change)

    def make_room(self, kept: list[Any], place: i64) -> None:
        lacking = place + 1 - len(kept)
        if lacking > 0:
            kept.extend([None] * int(lacking))
            self._places += lacking
            self.is_full = self._places > MOST_KEPT

    def appraise(self, battle: Battle, attacker: Look, power: Power, target: Look) -> Appraisal:
        usable = attacker.role.usable
        slot = power.slot
        if slot < 0 or slot >= len(usable) or usable[slot] is not power:
            slot = _place_among(usable, power)
            if slot < 0:  # as an improvised spell is
                return _appraisal(battle, attacker, power, target)
        place, kept = target.number * len(usable) + slot, attacker.appraisals
        appraisal = kept[place] if place < len(kept) else None
        if appraisal is None:
            self.make_room(kept, place)
            appraisal = kept[place] = _appraisal(battle, attacker, power, target)
        return appraisal


def _place_among(powers: tuple[Power, ...], power: Power) -> i64:
    place = i64(len(powers)) - 1
    while place >= 0 and powers[place] is not power:
        place -= 1
    return place


def _appraisal(battle: Battle, attacker: Look, power: Power, target: Look) -> Appraisal:
    striker, body = attacker.body, target.body
    if target.change is Plight.UNSEEN:
        striker = attacker.double()
        striker.fooled_by = body.bit
    points = operation_of(power).effect_check(battle.setup, QUIET, power, body)
    return Appraisal(hit_share(battle, striker, power, body), points)
