# gunbai: compiled
"""How a spell or a poison is overcome: the total that magic must reach (目標値), or a fresh resistance."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import first, rest, without
from gunbai.sword_world.rules.basics.checks import resistance, success_roll, withstands
from gunbai.sword_world.rules.basics.effect_changes import displaces, lift
from gunbai.sword_world.rules.basics.reports import report_upkeep
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Opposed
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import POISONED

PERFECT: Final[i64] = 1000  # the total of a casting on double sixes, which only another such reaches


def kept_total(effect: Effect, total: i64, perfect: bool) -> i64:
    """The number that a spell's effect carries."""
    return PERFECT if perfect and effect.target_score else total


def gives_way(battle: Battle, bearer: Fighter, active: ActiveEffect, total: i64, perfect: bool) -> bool:
    """Most spells give way to any other. A poison, or a spell with a target score, must be matched."""
    effect = active.effect
    if not (effect.target_score or effect.conditions & POISONED):
        return True
    success = perfect or total >= active.value
    if battle.log.listening:
        battle.log.emit(Opposed(bearer.index, effect.label, total, active.value, success))
    return success


def can_displace(battle: Battle, target: Fighter, new: ActiveEffect, total: i64, perfect: bool) -> bool:
    for old in target.effects:
        if old.effect.magical and displaces(new, old):
            is_deeper = old.effect.tenacity > new.effect.tenacity
            if is_deeper or not gives_way(battle, target, old, total, perfect):
                return False
    return True


def resists_total(
    battle: Battle, target: Fighter, source: Fighter, total: i64, by_life: bool, purpose: str
) -> bool:
    """Against a number that is already known: a poison's, a gaze's, or that of a spell cast earlier."""
    return withstands(battle, target, resistance(battle.log, target, source, by_life), total, purpose)


def resist_again(battle: Battle) -> None:
    """Ruling: as each later round ends, one under a sleep cloud rolls against its total, a monster too."""
    bearers = without(battle.ticking & battle.standing, battle.just_caught)
    while bearers:
        fighter = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        for active in fighter.effects:
            if active.effect.resisted_each_round:
                report_upkeep(battle, fighter, "resist-again")
                base = resistance(battle.log, fighter, battle.fighters[active.other], by_life=False)
                # A tie goes against a monster, as it did when the spell was cast.
                target = active.value if fighter.is_character else active.value + 1
                if success_roll(battle, fighter, base, target, "resistance"):
                    lift(battle, fighter, active)
