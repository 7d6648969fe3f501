# gunbai: compiled
"""Whether `smart` still wants what it has declared, when its turn comes."""

from gunbai.core.group import first, members, rest, without
from gunbai.sword_world.rules.combat.melee import melee_attacks
from gunbai.sword_world.rules.combat.missiles import missile_attacks
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.beliefs import is_clever
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.hazards import hazard_at
from gunbai.sword_world.tactics.matchup import Way
from gunbai.sword_world.tactics.smart_areas import caught_by, worth_of_area
from gunbai.sword_world.tactics.smart_melee import worth_of_way
from gunbai.sword_world.tactics.spell_worth import worth_on


def still_pays(forces: Forces, battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """An area that allies have run into may not, nor a walk into a storm, nor rousing a foe for nothing."""
    if not battle.standing & fighter.bit:
        return True
    if intent.action is Action.CAST:
        return _spell_pays(forces, battle, fighter, intent)
    targets = intent.named() & battle.foes_in_sight(fighter)
    if not (is_clever(fighter.sheet) and targets) or rest(targets):
        return True
    foe = battle.fighters[first(targets)]
    shoots = intent.action is Action.SHOOT
    if battle.zones and not (shoots or fighter.engaged) and hazard_at(battle, fighter, foe) is not None:
        return False
    if not battle.just_lulled & foe.bit:
        return True
    if _another_is_being_roused(battle, fighter, foe):
        return False
    thinking = _afresh(forces, battle, fighter)
    target = thinking.seen(foe.index)
    attacks = missile_attacks(battle, fighter, intent) if shoots else melee_attacks(battle, fighter, intent)
    return worth_of_way(thinking, Way(battle, fighter, attacks, target.look.body, intent), target, 0.0) > 0.0


def _another_is_being_roused(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    """By an ally who strikes in the same instant. Sleepers are woken one at a time."""
    for ally in battle.comrades(fighter):
        if ally is fighter:
            break
        intent = ally.declared
        is_same_step = intent.delay == fighter.declared.delay and (
            intent.delay or ally.numbers.order == fighter.numbers.order
        )
        strikes = intent.action is Action.ATTACK or intent.action is Action.SHOOT
        if (
            is_same_step
            and strikes
            and battle.able() & ally.bit
            and without(intent.named() & battle.just_lulled, foe.bit)
        ):
            return True
    return False


def _spell_pays(forces: Forces, battle: Battle, caster: Fighter, intent: Intent) -> bool:
    for castable in forces.judgement.see(battle, caster).look.repertoire.castables:
        if castable.number == intent.spell:
            thinking = _afresh(forces, battle, caster)
            if castable.is_area:
                return worth_of_area(thinking, castable, caught_by(battle, caster, intent)) > 0.0
            targets = intent.named() & thinking.foes
            worth = 0.0
            for index in members(targets):
                target = thinking.seen(index)
                worth += worth_on(thinking, thinking.matchup(target).menu.all[castable.place], target)
            return worth > 0.0 or not targets
    return True


def _afresh(forces: Forces, battle: Battle, fighter: Fighter) -> Deliberation:
    forces.take_stock(battle, fighter)
    forces.judgement.forget_declarations()
    return Deliberation(forces, battle, fighter, battle.foes_in_sight(fighter))
