# gunbai: compiled
"""Where a spell is cast from, and whom it reaches."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import Group, first, has, members, only, rest, without
from gunbai.sword_world.rules.basics.gear import is_magic, weapon_of
from gunbai.sword_world.rules.basics.positions import ROUNDING, along_way, length, stride, within
from gunbai.sword_world.rules.basics.reach import barrier, reach_refusal
from gunbai.sword_world.rules.basics.targets import exists, repeat_refusal
from gunbai.sword_world.rules.basics.walls import wall_between, wall_refusal
from gunbai.sword_world.rules.magic.operation import CURES, DISPELS, WOUNDS
from gunbai.sword_world.rules.magic.operations import does, passes_over
from gunbai.sword_world.rules.magic.spell_numbers import (
    extent_of,
    is_area,
    is_pointed,
    means_of_spell,
    needs_no_aim,
    range_of,
)
from gunbai.sword_world.rules.magic.zones import is_dark_to, is_lost_in_the_dark
from gunbai.sword_world.state.abilities import (
    SELF,
    TOUCH,
    Among,
    Kind,
    Slot,
    Spell,
)
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent, Point
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    AIRBORNE,
    BLIND,
    BY_MAGIC,
    BY_MELEE,
    BY_MISSILE,
    CONFUSED,
    HIDDEN,
    INVISIBLE,
    METRE,
    NO_ITEM,
    PETRIFIED,
    SIGHTLESS,
    UNDEAD,
    Movement,
)

LINE_HALF_WIDTH: Final[i64] = METRE // 2


def aim_refusal(battle: Battle, caster: Fighter, spell: Spell, intent: Intent) -> Refusal | None:
    """At declaration every target must be fit and in range. At one's turn, one of them is enough."""
    if (
        caster.conditions & CONFUSED
        and not spell.helpful
        and (intent.target < 0 or not has(caster.provoked, intent.target))
    ):
        return Refusal(Why.CONFUSED, intent.target)
    if needs_no_aim(spell):
        return None
    if not exists(battle, intent.target) and (intent.centre is None or not is_area(spell)):
        return Refusal(Why.NO_TARGET)
    spot = casting_spot(battle, caster, spell, intent)
    if is_area(spell):
        if intent.centre is None and has(battle.hidden & battle.foes_of(caster), intent.target):
            return Refusal(Why.TARGET_UNSEEN, intent.target)
        aim = aim_point(battle, caster, spell, intent)
        centred_on = battle.fighters[intent.target] if intent.centre is None else None
        if spell.range > 0 and not spell.helpful and _cannot_see(battle, caster, spell, aim, centred_on):
            return Refusal(Why.TARGET_UNSEEN, intent.target)
        if battle.walls and not caster.conditions & AIRBORNE:
            wall = wall_between(battle, spot, aim, BY_MAGIC)
            if wall is not None:
                return Refusal(Why.BEHIND_WALL, intent.target, wall.spell.name)
        return _range_refusal(spell, intent, spot, aim, intent.target)
    if battle.phase is not Phase.DECLARING and chosen_targets(battle, caster, spell, intent, spot):
        return None
    refusal = repeat_refusal(intent) or spell_target_refusal(
        battle, caster, spell, intent, spot, intent.target
    )
    for other in intent.others:
        refusal = refusal or spell_target_refusal(battle, caster, spell, intent, spot, other)
    return refusal


def spell_target_refusal(
    battle: Battle, caster: Fighter, spell: Spell, intent: Intent, spot: Point, index: i64
) -> Refusal | None:
    if not exists(battle, index):
        return Refusal(Why.NO_TARGET)
    target = battle.fighters[index]
    if not (battle.standing & target.bit or (_is_for_the_fallen(spell) and target.is_on_field())):
        return Refusal(Why.TARGET_GONE, index)
    may_be_unseen = caster.conditions | target.conditions != 0 or target.folded.in_the_dark
    if (may_be_unseen or battle.zones) and _is_unseen(battle, caster, target, spell):
        return Refusal(Why.TARGET_UNSEEN, index)
    if target.folded.out_of_reach_of or battle.aloof:
        refusal = reach_refusal(caster, target, means_of_spell(spell))
        if refusal is not None:
            return refusal
    if battle.walls:
        means = BY_MISSILE if spell.lead.kind is Kind.ARROW else means_of_spell(spell)
        refusal = wall_refusal(battle, caster, target, means)
        if refusal is not None:
            return refusal
    effect = spell.effect
    if effect is not None and effect.slot is Slot.WEAPON:
        refusal = enchantment_refusal(battle, target)
        if refusal is not None:
            return refusal
    if target is caster or (spell.range == TOUCH and caster.is_engaged_with(target)):
        return None
    return _range_refusal(spell, intent, spot, target.position(), index)


def enchantment_refusal(battle: Battle, target: Fighter) -> Refusal | None:
    if not target.is_character:
        return None
    weapon = weapon_of(battle, target)
    if weapon == NO_ITEM:
        return Refusal(Why.NO_WEAPON_TO_ENCHANT, target.index)
    return (
        Refusal(Why.ALREADY_MAGIC, target.index, battle.items[weapon].name)
        if is_magic(battle, weapon)
        else None
    )


def _is_unseen(battle: Battle, caster: Fighter, target: Fighter, spell: Spell) -> bool:
    """Ruling: a spell from afar needs its target in sight, and a touch does not."""
    if target.conditions & HIDDEN and target.side is not caster.side:
        return True
    if spell.range <= 0 or target is caster or caster.has(SIGHTLESS):
        return False
    return target.conditions & INVISIBLE != 0 or _cannot_see(battle, caster, spell, target.position(), target)


def _cannot_see(battle: Battle, caster: Fighter, spell: Spell, place: Point, target: Fighter | None) -> bool:
    """Ruling: nobody aims into the dark, except to dispel, for the darkness itself is plain to see."""
    if caster.has(SIGHTLESS) or (place.x == caster.x and place.y == caster.y):
        return False
    if caster.conditions & BLIND:
        return True
    if target is None:
        return len(battle.zones) > 0 and is_dark_to(battle, caster, place) and not does(spell, DISPELS)
    return is_lost_in_the_dark(battle, caster, target) and not does(spell, DISPELS)


def _is_for_the_fallen(spell: Spell) -> bool:
    return spell.helpful or does(spell, CURES)


def _range_refusal(spell: Spell, intent: Intent, spot: Point, aim: Point, who: i64) -> Refusal | None:
    dx, dy, limit = aim.x - spot.x, aim.y - spot.y, range_of(spell, intent)
    if dx * dx + dy * dy <= limit * limit:
        return None
    return Refusal(Why.OUT_OF_RANGE, who, spell.name, limit, length(dx, dy))


def aim_point(battle: Battle, caster: Fighter, spell: Spell, intent: Intent) -> Point:
    if needs_no_aim(spell):
        return caster.position()
    if intent.centre is not None and is_area(spell):
        return intent.centre
    return battle.fighters[intent.target].position()


def casting_spot(battle: Battle, caster: Fighter, spell: Spell, intent: Intent) -> Point:
    """Where the caster will stand: as declared, or up to 3 m nearer if the spell would fall short."""
    if battle.threats_to(caster):
        return caster.position()
    if intent.to is not None:
        return intent.to
    aim = aim_point(battle, caster, spell, intent)
    limit = range_of(spell, intent)
    spot = caster.position()
    if not within(caster, aim.x, aim.y, limit):
        spot = _nearer(caster, spot, aim, limit)
    if intent.others and not is_area(spell):
        reached = battle.fighters[intent.target].bit
        for index in intent.others:
            if exists(battle, index) and (spell.helpful or has(battle.standing, index)):
                other = battle.fighters[index]
                further = spot_to_add(battle, caster, spot, limit, reached, other)
                if further is not None:
                    spot, reached = further, reached | other.bit
    return spot


def casting_step(battle: Battle, caster: Fighter) -> i64:
    """How far it can go as it casts."""
    return 0 if battle.threats_to(caster) else stride(caster, Movement.STILL)


def spot_to_add(
    battle: Battle, caster: Fighter, spot: Point, limit: i64, reached: Group, target: Fighter
) -> Point | None:
    """Where to stand in place of `spot`, to have one more in range and keep those who are `reached`."""
    if within(target, spot.x, spot.y, limit):
        return spot
    if not within(target, caster.x, caster.y, limit + casting_step(battle, caster)):
        return None
    spot = _nearer(caster, spot, target.position(), limit)
    reached |= target.bit
    while reached:
        if not within(battle.fighters[first(reached)], spot.x, spot.y, limit):
            return None
        reached = rest(reached)
    return spot


def _nearer(caster: Fighter, spot: Point, aim: Point, limit: i64) -> Point:
    """On from `spot` until the aim is in range, as far as the caster's step goes."""
    dx, dy = aim.x - spot.x, aim.y - spot.y
    whole = max(1, length(dx, dy))
    short = whole - limit + ROUNDING
    dx, dy = spot.x - caster.x + dx * short // whole, spot.y - caster.y + dy * short // whole
    return along_way(caster, dx, dy, stride(caster, Movement.STILL))


def chosen_targets(battle: Battle, caster: Fighter, spell: Spell, intent: Intent, spot: Point) -> Group:
    """The named targets that a caster at `spot` can still reach."""
    if spell.range == SELF:
        return caster.bit
    reached = _if_reached(battle, caster, spell, intent, spot, intent.target)
    for other in intent.others:
        reached |= _if_reached(battle, caster, spell, intent, spot, other)
    return reached


def _if_reached(
    battle: Battle, caster: Fighter, spell: Spell, intent: Intent, spot: Point, index: i64
) -> Group:
    return only(index) if spell_target_refusal(battle, caster, spell, intent, spot, index) is None else 0


def caught_in_area(battle: Battle, caster: Fighter, spell: Spell, intent: Intent, spot: Point) -> Group:
    """Everyone in the area or on the line, allies too; not the one it spreads from.

    Ruling: the fallen are caught only by what wounds or helps.
    """
    if spell.wall is not None:
        return 0
    aim = aim_point(battle, caster, spell, intent)
    pointed = is_pointed(spell)
    extent = extent_of(spell, intent)
    centre = spot if pointed else aim
    wounds, is_for_the_fallen, means = does(spell, WOUNDS), _is_for_the_fallen(spell), means_of_spell(spell)
    inside: Group = 0
    for fighter in battle.fighters:
        if within(fighter, centre.x, centre.y, extent) and (
            not pointed or _is_ahead(fighter, spot, aim, spell)
        ):
            reaches_fallen = is_for_the_fallen or (wounds and _can_be_wounded(spell, fighter))
            present = fighter.is_on_field() if reaches_fallen else battle.standing & fighter.bit != 0
            if present and not passes_over(spell, fighter) and barrier(caster, fighter, means) is None:
                inside |= fighter.bit
    if battle.walls and wounds:  # Ruling: a wall that bars the way shelters from a blast.
        for index in members(inside):
            if wall_between(battle, centre, battle.fighters[index].position(), BY_MELEE) is not None:
                inside ^= only(index)
    if spell.among is not Among.EVERYONE:
        inside &= taken_in(battle, caster, spell)
    spreads_from_caster = spell.range == SELF and not spell.helpful
    return without(inside, caster.bit) if spreads_from_caster else inside


def taken_in(battle: Battle, caster: Fighter, spell: Spell) -> Group:
    """Those whom an area does not pass over, wherever they are, and though they have yet to arrive."""
    group: Group = 0
    for fighter in battle.fighters:
        passed = Among.FOES if fighter.side is caster.side else Among.ALLIES
        if spell.among is not passed and not (spell.among is Among.OTHERS and fighter is caster):
            group |= fighter.bit
    return group


def _can_be_wounded(spell: Spell, fighter: Fighter) -> bool:
    return (fighter.has(UNDEAD) or not spell.only_undead) and not fighter.conditions & PETRIFIED


def _is_ahead(fighter: Fighter, start: Point, towards: Point, spell: Spell) -> bool:
    dx, dy = towards.x - start.x, towards.y - start.y
    x, y = fighter.x - start.x, fighter.y - start.y
    return x * dx + y * dy > 0 and (
        spell.cone > 0 or abs(x * dy - y * dx) <= LINE_HALF_WIDTH * length(dx, dy)
    )
