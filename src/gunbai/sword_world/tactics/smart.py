# gunbai: compiled
"""The `smart` tactic: what a sensible table would do, and what a monster has the wits for."""

from typing import Final

from gunbai.core.group import Group, first, has, members
from gunbai.sword_world.rules.basics.positions import STILL_MOVE, nearest, within
from gunbai.sword_world.rules.basics.reach import in_reach
from gunbai.sword_world.rules.combat.charge import chargers_at
from gunbai.sword_world.state.battle import ASK_CONFIRM, ASK_SWITCH, NO_QUESTION, Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import CANCEL, ESCAPE, PROCEED, STAND, WAIT, Intent
from gunbai.sword_world.state.terms import (
    BOUND,
    BY_MELEE,
    BY_MISSILE,
    COMPELLED,
    CONCENTRATING,
    CONFUSED,
    GRAPPLING,
    HELD_DOWN,
    HELPLESS,
    PANICKED,
    SEIZED,
    Action,
    Intellect,
)
from gunbai.sword_world.tactics.basic import basic_choice, first_legal, is_legal, prefers_missiles, pursuit
from gunbai.sword_world.tactics.beliefs import is_clever
from gunbai.sword_world.tactics.casual import switch_to_weakest
from gunbai.sword_world.tactics.deliberation import LEAST_WORTH, Deliberation
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.formation import in_formation
from gunbai.sword_world.tactics.front_line import making_room, step_back
from gunbai.sword_world.tactics.hazards import way_out_of_hazard
from gunbai.sword_world.tactics.instinct import HINDERED, by_instinct, is_crowded_out, pounce
from gunbai.sword_world.tactics.judgement import goes_for_target
from gunbai.sword_world.tactics.rules import is_casting_its_last
from gunbai.sword_world.tactics.second_thoughts import still_pays
from gunbai.sword_world.tactics.smart_defence import guard, weigh_bracing, weigh_defence
from gunbai.sword_world.tactics.smart_grapple import weigh_holds
from gunbai.sword_world.tactics.smart_magic import weigh_magic
from gunbai.sword_world.tactics.smart_melee import weigh_charge, weigh_melee
from gunbai.sword_world.tactics.smart_missiles import is_shooting, weigh_shots
from gunbai.sword_world.tactics.smart_movement import take_position
from gunbai.sword_world.tactics.smart_weapons import take_up_missile, with_own_weapon
from gunbai.sword_world.tactics.spell_worth import can_still_cast, is_worth_keeping_up

NO_SAY: Final = PANICKED | SEIZED | BOUND | HELD_DOWN | CONFUSED | COMPELLED


def smart_choice(forces: Forces, battle: Battle, fighter: Fighter) -> Intent:
    """But for their powers, the mindless play `basic` and the dim by instinct. The clever weigh it all."""
    if battle.question != NO_QUESTION:
        return _answer(forces, battle, fighter)
    if fighter.conditions & NO_SAY:
        return basic_choice(battle, fighter)
    foes = battle.foes_in_sight(fighter)
    if fighter.conditions & CONCENTRATING and is_worth_keeping_up(_thinking(forces, battle, fighter, foes)):
        return WAIT
    if is_clever(fighter.sheet):
        thinking = _thinking(forces, battle, fighter, foes)
        intent = _deliberate(thinking)
        if fighter.conditions & CONCENTRATING and _frees_a_foe_for_nothing(thinking, intent):
            return WAIT
        return in_formation(thinking, intent) if battle.round == 1 else intent
    if fighter.sheet.spells and foes:
        thinking = _thinking(forces, battle, fighter, foes)
        weigh_melee(thinking)
        weigh_magic(thinking)
        if thinking.best is not None and thinking.best.action is not Action.ATTACK:
            return thinking.best
    wits = fighter.sheet.intellect
    is_directed = battle.summoned & fighter.bit != 0  # by whoever called it
    if foes and (wits is Intellect.LOW or wits is Intellect.ANIMAL or is_directed):
        return by_instinct(forces.judgement, battle, fighter, foes)
    caught = pounce(battle, fighter, foes) if battle.ticking & fighter.bit else None
    if caught is None and foes and is_crowded_out(forces.judgement, battle, fighter, foes):
        return by_instinct(forces.judgement, battle, fighter, foes)
    return caught or basic_choice(battle, fighter)


def _thinking(forces: Forces, battle: Battle, fighter: Fighter, foes: Group) -> Deliberation:
    forces.take_stock(battle, fighter)
    forces.judgement.hear_allies(battle, fighter)
    return Deliberation(forces, battle, fighter, foes)


def _deliberate(thinking: Deliberation) -> Intent:
    battle, fighter, look = thinking.battle, thinking.fighter, thinking.me.look
    threats = battle.threats_to(fighter)
    escape = way_out_of_hazard(battle, fighter) if battle.zones else None
    if escape is not None:
        return _on_the_way(thinking, escape)
    casts = can_still_cast(thinking.me)
    # One of the rear thinks of wading in only if it has no spell worth casting.
    casts_first = casts and look.keeps_back and not fighter.engaged and thinking.forces.ours.has_front_line
    if thinking.foes:
        if not fighter.numbers.wields_first_weapon:
            armed = with_own_weapon(thinking)
            if armed is not None:
                return armed
        if not casts_first:
            _weigh_blows(thinking)
        if fighter.conditions & GRAPPLING:
            weigh_holds(thinking)
        elif threats:
            weigh_defence(thinking, threats & thinking.foes)
        else:
            if look.can_charge and not thinking.keeps_back:
                weigh_charge(thinking)
            if look.missiles:
                weigh_shots(thinking)
    if fighter.conditions & HINDERED and not fighter.conditions & GRAPPLING:
        _weigh_recovery(thinking)
    if casts:
        weigh_magic(thinking)
    if casts_first and thinking.foes and (thinking.best is None or thinking.best.action is not Action.CAST):
        _weigh_blows(thinking)
    if thinking.judgement.under_spells & fighter.bit:
        weigh_bracing(thinking)
    if thinking.best is not None:
        if threats and thinking.best.action is not Action.CAST:
            return making_room(thinking.judgement, battle, fighter) or thinking.best
        return thinking.best
    if threats and thinking.forces.theirs.is_anyone_active and _are_all_lulled(thinking, threats):
        return first_legal(battle, fighter, [step_back(battle, fighter)]) or guard(thinking)
    if not thinking.foes or (threats and look.arms > 0.0):
        return basic_choice(battle, fighter)
    return guard(thinking) if threats else _with_nothing_to_do(thinking)


def _frees_a_foe_for_nothing(thinking: Deliberation, intent: Intent) -> bool:
    """As one with no skill at arms would, by going for a foe while its spell holds one."""
    if not (thinking.me.look.keeps_back and goes_for_target(intent.action)):
        return False
    for index in members(thinking.battle.sustained & thinking.foes):
        for active in thinking.battle.fighters[index].effects:
            if active.is_sustained_by(thinking.fighter.index) and active.effect.conditions & HELPLESS:
                return True
    return False


def _weigh_blows(thinking: Deliberation) -> None:
    if not is_shooting(thinking) and not (thinking.battle.ticking and _gives_chase(thinking)):
        weigh_melee(thinking)


def _are_all_lulled(thinking: Deliberation, foes: Group) -> bool:
    """The confused let go one who has not struck them, and are best left alone while others fight on."""
    for index in members(foes):
        foe = thinking.seen(index) if has(thinking.foes, index) else None
        if foe is None or not foe.look.is_lulled or foe.fighter.provoked & thinking.fighter.bit:
            return False
    return True


def _on_the_way(thinking: Deliberation, move: Intent) -> Intent:
    """A crawl, or a last few steps, leaves time for a spell."""
    fighter, to = thinking.fighter, move.to
    if to is not None and thinking.me.look.repertoire.castables and within(fighter, to.x, to.y, STILL_MOVE):
        weigh_magic(thinking)
        if thinking.best is not None and thinking.best.action is Action.CAST:
            return first_legal(thinking.battle, fighter, [thinking.best.but(to=to)]) or move
    return move


def _gives_chase(thinking: Deliberation) -> bool:
    battle, fighter = thinking.battle, thinking.fighter
    if battle.threats_to(fighter) or thinking.me.look.keeps_back:
        return False
    foe = battle.fighters[nearest(battle, fighter, thinking.foes)]
    return not thinking.lets_go(foe) and pursuit(battle, fighter, foe) is not None


def _weigh_recovery(thinking: Deliberation) -> None:
    battle, forces, me = thinking.battle, thinking.forces, thinking.me
    gain = -forces.loss_by_change(battle, me, thinking.judgement.looks.rid_of(battle, me.look, HINDERED))
    worth = max(gain * (1.0 - 1.0 / forces.outlook) * thinking.weights.recovery, LEAST_WORTH)
    if not thinking.offer(STAND, worth):
        thinking.offer(ESCAPE, worth)


def _with_nothing_to_do(thinking: Deliberation) -> Intent:
    battle, fighter, look = thinking.battle, thinking.fighter, thinking.me.look
    if not look.missiles:
        if prefers_missiles(battle, fighter) and fighter.is_character:
            fetching = basic_choice(battle, fighter)  # its bow
            if not (thinking.gives_way and goes_for_target(fetching.action)):
                return fetching
        if not in_reach(battle, fighter, thinking.foes, BY_MELEE):
            can_shoot = in_reach(battle, fighter, thinking.foes, BY_MISSILE) != 0
            return (take_up_missile(battle, fighter) if can_shoot else None) or guard(thinking)
    return take_position(thinking) or guard(thinking)


def _answer(forces: Forces, battle: Battle, fighter: Fighter) -> Intent:
    intent = fighter.declared
    if battle.question == ASK_CONFIRM:
        goes_ahead = not is_casting_its_last(fighter) and still_pays(forces, battle, fighter, intent)
        return PROCEED if goes_ahead else CANCEL
    if battle.question == ASK_SWITCH:
        return switch_to_weakest(battle, fighter)
    action = intent.action
    if action is Action.WAIT or action is Action.MOVE or action is Action.DEFEND:
        counter = Intent(Action.COUNTER, first(chargers_at(battle, fighter)))
        return counter if is_legal(battle, fighter, counter) else PROCEED
    return PROCEED
