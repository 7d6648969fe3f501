# gunbai: compiled
"""The `smart` tactic: what a sensible table would do, and what a monster has the wits for."""

from typing import Final

from gunbai.core.group import Group, first, members
from gunbai.core.tactics import is_below_half
from gunbai.sword_world.rules.basics.checks import RESISTING_BY
from gunbai.sword_world.rules.basics.positions import nearest
from gunbai.sword_world.rules.basics.reach import in_reach
from gunbai.sword_world.rules.combat.charge import chargers_at
from gunbai.sword_world.rules.combat.hitting import DEFENDING_BY, EXPOSED_BY
from gunbai.sword_world.state.abilities import Resist
from gunbai.sword_world.state.battle import ASK_CONFIRM, ASK_SWITCH, NO_QUESTION, Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import CANCEL, DEFEND, ESCAPE, PROCEED, STAND, WAIT, Intent
from gunbai.sword_world.state.terms import (
    BOUND,
    BY_MELEE,
    BY_MISSILE,
    COMPELLED,
    CONCENTRATING,
    CONFUSED,
    GRAPPLING,
    HELD_DOWN,
    PANICKED,
    SEIZED,
    Action,
    Intellect,
)
from gunbai.sword_world.tactics.basic import basic_choice, first_legal, is_legal, prefers_missiles, pursuit
from gunbai.sword_world.tactics.beliefs import ITS_MAGIC
from gunbai.sword_world.tactics.casual import switch_to_weakest
from gunbai.sword_world.tactics.deliberation import LEAST_WORTH, Deliberation
from gunbai.sword_world.tactics.estimates import odds_on
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.front_line import has_relief, making_room
from gunbai.sword_world.tactics.instinct import HINDERED, by_instinct
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.looks import NewLook
from gunbai.sword_world.tactics.matchup import is_clever
from gunbai.sword_world.tactics.rules import is_casting_its_last
from gunbai.sword_world.tactics.second_thoughts import still_pays
from gunbai.sword_world.tactics.smart_grapple import weigh_holds
from gunbai.sword_world.tactics.smart_magic import weigh_magic
from gunbai.sword_world.tactics.smart_melee import POOR_HARM, weigh_charge, weigh_melee
from gunbai.sword_world.tactics.smart_missiles import is_shooting, take_up_missile, weigh_shots
from gunbai.sword_world.tactics.smart_movement import (
    take_position,
    way_out_of_hazard,
    weigh_stepping_back,
    with_lance,
)
from gunbai.sword_world.tactics.spell_worth import has_helper, is_worth_keeping_up, spendable

NO_SAY: Final = PANICKED | SEIZED | BOUND | HELD_DOWN | CONFUSED | COMPELLED
MOST_SHARE_TO_PARRY: Final = 0.45
FROM_A_STRANGE_SPELL: Final = 0.15  # what bracing is taken to spare
RESIST: Final = Intent(Action.RESIST)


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
        return _deliberate(_thinking(forces, battle, fighter, foes))
    if fighter.sheet.spells and foes:
        thinking = _thinking(forces, battle, fighter, foes)
        weigh_melee(thinking)
        weigh_magic(thinking)
        if thinking.best is not None and thinking.best.action is not Action.ATTACK:
            return thinking.best
    wits = fighter.sheet.intellect
    if foes and (wits is Intellect.LOW or wits is Intellect.ANIMAL):
        return by_instinct(forces.judgement, battle, fighter, foes)
    return basic_choice(battle, fighter)


def _thinking(forces: Forces, battle: Battle, fighter: Fighter, foes: Group) -> Deliberation:
    forces.take_stock(battle, fighter)
    forces.judgement.hear_allies(battle, fighter)
    return Deliberation(forces, battle, fighter, foes)


def _deliberate(thinking: Deliberation) -> Intent:
    battle, fighter, look = thinking.battle, thinking.fighter, thinking.me.look
    threats = battle.threats_to(fighter)
    escape = way_out_of_hazard(battle, fighter) if battle.zones else None
    if escape is not None:
        return escape
    if thinking.foes:
        if not fighter.numbers.wields_first_weapon:
            charge = with_lance(battle, fighter, thinking.foes)
            if charge is not None:
                return charge
        if not is_shooting(thinking) and not (battle.ticking and _gives_chase(thinking)):
            weigh_melee(thinking)
        if fighter.conditions & GRAPPLING:
            weigh_holds(thinking)
        elif threats:
            _weigh_defence(thinking, threats & thinking.foes)
        else:
            if look.can_charge and not thinking.keeps_back:
                weigh_charge(thinking)
            if look.missiles:
                weigh_shots(thinking)
    if fighter.conditions & HINDERED and not fighter.conditions & GRAPPLING:
        _weigh_recovery(thinking)
    if look.repertoire.castables and spendable(fighter) >= look.repertoire.cheapest:
        weigh_magic(thinking)
    if thinking.judgement.under_spells != 0 and thinking.judgement.under_spells & fighter.bit:
        _weigh_bracing(thinking)
    if thinking.best is not None:
        if threats and thinking.best.action is not Action.CAST:
            return making_room(thinking.judgement, battle, fighter) or thinking.best
        return thinking.best
    if not thinking.foes or (threats and look.arms > 0.0):
        return basic_choice(battle, fighter)
    return _guard(thinking) if threats else _with_nothing_to_do(thinking)


def _gives_chase(thinking: Deliberation) -> bool:
    battle, fighter = thinking.battle, thinking.fighter
    if battle.threats_to(fighter):
        return False
    return pursuit(battle, fighter, battle.fighters[nearest(battle, fighter, thinking.foes)]) is not None


def _weigh_defence(thinking: Deliberation, threats: Group) -> None:
    """Only a character whom allies can do without, since nobody wins by parrying alone."""
    me = thinking.me
    battle = thinking.battle
    if me.look.keeps_back or (battle.settings.frontage > 0 and has_relief(thinking.judgement, battle, me)):
        weigh_stepping_back(thinking)
    is_idle_or_hurt = me.look.arms < POOR_HARM or is_below_half(me.fighter)
    if me.fighter.is_character and is_idle_or_hurt and me.share < MOST_SHARE_TO_PARRY:
        worth = -thinking.cost_of_evasion(DEFENDING_BY, threats)
        if worth > thinking.worth and has_helper(thinking.battle, thinking.fighter):
            thinking.offer(DEFEND, worth)


def _weigh_bracing(thinking: Deliberation) -> None:
    """抵抗専念 against the spells that foes have declared on it."""
    battle, me = thinking.battle, thinking.me
    spared = 0.0
    for index in members(thinking.foes & battle.waiting):
        caster = battle.fighters[index]
        if caster.declared.action is Action.CAST and caster.declared.names(me.fighter.index):
            spared += _spared_by_bracing(thinking, thinking.seen(index))
    worth = min(1.0, spared) * me.stake * thinking.weights.own_side * thinking.weights.bracing
    if worth > thinking.worth:
        thinking.offer(
            RESIST, worth - thinking.cost_of_evasion(EXPOSED_BY, me.fighter.engaged & thinking.foes)
        )


def _spared_by_bracing(thinking: Deliberation, caster: Seen) -> float:
    """As a part of all that it has to lose."""
    me, spell = thinking.me, caster.fighter.sheet.spells[caster.fighter.declared.spell]
    for prospect in thinking.judgement.between(thinking.battle, caster.look, me.look).menu.all:
        if prospect.spell is spell and spell.resist is not Resist.NONE and prospect.works > 0.0:
            fewer = 1.0 - odds_on(prospect.margin - RESISTING_BY) / odds_on(prospect.margin)
            taken = 0.5 * (prospect.wound / me.life + prospect.mind / float(max(1, me.fighter.mind)))
            return fewer * (
                prospect.holds() + prospect.fells + taken * (0.4 if spell.resist is Resist.REDUCES else 1.0)
            )
    return 0.0 if caster.look.insight & ITS_MAGIC else FROM_A_STRANGE_SPELL


def _weigh_recovery(thinking: Deliberation) -> None:
    battle, forces, me = thinking.battle, thinking.forces, thinking.me
    gain = -forces.loss_by_change(
        battle, me, NewLook(me.look, thinking.judgement.looks.rid_of(battle, me.look, HINDERED))
    )
    worth = max(gain * (1.0 - 1.0 / forces.outlook) * thinking.weights.recovery, LEAST_WORTH)
    if not thinking.offer(STAND, worth):
        thinking.offer(ESCAPE, worth)


def _with_nothing_to_do(thinking: Deliberation) -> Intent:
    battle, fighter, look = thinking.battle, thinking.fighter, thinking.me.look
    if not look.missiles:
        if prefers_missiles(battle, fighter) and fighter.is_character:
            return basic_choice(battle, fighter)  # it fetches its bow
        if not in_reach(battle, fighter, thinking.foes, BY_MELEE):
            can_shoot = in_reach(battle, fighter, thinking.foes, BY_MISSILE) != 0
            return (take_up_missile(battle, fighter) if can_shoot else None) or _guard(thinking)
    return take_position(thinking) or _guard(thinking)


def _guard(thinking: Deliberation) -> Intent:
    """抵抗専念 if spells are more to be feared than blows, or else 防御専念."""
    battle, fighter = thinking.battle, thinking.fighter
    spells = blows = 0.0
    theirs = thinking.forces.theirs
    for place in range(theirs.kinds):
        foe = theirs.look(place)
        matchup = thinking.judgement.between(battle, foe, thinking.me.look)
        spells += foe.fuel * matchup.menu.threat
        is_about = foe.missiles or not (thinking.keeps_back and thinking.forces.ours.in_melee)
        blows += foe.heads * matchup.arms if is_about else 0.0
    return first_legal(battle, fighter, [RESIST, DEFEND] if spells > blows else [DEFEND]) or WAIT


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
