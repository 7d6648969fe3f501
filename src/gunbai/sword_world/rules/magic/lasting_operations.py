# gunbai: compiled
"""The operations that leave an effect."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.checks import might
from gunbai.sword_world.rules.basics.effect_changes import bears_or_will, cannot_bear, inflict
from gunbai.sword_world.rules.basics.gear import weapon_of
from gunbai.sword_world.rules.basics.interference import is_undone_by_attack
from gunbai.sword_world.rules.basics.reports import report_points
from gunbai.sword_world.rules.magic.dispelling import can_displace
from gunbai.sword_world.rules.magic.impact import Impact
from gunbai.sword_world.rules.magic.operation import Operation
from gunbai.sword_world.rules.magic.panic import panic
from gunbai.sword_world.rules.magic.spell_numbers import ends_at
from gunbai.sword_world.state.abilities import ROLLED_ROUNDS, Effect, Slot, Spell, Step, Tie
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import AS_IT_RUNS_OUT, MIND_IMMUNE, NO_ITEM

PAST_BREAKING: Final = 13  # what no 2D adds to the strength of one who is entangled


@final
@mypyc_attr(acyclic=True)
class LeaveEffect(Operation):
    """Beside damage, it lands on whoever fails to resist. One who resists bears any lesser effect."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        battle = impact.battle
        effect = impact.spell.lesser_effect if impact.resisted else impact.spell.effect
        if effect is None or target.dead:
            return
        on_weapon = effect.tie is Tie.WEAPON or (effect.slot is Slot.WEAPON and target.is_character)
        item = weapon_of(battle, target) if on_weapon else NO_ITEM
        if effect.tie is Tie.WEAPON and item == NO_ITEM:
            return
        active = impact.leaving(effect, self.ends_at(impact, step, target), item)
        if effect.tightens:
            active = _tightened(active, target)
        if can_displace(battle, target, active, impact.total, impact.perfect):
            inflict(battle, target, active)
            if effect.tightens and active.value - might(target) >= PAST_BREAKING:
                inflict(battle, target, ActiveEffect(battle.book["enwrapped"]))
            if effect.resisted_each_round:
                battle.just_caught |= target.bit
            if is_undone_by_attack(effect):
                battle.just_lulled |= target.bit
            keep_up(battle, impact.user, effect)

    def ends_at(self, impact: Impact, step: Step, target: Fighter) -> i64:
        if impact.spell.rounds != ROLLED_ROUNDS:
            return ends_at(impact.battle, impact.spell, impact.intent)
        rounds = max(0, impact.roll(step, step.key, step.critical, "strike"))
        report_points(impact.battle, target, "lasting", rounds, target.life)
        return impact.battle.end_of_round() + (rounds - 1) * MOMENTS_IN_ROUND

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        """What is meant for the undead works on them, mindless or not."""
        effect = spell.effect
        if effect is None:
            return False
        on_mind = effect.slot is Slot.MIND and not spell.only_undead
        return (
            (on_mind and target.has(MIND_IMMUNE))
            or cannot_bear(target, effect)
            or _comes_to_nothing(effect, target)
        )

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        """Ruling: another dose of a slow poison neither hastens it nor puts it off."""
        effect = spell.effect
        if effect is None or effect.stacks or effect.tightens:
            return False
        if not battle.standing & target.bit:
            return True
        if effect.triggers:
            return bears_or_will(battle, target, effect)
        return any(active.effect.label == effect.label for active in target.effects)


def _comes_to_nothing(effect: Effect, target: Fighter) -> bool:
    """Whether it would only turn into what the target cannot bear."""
    for trigger in effect.triggers:
        sequel = trigger.spell.effect
        is_later = trigger.when == AS_IT_RUNS_OUT or trigger.after != 0
        if (
            is_later
            and sequel is not None
            and (cannot_bear(target, sequel) or _comes_to_nothing(sequel, target))
        ):
            return True
    return False


def _tightened(active: ActiveEffect, target: Fighter) -> ActiveEffect:
    for old in target.effects:
        if old.effect.label == active.effect.label:
            return active.but(value=old.value + active.effect.tightens)
    return active


def keep_up(battle: Battle, user: Fighter, effect: Effect) -> None:
    """Its user begins to concentrate on it, or to sing, if it needs that."""
    if effect.needs_concentration:
        upkeep = battle.book["singing" if effect.sung else "concentrating"]
        if not bears_or_will(battle, user, upkeep):
            inflict(battle, user, ActiveEffect(upkeep))


@final
@mypyc_attr(acyclic=True)
class Panic(Operation):
    """A roll on a table, which names a condition for each result."""

    def __init__(self, does: i64, table: dict[int, str]) -> None:
        super().__init__(does)
        self.table: Final = table

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        battle, spell = impact.battle, impact.spell
        if can_displace(battle, target, ActiveEffect(battle.book["fleeing"]), impact.total, impact.perfect):
            panic(
                battle,
                impact.user,
                target,
                ends_at(battle, spell, impact.intent),
                spell.only_undead,
                self.table,
            )

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.has(MIND_IMMUNE) and not spell.only_undead
