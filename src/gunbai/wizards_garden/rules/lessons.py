# gunbai: compiled
"""What attacking a foe shows of it to any but the mindless. No rule reads this: it is for the tactics.

Ruling: a miss shows the defence that it met, and a hit the resistance to its nature. Both hold for all
who share that foe's sheet.
"""

from gunbai.core.tactics import Style
from gunbai.wizards_garden.rules.resistance import nature_of
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Wits


def has_shown_defence(target: Fighter, power: Power) -> bool:
    return any(shown is power.delivery for shown in target.defences_shown)


def has_shown_resistance(target: Fighter, power: Power) -> bool:
    nature = nature_of(power)
    return any(shown is nature for shown in target.resistances_shown)


def learn_from_attack(battle: Battle, attacker: Fighter, power: Power, target: Fighter, hit: bool) -> None:
    if attacker.sheet.wits is Wits.MINDLESS or battle.knows(attacker, target):
        return
    if attacker.tactic.style is not Style.SMART:
        return
    if hit:
        _learn_from_hit(battle, power, target)
    else:
        _learn_from_miss(battle, power, target)


def _learn_from_miss(battle: Battle, power: Power, target: Fighter) -> None:
    if not has_shown_defence(target, power):
        shown = (power.delivery,)
        for one in battle.comrades(target):
            if one.sheet is target.sheet and not has_shown_defence(one, power):
                one.defences_shown += shown


def _learn_from_hit(battle: Battle, power: Power, target: Fighter) -> None:
    if not has_shown_resistance(target, power):
        shown = (nature_of(power),)
        for one in battle.comrades(target):
            if one.sheet is target.sheet and not has_shown_resistance(one, power):
                one.resistances_shown += shown
