# gunbai: compiled
"""The panic table (恐慌表)."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world import effect as effects
from gunbai.sword_world.battle import Battle
from gunbai.sword_world.conditions import after_rounds, inflict, lift
from gunbai.sword_world.effect import ROUNDS_IN_HOUR, ActiveEffect, Effect, Slot
from gunbai.sword_world.events import Rolled, Upkeep
from gunbai.sword_world.field import stride
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.rating import BOXCARS
from gunbai.sword_world.terms import PANICKED, PARALYZED, Movement
from gunbai.sword_world.wounds import kill

BERSERK: Final = Effect("berserk", attack=2, evasion=-4, slot=Slot.MIND, magical=True)
FRIGHTENED: Final = tuple(
    Effect("frightened", attack=-n, evasion=-n, slot=Slot.MIND, magical=True) for n in (1, 2, 3)
)
FLEEING: Final = Effect("fleeing", PANICKED, slot=Slot.MIND, magical=True)
FROZEN: Final = Effect("frozen", PARALYZED, slot=Slot.MIND, magical=True)


def panic(battle: Battle, caster: Fighter, target: Fighter, ends: i64, destroys: bool) -> None:
    """Ruling: one who cannot move is cornered."""
    roll = battle.dice.two_dice(caster.index, "panic")
    if battle.log.listening:
        battle.log.emit(Rolled(caster.index, "panic", battle.dice.last_pair()))
    if roll == BOXCARS and destroys:
        target.life = min(target.life, 0)
        kill(battle, target)
    elif roll == BOXCARS:
        faint = ActiveEffect(effects.KNOCKED_OUT, after_rounds(battle, ROUNDS_IN_HOUR), caster.index)
        inflict(battle, target, faint)
    elif 7 <= roll <= 9 and stride(target, Movement.FULL) > 0:
        inflict(battle, target, ActiveEffect(FLEEING, ends, caster.index, roll))
    else:
        inflict(battle, target, ActiveEffect(_standing_ground(roll), ends, caster.index))


def _standing_ground(roll: i64) -> Effect:
    """What each roll does to one who does not run, or cannot."""
    if roll <= 3 or roll == 7:
        return BERSERK
    return FRIGHTENED[min(roll, 6) - 4] if roll <= 8 else FROZEN


def corner(battle: Battle, runner: Fighter) -> None:
    """Ruling: one who is run down is cornered too."""
    flight = runner.effect_with(PANICKED)
    if flight is not None and flight.effect == FLEEING:
        if battle.log.listening:
            battle.log.emit(Upkeep("cornered", runner.index))
        lift(battle, runner, flight)
        inflict(battle, runner, ActiveEffect(_standing_ground(flight.value), flight.ends, flight.other))
