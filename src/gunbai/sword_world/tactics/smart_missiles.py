# gunbai: compiled
"""How `smart` shoots."""

from typing import Final

from gunbai.core.group import NOBODY, first, rest, size, without
from gunbai.sword_world.rules.basics.interference import locked_with
from gunbai.sword_world.rules.basics.positions import distance, foes_within
from gunbai.sword_world.rules.basics.reach import in_reach
from gunbai.sword_world.rules.combat.hitting import range_penalty
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import BY_MISSILE, HIDDEN, THROWN, Action
from gunbai.sword_world.tactics.basic import prefers_missiles
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.smart_melee import POOR_HARM, worth_of_way

RELOAD: Final = Intent(Action.RELOAD)
TARGETS_WEIGHED: Final = 10


def weigh_shots(thinking: Deliberation) -> None:
    """Never into a grapple. While the whole side is hidden, a sniper takes all the aim that it can."""
    battle, fighter, look = thinking.battle, thinking.fighter, thinking.me.look
    missile = look.missiles[0]
    is_only_weapon = missile.traits & THROWN != 0 and fighter.is_character and not fighter.sheathed
    if is_only_weapon and not prefers_missiles(battle, fighter):
        return
    among = in_reach(battle, fighter, foes_within(battle, fighter, thinking.foes, missile.range), BY_MISSILE)
    best: Intent | None = None
    most = 0.0
    for _weighed in range(min(size(among), TARGETS_WEIGHED)):
        target = thinking.seen(first(among))
        among = rest(among)
        if locked_with(battle, target.fighter) == NOBODY:
            aim = -range_penalty(missile, distance(fighter, target.fighter))
            opening = thinking.opening_in(target.fighter)
            for way in thinking.matchup(target).ways(battle, look, target.look, opening, shoots=True).all:
                worth = worth_of_way(thinking, way, target, 0.0, aim)
                if worth > most:
                    best, most = way.at(target.fighter), worth
    if best is None:
        return
    if missile.traits & THROWN and not prefers_missiles(battle, fighter):
        most *= thinking.weights.walk  # it must then draw another
    is_ambush = fighter.conditions & HIDDEN != 0 and not without(
        battle.side_of(fighter) & battle.standing, battle.hidden
    )
    if not (is_ambush and thinking.offer(Intent(Action.SNIPE, best.target), most)) and not thinking.offer(
        best, most
    ):
        thinking.offer(RELOAD, most * thinking.weights.walk)


def is_shooting(thinking: Deliberation) -> bool:
    """It has a bow in hand and room to use it, and no reason to think of a sword."""
    fighter, look = thinking.fighter, thinking.me.look
    could_join = fighter.numbers.skill_level > 0 and thinking.forces.ours.in_melee
    return look.has_bow and not (could_join or thinking.battle.threats_to(fighter)) and look.arms > POOR_HARM
