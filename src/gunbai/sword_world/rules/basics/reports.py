# gunbai: compiled
"""The events that many rules emit. Each is built only if somebody listens."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.sword_world.rules.basics.checks import DAMAGE_NOTES
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import (
    Befell,
    EffectChanged,
    PointsChanged,
    Reached,
    StepEnded,
    Thwarted,
    Upkeep,
)
from gunbai.sword_world.state.fighter import Fighter


def report(battle: Battle, fighter: Fighter, what: str) -> None:
    if battle.log.listening:
        battle.log.emit(Befell(fighter.index, what))


def report_points(battle: Battle, fighter: Fighter, what: str, amount: i64, left: i64) -> None:
    if battle.log.listening:
        battle.log.emit(PointsChanged(fighter.index, what, amount, battle.log.take_notes(DAMAGE_NOTES), left))


def report_effect(battle: Battle, fighter: Fighter, effect: Effect, begins: bool, value: i64 = 0) -> None:
    if battle.log.listening:
        battle.log.emit(EffectChanged(fighter.index, effect.label, begins, value))


def report_upkeep(battle: Battle, fighter: Fighter, what: str) -> None:
    if battle.log.listening:
        battle.log.emit(Upkeep(what, fighter.index))


def report_reached(battle: Battle, target: Fighter, using: str = "") -> None:
    if battle.log.listening:
        battle.log.emit(Reached(target.index, using))


def report_step_end(battle: Battle) -> None:
    if battle.log.listening:
        battle.log.emit(StepEnded())


def report_thwarted(battle: Battle, fighter: Fighter, refusal: Refusal) -> None:
    if battle.log.listening:
        reason = refusal.reason.name
        battle.log.emit(
            Thwarted(fighter.index, reason, refusal.who, refusal.thing, refusal.needed, refusal.actual)
        )
