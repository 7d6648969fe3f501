# gunbai: compiled
"""The panic table (恐慌表)."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.effect_changes import after_rounds, inflict, lift
from gunbai.sword_world.rules.basics.positions import stride
from gunbai.sword_world.rules.basics.rating import BOXCARS
from gunbai.sword_world.rules.basics.wounds import kill
from gunbai.sword_world.state.active_effect import ROUNDS_IN_HOUR, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Rolled, Upkeep
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import PANICKED, Movement

# What each roll does to one who does not run, or cannot.
STANDING_GROUND: Final = {
    **dict.fromkeys((2, 3, 7), "berserk"),
    4: "frightened",
    5: "frightened-2",
    **dict.fromkeys((6, 8), "frightened-3"),
    **dict.fromkeys((9, 10, 11), "frozen"),
}


def panic(battle: Battle, caster: Fighter, target: Fighter, ends: i64, destroys: bool) -> None:
    """Ruling: one who cannot move is cornered."""
    roll = battle.dice.two_dice(caster.index, "panic")
    if battle.log.listening:
        battle.log.emit(Rolled(caster.index, "panic", battle.dice.last_pair()))
    if roll == BOXCARS and destroys:
        target.life = min(target.life, 0)
        kill(battle, target)
    elif roll == BOXCARS:
        faint = ActiveEffect(battle.book["knocked-out"], after_rounds(battle, ROUNDS_IN_HOUR), caster.index)
        inflict(battle, target, faint)
    elif 7 <= roll <= 9 and stride(target, Movement.FULL) > 0:
        inflict(battle, target, ActiveEffect(battle.book["fleeing"], ends, caster.index, roll))
    else:
        inflict(battle, target, ActiveEffect(battle.book[STANDING_GROUND[roll]], ends, caster.index))


def corner(battle: Battle, runner: Fighter) -> None:
    """Ruling: one who is run down is cornered too."""
    flight = runner.effect_with(PANICKED)
    if flight is not None and flight.effect == battle.book["fleeing"]:
        if battle.log.listening:
            battle.log.emit(Upkeep("cornered", runner.index))
        lift(battle, runner, flight)
        cornered = battle.book[STANDING_GROUND.get(flight.value, "berserk")]
        inflict(battle, runner, ActiveEffect(cornered, flight.ends, flight.other))
