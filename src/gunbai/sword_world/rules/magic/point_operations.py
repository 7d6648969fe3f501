# gunbai: compiled
"""The operations that take and give life and mind."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.log import UNHEARD
from gunbai.core.odds import Measure
from gunbai.sword_world.rules.basics.averages import NOTHING, WHOLE, mean_wound, table_mean
from gunbai.sword_world.rules.basics.checks import DAMAGE_NOTES
from gunbai.sword_world.rules.basics.damage import NO_RESULT, affinity, mean_protection, through_armor, wards
from gunbai.sword_world.rules.basics.effect_changes import halt_effects, lift
from gunbai.sword_world.rules.basics.interference import turns_missile
from gunbai.sword_world.rules.basics.wounds import change_mind, drain_mind, heal, is_absorbed, kill, wound
from gunbai.sword_world.rules.magic.impact import RESISTED_KEY, Impact, stated
from gunbai.sword_world.rules.magic.operation import REDUCIBLE, ROLLS_POINTS, WOUNDS, Operation
from gunbai.sword_world.rules.magic.zones import covers, end_zone
from gunbai.sword_world.state.abilities import UNSTATED, Resist, Spell, Step
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import (
    BODILESS,
    HURT_BY_HEALING,
    MISSILE_PROOF,
    NO_CRITICAL,
    NORMAL_WEAPON_PROOF,
    POISON,
    UNDEAD,
    UNHEALING,
    WATER,
    WEAPON_PROOF,
    School,
)


def _is_from_within(spell: Spell, step: Step) -> bool:
    """Ruling: no ward stops the points that a poison takes each round, or that a caster pays."""
    return step.points != UNSTATED and (step.to_self or spell.element & POISON != 0)


@mypyc_attr(acyclic=True)
class Damage(Operation):
    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if target.has(UNDEAD) or not impact.spell.only_undead or step.to_self:
            self.inflict(impact, step, target, impact.force(step, target, step.critical))

    def inflict(self, impact: Impact, step: Step, target: Fighter, force: i64) -> None:
        damage: i64 = 0
        if force != NO_RESULT and not (target.conditions and is_absorbed(impact.battle, target, force)):
            damage = self.past_protection(impact, step, target, force)
        if not step.to_self:
            impact.dealt += max(0, min(damage, target.life))
        wound(impact.battle, impact.user, target, damage)
        if target.effects and damage > 0:
            halt_effects(impact.battle, target, impact.spell.element)
        if impact.user.folded.weak_to & WATER:
            _douse(impact, target)

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.has(BODILESS)

    def past_protection(self, impact: Impact, step: Step, target: Fighter, force: i64) -> i64:
        force = impact.past_level(step, target, force)
        if _is_from_within(impact.spell, step):
            return force
        return max(0, force - wards(impact.battle.log, target, impact.spell.element))

    def protection(self, spell: Spell, step: Step, target: Fighter) -> i64:
        """What a tactic may expect `past_protection` to take off."""
        points = target.sheet.level if step.points == UNSTATED else NOTHING
        if not _is_from_within(spell, step):
            points += wards(UNHEARD, target, spell.element)
        return points * WHOLE

    def harm(self, spell: Spell, step: Step, target: Fighter, power: i64, works: i64, dealt: i64) -> i64:
        if spell.only_undead and not (target.has(UNDEAD) or step.to_self):
            return 0
        protection = self.protection(spell, step, target)
        if step.points != UNSTATED:
            points = stated(step, dealt, WHOLE)
            full, reduced = max(0, points - protection), max(0, points // 2 - protection)
        else:
            key = step.key + affinity(target, spell.element)
            added = (power if step.bonus == UNSTATED else step.bonus) * WHOLE - protection
            full = mean_wound(key, step.critical, added)
            reduced = mean_wound(key + RESISTED_KEY, NO_CRITICAL, added)
        if spell.resist is not Resist.REDUCES:
            reduced = 0
        return (works * full + (WHOLE - works) * reduced) // WHOLE


def _douse(impact: Impact, target: Fighter) -> None:
    """A screen of water that has met a salamander's fire hurts it, and is gone."""
    for active in target.effects:
        if active.effect.douses and active.effect.elements & impact.spell.element:
            points = impact.battle.log.note(DAMAGE_NOTES, active.effect.label, active.effect.douses)
            wound(impact.battle, target, impact.user, points)
            lift(impact.battle, target, active)


@final
@mypyc_attr(acyclic=True)
class Arrow(Damage):
    """It never misses, but meets armour. It and a Missile Protection that turns it cancel each other."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if not turns_missile(impact.battle, target, step.key):
            super().apply(impact, step, target)
            return
        for zone in impact.battle.zones:
            if zone.active.effect.conditions & MISSILE_PROOF and covers(zone, target):
                end_zone(impact.battle, zone)

    def past_protection(self, impact: Impact, step: Step, target: Fighter, force: i64) -> i64:
        return through_armor(impact.battle, target, force, False)

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.has(NORMAL_WEAPON_PROOF | WEAPON_PROOF)

    def protection(self, spell: Spell, step: Step, target: Fighter) -> i64:
        return mean_protection(target)


@final
@mypyc_attr(acyclic=True)
class MindDamage(Damage):
    def inflict(self, impact: Impact, step: Step, target: Fighter, force: i64) -> None:
        damage: i64 = 0
        if force != NO_RESULT:
            damage = max(0, impact.past_level(step, target, force))
        if not step.to_self:
            impact.dealt += min(damage, target.mind)
        drain_mind(impact.battle, target, damage)
        by_the_undead = impact.spell.school is School.INNATE and impact.user.has(UNDEAD)
        if target.mind == 0 and not target.dead and by_the_undead:
            kill(impact.battle, target)

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.max_mind == 0

    def protection(self, spell: Spell, step: Step, target: Fighter) -> i64:
        return target.sheet.level * WHOLE if step.points == UNSTATED else NOTHING

    def measure(self, target: Fighter) -> Measure:
        return Measure.MIND_DAMAGE


@mypyc_attr(acyclic=True)
class Heal(Operation):
    """It never criticals. It hurts the undead, unless it is life that they draw or grow for themselves."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if target.has(HURT_BY_HEALING) and not (step.to_self or impact.is_own_nature(target)):
            self.hurt(impact, step, target)
        elif not target.dead:
            heal(impact.battle, target, self.points(impact, step, target))

    def hurt(self, impact: Impact, step: Step, target: Fighter) -> None:
        DAMAGE.inflict(impact, step, target, impact.force(step, target, NO_CRITICAL, "healing"))

    def points(self, impact: Impact, step: Step, target: Fighter) -> i64:
        """Ruling: double ones on the table heal nothing."""
        if step.points != UNSTATED:
            return stated(step, impact.dealt)
        return max(0, impact.roll(step, step.key, NO_CRITICAL, "healing"))

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.has(BODILESS)

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        return target.life >= target.max_life or target.conditions & UNHEALING != 0

    def harm(self, spell: Spell, step: Step, target: Fighter, power: i64, works: i64, dealt: i64) -> i64:
        if step.points != UNSTATED:
            return -stated(step, dealt, WHOLE)
        if target.has(HURT_BY_HEALING) and not step.to_self:
            return DAMAGE.harm(spell, step, target, power, works, dealt)
        return -table_mean(step.key) - power * WHOLE

    def measure(self, target: Fighter) -> Measure:
        return Measure.DAMAGE if target.has(HURT_BY_HEALING) else Measure.HEALING


@final
@mypyc_attr(acyclic=True)
class FullHeal(Heal):
    def hurt(self, impact: Impact, step: Step, target: Fighter) -> None:
        wound(impact.battle, impact.user, target, max(0, target.life))

    def points(self, impact: Impact, step: Step, target: Fighter) -> i64:
        return target.max_life - target.life

    def harm(self, spell: Spell, step: Step, target: Fighter, power: i64, works: i64, dealt: i64) -> i64:
        return works * target.max_life if target.has(HURT_BY_HEALING) else -WHOLE * target.max_life


@final
@mypyc_attr(acyclic=True)
class GiveMind(Operation):
    """The points that it states, or as many as the caster names and pays for."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        points = impact.intent.count if step.points == UNSTATED else stated(step, impact.dealt)
        change_mind(impact.battle, target, points, "mind-gain")

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.max_mind == 0

    def harm(self, spell: Spell, step: Step, target: Fighter, power: i64, works: i64, dealt: i64) -> i64:
        return -WHOLE if step.points == UNSTATED else -stated(step, dealt, WHOLE)

    def measure(self, target: Fighter) -> Measure:
        return Measure.MIND_GAIN


DAMAGE: Final = Damage(WOUNDS | ROLLS_POINTS | REDUCIBLE)
