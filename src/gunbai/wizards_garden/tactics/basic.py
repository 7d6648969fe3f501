# gunbai: compiled
"""The `basic` tactic, which is fixed for ever as the reference."""

from mypy_extensions import i64

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, only
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.choices import MOVES, PARLEY, PASS, SAME_BAND
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.perception import seen_among
from gunbai.wizards_garden.reach import has_usable_line, in_reach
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
    if has_usable_line(me):
        foe = _nearest_foe(battle, me)
        return PASS if foe == NOBODY else me.attack_lines(foe)
    return _at_nearest(battle, me, tactic.weapon)


def _nearest_foe(battle: Battle, me: Fighter) -> i64:
    """Nobody stands nearer, so it has no screen."""
    return battle.nearest(seen_among(battle, me, battle.standing_foes(me)))


def _at_nearest(battle: Battle, me: Fighter, power: Power | None) -> Choice:
    if power is None or me.band > power.reach:
        return PASS
    foe = _nearest_foe(battle, me)
    if foe == NOBODY:
        return PASS
    if power.several:
        return me.use(power, in_reach(battle, me, power.reach, battle.standing_foes(me)))
    return me.use(power, only(foe))
