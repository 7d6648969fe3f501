# gunbai: compiled
"""Spells that stay on a place, such as Silence: whoever stands in one bears its effect."""

from gunbai.sword_world.rules.basics.effect_changes import add_effect, lift, remove_effect
from gunbai.sword_world.rules.basics.positions import within
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Zone
from gunbai.sword_world.state.events import EffectChanged
from gunbai.sword_world.state.fighter import Fighter


def covers(zone: Zone, fighter: Fighter) -> bool:
    return not zone.spared & fighter.bit and within(fighter, zone.x, zone.y, zone.radius)


def keep_zones(battle: Battle) -> None:
    """Ruling: one who walks in bears the effect with no roll, and one who walks out is rid of it."""
    battle.zones = tuple([zone for zone in battle.zones if zone.active.ends >= battle.now])
    for fighter in battle.fighters:
        if battle.standing & fighter.bit:
            around = {zone.active.effect.label: zone.active for zone in battle.zones if covers(zone, fighter)}
            for active in fighter.effects:
                if active.effect.zone and around.pop(active.effect.label, None) is None:
                    remove_effect(battle, fighter, active)
                    _report(battle, fighter, active, False)
            for active in around.values():
                add_effect(battle, fighter, active)
                _report(battle, fighter, active, True)


def end_zone(battle: Battle, zone: Zone) -> None:
    battle.zones = tuple([other for other in battle.zones if other is not zone])
    for fighter in battle.fighters:
        for active in fighter.effects:
            if active.effect.zone and active.effect.label == zone.active.effect.label:
                lift(battle, fighter, active)


def _report(battle: Battle, fighter: Fighter, active: ActiveEffect, begins: bool) -> None:
    if battle.log.listening:
        battle.log.emit(EffectChanged(fighter.index, active.effect.label, begins))
