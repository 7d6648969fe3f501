# gunbai: compiled
"""The operations that powers, their steps and triggers are made of.

Each applies itself, says what it is worth to a tactic, and gives its measure to the odds.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.log import Log
from gunbai.core.odds import Measure
from gunbai.wizards_garden.rules.effects import (
    begin_effect,
    counted_from,
    heal,
    is_spared,
    release,
    restored_by,
    would_be_wasted,
    wound,
)
from gunbai.wizards_garden.rules.resistance import damage_of, takes_hold
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.events import EffectBegan, Spared
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, Setup
from gunbai.wizards_garden.state.terms import Effect

RESISTED: Final[i64] = -1


@mypyc_attr(acyclic=True)
class Judge:
    """A tactic's values: what each change is worth to the side of `me`, below 0 if it is for the worse."""

    def wounding(self, battle: Battle, me: Fighter, target: Fighter, points: i64) -> float:
        raise NotImplementedError

    def restoring(self, battle: Battle, me: Fighter, target: Fighter, points: i64) -> float:
        raise NotImplementedError

    def bearing(self, battle: Battle, me: Fighter, target: Fighter, power: Power) -> float:
        raise NotImplementedError

    def freeing(self, battle: Battle, me: Fighter, target: Fighter, condition: str) -> float:
        raise NotImplementedError


@mypyc_attr(acyclic=True)
class Operation:
    """By itself it does nothing, and the GM says what comes of it."""

    def effect_check(self, setup: Setup, log: Log, power: Power, target: Fighter) -> i64:
        """The points with which it takes effect after a hit, or RESISTED."""
        return power.impact if takes_hold(setup, log, power, target) else RESISTED

    def apply(self, battle: Battle, user: Fighter, power: Power, target: Fighter, points: i64) -> None:
        pass

    def dealt(self, points: i64) -> i64:
        """The damage that `points` of it come to."""
        return 0

    def worth(
        self, judge: Judge, battle: Battle, me: Fighter, power: Power, target: Fighter, points: i64
    ) -> float:
        return 0.0

    def measure(self) -> Measure:
        return Measure.DAMAGE


@final
@mypyc_attr(acyclic=True)
class Damage(Operation):
    def effect_check(self, setup: Setup, log: Log, power: Power, target: Fighter) -> i64:
        return damage_of(setup, log, power, target)

    def apply(self, battle: Battle, user: Fighter, power: Power, target: Fighter, points: i64) -> None:
        wound(battle, user, target, points)

    def dealt(self, points: i64) -> i64:
        return points

    def worth(
        self, judge: Judge, battle: Battle, me: Fighter, power: Power, target: Fighter, points: i64
    ) -> float:
        return judge.wounding(battle, me, target, points)


@final
@mypyc_attr(acyclic=True)
class Heal(Operation):
    def apply(self, battle: Battle, user: Fighter, power: Power, target: Fighter, points: i64) -> None:
        heal(battle, target, points)

    def worth(
        self, judge: Judge, battle: Battle, me: Fighter, power: Power, target: Fighter, points: i64
    ) -> float:
        return judge.restoring(battle, me, target, restored_by(points, target))

    def measure(self) -> Measure:
        return Measure.HEALING


@final
@mypyc_attr(acyclic=True)
class Lay(Operation):
    """The target bears the record for its duration."""

    def apply(self, battle: Battle, user: Fighter, power: Power, target: Fighter, points: i64) -> None:
        if is_spared(user, power, target):
            if battle.log.listening:
                battle.log.emit(Spared(target.index))
            return
        begin_effect(battle, target, power, counted_from(battle, target, power))
        if battle.log.listening:
            battle.log.emit(EffectBegan(target.index, power))

    def worth(
        self, judge: Judge, battle: Battle, me: Fighter, power: Power, target: Fighter, points: i64
    ) -> float:
        return 0.0 if would_be_wasted(battle, me, power, target) else judge.bearing(battle, me, target, power)


@final
@mypyc_attr(acyclic=True)
class End(Operation):
    def apply(self, battle: Battle, user: Fighter, power: Power, target: Fighter, points: i64) -> None:
        release(battle, target, power.condition)

    def worth(
        self, judge: Judge, battle: Battle, me: Fighter, power: Power, target: Fighter, points: i64
    ) -> float:
        return judge.freeing(battle, me, target, power.condition) if target.suffers(power.condition) else 0.0


NOTHING: Final = Operation()
DAMAGE: Final = Damage()
HEAL: Final = Heal()
LAY: Final = Lay()
END: Final = End()


def operation_of(power: Power) -> Operation:
    effect = power.effect
    if effect is Effect.DAMAGE:
        return DAMAGE
    if effect is Effect.HEALING:
        return HEAL
    if effect is Effect.RELEASE:
        return END
    return NOTHING if effect is Effect.OTHER else LAY
