# gunbai: compiled
"""The `basic` tactic, which is fixed for ever as the reference."""

from gunbai.core.fight import Choice
from gunbai.core.group import only
from gunbai.wizards_garden.rules.reach import first_line_targets, standing_targets
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import MOVES, PARLEY, PASS, SAME_BAND
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Phase
from gunbai.wizards_garden.tactics.role import Role


def basic_choice(role: Role, battle: Battle, me: Fighter) -> Choice:
    phase = battle.phase
    if phase is Phase.MOVE:
        return PASS if role.band == SAME_BAND else MOVES[role.band]
    if phase is Phase.DECLARE:
        return _at_nearest(battle, me, role.spell)
    if phase is Phase.PARLEY:
        return PASS if battle.surprisers else PARLEY
    foes = first_line_targets(battle, me)
    return me.attack_lines(battle.nearest(foes)) if foes else _at_nearest(battle, me, role.weapon)


def _at_nearest(battle: Battle, me: Fighter, power: Power | None) -> Choice:
    if power is None:
        return PASS
    foes = standing_targets(battle, me, power)
    if not foes:
        return PASS
    return me.use(power, foes if power.several else only(battle.nearest(foes)))
