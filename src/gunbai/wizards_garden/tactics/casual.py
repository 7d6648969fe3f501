# gunbai: compiled
"""The `casual` tactic, as new players play: heal one who is badly hurt, or else attack the nearest."""

from gunbai.core.fight import Choice
from gunbai.core.group import Group
from gunbai.core.tactics import is_below_half
from gunbai.wizards_garden.rules.legality import Reason, legal_targets, power_problem
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import MOVES
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Phase
from gunbai.wizards_garden.tactics.aiming import pick_targets
from gunbai.wizards_garden.tactics.basic import basic_choice
from gunbai.wizards_garden.tactics.role import Role


def casual_choice(role: Role, battle: Battle, me: Fighter) -> Choice:
    if battle.phase is Phase.DECLARE or battle.phase is Phase.MELEE:
        healing = _healing(battle, me, me.sheet.spells if battle.phase is Phase.DECLARE else me.sheet.arms)
        if healing is not None:
            return healing
    elif battle.phase is Phase.MOVE and role.is_bare_handed and role.spell is None and me.sheet.spells:
        return MOVES[role.post]  # not even a new player sends the healer in to punch
    return basic_choice(role, battle, me)


def _healing(battle: Battle, me: Fighter, powers: tuple[Power, ...]) -> Choice | None:
    for power in powers:
        if power.effect is Effect.HEALING and power_problem(me, power) is Reason.NONE:
            patients = legal_targets(battle, me, power, _badly_hurt(battle, me))
            if patients:
                return me.use(power, pick_targets(battle, me, power, None, patients))
    return None


def _badly_hurt(battle: Battle, me: Fighter) -> Group:
    hurt: Group = 0
    for ally in battle.comrades(me):
        if is_below_half(ally) or not battle.standing & ally.bit:
            hurt |= ally.bit
    return hurt & battle.side_of(me)
