# gunbai: compiled
"""Which of those who cannot act are out of the fight for good, and which may yet come back into it."""

from typing import Final

from gunbai.core.fight import LAST_ROUND
from gunbai.core.group import Group, first, rest, without
from gunbai.sword_world.rules.basics.wounds import has_strength_left
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, ROUNDS_IN_MINUTE, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.terms import CHARMED, DAZED, DEFENCELESS, OUT_COLD

LAST_MOMENT: Final = (LAST_ROUND + 1) * MOMENTS_IN_ROUND - 1
LONGEST_DAZE: Final = 10 * ROUNDS_IN_MINUTE * MOMENTS_IN_ROUND


def contenders(battle: Battle) -> Group:
    """Ruling: a hold that a roll, a blow, a timer or lost concentration can end beats nobody."""
    group = battle.able()
    held = battle.affected and without(battle.affected, group)
    while held:
        fighter = battle.fighters[first(held)]
        held = rest(held)
        if has_strength_left(fighter) and not any(
            _outlasts_the_fight(battle, one) for one in fighter.effects
        ):
            group |= fighter.bit
    return without(group, battle.summoned) if battle.summoned else group


def _outlasts_the_fight(battle: Battle, active: ActiveEffect) -> bool:
    """Ruling: one who will lie senseless for over ten minutes is down."""
    effect = active.effect
    if effect.conditions & OUT_COLD:
        return not effect.needs_concentration and active.ends > battle.now + LONGEST_DAZE
    return holds_until_it_runs_out(effect) and active.ends >= LAST_MOMENT


def holds_until_it_runs_out(effect: Effect) -> bool:
    """The bound are never so held, since they can try to break free."""
    ends_early = effect.ends_on_blow or effect.resisted_each_round or effect.needs_concentration
    return effect.conditions & (DEFENCELESS | DAZED | CHARMED) != 0 and not ends_early
