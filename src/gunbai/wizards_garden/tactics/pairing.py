# gunbai: compiled
"""What one sheet can do to another in a round, with no effect running on either."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.wizards_garden.rules.operations import RESISTED, operation_of
from gunbai.wizards_garden.rules.reach import eludes
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.sheets import Power, is_harmful, is_only_a_name
from gunbai.wizards_garden.state.terms import (
    LONG,
    MIDDLE,
    MOVING,
    NEAR,
    OUT_OF_ACTION,
    WHOLE_FIGHT,
    Effect,
    Source,
)
from gunbai.wizards_garden.tactics.estimates import hit_share
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.weights import Weights

LONGEST_HOLD: Final = 3  # rounds that count


@final
@mypyc_attr(acyclic=True)
class ByBand:
    """A figure for each band, or for each reach."""

    def __init__(self) -> None:
        self.near = 0.0
        self.middle = 0.0
        self.long = 0.0

    def at(self, band: i64) -> float:
        if band == NEAR:
            return self.near
        return self.middle if band == MIDDLE else self.long

    def add_at(self, band: i64, amount: float) -> None:
        if band == NEAR:
            self.near += amount
        elif band == MIDDLE:
            self.middle += amount
        else:
            self.long += amount

    def add(self, other: "ByBand", times: float) -> None:
        self.near += other.near * times
        self.middle += other.middle * times
        self.long += other.long * times


@final
@mypyc_attr(acyclic=True)
class Pairing:
    """It counts the best that the attacker has for each step, items apart, if it faces so many `foes`."""

    def __init__(self, weights: Weights, battle: Battle, attacker: Role, target: Role, foes: i64) -> None:
        self._crowd: Final = 1 + weights.crowd * float(foes - 1)
        self.attacker: Final = attacker
        self.target: Final = target
        self.output: Final = ByBand()  # its harm and its help to its own side, by where it stands
        # Its harm from its post, by reach:
        self.focused: Final = ByBand()  # what goes at one foe of its choosing,
        self.stray: Final = ByBand()  # and, weighted, what takes any other who is there as well
        self.damage = 0.0
        self._add_step(weights, battle, attacker.sheet.spells, ())
        self._add_step(weights, battle, attacker.sheet.arms, attacker.sheet.lines)

    def _add_step(
        self,
        weights: Weights,
        battle: Battle,
        powers: tuple[Power, ...],
        lines: tuple[tuple[Power, ...], ...],
    ) -> None:
        post = self.attacker.post
        best, best_help = [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]
        for number, line in enumerate(lines):
            for attack in line:
                harm = self._harm(weights, battle, attack)
                for band in range(attack.reach + 1):
                    best[band] += harm
                if attack.reach >= post:
                    self._add_attack(weights, attack, harm, number > 0)
        usual: Power | None = None
        usual_harm = 0.0
        to_beat = best[post]
        for power in powers:
            harm = self._harm(weights, battle, power)
            targets = self._crowd if power.several else 1.0
            value = harm * targets
            # Help by touch serves from any band, since a move goes anywhere.
            farthest = power.reach if is_harmful(power) or power.reach == MIDDLE else LONG
            for band in range(farthest + 1):
                best[band] = max(best[band], value)
                best_help[band] = max(best_help[band], _help(weights, power))
            if harm > 0 and value > to_beat and power.reach >= post:
                usual, usual_harm, to_beat = power, harm, value
        if usual is not None:
            self._add_attack(weights, usual, usual_harm, usual.several)
        for band in range(len(best)):
            # Help is wanted in only some rounds.
            self.output.add_at(band, (best[band] + max(best[band], best_help[band])) / 2)

    def _add_attack(self, weights: Weights, attack: Power, harm: float, strays: bool) -> None:
        if self.attacker.bare.forbidden & MOVING:  # it needs no screen, and takes only those who come to it
            self.stray.add_at(attack.reach, harm * weights.ambushes)
        elif strays:
            self.stray.add_at(attack.reach, harm * weights.stray_blows)
        else:
            self.focused.add_at(attack.reach, harm)
        if attack.effect is Effect.DAMAGE:
            self.damage += harm * self._crowd if attack.several else harm

    def _harm(self, weights: Weights, battle: Battle, power: Power) -> float:
        attacker, target = self.attacker.bare, self.target.bare
        if not is_harmful(power) or power.source is Source.ITEM or is_only_a_name(power):
            return 0.0
        if not attacker.may(power) or eludes(target, attacker, power):
            return 0.0
        points = operation_of(power).effect_check(battle.setup, QUIET, power, target)
        if points == RESISTED:
            return 0.0
        life = target.max_life - OUT_OF_ACTION
        harm = weights.helper
        if power.effect is Effect.DAMAGE:
            harm = float(min(points, life))
        elif power.disables and power.duration == WHOLE_FIGHT:
            harm = weights.holder * float(life)
        elif power.disables:
            harm = weights.holder * float(min(power.duration, LONGEST_HOLD) * self.target.menace) / 2
        if len(power.steps) != 0:
            harm += weights.helper
        if power.charges != 0:
            harm *= weights.scarce
        return harm * hit_share(battle, attacker, power, target)


def _help(weights: Weights, power: Power) -> float:
    if power.charges != 0:
        return 0.0
    allies = 2.0 if power.several else 1.0
    if power.effect is Effect.HEALING:
        return allies * weights.healer * float(power.impact)
    return allies * weights.helper if power.effect is Effect.WARD or power.effect is Effect.BLESSING else 0.0
