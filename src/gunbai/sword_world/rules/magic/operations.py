# gunbai: compiled
"""What a step of a spell or a trigger can do. Each operation applies itself, and says what to expect."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.log import UNHEARD
from gunbai.core.odds import Measure
from gunbai.sword_world.rules.basics.averages import NOTHING, WHOLE, above_nothing, table_mean
from gunbai.sword_world.rules.basics.damage import (
    NO_RESULT,
    affinity,
    through_armor,
    wards,
)
from gunbai.sword_world.rules.basics.effect_changes import cannot_bear, inflict, lift
from gunbai.sword_world.rules.basics.gear import weapon_of
from gunbai.sword_world.rules.basics.interference import turns_missile
from gunbai.sword_world.rules.basics.wounds import change_mind, drain_mind, heal, kill, report, wound
from gunbai.sword_world.rules.magic.dispelling import can_displace, gives_way, kept_total
from gunbai.sword_world.rules.magic.impact import RESISTED_KEY, Guess, Impact, stated
from gunbai.sword_world.rules.magic.panic import panic
from gunbai.sword_world.rules.magic.spell_numbers import ends_at
from gunbai.sword_world.rules.magic.zones import covers, end_zone
from gunbai.sword_world.state.abilities import (
    UNSTATED,
    Effect,
    Kind,
    Resist,
    Slot,
    Spell,
    Step,
)
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import (
    HURT_BY_HEALING,
    MIND_IMMUNE,
    NO_CRITICAL,
    NO_ITEM,
    POISONED,
    UNDEAD,
    School,
)

# What an operation does, for the rules and tactics that sort spells by it.
WOUNDS: Final = 1 << 0
WOUNDS_MIND: Final = 1 << 1
HEALS: Final = 1 << 2
GIVES_MIND: Final = 1 << 3
LASTS: Final = 1 << 4
PANICS: Final = 1 << 5
CURES: Final = 1 << 6
DISPELS: Final = 1 << 7
ROLLS_POINTS: Final = 1 << 8
REDUCIBLE: Final = 1 << 9  # resistance may reduce it rather than negate it
HELPS: Final = 1 << 10


@mypyc_attr(acyclic=True)
class Operation:
    def __init__(self, does: i64) -> None:
        self.does: Final = does

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        raise NotImplementedError

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        """Whether the target is immune."""
        return False

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        """Whether anyone can see that it would change nothing."""
        return False

    def ends(self, effect: Effect) -> bool:
        return False

    def harm(self, spell: Spell, step: Step, guess: Guess, power: i64, works: i64, dealt: i64) -> i64:
        """The life that a tactic may expect it to take, in 36ths; below 0 if it gives life.

        `works` is the chance that it is not resisted.
        """
        return 0

    def measure(self, target: Fighter) -> Measure:
        """What the odds count."""
        return Measure.DAMAGE


@mypyc_attr(acyclic=True)
class Damage(Operation):
    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if target.has(UNDEAD) or not impact.spell.only_undead or step.to_self:
            self.inflict(impact, step, target, impact.force(step, target, step.critical))

    def inflict(self, impact: Impact, step: Step, target: Fighter, force: i64) -> None:
        damage: i64 = 0
        if force != NO_RESULT:
            damage = self.past_protection(impact, step, target, force)
        if not step.to_self:
            impact.dealt += max(0, min(damage, target.life))
        wound(impact.battle, impact.user, target, damage)

    def past_protection(self, impact: Impact, step: Step, target: Fighter, force: i64) -> i64:
        force = impact.past_level(step, target, force)
        return max(0, force - wards(impact.battle.log, target, impact.spell.element))

    def protection(self, spell: Spell, step: Step, guess: Guess) -> i64:
        """What a tactic may expect `past_protection` to take off."""
        points = guess.level if step.points == UNSTATED else NOTHING
        return (points + wards(UNHEARD, guess.fighter, spell.element) if guess.known else points) * WHOLE

    def harm(self, spell: Spell, step: Step, guess: Guess, power: i64, works: i64, dealt: i64) -> i64:
        return min(self.mean(spell, step, guess, power, works, dealt), guess.life)

    def mean(self, spell: Spell, step: Step, guess: Guess, power: i64, works: i64, dealt: i64) -> i64:
        protection = self.protection(spell, step, guess)
        if step.points != UNSTATED:
            points = stated(step, dealt, WHOLE)
            full, reduced = max(0, points - protection), max(0, points // 2 - protection)
        else:
            key = step.key + (affinity(guess.fighter, spell.element) if guess.known else NOTHING)
            added = power * WHOLE - protection
            full = above_nothing(table_mean(key, step.critical) + added)
            reduced = above_nothing(table_mean(key + RESISTED_KEY, NO_CRITICAL) + added)
        if spell.resist is not Resist.REDUCES:
            reduced = 0
        return (works * full + (WHOLE - works) * reduced) // WHOLE


@final
@mypyc_attr(acyclic=True)
class Arrow(Damage):
    """It never misses, but meets armour."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if not turns_missile(impact.battle, target, step.key):
            super().apply(impact, step, target)

    def past_protection(self, impact: Impact, step: Step, target: Fighter, force: i64) -> i64:
        return through_armor(impact.battle, target, force, False)

    def protection(self, spell: Spell, step: Step, guess: Guess) -> i64:
        return guess.armor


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

    def protection(self, spell: Spell, step: Step, guess: Guess) -> i64:
        return guess.level * WHOLE if step.points == UNSTATED else NOTHING

    def harm(self, spell: Spell, step: Step, guess: Guess, power: i64, works: i64, dealt: i64) -> i64:
        """It counts half, since no weapon adds to it."""
        return self.mean(spell, step, guess, power, works, dealt) // 2

    def measure(self, target: Fighter) -> Measure:
        return Measure.MIND_DAMAGE


@mypyc_attr(acyclic=True)
class Heal(Operation):
    """It never criticals, and hurts the undead, unless it is life that they draw to themselves."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if target.has(HURT_BY_HEALING) and not step.to_self:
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

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        return target.life >= target.max_life

    def harm(self, spell: Spell, step: Step, guess: Guess, power: i64, works: i64, dealt: i64) -> i64:
        if step.points != UNSTATED:
            return -min(stated(step, dealt, WHOLE), guess.lacks())
        return -min(table_mean(step.key, NO_CRITICAL) + power * WHOLE, guess.lacks())

    def measure(self, target: Fighter) -> Measure:
        return Measure.DAMAGE if target.has(HURT_BY_HEALING) else Measure.HEALING


@final
@mypyc_attr(acyclic=True)
class FullHeal(Heal):
    def hurt(self, impact: Impact, step: Step, target: Fighter) -> None:
        wound(impact.battle, impact.user, target, max(0, target.life))

    def points(self, impact: Impact, step: Step, target: Fighter) -> i64:
        return target.max_life - target.life

    def harm(self, spell: Spell, step: Step, guess: Guess, power: i64, works: i64, dealt: i64) -> i64:
        return -guess.lacks()


@final
@mypyc_attr(acyclic=True)
class GiveMind(Operation):
    """The points that it states, or as many as the caster names and pays for."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        points = impact.intent.count if step.points == UNSTATED else stated(step, impact.dealt)
        change_mind(impact.battle, target, points, "mind-gain")

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.max_mind == 0

    def measure(self, target: Fighter) -> Measure:
        return Measure.MIND_GAIN


@final
@mypyc_attr(acyclic=True)
class LeaveEffect(Operation):
    """Beside damage, it lands on whoever fails to resist."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        battle, effect = impact.battle, impact.spell.effect
        if effect is None or impact.resisted or target.dead:
            return
        weapon = weapon_of(battle, target) if effect.slot is Slot.WEAPON and target.is_character else NO_ITEM
        ends = ends_at(battle, impact.spell, impact.intent)
        total = kept_total(effect, impact.total, impact.perfect)
        active = ActiveEffect(effect, ends, impact.user.index, total, weapon)
        if not can_displace(battle, target, active, impact.total, impact.perfect):
            return
        inflict(battle, target, active)
        if effect.resisted_each_round:
            battle.just_caught |= target.bit
        if effect.needs_concentration:
            inflict(battle, impact.user, ActiveEffect(battle.book["concentrating"]))

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        """What is meant for the undead works on them, mindless or not."""
        effect = spell.effect
        if effect is None:
            return False
        on_mind = effect.slot is Slot.MIND and not spell.only_undead
        return (on_mind and target.has(MIND_IMMUNE)) or cannot_bear(target, effect)

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        effect = spell.effect
        return effect is not None and (
            not battle.standing & target.bit
            or any(active.effect.label == effect.label for active in target.effects)
        )


@final
@mypyc_attr(acyclic=True)
class Panic(Operation):
    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        battle, spell = impact.battle, impact.spell
        if can_displace(battle, target, ActiveEffect(battle.book["fleeing"]), impact.total, impact.perfect):
            panic(battle, impact.user, target, ends_at(battle, spell, impact.intent), spell.only_undead)

    def is_lost_on(self, spell: Spell, target: Fighter) -> bool:
        return target.has(MIND_IMMUNE) and not spell.only_undead


@mypyc_attr(acyclic=True)
class Cure(Operation):
    """It ends poisons."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if not self.cleanse(impact, target):
            report(impact.battle, target, "unchanged")

    def cleanse(self, impact: Impact, target: Fighter) -> bool:
        battle = impact.battle
        ended = False
        for active in target.effects:
            if self.ends(active.effect) and gives_way(battle, target, active, impact.total, impact.perfect):
                lift(battle, target, active)
                ended = True
        return ended

    def ends(self, effect: Effect) -> bool:
        return effect.conditions & POISONED != 0


@final
@mypyc_attr(acyclic=True)
class Calm(Cure):
    """It ends spells on the mind."""

    def ends(self, effect: Effect) -> bool:
        return effect.magical and not effect.zone and effect.slot is Slot.MIND


@final
@mypyc_attr(acyclic=True)
class Dispel(Cure):
    """It ends spells. Ruling: dispelling one who stands in a zone ends that for everyone."""

    def cleanse(self, impact: Impact, target: Fighter) -> bool:
        battle = impact.battle
        ended = False
        for zone in battle.zones:
            if covers(zone, target) and gives_way(battle, target, zone.active, impact.total, impact.perfect):
                end_zone(battle, zone)
                ended = True
        return super().cleanse(impact, target) or ended

    def ends(self, effect: Effect) -> bool:
        return effect.magical and not effect.zone


DAMAGE: Final = Damage(WOUNDS | ROLLS_POINTS | REDUCIBLE)
ARROW: Final = Arrow(WOUNDS | ROLLS_POINTS)
MIND_DAMAGE: Final = MindDamage(WOUNDS_MIND | ROLLS_POINTS | REDUCIBLE)
HEAL: Final = Heal(HEALS | ROLLS_POINTS | HELPS)
FULL_HEAL: Final = FullHeal(HEALS | HELPS)
GIVE_MIND: Final = GiveMind(GIVES_MIND | HELPS)
LEAVE_EFFECT: Final = LeaveEffect(LASTS)
PANIC: Final = Panic(PANICS | LASTS)
CURE_POISON: Final = Cure(CURES | HELPS)
CALM: Final = Calm(CURES | HELPS)
DISPEL: Final = Dispel(CURES | DISPELS)


def operation_of(kind: Kind) -> Operation:
    """No dictionary, since an Enum is dear as a key. The commonest come first."""
    match kind:
        case Kind.DAMAGE:
            return DAMAGE
        case Kind.EFFECT:
            return LEAVE_EFFECT
        case Kind.HEAL:
            return HEAL
        case Kind.ARROW:
            return ARROW
        case Kind.MIND_DAMAGE:
            return MIND_DAMAGE
        case Kind.FULL_HEAL:
            return FULL_HEAL
        case Kind.GIVE_MIND:
            return GIVE_MIND
        case Kind.PANIC:
            return PANIC
        case Kind.CURE_POISON:
            return CURE_POISON
        case Kind.CALM:
            return CALM
        case Kind.DISPEL:
            return DISPEL


def lead_of(spell: Spell) -> Operation:
    return operation_of(spell.lead.kind)


def does(spell: Spell, what: i64) -> bool:
    """Whether its first step does any of `what`."""
    return lead_of(spell).does & what != 0


def asks_for_points(spell: Spell) -> bool:
    """Whether the caster says how many mind points to give."""
    return spell.lead.kind is Kind.GIVE_MIND and spell.lead.points == UNSTATED


def passes_over(spell: Spell, target: Fighter) -> bool:
    """A spell for the undead does nothing to the living, unless it has an effect beside its damage."""
    if not spell.only_undead or target.has(UNDEAD):
        return False
    return not does(spell, WOUNDS) or spell.effect is None


def is_immune(spell: Spell, target: Fighter) -> bool:
    if target.folded.immune_to & spell.element or (spell.only_living and target.has(UNDEAD)):
        return True
    return passes_over(spell, target) or lead_of(spell).is_lost_on(spell, target)


def perform(impact: Impact, target: Fighter) -> None:
    for step in impact.spell.steps:
        operation = operation_of(step.kind)
        recipient = impact.user if step.to_self else target
        if not operation.is_lost_on(impact.spell, recipient):
            operation.apply(impact, step, recipient)
