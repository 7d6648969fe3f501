# gunbai: compiled
"""How a sensible party looks after itself between fights, and saves its magic items for those to come."""

from typing import Final

from gunbai.core.group import has
from gunbai.core.tactics import is_below_half
from gunbai.wizards_garden.rules.actions import use_power
from gunbai.wizards_garden.rules.effects import check_falling
from gunbai.wizards_garden.rules.legality import Reason, natural_targets, power_problem
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Source, Status
from gunbai.wizards_garden.tactics.aiming import in_need, pick_targets

MOST_HEALINGS: Final = 100  # for each of the party


def tend(battle: Battle) -> None:
    """Spells cost nothing, so they heal all that they can. A charge is for one who is down or below half."""
    for _healing in range(MOST_HEALINGS * len(battle.fighters)):
        if not (_heal(battle, False) or _heal(battle, True)):
            return


def _heal(battle: Battle, with_charges: bool) -> bool:
    """Ruling: friends give out the potions of one who is down."""
    able = battle.party & battle.able()
    for healer in battle.fighters:
        if not able or not battle.party & healer.bit:
            continue
        for power in healer.sheet.powers:
            if not able & healer.bit and power.source is not Source.ITEM:
                continue
            if (
                power.effect is not Effect.HEALING
                or power.impact <= 0
                or (power.charges != 0) != with_charges
            ):
                continue
            if power_problem(healer, power) is not Reason.NONE or has(healer.kept_back, power.slot):
                continue
            patients = in_need(battle, healer, power, natural_targets(battle, healer, power))
            for one in battle.comrades(healer):
                if with_charges and one.status is Status.STANDING and not is_below_half(one):
                    patients &= ~one.bit
            if patients:
                use_power(battle, healer, power, pick_targets(battle, healer, power, None, patients))
                check_falling(battle)
                return True
    return False


def is_saved_for_later(battle: Battle, me: Fighter, power: Power) -> bool:
    """The fights to come have their share of an item's charges, unless this one is going badly."""
    if has(me.kept_back, power.slot):
        return True
    if me.fights_ahead == 0.0 or power.effect is Effect.HEALING:
        return False
    share = float(power.charges) * me.fights_ahead / (me.fights_ahead + 1.0)
    if float(me.charges_left(power)) > share:
        return False
    return not any(battle.side_of(me) & one.bit and is_below_half(one) for one in battle.comrades(me))
