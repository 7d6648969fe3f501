# gunbai: compiled
"""Summoning (召喚): creatures take the slots that are kept for their spell, and stay while it lasts."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Refusal
from gunbai.core.group import Group, first, members, rest, without
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.effect_changes import add_effect, fold_effects, inflict
from gunbai.sword_world.rules.basics.gear import drop, ready
from gunbai.sword_world.rules.basics.offstage import enter, keep_offstage
from gunbai.sword_world.rules.basics.positions import distance, within
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.magic.impact import Impact
from gunbai.sword_world.rules.magic.lasting_operations import keep_up
from gunbai.sword_world.rules.magic.operation import Operation
from gunbai.sword_world.rules.magic.spell_numbers import ends_at
from gunbai.sword_world.state.abilities import Spell, Step, Summons
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle, Calling
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    AVERAGE_ROLL,
    BODILESS,
    CONSTRUCT,
    CORPSES,
    METRE,
    PLANT,
    SPIRIT,
    STALKED,
    SUMMONED,
    UNDEAD,
)

# The rounds that a reluctant creature takes to come, for each point by which the total falls short.
DELAYS: Final = (0, 1, 2, 3, 6, 18)
LEAVES_NO_CORPSE: Final = UNDEAD | CONSTRUCT | SPIRIT | PLANT | BODILESS


@final
@mypyc_attr(acyclic=True)
class Summon(Operation):
    """Ruling: a creature appears beside the spell's target, or where its corpse lay, and acts next round."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        summon(impact, target, False)

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        """The target of a helpful summons is its caster. Any other is set on a foe."""
        if spell.helpful:
            return summons_refusal(battle, target, spell) is not None
        if target.conditions & STALKED:
            return True
        return not any(free_slots(battle, foe, spell) for foe in battle.opponents(target))


def free_slots(battle: Battle, caster: Fighter, spell: Spell) -> list[Calling]:
    """A creature that is down or gone has left its slot free."""
    taken = battle.standing | battle.due
    slots = []
    for calling in battle.callings:
        if calling.summoner == caster.index and calling.spell == spell.name:
            creature = battle.fighters[calling.who]
            if not (taken & creature.bit or _is_listed_already(battle, spell, creature)):
                slots.append(calling)
    return slots


def _is_listed_already(battle: Battle, spell: Spell, creature: Fighter) -> bool:
    if spell.summons is None or not spell.summons.unless_listed:
        return False
    for other in battle.comrades(creature):
        if other.sheet.kind == creature.sheet.kind and not battle.summoned & other.bit:
            return True
    return False


def what_comes(battle: Battle, caster: Fighter, spell: Spell) -> list[Fighter]:
    """Those whom a casting would bring now. Each has its creature's sheet, but may be as it last fell."""
    count: i64 = 0 if spell.summons is None else spell.summons.count
    return [battle.fighters[one.who] for one in free_slots(battle, caster, spell)[:count]]


def summons_refusal(battle: Battle, caster: Fighter, spell: Spell) -> Refusal | None:
    if not free_slots(battle, caster, spell):
        return Refusal(Why.NO_MORE_SUMMONS, thing=spell.name)
    if _lacks_a_corpse(battle, spell, _corpse_for(battle, caster, spell)):
        return Refusal(Why.NEEDS_CORPSE, thing=spell.name)
    return None


def _lacks_a_corpse(battle: Battle, spell: Spell, corpse: Fighter | None) -> bool:
    return corpse is None and spell.needs & CORPSES & ~battle.settings.surroundings != 0


def _corpse_for(battle: Battle, caster: Fighter, spell: Spell) -> Fighter | None:
    """Ruling: the nearest of the dead of either side, if it had a living body."""
    if spell.summons is None or not spell.needs & CORPSES:
        return None
    best: Fighter | None = None
    for index in members(without(battle.party | battle.enemies, battle.summoned | battle.standing)):
        body = battle.fighters[index]
        is_fit = body.dead and body.exit is not Exit.FLED and not body.has(LEAVES_NO_CORPSE)
        is_nearest = best is None or distance(caster, body) < distance(caster, best)
        if is_fit and is_nearest and within(caster, body.x, body.y, spell.summons.reach):
            best = body
    return best


def summon(impact: Impact, target: Fighter, enraged: bool) -> None:
    """A reluctant creature comes `enraged`, and at once, if the casting roll is a fumble."""
    battle, caster, spell = impact.battle, impact.user, impact.spell
    summons = spell.summons
    assert summons is not None
    come: i64 = 0
    for calling in free_slots(battle, caster, spell)[: summons.count]:
        creature, corpse = battle.fighters[calling.who], _corpse_for(battle, caster, spell)
        short = creature.sheet.mind_resistance + AVERAGE_ROLL - impact.total
        if enraged or impact.perfect or short < 0 or not summons.reluctant:
            short = 0
        if short >= len(DELAYS) or _lacks_a_corpse(battle, spell, corpse):
            break
        _make_whole(battle, creature, calling)
        if corpse is None:
            _stand_beside(battle, creature, target)
        else:
            creature.x, creature.y, corpse.exit = corpse.x, corpse.y, Exit.FLED
            report(battle, corpse, "raised")
        _bring(impact, summons, creature, target, DELAYS[short])
        if enraged:
            inflict(battle, creature, ActiveEffect(battle.book["enraged"]))
        come += 1
    if come == 0:
        report(battle, caster, "unanswered")


def _make_whole(battle: Battle, creature: Fighter, calling: Calling) -> None:
    """Nothing is left of the last one in its slot, but what it had picked up."""
    weapon, order = creature.first_weapon, creature.numbers.order
    listening, battle.log.listening = battle.log.listening, False  # how it comes is no news
    for item in creature.belongings():
        if item != weapon:
            drop(battle, creature, item, creature)
    creature.restore(creature.blank())
    battle.changes = tuple([change for change in battle.changes if change.who != creature.index])
    fold_effects(battle, creature)
    derive_numbers(battle, creature)
    if weapon >= 0 and not any(other.holds(weapon) for other in battle.fighters):
        ready(battle, creature, weapon, 1, False)
    for effect in calling.effects:
        add_effect(battle, creature, ActiveEffect(effect, value=effect.cast_at))
    battle.log.listening = listening
    battle.order_changed = battle.order_changed or creature.numbers.order != order


def _stand_beside(battle: Battle, creature: Fighter, other: Fighter) -> None:
    """At the nearest free spot in that one's row."""
    aside: i64 = METRE
    while _is_taken(battle, other.x, other.y + aside):
        aside = -aside if aside > 0 else METRE - aside
    creature.x, creature.y = other.x, other.y + aside


def _is_taken(battle: Battle, x: i64, y: i64) -> bool:
    return any(within(battle.fighters[index], x, y, METRE // 2) for index in members(battle.standing))


def _bring(impact: Impact, summons: Summons, creature: Fighter, target: Fighter, delay: i64) -> None:
    """Ruling: the duration of a late creature's spell runs from its coming."""
    battle = impact.battle
    ends = ends_at(battle, impact.spell, impact.intent)
    bond = impact.leaving(summons.bond, ends if ends == NEVER else ends + delay * MOMENTS_IN_ROUND)
    add_effect(battle, creature, bond)
    keep_up(battle, impact.user, summons.bond)
    if delay > 0:
        keep_offstage(battle, creature, battle.round + delay + 1)
        report(battle, impact.user, "awaits")
        return
    enter(battle, creature)
    report(battle, creature, "appeared")
    if summons.mark is not None:
        add_effect(battle, target, ActiveEffect(summons.mark, ends, creature.index, bond.value))


def dismiss_the_unbound(battle: Battle) -> None:
    """A creature goes when its spell ends, however that came about, or when it has lost its quarry."""
    called = without(battle.summoned, battle.unused_slots())
    while called:
        creature = battle.fighters[first(called)]
        called = rest(called)
        is_due = battle.due & creature.bit != 0
        if (is_due or creature.is_on_field()) and not is_bound(battle, creature):
            if is_due:
                keep_offstage(battle, creature)
            else:
                report(battle, creature, "dismissed")
                creature.exit = Exit.FLED
                battle.shaken |= creature.bit


def is_bound(battle: Battle, creature: Fighter) -> bool:
    bond = creature.effect_with(SUMMONED)
    if bond is None:
        return False
    return not bond.effect.reached_by & STALKED or _quarry_of(battle, creature) != 0


def _quarry_of(battle: Battle, creature: Fighter) -> Group:
    """Ruling: one who falls is left alone."""
    for index in members(battle.affected & battle.standing):
        mark = battle.fighters[index].effect_with(STALKED)
        if mark is not None and mark.other == creature.index:
            return battle.fighters[index].bit
    return 0
