# gunbai: compiled
"""What using a power on one target is worth to the smart tactic, in millionths of a point of durability."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import size
from gunbai.wizards_garden.rules.hit import is_rolled
from gunbai.wizards_garden.rules.operations import RESISTED, Judge, operation_of
from gunbai.wizards_garden.rules.reach import eludes
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.rules.triggers import Due, set_off_by_hit, set_off_by_round_end, steps_of
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, alters_bearer, condition_names, is_harmful
from gunbai.wizards_garden.state.terms import OUT_OF_ACTION, Effect, Status
from gunbai.wizards_garden.tactics.estimates import POINT
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, as_seen, life_left
from gunbai.wizards_garden.tactics.lasting_effects import LAST_RESORT, effect_worth, hold_worth, rounds_of_use
from gunbai.wizards_garden.tactics.weights import is_in_danger


@final
@mypyc_attr(acyclic=True)
class SmartJudge(Judge):
    def __init__(self, known: SideKnowledge) -> None:
        self.known: Final = known

    def worth(self, battle: Battle, me: Fighter, power: Power, target: Fighter) -> i64:
        operation = operation_of(power)
        if not is_rolled(power):
            value = operation.worth(self, battle, me, power, target, power.impact)
            if len(power.steps) != 0:
                value += self._sequels(battle, me, steps_of(power, me, target, 0), target, target)
            return value
        seen = as_seen(battle, me, target)
        appraisal = self.known.appraise(battle, me, power, seen)
        is_condition = power.effect is Effect.CONDITION
        if appraisal.points == RESISTED or (is_condition and me.resisted_by & target.bit != 0):
            return 0
        value = operation.worth(self, battle, me, power, target, appraisal.points)
        if len(power.steps) != 0 or me.moments | seen.moments != 0:
            dealt = operation.dealt(appraisal.points)
            sequels = steps_of(power, me, seen, dealt) + set_off_by_hit(me, power, seen, dealt)
            # A blow that costs more than it deals still beats standing idle, which wins nothing.
            value = max(min(value, LAST_RESORT), value + self._sequels(battle, me, sequels, seen, target))
        value = value // 1000 * appraisal.chance // (POINT // 1000)  # divided early, to stay within 64 bits
        # A foe whose resistance is only guessed may well shrug a condition off.
        return value // 2 if is_condition and seen is not target and seen.sheet.wizardry is None else value

    def _sequels(
        self, battle: Battle, me: Fighter, sequels: list[Due], seen: Fighter, target: Fighter
    ) -> i64:
        """`seen` stands for `target` in them."""
        total: i64 = 0
        for due in sequels:
            if due.is_resisted(battle.setup, QUIET):
                continue
            recipient = target if due.recipient is seen else due.recipient
            total += operation_of(due.power).worth(self, battle, me, due.power, recipient, due.points)
        return total

    def wounding(self, battle: Battle, me: Fighter, target: Fighter, points: i64) -> i64:
        if not battle.knows(me, target):
            return points * POINT
        left = life_left(target, target)
        if target.side is not me.side:
            return min(points, left) * POINT
        return -(points if points < left else left + self.known.weights.rescue) * POINT

    def restoring(self, battle: Battle, me: Fighter, target: Fighter, points: i64) -> i64:
        if target.side is not me.side:
            return -points * POINT
        if target.life <= OUT_OF_ACTION < target.life + points:
            return (points + self.known.weights.rescue) * POINT
        if is_in_danger(target):
            return points * POINT
        # Tending every scratch would keep a long fight from ever ending.
        return 0 if battle.round > self.known.weights.patience else points * POINT // 2

    def freeing(self, battle: Battle, me: Fighter, target: Fighter, condition: str) -> i64:
        total: i64 = 0
        rescue = self.known.weights.rescue * POINT
        for running in target.effects:
            power = running.power
            if condition in condition_names(power) and alters_bearer(power):
                total = rescue if is_harmful(power) == (target.side is me.side) else -rescue
        return total

    def bearing(self, battle: Battle, me: Fighter, target: Fighter, power: Power) -> i64:
        if target.status is not Status.STANDING:
            return 0
        known, is_foe = self.known, target.side is not me.side
        rounds = rounds_of_use(known, battle, me, power)
        if power.disables and is_foe:
            return hold_worth(known, battle, me, power, target, rounds)
        value = effect_worth(known, battle, me, power, target, rounds)
        if alters_bearer(power):
            seen = as_seen(battle, me, target)
            change = self._a_round(battle, me, target, seen.supposing(power)) - self._a_round(
                battle, me, target, seen
            )
            value += change * min(rounds, known.weights.foresight)
        return value

    def _a_round(self, battle: Battle, me: Fighter, bearer: Fighter, seen: Fighter) -> i64:
        """The worth of a round's blows by it and at it, and of its triggers, if it is as `seen`."""
        total = self._plain_sequels(battle, me, set_off_by_round_end(seen), seen, bearer, bearer)
        nearest = battle.nearest(battle.standing_foes(bearer))
        rank = size(battle.front_rank(battle.side_of(bearer) & battle.standing))
        for foe in battle.opponents(bearer):
            seen_foe = as_seen(battle, me, foe)
            if foe.index == nearest:
                total += self._blows(battle, me, bearer, seen, foe, seen_foe)
            if foe.is_able():
                total += self._blows(battle, me, foe, seen_foe, bearer, seen) // rank
        return total

    def _blows(
        self,
        battle: Battle,
        me: Fighter,
        attacker: Fighter,
        seen: Fighter,
        target: Fighter,
        seen_target: Fighter,
    ) -> i64:
        total: i64 = 0
        for attack in self.known.role(seen).attacks:
            if seen.may(attack) and not eludes(seen_target, seen, attack):
                appraisal = self.known.appraise(battle, seen, attack, seen_target)
                dealt = operation_of(attack).dealt(appraisal.points)
                sequels = set_off_by_hit(seen, attack, seen_target, dealt)
                value = self.wounding(battle, me, target, dealt)
                value += self._plain_sequels(battle, me, sequels, seen, attacker, target)
                total += value // 1000 * appraisal.chance // (POINT // 1000)
        return total

    def _plain_sequels(
        self, battle: Battle, me: Fighter, sequels: list[Due], seen: Fighter, real: Fighter, other: Fighter
    ) -> i64:
        """Those for `seen` go to `real`. What they lay is left out, or weighing would not end."""
        total: i64 = 0
        for due in sequels:
            if due.power.effect is not Effect.CONDITION:
                recipient = real if due.recipient is seen else other
                total += operation_of(due.power).worth(self, battle, me, due.power, recipient, due.points)
        return total
