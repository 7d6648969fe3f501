# gunbai: compiled
"""Spells that stay on a place, such as Silence: whoever stands in one bears its effect."""

from mypy_extensions import i64

from gunbai.core.group import members, without
from gunbai.sword_world.rules.basics.effect_changes import add_effect, cannot_bear, lift, remove_effect
from gunbai.sword_world.rules.basics.positions import length, within
from gunbai.sword_world.rules.basics.reports import report_effect
from gunbai.sword_world.rules.magic.dispelling import resists_total
from gunbai.sword_world.state.abilities import Effect, is_darkness, left_by
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Zone
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Point
from gunbai.sword_world.state.terms import BLIND, LIT, SPELL_PROOF


def covers(zone: Zone, fighter: Fighter) -> bool:
    return _borne_in(zone, fighter) is not None


def _is_inside(zone: Zone, fighter: Fighter) -> bool:
    return not zone.spared & fighter.bit and within(fighter, zone.x, zone.y, zone.radius)


def _borne_in(zone: Zone, fighter: Fighter) -> ActiveEffect | None:
    if not _is_inside(zone, fighter) or cannot_bear(fighter, zone.active.effect):
        return None
    if fighter.conditions & SPELL_PROOF and zone.active.effect.magical:
        return None
    return zone.lesser if zone.resisted & fighter.bit else zone.active


def is_dark_to(battle: Battle, viewer: Fighter, place: Point) -> bool:
    """Whether the viewer would be blind there, and so cannot see in from outside."""
    return _would_blind(viewer, _effects_at(battle, place), [])


def is_lost_in_the_dark(battle: Battle, viewer: Fighter, other: Fighter) -> bool:
    """The same for where the other stands, whether a spell or the night makes it dark."""
    if not (battle.zones or other.folded.in_the_dark):
        return False
    nights = [active.effect for active in other.effects if is_darkness(active.effect)]
    return _would_blind(viewer, _effects_at(battle, other.position()) + nights, _lights_of(other))


def _effects_at(battle: Battle, place: Point) -> list[Effect]:
    return [
        one.active.effect for one in battle.zones if length(place.x - one.x, place.y - one.y) <= one.radius
    ]


def _lights_of(fighter: Fighter) -> list[Effect]:
    return [own for own in fighter.folded.in_force if own.conditions & LIT and not own.zone]


def _would_blind(viewer: Fighter, effects: list[Effect], lights: list[Effect]) -> bool:
    """Ruling: a light of the viewer's own serves at any distance, and a Light only where it lies."""
    conditions: i64 = 0
    by_magic: i64 = 0
    for effect in effects + lights + _lights_of(viewer):
        conditions |= effect.conditions
        if effect.magical:
            by_magic |= effect.conditions
    for effect in effects:
        is_lifted = left_by(effect, conditions, by_magic) & effect.unless != 0
        if effect.conditions & BLIND and not (is_lifted or cannot_bear(viewer, effect)):
            return True
    return False


def keep_zones(battle: Battle) -> None:
    """One who walks in bears the effect, after one roll if it can be resisted. Walking out ends it."""
    battle.zones = tuple([_tried(battle, zone) for zone in battle.zones if zone.active.ends >= battle.now])
    for fighter in battle.fighters:
        if battle.standing & fighter.bit:
            borne = [_borne_in(zone, fighter) for zone in battle.zones]
            around = {active.effect.label: active for active in borne if active is not None}
            for active in fighter.effects:
                if active.effect.zone and around.pop(active.effect.label, None) is None:
                    remove_effect(battle, fighter, active)
                    report_effect(battle, fighter, active.effect, False)
            for active in around.values():
                add_effect(battle, fighter, active)
                report_effect(battle, fighter, active.effect, True)


def _tried(battle: Battle, zone: Zone) -> Zone:
    """The zone once those who have newly come into it have rolled against its total."""
    if zone.resistible:
        for index in members(without(battle.standing, zone.tested)):
            fighter = battle.fighters[index]
            if covers(zone, fighter):
                source = battle.fighters[zone.active.other]
                resists = resists_total(battle, fighter, source, zone.active.value, False, "resistance")
                zone = zone.after_test(fighter, resists)
    return zone


def end_zone(battle: Battle, zone: Zone) -> None:
    battle.zones = tuple([other for other in battle.zones if other is not zone])
    for fighter in battle.fighters:
        for active in fighter.effects:
            if active.effect.zone and active.effect.label == zone.active.effect.label:
                lift(battle, fighter, active)
