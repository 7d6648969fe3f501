# gunbai: compiled
"""The `basic` tactic, which is fixed for ever as the reference: close, and make a plain attack."""

from mypy_extensions import i64

from gunbai.core.group import NOBODY, first, members
from gunbai.sword_world.rules.basics.derived_numbers import find_use, first_line
from gunbai.sword_world.rules.basics.gear import lying
from gunbai.sword_world.rules.basics.positions import REACH, nearest, stride, within
from gunbai.sword_world.rules.basics.reach import in_reach
from gunbai.sword_world.rules.combat.chase import gain_on
from gunbai.sword_world.rules.combat.melee import is_unhindered, melee_refusal
from gunbai.sword_world.rules.sequence.legality import choice_refusal
from gunbai.sword_world.state.battle import NO_QUESTION, Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import ESCAPE, FLEE, PROCEED, STAND, WAIT, Intent
from gunbai.sword_world.state.terms import (
    BOUND,
    BY_MELEE,
    BY_MISSILE,
    CONFUSED,
    GRAPPLING,
    HELD_DOWN,
    MISSILE,
    PANICKED,
    PURSUED,
    SEIZED,
    SHIELD,
    THROWN,
    Action,
    Movement,
)


def is_legal(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    return choice_refusal(battle, fighter, intent) is None


def first_legal(battle: Battle, fighter: Fighter, intents: list[Intent]) -> Intent | None:
    for intent in intents:
        if is_legal(battle, fighter, intent):
            return intent
    return None


def basic_choice(battle: Battle, fighter: Fighter) -> Intent:
    if battle.question != NO_QUESTION:
        return PROCEED
    routine = routine_attack(battle, fighter)
    if routine is not None:
        return routine
    if fighter.conditions & (PANICKED | SEIZED | BOUND | HELD_DOWN):
        return first_legal(battle, fighter, [FLEE, ESCAPE, STAND]) or WAIT
    target = basic_target(battle, fighter)
    if target == NOBODY:
        return WAIT
    if prefers_missiles(battle, fighter):
        attack = _shoot(battle, fighter, target)
    else:
        attack = pursuit(battle, fighter, battle.fighters[target]) or _strike(battle, fighter, target)
    if attack is not None:
        return attack
    return first_legal(battle, fighter, [ESCAPE, STAND, Intent(Action.MOVE, target)]) or WAIT


def routine_attack(battle: Battle, fighter: Fighter) -> Intent | None:
    """On the first foe engaged, with the weapon in hand. It stays the same until `break_routine`."""
    if fighter.engaged != 0 and fighter.numbers.wields_first_weapon and not fighter.conditions:
        foe = battle.fighters[first(fighter.engaged)]
        if is_unhindered(battle, fighter, foe) or melee_refusal(battle, fighter, foe.as_target, foe) is None:
            return foe.as_target
    return None


def basic_target(battle: Battle, fighter: Fighter) -> i64:
    """The first in the file of the engaged foes, or else the nearest foe that its weapon can reach."""
    if fighter.conditions & GRAPPLING:
        return fighter.partner()
    foes = battle.foes_in_sight(fighter)
    if battle.aloof:
        foes = in_reach(battle, fighter, foes, BY_MISSILE if prefers_missiles(battle, fighter) else BY_MELEE)
    if fighter.conditions & CONFUSED:
        foes &= fighter.provoked
    at_hand = fighter.engaged and fighter.engaged & foes
    return first(at_hand) if at_hand else nearest(battle, fighter, foes)


def pursuit(battle: Battle, fighter: Fighter, foe: Fighter) -> Intent | None:
    """A run after a slower foe in flight, unless a blow can reach it before it runs on."""
    if not foe.conditions & PURSUED or foe.engaged or gain_on(foe, fighter) <= 0:
        return None
    strikes_first = fighter.numbers.agility > foe.numbers.agility
    if strikes_first and within(fighter, foe.x, foe.y, stride(fighter, Movement.NORMAL) + REACH):
        return None
    return first_legal(battle, fighter, [Intent(Action.MOVE, foe.index, movement=Movement.FULL)])


def prefers_missiles(battle: Battle, fighter: Fighter) -> bool:
    """Whether the first weapon is only a missile, and can be used as one now; or only a missile reaches."""
    if battle.threats_to(fighter):
        return False
    if battle.aloof:
        foes = battle.foes_in_sight(fighter)
        if not in_reach(battle, fighter, foes, BY_MISSILE):
            return False
        if not (fighter.is_character or in_reach(battle, fighter, foes, BY_MELEE)):
            return first_line(fighter, True) >= 0
    if not fighter.is_character:
        return first_line(fighter, True) == 0
    weapon = fighter.first_weapon
    if weapon < 0 or not all(use.traits & MISSILE for use in battle.items[weapon].uses):
        return False
    return lying(battle, weapon) is None or not battle.items[weapon].uses[0].traits & THROWN


def _shoot(battle: Battle, fighter: Fighter, target: i64) -> Intent | None:
    weapon = fighter.first_weapon
    intents = [Intent(Action.SHOOT, target), Intent(Action.RELOAD)]
    if fighter.is_character and not fighter.holds(weapon):
        fetching = [Intent(way, item=weapon) for way in (Action.DRAW, Action.UNSLING, Action.PICK_UP)]
        return first_legal(battle, fighter, fetching) or _strike(battle, fighter, target)
    return first_legal(battle, fighter, intents)


def _strike(battle: Battle, fighter: Fighter, target: i64) -> Intent | None:
    """With the first weapon, fetched if need be; failing that with what is in hand, or in a sheath."""
    plain = battle.fighters[target].as_target
    weapon = fighter.first_weapon
    intents: list[Intent] = []
    if not fighter.numbers.wields_first_weapon and weapon >= 0 and not fighter.conditions & GRAPPLING:
        if fighter.is_character:
            intents.append(Intent(Action.ATTACK, target, item=weapon))
        if _is_melee_weapon(battle, weapon) or not fighter.is_character:
            intents.append(Intent(Action.UNSLING, item=weapon))
            intents.append(Intent(Action.PICK_UP, item=weapon))
        if fighter.is_character and fighter.numbers.usual_attacks[0].item < 0:
            intents += _sidearm(battle, fighter, target)
    intents.append(plain)
    return first_legal(battle, fighter, intents)


def _is_melee_weapon(battle: Battle, item: i64) -> bool:
    thing = battle.items[item]
    return not thing.traits & SHIELD and find_use(thing, thing.fewest_hands, "", 0) is not None


def _sidearm(battle: Battle, fighter: Fighter, target: i64) -> list[Intent]:
    """Draw the first melee weapon and strike, dropping a bow to free the hands."""
    for item in members(fighter.sheathed):
        if _is_melee_weapon(battle, item):
            held = [each for each in fighter.in_hand() if not battle.items[each].traits & SHIELD]
            freeing = [Intent(Action.DROP, item=each) for each in held] if fighter.engaged else []
            return [Intent(Action.ATTACK, target, item=item), *freeing]
    return []
