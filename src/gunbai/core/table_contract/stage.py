"""Who is in a fight. One whom the GM has taken off the stage is on neither side."""

from gunbai.core.combatant import Combatant
from gunbai.core.fight import Fight


def is_on_stage(fight: Fight, one: Combatant) -> bool:
    return (fight.party | fight.enemies) & one.bit != 0


def strike_from(fight: Fight, one: Combatant, *groups: str) -> None:
    """Take `one` out of each of the fight's groups that are named."""
    for group in groups:
        setattr(fight, group, getattr(fight, group) & ~one.bit)
