# gunbai: compiled
"""The `basic` tactic, which is fixed for ever as the reference."""

from gunbai.core.fight import Choice
from gunbai.core.group import only
from gunbai.wizards_garden.actions import lines_in_reach
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.choices import MOVES, PARLEY, PASS, SAME_BAND
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.sheets import Power
from gunbai.wizards_garden.terms import Phase


def basic_choice(battle: Battle, me: Fighter) -> Choice:
    phase, tactic = battle.phase, me.tactic
    if phase is Phase.MOVE:
        return PASS if tactic.band == SAME_BAND else MOVES[tactic.band]
    if phase is Phase.DECLARE:
        return _at_nearest(battle, me, tactic.spell)
    if phase is Phase.PARLEY:
        return PASS if battle.surprisers else PARLEY
    if lines_in_reach(me) > 0:
        return me.attack_lines(battle.nearest(battle.standing_foes(me)))
    return _at_nearest(battle, me, tactic.weapon)


def _at_nearest(battle: Battle, me: Fighter, power: Power | None) -> Choice:
    if power is None or me.band > power.reach:
        return PASS
    foes = battle.standing_foes(me)
    return me.use(power, foes if power.several else only(battle.nearest(foes)))
