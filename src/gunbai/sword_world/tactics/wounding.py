# gunbai: compiled
"""How hard one blow wounds if it hits, over every fall of the strike roll and the armour roll."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.log import UNHEARD
from gunbai.sword_world.rules.basics.averages import WAYS_TO_ROLL, StrikeTotals, strike_totals
from gunbai.sword_world.rules.basics.damage import (
    CHARGE_KEY,
    added_damage,
    critical_value,
    elements_of,
    left_by_armor,
    past_level,
    shrugs_off,
    strike_key,
)
from gunbai.sword_world.rules.basics.derived_numbers import KEY_PER_POINT
from gunbai.sword_world.rules.basics.rating import BOXCARS, FUMBLE
from gunbai.sword_world.rules.combat.called_shots import TARGET_NUMBER, grip
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import AVERAGE_ROLL, HARMLESS, Action
from gunbai.sword_world.tactics.estimates import as_float, odds_on

OVERWHELMING: Final[i64] = 10_000  # a force of which no armour takes all


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Wounding:
    def __init__(self, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent) -> None:
        self._target: Final = target
        self._elements: Final = elements_of(attacker, attack, target)
        self._is_lost: Final = attack.traits & HARMLESS != 0 or shrugs_off(attacker, attack, target)
        self._added = added_damage(UNHEARD, attacker, attack, target, intent)
        self._strike: StrikeTotals | None = None
        self._rolls_armor: Final = target.is_character or not attacker.is_character
        run_up: i64 = CHARGE_KEY * i64(intent.action is Action.CHARGE)  # its stance is not yet taken
        if attacker.is_character:
            key = strike_key(UNHEARD, attacker, attack, target, intent) + run_up
            self._strike = strike_totals(key, critical_value(UNHEARD, attack, target, intent.options))
        else:
            self._added += run_up // KEY_PER_POINT

    def mean(self) -> float:
        return self._over_armor(0)

    def reaches(self, points: i64) -> float:
        """The chance of so many points or more, which must be at least 1."""
        return self._over_armor(points)

    def staggers(self) -> float:
        """The chance that a called shot does more than wound."""
        margin = self._target.sheet.life_resistance + AVERAGE_ROLL - TARGET_NUMBER
        if not self._target.is_character:
            return self.reaches(max(1, margin))
        return self._fails_to_withstand(margin, False)

    def disarms(self) -> float:
        """The chance that a blow at a character's weapon knocks it loose."""
        hold = grip(UNHEARD, self._target, self._target.main_hand)
        return self._fails_to_withstand(hold + AVERAGE_ROLL - TARGET_NUMBER, True)

    def _fails_to_withstand(self, margin: i64, is_a_jolt: bool) -> float:
        """On a roll that has so much to spare, less the blow's points."""
        total = fails = 0.0
        for points in range(i64(1), max(1, margin) + AVERAGE_ROLL):
            more = 1.0 - odds_on(margin - points) - fails
            if more > 0.0:
                total += more * (self._jolts_by(points) if is_a_jolt else self.reaches(points))
                fails += more
        return total

    def _jolts_by(self, points: i64) -> float:
        short = points - past_level(UNHEARD, self._target, self._added)
        return float(short <= 0) if self._strike is None else self._strike.reaches(short)

    def _over_armor(self, points: i64) -> float:
        """The mean wound, or the chance that it reaches `points` if those are above 0."""
        if self._is_lost:
            return 0.0
        if not self._rolls_armor:
            return self._against(AVERAGE_ROLL, points)
        total = 0.0
        for roll in range(i64(FUMBLE), BOXCARS + 1):
            total += as_float(WAYS_TO_ROLL[roll]) * self._against(roll, points)
        return total

    def _against(self, roll: i64, points: i64) -> float:
        strike = self._strike
        if strike is None:
            wound = left_by_armor(UNHEARD, self._target, self._added, True, self._elements, roll)
            return float(wound >= points) if points else float(wound)
        taken = OVERWHELMING - left_by_armor(UNHEARD, self._target, OVERWHELMING, False, self._elements, roll)
        return (
            strike.reaches(points + taken - self._added)
            if points
            else strike.excess_over(taken - self._added)
        )
