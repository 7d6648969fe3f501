# gunbai: compiled
"""What a side knows of everyone in the fight, and what it has worked out from that."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.wizards_garden.rules.operations import operation_of
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import (
    OUT_OF_ACTION,
    Guard,
)
from gunbai.wizards_garden.tactics.estimates import hit_share
from gunbai.wizards_garden.tactics.looks import Appraisal, Look, Plight
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.strangers import guessed_role, stand_in
from gunbai.wizards_garden.tactics.weights import Weights

MOST_KEPT: Final = 1_000_000  # places for appraisals and pairings, after which a side starts afresh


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
        self._bare_looks: Final[list[Look]] = []  # by index,
        self._guesses: Final[list[Look]] = []  # as are those that each is taken to have as a stranger
        self._looks: i64 = 0
        self._places: i64 = 0

    def role(self, seen: Fighter) -> Role:
        if seen.index < len(self.roles):
            role = self.roles[seen.index]
            if role.sheet is seen.sheet:
                return role
        return self._new_role(seen)

    def _new_role(self, seen: Fighter) -> Role:
        """Those who share a sheet share a role."""
        alike = [
            role for role in self.roles[max(0, seen.index - 1) : seen.index + 2] if role.sheet is seen.sheet
        ]
        role = alike[0] if alike else Role(seen.sheet)
        while len(self.roles) <= seen.index:
            self.roles.append(role)
        self.roles[seen.index] = role
        return role

    def menace(self, battle: Battle, viewer: Fighter, other: Fighter) -> i64:
        return (self.role(other) if battle.knows(viewer, other) else guessed_role(other.sheet)).menace

    def meet(self, fighters: list[Fighter]) -> None:
        """Before any look is asked for. Those of a side who share a sheet share their looks."""
        met: dict[tuple[int, bool], Look] = {}
        guesses: dict[Role, Look] = {}
        for one in fighters:
            key = (id(one.sheet), one.side is Side.PARTY)
            if key not in met:
                body = Fighter(one.index, one.side, "", "", one.sheet, one.tactic)
                met[key] = Look(self._next_number(), self.role(one), body)
            self._bare_looks.append(met[key])
            role = guessed_role(one.sheet)
            if role not in guesses:
                guesses[role] = Look(self._next_number(), role, stand_in(role), is_guess=True)
            self._guesses.append(guesses[role])

    def _next_number(self) -> i64:
        self._looks += 1
        return self._looks - 1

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
        return self._guesses[stranger.index]

    def life_to_take(self, battle: Battle, viewer: Fighter, foe: Fighter) -> float:
        return float(_life_left(foe, foe.max_life)) if battle.knows(viewer, foe) else self.guess_life(foe)

    def guess_life(self, stranger: Fighter) -> float:
        """The damage that seems needed to fell it."""
        doubt = self.weights.doubt
        if self._bare_looks[stranger.index].role.bears_arms:
            doubt += self.weights.brawn
        return float(_life_left(stranger, self.guess(stranger).body.max_life)) + doubt

    def seen_look(self, battle: Battle, viewer: Fighter, other: Fighter) -> Look:
        return self.look(other) if battle.knows(viewer, other) else self.guess(other)

    def variant(self, look: Look, change: object) -> Look:
        variant = look.first_variant
        while variant is not None:
            if variant.change is change:
                return variant
            variant = variant.next_variant
        return look.add_variant(self._next_number(), change)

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
