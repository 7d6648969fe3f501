"""The choices worth showing to whoever must decide. Any other that the rules allow can be asked for."""

from collections.abc import Iterator

from gunbai.core.group import members
from gunbai.sword_world.rules.combat.charge import chargers_at
from gunbai.sword_world.rules.combat.missiles import missile_attacks, missiles_at_hand
from gunbai.sword_world.rules.magic.operation import DISPELS, HEALS, SENDS_AWAY
from gunbai.sword_world.rules.magic.operations import does
from gunbai.sword_world.rules.magic.spell_numbers import needs_no_aim
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.battle import ASK_COUNTER, ASK_SWITCH, Battle, Phase
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import CANCEL, PROCEED, WAIT, Intent
from gunbai.sword_world.state.terms import Action

SINGLE_OPTIONS = (terms.POWER_DAMAGE, terms.POWER_CRITICAL, terms.HOLD_BACK, terms.TWO_WEAPONS)
AIMS = (terms.AIM_HEAD, terms.AIM_ARM, terms.AIM_LEG, terms.AIM_WEAPON)


def candidates(battle: Battle, fighter: Fighter) -> list[Intent]:
    if battle.phase is not Phase.DECLARING:
        return [PROCEED, *_answers(battle, fighter), CANCEL]
    intents = []
    for foe in members(battle.foes_in_sight(fighter)):
        intents += [*_melee(battle, fighter, foe), *_missiles(battle, fighter, foe)]
    if fighter.engaged:
        intents.append(Intent(Action.ATTACK, members(fighter.engaged)[0], terms.SWEEP))
    intents += _spells(battle, fighter)
    if fighter.conditions & terms.GRAPPLING:
        intents += [Intent(Action.STRANGLE), Intent(Action.PIN)]
    if battle.unloaded:
        intents.append(Intent(Action.RELOAD))
    if fighter.conditions:
        intents += [Intent(Action.ESCAPE), Intent(Action.STAND)]
    intents += [Intent(Action.MOVE, foe) for foe in members(battle.foes_in_sight(fighter) & ~fighter.engaged)]
    intents += [Intent(action) for action in (Action.DEFEND, Action.RESIST, Action.WITHDRAW, Action.FLEE)]
    intents += _handling(battle, fighter)
    if fighter.sheet.fighter and fighter.sheet.thief:
        intents += [Intent(Action.FIGHT_AS, mode=skill) for skill in ("fighter", "thief")]
    return [*intents, WAIT, Intent(Action.SURRENDER)]


def _answers(battle: Battle, fighter: Fighter) -> list[Intent]:
    if battle.question == ASK_COUNTER:
        return [Intent(Action.COUNTER, charger) for charger in members(chargers_at(battle, fighter))]
    if battle.question == ASK_SWITCH:
        return [
            Intent(Action.SWITCH, foe) for foe in members(fighter.engaged) if foe != fighter.declared.target
        ]
    return []


def _melee(battle: Battle, fighter: Fighter, foe: int) -> Iterator[Intent]:
    yield Intent(Action.ATTACK, foe)
    for option in (*SINGLE_OPTIONS, *AIMS):
        yield Intent(Action.ATTACK, foe, option)
    usual = fighter.numbers.usual_attacks
    for line, attacks in enumerate(fighter.sheet.lines):
        if line > 0 and not attacks[0].traits & terms.MISSILE:
            yield Intent(Action.ATTACK, foe, line=line)
    for item in [*fighter.in_hand(), *_one_of_each(battle, members(fighter.sheathed))]:
        thing = battle.items[item]
        melee = [use for use in thing.uses if not use.traits & terms.MISSILE]
        if melee and item != usual[0].item:
            yield Intent(Action.ATTACK, foe, item=item)
        if thing.traits & terms.SHIELD:
            yield Intent(Action.RAM, foe, item=item)
        if melee and fighter.hands_on(item) == 1 and thing.most_hands == 2:
            yield Intent(Action.ATTACK, foe, item=item, hands=2)
        yield from (Intent(Action.ATTACK, foe, item=item, mode=use.mode) for use in melee[1:] if use.mode)
    yield from (Intent(action, foe) for action in (Action.CHARGE, Action.RAM, Action.GRAPPLE))


def _missiles(battle: Battle, fighter: Fighter, foe: int) -> Iterator[Intent]:
    shot = Intent(Action.SHOOT, foe)
    for missile in missile_attacks(battle, fighter, shot)[:1]:
        yield shot
        yield from (Intent(Action.SHOOT, foe, aim) for aim in AIMS)
        if missile.traits & terms.SNIPES:
            yield Intent(Action.SNIPE, foe)
        if missile.traits & terms.VOLLEYS and missile.item >= 0:
            at_hand = len(missiles_at_hand(battle, fighter, missile))
            yield from (Intent(Action.SHOOT, foe, count=count) for count in range(2, at_hand + 1))


def _spells(battle: Battle, fighter: Fighter) -> Iterator[Intent]:
    foes = members(battle.foes_in_sight(fighter))
    allies = [
        ally
        for ally in members(battle.side_of(fighter))
        if not battle.fighters[ally].dead and battle.fighters[ally].exit is Exit.NONE
    ]
    undead = [foe for foe in foes if battle.fighters[foe].has(terms.HURT_BY_HEALING)]
    for number, spell in enumerate(fighter.sheet.spells):
        if needs_no_aim(spell):
            yield Intent(Action.CAST, spell=number)
            continue
        targets = allies + (undead if does(spell, HEALS) else []) if spell.helpful else foes
        if does(spell, DISPELS | SENDS_AWAY):
            targets = allies + foes
        yield from (Intent(Action.CAST, target, spell=number) for target in targets)


def _handling(battle: Battle, fighter: Fighter) -> Iterator[Intent]:
    sheathed = _one_of_each(battle, members(fighter.sheathed))
    for item in fighter.in_hand():
        for action in (Action.DROP, Action.SHEATHE, Action.PASS, Action.REGRIP, Action.SLING):
            yield Intent(action, item=item)
        yield from (Intent(Action.SWAP, item=item, second_item=other) for other in sheathed)
    yield from (Intent(Action.DRAW, item=item) for item in sheathed)
    yield from (Intent(Action.UNSLING, item=item) for item in members(fighter.slung))
    yield from (Intent(Action.PICK_UP, item=dropped.item) for dropped in battle.ground)
    if fighter.conditions & terms.PRONE:
        yield from (Intent(Action.STAND, item=item) for item in [*sheathed, *members(fighter.slung)])


def _one_of_each(battle: Battle, items: list[int]) -> list[int]:
    """Six darts are one choice."""
    return sorted({battle.items[item].name: item for item in reversed(items)}.values())
