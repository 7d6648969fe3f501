# gunbai: compiled
"""What an operation works with: a spell that has reached its target, or a tactic's guess at one."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.checks import DAMAGE_NOTES, KEY_NOTES
from gunbai.sword_world.rules.basics.damage import NO_RESULT, affinity, past_level, strike_roll
from gunbai.sword_world.rules.basics.derived_numbers import half
from gunbai.sword_world.rules.magic.dispelling import kept_total
from gunbai.sword_world.state.abilities import DEALT, HALF_DEALT, TWICE_PAID, UNSTATED, Effect, Spell, Step
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import NO_CRITICAL, NO_ITEM, School

RESISTED_KEY: Final = -10


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Impact:
    """A spell that has reached one target."""

    def __init__(self, battle: Battle, user: Fighter, spell: Spell, intent: Intent, power: i64) -> None:
        self.battle: Final = battle
        self.user: Final = user
        self.spell: Final = spell
        self.intent: Final = intent
        self.power: Final = power  # 魔力
        self.total: i64 = 0  # of the casting roll,
        self.perfect = False  # which is perfect on double sixes
        self.resisted = False
        self.dealt: i64 = 0

    def roll(self, step: Step, key: i64, critical: i64, purpose: str) -> i64:
        """The table's points plus 魔力, or NO_RESULT. An expansion rolls several times and keeps the best."""
        best: i64 = NO_RESULT
        times = self.intent.expansion.certainty if step is self.spell.lead else 1
        for _roll in range(times):
            best = max(best, strike_roll(self.battle, self.user, key, critical, critical, purpose))
        if best == NO_RESULT:
            return NO_RESULT
        return self.battle.log.note(DAMAGE_NOTES, purpose, best) + self.bonus(step)

    def bonus(self, step: Step) -> i64:
        if step.bonus == UNSTATED:
            return self.battle.log.note(DAMAGE_NOTES, "magic-power", self.power)
        return self.battle.log.note(DAMAGE_NOTES, "extra-damage", step.bonus)

    def leaving(self, effect: Effect, ends: i64, item: i64 = NO_ITEM) -> ActiveEffect:
        """The effect as this casting leaves it."""
        total = kept_total(effect, self.total, self.perfect)
        return ActiveEffect(effect, ends, self.user.index, total, item, self.power, self.battle.round)

    def is_own_nature(self, target: Fighter) -> bool:
        return target is self.user and self.spell.school is School.INNATE

    def force(self, step: Step, target: Fighter, critical: i64, purpose: str = "strike") -> i64:
        """A resisted spell has its key lowered by 10 and cannot critical. A key below 0 leaves 魔力 alone.

        Ruling: resistance halves stated points.
        """
        log = self.battle.log
        if step.points != UNSTATED:
            points = 2 * self.intent.count if step.points == TWICE_PAID else stated(step, self.dealt)
            return half(points) if self.resisted else points
        key = step.key + log.note(KEY_NOTES, "affinity", affinity(target, self.spell.element))
        if self.resisted:
            key += log.note(KEY_NOTES, "resisted", RESISTED_KEY)
        if self.resisted or target.folded.no_criticals_from & self.spell.element:
            critical = NO_CRITICAL
        if key < 0:
            log.take_notes(KEY_NOTES)
            return self.bonus(step)
        return self.roll(step, key, critical, purpose)

    def past_level(self, step: Step, target: Fighter, force: i64) -> i64:
        """Ruling: stated points are what gets through."""
        return past_level(self.battle.log, target, force) if step.points == UNSTATED else force


def stated(step: Step, dealt: i64, unit: i64 = 1) -> i64:
    """The points that a step states, in the `unit` of `dealt`."""
    if step.points == DEALT:
        return dealt
    if step.points == TWICE_PAID:  # for the least that can be paid
        return 2 * unit
    return half(dealt) if step.points == HALF_DEALT else step.points * unit
