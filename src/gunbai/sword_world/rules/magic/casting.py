# gunbai: compiled
"""Casting a spell: paying for it, the casting roll, and each target's resistance."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, Group, first, members, only, rest, without
from gunbai.sword_world.rules.basics.checks import (
    CASTING,
    CASTING_NOTES,
    UNROLLED,
    actor_roll,
    overcomes,
    resistance,
    throw,
    total_of,
)
from gunbai.sword_world.rules.basics.effect_changes import release, remove_effect
from gunbai.sword_world.rules.basics.interference import find_opening, provoke
from gunbai.sword_world.rules.basics.movement import go_to
from gunbai.sword_world.rules.basics.positions import stride
from gunbai.sword_world.rules.basics.rating import BOXCARS, FUMBLE
from gunbai.sword_world.rules.basics.reports import report, report_points, report_reached, report_thwarted
from gunbai.sword_world.rules.basics.targets import exists
from gunbai.sword_world.rules.basics.wounds import change_mind, is_saved_by_luck
from gunbai.sword_world.rules.magic.aiming import (
    aim_point,
    casting_spot,
    caught_in_area,
    chosen_targets,
    spell_target_refusal,
    taken_in,
)
from gunbai.sword_world.rules.magic.impact import Impact
from gunbai.sword_world.rules.magic.operation import DISPELS, HEALS
from gunbai.sword_world.rules.magic.operations import does, is_immune, perform
from gunbai.sword_world.rules.magic.readiness import rest_for
from gunbai.sword_world.rules.magic.requirements import cost_of, has_focus, paid_from_stones
from gunbai.sword_world.rules.magic.spell_numbers import (
    ends_at,
    extent_of,
    is_area,
    is_magic_proper,
    power_of,
)
from gunbai.sword_world.rules.magic.summoning import summon
from gunbai.sword_world.rules.magic.wall_raising import raise_wall
from gunbai.sword_world.state.abilities import Effect, Resist, Spell
from gunbai.sword_world.state.battle import Battle, Zone
from gunbai.sword_world.state.events import CastingRolled
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent, Point
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    HURT_BY_HEALING,
    MIRRORING,
    REFLECTING,
    Movement,
    School,
)

# How a spell fares against one target.
FAILED: Final = 0
RESISTED: Final = 1
FULL_EFFECT: Final = 2
IMMUNE: Final = 3

NOT_YET: Final = -1
HIGHEST_FAILURE_WITHOUT_FOCUS: Final = 4


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Casting:
    """One casting of a spell, with the rolls that its targets share."""

    def __init__(self, battle: Battle, caster: Fighter, spell: Spell, intent: Intent) -> None:
        self.battle: Final = battle
        self.caster: Final = caster
        self.spell: Final = spell
        self.intent: Final = intent
        # Ruling: ancient magic without a focus (発動体) is at -2, and fails on 2 to 4.
        self.unfocused: Final = spell.school is School.ANCIENT and not has_focus(battle, caster)
        self.power: Final = power_of(caster, spell)
        self.area_roll: i64 = NOT_YET
        self.unresisted_roll: i64 = NOT_YET
        self.total: i64 = 0  # against the latest target
        self.perfect = False  # it was rolled on double sixes
        self.mirrored = False  # by the latest target
        self.took_on: Group = 0
        self.resisted_by: Group = 0
        self.failed_on: Group = 0

    def base(self) -> i64:
        log = self.battle.log
        total = self.power + log.note(CASTING_NOTES, "boost", self.intent.expansion.boost)
        if self.caster.folded.casting:
            for effect in self.caster.folded.in_force:
                total += log.note(CASTING_NOTES, effect.label, effect.casting)
        return total + log.note(CASTING_NOTES, "no-focus", -2) if self.unfocused else total

    def fumbles(self, roll: i64) -> bool:
        highest = HIGHEST_FAILURE_WITHOUT_FOCUS if self.unfocused else FUMBLE
        return self.caster.is_character and UNROLLED < roll <= highest

    def against(self, target: Fighter) -> i64:
        """IMMUNE, FAILED, RESISTED or FULL_EFFECT."""
        if is_immune(self.spell, target):
            return IMMUNE
        if self.spell.resist is Resist.NONE or is_welcome(self.spell, self.caster, target):
            return self.unresisted()
        battle = self.battle
        roll = self._roll_against(target)
        if self.fumbles(roll):
            self._report_bare_roll(roll)
            return FAILED
        base = self.base()
        self._note_total(base, roll)
        defence = resistance(battle.log, target, self.caster, self.spell.by_life)
        success = overcomes(battle, self.caster, base, roll, CASTING, target, defence, "resistance")
        self.mirrored = not success and _is_mirrored(battle, self.spell, target, defence)
        is_saved = success and self.spell.resist is Resist.NEGATES and is_saved_by_luck(battle, target)
        return FULL_EFFECT if success and not is_saved else RESISTED

    def impact(self) -> Impact:
        """With the latest total."""
        impact = Impact(self.battle, self.caster, self.spell, self.intent, self.power)
        impact.total, impact.perfect = self.total, self.perfect
        return impact

    def _roll_against(self, target: Fighter) -> i64:
        """There is a roll against each monster, but one for all the characters in an area."""
        if not (target.is_character and is_area(self.spell)):
            return actor_roll(self.battle, self.caster, target, CASTING)
        if self.area_roll == NOT_YET:
            self.area_roll = actor_roll(self.battle, self.caster, target, CASTING)
        return self.area_roll

    def unresisted(self) -> i64:
        """One roll for the whole spell, which only a fumble fails. A monster never fails it."""
        if self.fumbles(self.unresisted_roll):
            report(self.battle, self.caster, "fails-again")
        elif self.unresisted_roll == NOT_YET:
            self.unresisted_roll = (
                throw(self.battle, self.caster, CASTING) if self.caster.is_character else UNROLLED
            )
            if self.caster.is_character:
                self._report_bare_roll(self.unresisted_roll)
        self._note_total(self.base(), self.unresisted_roll)
        self.battle.log.take_notes(CASTING_NOTES)
        return FAILED if self.fumbles(self.unresisted_roll) else FULL_EFFECT

    def _note_total(self, base: i64, roll: i64) -> None:
        self.total = total_of(base, roll)
        self.perfect = roll == BOXCARS and self.caster.is_character

    def _report_bare_roll(self, roll: i64) -> None:
        if self.battle.log.listening:
            dice = self.battle.throw_of(self.caster.index, CASTING)
            self.battle.log.emit(CastingRolled(self.caster.index, dice, not self.fumbles(roll)))


def is_welcome(spell: Spell, caster: Fighter, target: Fighter) -> bool:
    """Allies accept a helpful spell, but for healing that would hurt them."""
    hurts = target.has(HURT_BY_HEALING) and does(spell, HEALS)
    return spell.helpful and target.side is caster.side and not hurts


def cast(battle: Battle, caster: Fighter, intent: Intent) -> Refusal | None:
    """The cost is paid even if the spell fails. Ruling: with no target left it is not cast, and is free."""
    spell = caster.sheet.spells[intent.spell]
    release(battle, caster)  # even if the new spell takes concentration too
    spot = casting_spot(battle, caster, spell, intent)
    if spot.x != caster.x or spot.y != caster.y:
        go_to(battle, caster, spot, stride(caster, Movement.STILL))
        spot = caster.position()
    if is_area(spell):
        targets = caught_in_area(battle, caster, spell, intent, spot)
    else:
        targets = chosen_targets(battle, caster, spell, intent, spot)
        if not targets:
            return Refusal(Why.FELL_SHORT, intent.target)
    lost = _targets_lost(battle, caster, spell, intent, spot) if battle.log.listening else None
    cast_on(battle, caster, spell, intent, targets)
    if lost is not None:
        for target, refusal in lost:
            report_reached(battle, target)
            report_thwarted(battle, caster, refusal)
    return None


def _targets_lost(
    battle: Battle, caster: Fighter, spell: Spell, intent: Intent, spot: Point
) -> list[tuple[Fighter, Refusal]]:
    """Those of several who have fallen or gone out of range since it was declared, and why."""
    lost: list[tuple[Fighter, Refusal]] = []
    if intent.others:
        for index in intent.targets():
            refusal = spell_target_refusal(battle, caster, spell, intent, spot, index)
            if refusal is not None and exists(battle, index):
                lost.append((battle.fighters[index], refusal))
    return lost


def cast_on(battle: Battle, caster: Fighter, spell: Spell, intent: Intent, targets: Group) -> None:
    """Ruling: a flying spell that finds no opening in a grapple is not cast."""
    if spell.shot and targets and battle.tethered != 0:
        targets = _past_grapples(battle, caster, targets)
        if not targets:
            return
    _pay(battle, caster, intent, cost_of(caster, spell, intent))
    if spell.school is not School.INNATE:
        battle.see_casting(caster, does(spell, HEALS))
    if spell.every:
        rest_for(battle, caster, intent.spell, spell.every)
    casting = Casting(battle, caster, spell, intent)
    if spell.wall is not None:
        if casting.unresisted() != FAILED:
            raise_wall(casting.impact(), aim_point(battle, caster, spell, intent))
        return
    # Characters come first, since they share a roll.
    monsters = _cast_at_each(casting, targets, characters=True)
    _cast_at_each(casting, monsters, characters=False)
    if spell.effect is not None and spell.effect.zone:
        _lay_zone(casting, spell.effect, targets)
    if spell.summons is not None and spell.summons.reluctant and casting.failed_on:
        summon(casting.impact(), caster, True)


def _past_grapples(battle: Battle, caster: Fighter, targets: Group) -> Group:
    reached: Group = 0
    for index in members(targets):
        victim = find_opening(battle, caster, battle.fighters[index])
        if victim != NOBODY:
            reached |= only(victim)
    return reached


def _cast_at_each(casting: Casting, targets: Group, characters: bool) -> Group:
    """At the characters or at the monsters among `targets`. Gives the others."""
    others: Group = 0
    while targets:
        target = casting.battle.fighters[first(targets)]
        targets = rest(targets)
        if target.is_character == characters:
            cast_at(casting, target)
        else:
            others |= target.bit
    return others


def _lay_zone(casting: Casting, effect: Effect, targets: Group) -> None:
    """Ruling: a zone is laid unless every casting roll for it failed."""
    battle, caster, spell, intent = casting.battle, casting.caster, casting.spell, casting.intent
    if casting.failed_on == targets and (targets or casting.unresisted() == FAILED):
        return
    centre = aim_point(battle, caster, spell, intent)
    impact, ends = casting.impact(), ends_at(battle, spell, intent)
    lesser = None if spell.lesser_effect is None else impact.leaving(spell.lesser_effect, ends)
    spared = without(only(len(battle.fighters)) - 1, taken_in(battle, caster, spell))
    resistible = spell.resist is not Resist.NONE
    active, radius = impact.leaving(effect, ends), extent_of(spell, intent)
    untouched = without(targets, casting.took_on | casting.resisted_by)
    zone = Zone(
        active,
        centre.x,
        centre.y,
        radius,
        spared | untouched,
        lesser,
        resistible,
        targets,
        casting.resisted_by,
    )
    battle.zones = (*battle.zones, zone)


def _pay(battle: Battle, caster: Fighter, intent: Intent, cost: i64) -> None:
    stones = paid_from_stones(caster, intent, cost)
    if stones > 0:
        caster.stones -= stones
        report_points(battle, caster, "stone", stones, caster.stones)
    if cost > stones:
        change_mind(battle, caster, stones - cost, "cost")


def cast_at(casting: Casting, target: Fighter) -> None:
    battle, spell = casting.battle, casting.spell
    if spell.summons is None or not spell.helpful:
        report_reached(battle, target)
    if target.conditions:
        if not spell.helpful:
            provoke(casting.caster, target)
        if reflects(target, spell):
            _spend_reflection(battle, target)
            target = casting.caster
    result = casting.against(target)
    if result == IMMUNE:
        report(battle, target, "immune")
        battle.notice(target, spell.name)
    elif result == FULL_EFFECT:
        casting.took_on |= target.bit
    elif result == RESISTED:
        casting.resisted_by |= target.bit
    else:
        casting.failed_on |= target.bit
    if result == FULL_EFFECT or (result == RESISTED and spell.resist is Resist.REDUCES):
        impact = casting.impact()
        impact.resisted = result == RESISTED
        perform(impact, target)
    if result == RESISTED and casting.mirrored:
        report(battle, target, "mirrored")
        perform(casting.impact(), casting.caster)


def _is_mirrored(battle: Battle, spell: Spell, target: Fighter, resistance: i64) -> bool:
    """Whether the roll that a character has just made to resist a gaze is high enough to turn it back."""
    if not (spell.mirrored_at and target.conditions & MIRRORING and target.is_character):
        return False
    return resistance + sum(battle.dice.last_pair()) >= spell.mirrored_at


def reflects(target: Fighter, spell: Spell) -> bool:
    """Once, and only a spell on one target that dispels nothing. A friend's is turned back too."""
    is_open_to_it = not is_area(spell) and not does(spell, DISPELS) and is_magic_proper(spell)
    return target.conditions & REFLECTING != 0 and is_open_to_it


def _spend_reflection(battle: Battle, target: Fighter) -> None:
    mirror = target.effect_with(REFLECTING)
    if mirror is not None:
        remove_effect(battle, target, mirror)
    report(battle, target, "reflected")
