# gunbai: compiled
"""Powers that cannot be used every round: those that need a rest, and those that come by chance."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import ChanceRolled, StepEnded
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.reasons import Why


def readiness_refusal(battle: Battle, caster: Fighter, number: i64) -> Refusal | None:
    for which, ready_in in caster.cooling:
        if which == number and ready_in > battle.round:
            return Refusal(Why.NOT_READY, thing=caster.sheet.spells[number].name)
    return None


def rest_for(battle: Battle, caster: Fighter, number: i64, rounds: i64) -> None:
    others = tuple([one for one in caster.cooling if one[0] != number])
    caster.cooling = others + ((int(number), int(battle.round + rounds)),)


def roll_for_chances(battle: Battle, caster: Fighter) -> None:
    """Ruling: the 1D is rolled as the round begins, so that its bearer declares knowing it."""
    _roll_for_faces(battle, caster)
    for number in range(i64(len(caster.sheet.spells))):
        spell = caster.sheet.spells[number]
        if spell.chance and readiness_refusal(battle, caster, number) is None:
            die = battle.dice.die(6, caster.index, "chance")
            if battle.log.listening:
                battle.log.emit(StepEnded())
                battle.log.emit(ChanceRolled(caster.index, spell.name, die, die <= spell.chance))
            if die > spell.chance:
                rest_for(battle, caster, number, 1)


def _roll_for_faces(battle: Battle, caster: Fighter) -> None:
    """One 1D picks among several powers, or none of them."""
    spells = caster.sheet.spells
    numbers = [number for number in range(len(spells)) if spells[number].face]
    if not numbers:
        return
    die = battle.dice.die(6, caster.index, "chance")
    picked = "special-attack"
    for number in numbers:
        if spells[number].face == die:
            picked = spells[number].name
        else:
            rest_for(battle, caster, number, 1)
    if battle.log.listening:
        battle.log.emit(StepEnded())
        battle.log.emit(ChanceRolled(caster.index, picked, die, picked != "special-attack"))
