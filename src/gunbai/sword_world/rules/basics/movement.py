# gunbai: compiled
"""Movement and action (移動と行動): what each movement allows, closing, withdrawing and standing up."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, first, has, rest
from gunbai.sword_world.rules.basics.effect_changes import add_effect, lift_conditions
from gunbai.sword_world.rules.basics.engagement import engage_within_reach, has_place_in_front, is_crowded
from gunbai.sword_world.rules.basics.paths import approach, close_with, move, way_out
from gunbai.sword_world.rules.basics.positions import (
    LUNGE,
    REACH,
    STOP_AT,
    distance,
    length,
    short_of,
    stride,
    within,
)
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.targets import exists
from gunbai.sword_world.rules.basics.wounds import has_strength_left
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import Intent, Point
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    CONCENTRATING,
    HIDDEN,
    IMMOBILE,
    PRONE,
    ROOTED,
    RUNNING,
    Action,
    Movement,
)


def fastest_movement(action: Action) -> Movement:
    """Ruling: what can be done at a run can be done more slowly, but for withdrawing and charging."""
    match action:
        case Action.ATTACK | Action.RAM | Action.GRAPPLE | Action.DEFEND | Action.PICK_UP | Action.SWAP:
            return Movement.NORMAL
        case Action.MOVE | Action.DRAW | Action.SHEATHE | Action.PASS | Action.REGRIP:
            return Movement.FULL
        case Action.WITHDRAW | Action.FLEE | Action.CHARGE | Action.DROP:
            return Movement.FULL
        case _:
            return Movement.STILL


def is_withdrawal(action: Action) -> bool:
    return action is Action.WITHDRAW or action is Action.FLEE


def _teleports(fighter: Fighter, intent: Intent) -> bool:
    """Every move of one who can is made so. No foe holds it back or stands in its way."""
    return intent.action is Action.MOVE and fighter.sheet.teleport > 0


def declares_full_move(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """全力移動 is declared in so many words, or by naming a place that a normal move cannot reach."""
    if is_withdrawal(intent.action):
        return True
    if intent.movement is not None or fastest_movement(intent.action) is not Movement.FULL:
        return intent.movement is Movement.FULL
    walk = stride(fighter, Movement.NORMAL)
    if fighter.conditions & PRONE or _teleports(fighter, intent):
        return False
    if intent.to is not None:
        return not within(fighter, intent.to.x, intent.to.y, walk)
    if intent.action is Action.MOVE:
        target = battle.fighters[intent.target]
        return not within(fighter, target.x, target.y, walk + REACH)
    return False


def allowance(fighter: Fighter, intent: Intent) -> i64:
    """How far the declared action lets the fighter go."""
    if intent.movement is not None:
        return stride(fighter, intent.movement)
    fastest = fastest_movement(intent.action)
    walks = fastest is Movement.FULL and not fighter.stance & RUNNING
    return stride(fighter, Movement.NORMAL if walks else fastest)


def free_to_move_refusal(battle: Battle, fighter: Fighter) -> Refusal | None:
    if stride(fighter, Movement.STILL) == 0:
        return Refusal(Why.CANNOT_MOVE)
    return engaged_refusal(battle, fighter)


def engaged_refusal(battle: Battle, fighter: Fighter) -> Refusal | None:
    threats = battle.threats_to(fighter)
    return Refusal(Why.ENGAGED, first(threats)) if threats else None


def movement_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Whether the declared movement suits the action, and reaches the declared place."""
    fastest = fastest_movement(intent.action)
    movement = fastest if intent.movement is None else intent.movement
    if movement is not fastest:
        if is_withdrawal(intent.action) or intent.action is Action.CHARGE:
            return Refusal(Why.NEEDS_FULL_MOVE, thing=intent.action.value)
        if movement is Movement.FULL or fastest is Movement.STILL:
            why = Why.MUST_KEEP_STILL if fastest is Movement.STILL else Why.MOVING_TOO_FAST
            return Refusal(why, thing=intent.action.value)
    if intent.movement is not None and movement is not Movement.STILL and fighter.conditions & PRONE:
        return Refusal(Why.PRONE)
    if intent.to is None:
        return None
    if not (is_withdrawal(intent.action) or _teleports(fighter, intent)):
        refusal = free_to_move_refusal(battle, fighter)
        if refusal is not None:
            return refusal
    limit = fighter.sheet.teleport if _teleports(fighter, intent) else stride(fighter, movement)
    if not within(fighter, intent.to.x, intent.to.y, limit):
        return Refusal(
            Why.TOO_FAR, needed=limit, actual=length(intent.to.x - fighter.x, intent.to.y - fighter.y)
        )
    return None


def closing_refusal(battle: Battle, fighter: Fighter, target: Fighter, intent: Intent) -> Refusal | None:
    """Whether a fighter can come to blows with a foe this round.

    Ruling: the attack may be declared if normal moves by both would meet, and is lost if they do not.
    """
    if fighter.is_engaged_with(target):
        return None
    if battle.threats_to(fighter) or battle.phase is not Phase.DECLARING:
        return engaged_refusal(battle, fighter)
    walk = stride(fighter, Movement.NORMAL if intent.movement is None else intent.movement)
    comes: i64 = 0
    if not battle.threats_to(target):
        comes = stride(target, Movement.NORMAL)
    if not within(fighter, target.x, target.y, walk + comes + LUNGE):
        return Refusal(Why.TOO_FAR, target.index, needed=walk + REACH, actual=distance(fighter, target))
    return None if intent.to is not None else way_refusal(battle, fighter, target)


def way_refusal(battle: Battle, fighter: Fighter, target: Fighter) -> Refusal | None:
    """Whether there is a way to the target, and room beside it.

    Ruling: an attack may be declared for the place of an ally who has declared that it withdraws.
    """
    is_relief = battle.runners != 0 and battle.runners & target.engaged != 0
    if is_crowded(battle, target):
        return None if is_relief else Refusal(Why.CROWDED, target.index, needed=battle.settings.crowd_limit)
    if not has_place_in_front(battle, fighter) or not has_place_in_front(battle, target):
        return None if is_relief else Refusal(Why.FRONT_FULL, needed=battle.settings.frontage)
    _to, blocker = approach(battle, fighter, target, battle.foes_in_sight(fighter) & battle.able())
    return None if blocker == NOBODY else Refusal(Why.IN_THE_WAY, blocker)


def go_to(battle: Battle, fighter: Fighter, to: Point, limit: i64, target: i64 = NOBODY) -> None:
    """Move as part of an action, unless a foe has closed in since it was declared."""
    if not battle.threats_to(fighter):
        move(battle, fighter, to, limit, target)


def come_to_blows(battle: Battle, fighter: Fighter, target: Fighter, intent: Intent) -> bool:
    """Close with the target if need be, and say whether it is now engaged."""
    if fighter.is_engaged_with(target):
        return True
    if intent.to is None:
        close_with(battle, fighter, target, allowance(fighter, intent))
    else:
        go_to(battle, fighter, intent.to, allowance(fighter, intent), target.index)
    if battle.walls and not has_strength_left(fighter):  # a wall on the way has felled it
        return False
    if not battle.threats_to(fighter) and within(fighter, target.x, target.y, LUNGE):
        engage_within_reach(battle, fighter, target.index, LUNGE)
    return fighter.is_engaged_with(target)


def notice_movement(battle: Battle, fighter: Fighter) -> None:
    """Going more than 3 m gives away a hiding place and ends concentration."""
    if battle.moved & fighter.bit:
        lift_conditions(battle, fighter, HIDDEN | CONCENTRATING)


def move_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    if intent.to is None:
        if not exists(battle, intent.target) or intent.target == fighter.index:
            return Refusal(Why.NO_DESTINATION)
        if battle.fighters[intent.target].exit is not Exit.NONE:
            return Refusal(Why.TARGET_GONE, intent.target)
        if battle.hidden and has(battle.hidden & battle.foes_of(fighter), intent.target):
            return Refusal(Why.TARGET_UNSEEN, intent.target)
    return None if _teleports(fighter, intent) else free_to_move_refusal(battle, fighter)


def make_move(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    if _teleports(fighter, intent):
        to = intent.to
        if to is None:
            to = short_of(
                fighter, battle.fighters[intent.target].x, battle.fighters[intent.target].y, STOP_AT
            )
        move(battle, fighter, to, fighter.sheet.teleport, intent.target, past=battle.foes_of(fighter))
    elif intent.to is None:
        close_with(battle, fighter, battle.fighters[intent.target], allowance(fighter, intent))
    else:
        move(battle, fighter, intent.to, allowance(fighter, intent))


def withdrawal_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    if stride(fighter, Movement.STILL) == 0:
        return Refusal(Why.CANNOT_MOVE)
    if fighter.conditions & PRONE:
        return Refusal(Why.PRONE)
    if intent.action is Action.WITHDRAW and not fighter.engaged and battle.phase is Phase.DECLARING:
        return Refusal(Why.NOT_ENGAGED)
    return None


def is_covered_from(battle: Battle, runner: Fighter, foe: Fighter) -> bool:
    """Ruling: someone takes the foe over if a conscious ally, not withdrawing too, is engaged with it."""
    return foe.engaged & battle.able() & ~battle.runners & ~runner.bit != 0


def is_covered(battle: Battle, runner: Fighter) -> bool:
    foes = battle.threats_to(runner)
    while foes:
        if not is_covered_from(battle, runner, battle.fighters[first(foes)]):
            return False
        foes = rest(foes)
    return True


def has_slipped_away(battle: Battle, attacker: Fighter, target: Fighter) -> bool:
    """Whether a melee attack on a runner is void: it has been covered, or has already gone.

    A foe whom nobody holds may still go after it.
    """
    if not battle.runners or not battle.runners & target.bit:
        return False
    if attacker.is_engaged_with(target):
        return battle.waiting & target.bit != 0 and is_covered_from(battle, target, attacker)
    return battle.withdrawn & target.bit != 0 and battle.threats_to(attacker) != 0


def withdraw(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    """離脱(逃亡)."""
    to = way_out(battle, fighter) if intent.to is None else intent.to
    if fighter.engaged:
        battle.withdrawn |= fighter.bit
    past = 0 if battle.settings.frontage else fighter.engaged  # a corridor has no way round
    move(battle, fighter, to, stride(fighter, Movement.FULL), past=past)


def leave(battle: Battle, fighter: Fighter, way: Exit, told_as: str = "") -> None:
    fighter.exit = way
    battle.shaken |= fighter.bit
    report(battle, fighter, told_as or ("fled" if way is Exit.FLED else "surrendered"))


def standing_refusal(fighter: Fighter) -> Refusal | None:
    if not fighter.conditions & PRONE:
        return Refusal(Why.NOT_PRONE)
    return Refusal(Why.CANNOT_MOVE) if fighter.conditions & IMMOBILE & ~ROOTED else None


def stand_up(battle: Battle, fighter: Fighter) -> None:
    """立ち上がる. Ruling: prone's penalties hold through the round spent rising."""
    add_effect(battle, fighter, ActiveEffect(battle.book["prone"], battle.end_of_round()))
