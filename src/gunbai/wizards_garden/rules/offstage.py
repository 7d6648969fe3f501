# gunbai: compiled
"""Those who have a slot in the fight and are not yet in it, such as reinforcements (増援)."""

from mypy_extensions import i64

from gunbai.core.group import without
from gunbai.wizards_garden.rules.effects import note_status, status_at
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import Status


def keep_offstage(battle: Battle, fighter: Fighter, arrives: i64) -> None:
    """It counts as having fled, which every rule passes over."""
    battle.keep_offstage(fighter, arrives)
    battle.present = without(battle.present, fighter.bit)
    fighter.status = Status.FLED


def enter(battle: Battle, fighter: Fighter) -> None:
    battle.bring_on(fighter)
    note_status(battle, fighter, status_at(fighter.life))
