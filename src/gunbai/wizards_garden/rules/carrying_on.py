# gunbai: compiled
"""What one of the party takes from a fight to the next: its wounds, and the charges that it has spent.

Ruling: no effect outlasts a fight, which is the longest duration. The game has no rule of rest.
"""

from gunbai.core.combatant import Side
from gunbai.core.fight import NOT_DUE
from gunbai.wizards_garden.rules.effects import note_status, set_effects, status_at
from gunbai.wizards_garden.rules.offstage import enter, keep_offstage
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import Status


def leave_the_field(battle: Battle) -> None:
    """The party is together again, with nothing running."""
    for fighter in battle.fighters:
        if fighter.side is Side.PARTY:
            if fighter.effects:
                set_effects(battle, fighter, [])
            if not fighter.dead and not fighter.is_present():
                enter(battle, fighter)


def take_over(battle: Battle, fighter: Fighter, was: Fighter) -> None:
    """Before a fight opens, `fighter` becomes as it `was` after an earlier one."""
    fighter.life, fighter.spent = was.life, was.spent
    if fighter.effects and not battle.setup.party_hides:  # Ruling: in ambush there is time to cast them anew.
        set_effects(battle, fighter, [])
    fighter.fell = False
    note_status(battle, fighter, Status.DEAD if was.dead else status_at(was.life))


def excuse_if_unfit(battle: Battle, fighter: Fighter) -> None:
    """Ruling: the party does not carry its dead or its fallen into a fight."""
    if fighter.status is not Status.STANDING:
        keep_offstage(battle, fighter, NOT_DUE)
        fighter.fell = False
        battle.surprisers &= ~fighter.bit
