# gunbai: compiled
"""The panic table (恐慌表), and Requiem's."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.checks import plain_roll
from gunbai.sword_world.rules.basics.effect_changes import after_rounds, inflict, lift
from gunbai.sword_world.rules.basics.positions import stride
from gunbai.sword_world.rules.basics.rating import BOXCARS
from gunbai.sword_world.rules.basics.reports import report, report_upkeep
from gunbai.sword_world.rules.basics.wounds import kill
from gunbai.sword_world.state.active_effect import ROUNDS_IN_HOUR, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import PANICKED, Movement

# What each roll does to one who does not run, or cannot.
FEARS: Final = {
    **dict.fromkeys((2, 3, 7), "berserk"),
    4: "frightened",
    5: "frightened-2",
    **dict.fromkeys((6, 8), "frightened-3"),
    **dict.fromkeys((9, 10, 11), "frozen"),
}
REQUIEMS: Final = {
    **dict.fromkeys((3, 4), "lulled"),
    5: "lulled-2",
    **dict.fromkeys((6, 7, 8), "lulled-3"),
    **dict.fromkeys((9, 10, 11), "laid-to-rest"),
}


def panic(
    battle: Battle, caster: Fighter, target: Fighter, ends: i64, destroys: bool, table: dict[int, str]
) -> None:
    """Ruling: one who cannot move is cornered."""
    roll = plain_roll(battle, caster, "panic")
    if roll == BOXCARS and destroys:
        target.life = min(target.life, 0)
        kill(battle, target)
    elif roll == BOXCARS:
        faint = ActiveEffect(battle.book["knocked-out"], after_rounds(battle, ROUNDS_IN_HOUR), caster.index)
        inflict(battle, target, faint)
    elif 7 <= roll <= 9 and stride(target, Movement.FULL) > 0:
        if_cornered = roll if table is FEARS else max(roll, 8)  # a requiem drives nobody berserk
        inflict(battle, target, ActiveEffect(battle.book["fleeing"], ends, caster.index, if_cornered))
    elif roll in table:
        inflict(battle, target, ActiveEffect(battle.book[table[roll]], ends, caster.index))
    else:
        report(battle, target, "immune")


def corner(battle: Battle, runner: Fighter) -> None:
    """Ruling: one who is run down is cornered too."""
    flight = runner.effect_with(PANICKED)
    if flight is not None and flight.effect == battle.book["fleeing"]:
        report_upkeep(battle, runner, "cornered")
        lift(battle, runner, flight)
        cornered = battle.book[FEARS.get(flight.value, "berserk")]
        inflict(battle, runner, ActiveEffect(cornered, flight.ends, flight.other))
