# gunbai: compiled
"""The `basic` tactic, which is fixed for ever as the reference."""

from gunbai.core.fight import Choice
from gunbai.core.group import only
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.choices import MOVES, PARLEY, PASS, SAME_BAND
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.reach import first_line_targets, standing_targets
from gunbai.wizards_garden.sheets import Power
from gunbai.wizards_garden.tactics.plan import Plan
from gunbai.wizards_garden.terms import Phase


def basic_choice(plan: Plan, battle: Battle, me: Fighter) -> Choice:
    phase = battle.phase
    if phase is Phase.MOVE:
        return PASS if plan.band == SAME_BAND else MOVES[plan.band]
    if phase is Phase.DECLARE:
        return _at_nearest(battle, me, plan.spell)
    if phase is Phase.PARLEY:
        return PASS if battle.surprisers else PARLEY
    foes = first_line_targets(battle, me)
    return me.attack_lines(battle.nearest(foes)) if foes else _at_nearest(battle, me, plan.weapon)


def _at_nearest(battle: Battle, me: Fighter, power: Power | None) -> Choice:
    if power is None:
        return PASS
    foes = standing_targets(battle, me, power)
    if not foes:
        return PASS
    return me.use(power, foes if power.several else only(battle.nearest(foes)))
