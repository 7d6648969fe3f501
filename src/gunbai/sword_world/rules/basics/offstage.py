# gunbai: compiled
"""Those who have a slot in the fight and are not yet in it, such as reinforcements (増援)."""

from mypy_extensions import i64

from gunbai.core.fight import NOT_DUE
from gunbai.sword_world.rules.basics.wounds import is_in_the_fight
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter


def keep_offstage(battle: Battle, fighter: Fighter, arrives: i64 = NOT_DUE) -> None:
    """For one who is engaged with nobody. It counts as having fled, which every rule passes over."""
    battle.keep_offstage(fighter, arrives)
    fighter.exit = Exit.FLED


def enter(battle: Battle, fighter: Fighter) -> None:
    """It stands at its `x` and `y`, and engages those in reach when this step is over."""
    battle.bring_on(fighter)
    fighter.exit = Exit.NONE
    if is_in_the_fight(fighter):
        battle.standing |= fighter.bit
    battle.shaken |= fighter.bit
