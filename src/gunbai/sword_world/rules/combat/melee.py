# gunbai: compiled
"""Attacks hand to hand: a plain one, a sweep, two weapons, a monster's line, a ram and a counterattack."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, Group, has, members
from gunbai.sword_world.rules.basics.derived_numbers import (
    bare_attack,
    first_line,
    lone_attack,
    weapon_attack,
)
from gunbai.sword_world.rules.basics.interference import held_by
from gunbai.sword_world.rules.basics.movement import closing_refusal, come_to_blows, has_slipped_away
from gunbai.sword_world.rules.basics.positions import foes_within
from gunbai.sword_world.rules.basics.reports import report, report_reached, report_thwarted
from gunbai.sword_world.rules.basics.targets import (
    exists,
    foe_refusal,
    repeat_refusal,
    restraint,
    target_refusal,
)
from gunbai.sword_world.rules.combat.blow import strike
from gunbai.sword_world.rules.combat.hitting import foes_in_front
from gunbai.sword_world.rules.combat.holds import keeps_hold, let_go_of_prey
from gunbai.sword_world.rules.combat.options import option_refusal
from gunbai.sword_world.rules.combat.weapons import (
    attacks_with,
    item_attack,
    ready_to_strike,
    readying_refusal,
)
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AS_THIEF,
    BY_MELEE,
    CHARGES,
    CHARGING,
    EACH_FOE,
    GRAPPLING,
    HUGS,
    NO_ITEM,
    RUNS_DOWN,
    SEIZES,
    SHIELD,
    SMALL,
    SWEEP,
    SWEEPS,
    TRIPS,
    TWO_WEAPONS,
    Action,
)

HUG_BONUS: Final = 4
BODY_CRITICAL: Final = 12  # of a ram, and of strangling with bare hands


def melee_attacks(battle: Battle, fighter: Fighter, intent: Intent) -> tuple[Attack, ...]:
    """The blows that a melee declaration strikes; none if the fighter has nothing that serves."""
    wanted: i64 = SMALL if fighter.conditions & GRAPPLING else 0
    if intent.direct:
        return attacks_with(battle, fighter, intent, wanted)
    if intent.action is Action.RAM:
        return (_ram(battle, fighter, intent),)
    if intent.options & TWO_WEAPONS:
        return _both_hands(battle, fighter, wanted)
    if intent.options & SWEEP:
        return attacks_with(battle, fighter, intent, wanted | SWEEPS)[:1]
    if intent.action is Action.CHARGE or (intent.action is Action.COUNTER and fighter.stance & CHARGING):
        return attacks_with(battle, fighter, intent, CHARGES)
    return attacks_with(battle, fighter, intent, wanted)


def strikes_with_shield(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    action = intent.action
    if not (action is Action.ATTACK or action is Action.RAM or action is Action.COUNTER):
        return False
    if intent.options & TWO_WEAPONS:
        return fighter.numbers.shield > 0
    return intent.item >= 0 and battle.items[intent.item].traits & SHIELD != 0


def _ram(battle: Battle, fighter: Fighter, intent: Intent) -> Attack:
    """With the body, or behind a shield, for which the off hand is then no hindrance."""
    if strikes_with_shield(battle, fighter, intent) and fighter.is_character:
        bash = weapon_attack(battle, fighter, intent.item, battle.items[intent.item].uses[0])
        return Attack(bash.name, bash.accuracy, bash.damage, bash.key, BODY_CRITICAL, TRIPS, bash.item)
    body = bare_attack(battle, fighter)
    return Attack("ram", body.accuracy, body.damage, 0, BODY_CRITICAL, TRIPS)


def _both_hands(battle: Battle, fighter: Fighter, wanted: i64) -> tuple[Attack, ...]:
    attacks: list[Attack] = []
    for item in fighter.in_hand():
        attacks.extend(item_attack(battle, fighter, item, 1, "", wanted))
    return tuple(attacks) if len(attacks) == 2 else ()


def is_unhindered(battle: Battle, fighter: Fighter, target: Fighter) -> bool:
    """If so, and the two are engaged, only the options of a direct attack are in question."""
    return _is_ready(fighter) and target.is_ordinary and battle.runners == 0


def _is_ready(fighter: Fighter) -> bool:
    return fighter.is_ordinary and fighter.numbers.wields_first_weapon


def melee_refusal(battle: Battle, fighter: Fighter, intent: Intent, target: Fighter) -> Refusal | None:
    """Why a blow may not be struck. It is asked of each target, by all."""
    if not (intent.direct and is_unhindered(battle, fighter, target) and fighter.is_engaged_with(target)):
        return _melee_refusal(battle, fighter, intent, target)
    if intent.plain:
        return None
    return option_refusal(battle, fighter, fighter.numbers.usual_attacks, target, intent)


def _melee_refusal(battle: Battle, fighter: Fighter, intent: Intent, target: Fighter) -> Refusal | None:
    refusal = restraint(fighter, intent.action) or target_refusal(battle, fighter, target, BY_MELEE)
    if refusal is None and not (intent.plain and _is_ready(fighter)):
        refusal = weapon_refusal(battle, fighter, intent)
    return refusal or contact_refusal(battle, fighter, intent, target)


def contact_refusal(battle: Battle, fighter: Fighter, intent: Intent, target: Fighter) -> Refusal | None:
    """Whether a blow or a grapple can get at a foe who is a fit target."""
    if fighter.conditions & GRAPPLING and (intent.others or target.index != fighter.partner()):
        return Refusal(Why.GRAPPLING, fighter.partner())
    if battle.phase is not Phase.DECLARING and has_slipped_away(battle, fighter, target):
        return Refusal(Why.COVERED, target.index)
    if intent.action is Action.COUNTER and not fighter.is_engaged_with(target):
        return Refusal(Why.NOT_CHARGED, target.index)
    return closing_refusal(battle, fighter, target, intent)


def weapon_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Whether the fighter has a weapon for this attack and its options, and a blow for each target."""
    character_rams = intent.action is Action.RAM and fighter.is_character
    if character_rams and (fighter.sheet.fighter == 0 or fighter.conditions & AS_THIEF):
        return Refusal(Why.NEEDS_FIGHTER)
    attacks = melee_attacks(battle, fighter, intent)
    if not attacks:
        return _nothing_serves(battle, fighter, intent)
    if not intent.usual_weapon:
        refusal = readying_refusal(battle, fighter, attacks[0].item, intent.hands)
        if refusal is not None:
            return refusal
    if intent.others and battle.phase is Phase.DECLARING:
        refusal = _split_refusal(battle, fighter, intent, len(attacks))
        if refusal is not None:
            return refusal
    return option_refusal(battle, fighter, attacks, battle.fighters[intent.target], intent)


def _nothing_serves(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal:
    name = battle.items[intent.item].name if intent.item >= 0 else ""
    if intent.item >= 0 and intent.hands != DEFAULT:
        refusal = readying_refusal(battle, fighter, intent.item, intent.hands)
        if refusal is not None:
            return refusal
    if intent.options & TWO_WEAPONS:
        return Refusal(Why.NEEDS_TWO_WEAPONS)
    if intent.options & SWEEP:
        return Refusal(Why.CANNOT_SWEEP)
    if intent.action is Action.CHARGE:
        return Refusal(Why.CANNOT_CHARGE)
    if fighter.conditions & GRAPPLING:
        return Refusal(Why.TOO_LARGE_FOR_GRAPPLE)
    if intent.mode:
        return Refusal(Why.NO_SUCH_MODE, thing=intent.mode)
    return Refusal(Why.NO_MELEE_WEAPON, thing=name)


def _split_refusal(battle: Battle, fighter: Fighter, intent: Intent, blows: i64) -> Refusal | None:
    """Ruling: two weapons, or a monster's several attacks, may be split among engaged foes."""
    if intent.options & SWEEP:
        refusal = repeat_refusal(intent)
        if refusal is not None:
            return refusal
    elif len(intent.others) >= blows:
        return Refusal(Why.TOO_MANY_TARGETS, needed=blows)
    for other in intent.others:
        refusal = foe_refusal(battle, fighter, other)
        if refusal is not None:
            return refusal
        if other != intent.target and not has(fighter.engaged, other):
            return Refusal(Why.NOT_ENGAGED, other)
    return None


def live_target(battle: Battle, fighter: Fighter, intent: Intent) -> Intent:
    """An attack on several goes ahead while one of them remains, so it is checked against that one."""
    if not intent.direct and (intent.options & SWEEP or intent.others):
        present = _still_in_front(battle, fighter, intent)
        if present:
            return intent.aimed_at(present[0])
    return intent


def _still_in_front(battle: Battle, fighter: Fighter, intent: Intent) -> tuple[int, ...]:
    foes = members(foes_in_front(fighter, intent))
    return tuple([int(foe) for foe in foes if _may_strike(battle, fighter, battle.fighters[foe])])


def _may_strike(battle: Battle, fighter: Fighter, target: Fighter) -> bool:
    """For each of several targets."""
    return (
        fighter.is_engaged_with(target) and melee_refusal(battle, fighter, target.as_target, target) is None
    )


def attack(battle: Battle, fighter: Fighter, intent: Intent, leading: Fighter) -> Refusal | None:
    """Ready the weapon, close with the `leading` target and strike. A refusal says why no blow was struck."""
    if not intent.usual_weapon:
        ready_to_strike(battle, fighter, melee_attacks(battle, fighter, intent)[0].item, intent.hands)
    if not come_to_blows(battle, fighter, leading, intent):
        return Refusal(Why.FELL_SHORT, leading.index)
    if intent.direct and fighter.is_ordinary:
        strike_directly(battle, fighter, intent, leading)
    else:
        _strike_unusually(battle, fighter, intent, leading)
    return None


def strike_directly(battle: Battle, fighter: Fighter, intent: Intent, target: Fighter) -> None:
    """The direct attack of an ordinary fighter, on a foe with whom it is engaged."""
    if battle.tethered != 0:
        _strike_unusually(battle, fighter, intent, target)
    elif (blow := fighter.numbers.lone_attack) is not None:
        strike(battle, fighter, blow, target, intent, 0)
    else:
        _strike_in_turn(battle, fighter, fighter.numbers.usual_attacks, intent, target)


def _strike_unusually(battle: Battle, fighter: Fighter, intent: Intent, leading: Fighter) -> None:
    attacks = melee_attacks(battle, fighter, intent)
    if battle.tethered != 0:
        let_go_of_prey(battle, fighter, attacks)
    blow = lone_attack(attacks)
    if blow is None or intent.others or intent.options & SWEEP or keeps_hold(battle, fighter, attacks):
        _strike_in_turn(battle, fighter, attacks, intent, leading)
    else:
        strike(battle, fighter, blow, leading, intent, 0)


def _strike_in_turn(
    battle: Battle, fighter: Fighter, attacks: tuple[Attack, ...], intent: Intent, leading: Fighter
) -> None:
    if intent.options & SWEEP:  # the penalty counts only those who are struck at
        intent = intent.aimed_at(leading.index, _still_in_front(battle, fighter, intent))
    blows = blows_of(battle, fighter, attacks, intent)
    if not blows and held_by(battle, fighter) != NOBODY:
        report(battle, fighter, "holds-on")
    for blow, index in blows:
        target = battle.fighters[index]
        is_run_down = blow.traits & RUNS_DOWN != 0 and not target_refusal(battle, fighter, target, BY_MELEE)
        if is_run_down or _may_strike(battle, fighter, target):
            report_reached(battle, target, blow.name)
            strike(battle, fighter, blow, target, intent, 0)
        elif battle.log.listening and intent.names(index) and exists(battle, index):
            refusal = melee_refusal(battle, fighter, target.as_target, target)
            report_reached(battle, target, blow.name)
            report_thwarted(battle, fighter, refusal or Refusal(Why.NOT_ENGAGED, index))


def blows_of(
    battle: Battle, fighter: Fighter, attacks: tuple[Attack, ...], intent: Intent
) -> list[tuple[Attack, i64]]:
    """Each blow and its target: the one named for it, or the first."""
    if intent.options & SWEEP:
        return [(attacks[0], index) for index in members(foes_in_front(fighter, intent))]
    holding = battle.tethered != 0 and keeps_hold(battle, fighter, attacks)
    if holding and any(blow.traits & HUGS for blow in attacks):
        prey = held_by(battle, fighter)
        return [(blow.changed(HUG_BONUS), prey) for blow in attacks if not blow.traits & SEIZES]
    blows: list[tuple[Attack, i64]] = []
    for number in range(i64(len(attacks))):
        blow = attacks[number]
        if blow.traits & EACH_FOE:
            blows += [(blow, index) for index in members(_each_foe(battle, fighter, blow))]
        elif not (holding and blow.traits & SEIZES):
            target: i64 = intent.others[number - 1] if 0 < number <= len(intent.others) else intent.target
            if fighter.sheet.most_on_one:
                target = _with_room(fighter, blows, target)
            if target != NOBODY:
                blows.append((blow, target))
    return blows


def _each_foe(battle: Battle, monster: Fighter, blow: Attack) -> Group:
    """Ruling: one that runs its foes down passes each within a normal move once, and ends where it was."""
    if not blow.traits & RUNS_DOWN:
        return monster.engaged
    return monster.engaged | foes_within(battle, monster, battle.foes_in_sight(monster), monster.numbers.walk)


def _with_room(monster: Fighter, blows: list[tuple[Attack, i64]], wanted: i64) -> i64:
    """Ruling: a blow past the limit for one foe goes to the next who is engaged, or to NOBODY."""
    for index in [wanted, *members(monster.engaged)]:
        if sum([1 for blow in blows if blow[1] == index]) < monster.sheet.most_on_one:
            return index
    return NOBODY


def with_weapon_fixed(battle: Battle, fighter: Fighter, intent: Intent) -> Intent:
    """The declaration with its weapon spelled out, so that losing that weapon loses the attack."""
    if intent.item != NO_ITEM or intent.line != DEFAULT or intent.options & TWO_WEAPONS:
        return intent
    if intent.action is not Action.ATTACK and intent.action is not Action.COUNTER:
        return intent
    if not fighter.is_character:
        return intent.but(line=first_line(fighter, False))
    attacks = melee_attacks(battle, fighter, intent)
    return intent.but(item=attacks[0].item) if attacks else intent
