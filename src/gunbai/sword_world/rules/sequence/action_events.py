# gunbai: compiled
"""Telling the log that a turn has begun."""

from gunbai.core.events import Modifier
from gunbai.sword_world.rules.combat.gear_actions import named_items
from gunbai.sword_world.rules.combat.grapple import strangling_attack
from gunbai.sword_world.rules.combat.melee import melee_attacks, strikes_with_shield
from gunbai.sword_world.rules.combat.missiles import missile_attacks, shots
from gunbai.sword_world.rules.magic.spell_numbers import needs_no_aim
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Acted
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Intent
from gunbai.sword_world.state.terms import CONCENTRATING, OPTION_NAMES, SINGING, Action, School


def means_of(battle: Battle, fighter: Fighter, intent: Intent) -> tuple[str, ...]:
    """The names of the weapons, attacks or spell that an action uses."""
    match intent.action:
        case Action.ATTACK | Action.CHARGE | Action.COUNTER:
            names = [attack.name for attack in melee_attacks(battle, fighter, intent)]
        case Action.RAM:
            return (battle.items[intent.item].name,) if strikes_with_shield(battle, fighter, intent) else ()
        case Action.SHOOT if intent.count > 1 and missile_attacks(battle, fighter, intent):
            names = list(dict.fromkeys([missile.name for missile in shots(battle, fighter, intent)]))
        case Action.SHOOT | Action.SNIPE | Action.RELOAD:
            names = [attack.name for attack in missile_attacks(battle, fighter, intent)]
        case Action.STRANGLE:
            names = [strangling_attack(battle, fighter, intent).name]
        case Action.CAST:
            names = [] if intent.spell == DEFAULT else [fighter.sheet.spells[intent.spell].name]
        case Action.FIGHT_AS:
            names = [intent.mode]
        case _:
            names = []
    return tuple(names or [battle.items[item].name for item in named_items(intent) if item >= 0])


def action_event(battle: Battle, fighter: Fighter, intent: Intent, action: str = "") -> Acted:
    targets = [int(target) for target in intent.targets()]
    if (
        not targets
        and fighter.partner() >= 0
        and (intent.action is Action.STRANGLE or intent.action is Action.PIN)
    ):
        targets = [fighter.partner()]
    options = tuple([name for option, name in OPTION_NAMES.items() if intent.options & option])
    means = means_of(battle, fighter, intent)
    deed = action or intent.action.value
    if intent.action is Action.CAST and intent.spell != DEFAULT:
        spell = fighter.sheet.spells[intent.spell]
        if needs_no_aim(spell):
            targets = []
            deed = "sing" if spell.school is School.SONG else deed
    elif deed == "wait" and fighter.conditions & CONCENTRATING:
        deed = "sing-on" if fighter.conditions & SINGING else "concentrate"
    return Acted(fighter.index, deed, tuple(targets), means, options, intent.delay, expansions_of(intent))


def expansions_of(intent: Intent) -> tuple[Modifier, ...]:
    """Each multiplies its measure, but for the boost, which is added to the casting total."""
    if intent.action is not Action.CAST:
        return ()
    expansion = intent.expansion
    multiples = [
        Modifier("targets", 1 + len(intent.others)),
        Modifier("range", expansion.range),
        Modifier("duration", expansion.duration),
        Modifier("area", expansion.area),
        Modifier("certainty", expansion.certainty),
    ]
    boost = [Modifier("boost", expansion.boost)] if expansion.boost else []
    return tuple([one for one in multiples if one.amount > 1] + boost)


def report_action(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    if battle.log.listening:
        battle.log.emit(action_event(battle, fighter, intent))


def report_run_up(battle: Battle, charger: Fighter) -> None:
    if battle.log.listening:
        battle.log.emit(action_event(battle, charger, charger.declared, "run-up"))
