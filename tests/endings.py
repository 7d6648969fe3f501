"""Fights of either game in which nobody attacks, and each combatant meets the end that it is given."""

from gunbai.sword_world.rules.basics.effect_changes import add_effect
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.terms import PARALYZED
from gunbai.wizards_garden.state.terms import Status
from tests.encounters import OGRE
from tests.scenes import encounter_of
from tests.wizards_garden import scene as garden

GAMES = ("sword-world", "wizards-garden")
ORDERS = {"flees": "flee", "surrenders": "surrender"}


def ending(game, party, enemies):
    """Each of a side "falls", is "held", "surrenders", "flees" or "stays"."""
    entry = _in_sword_world if game == "sword-world" else _in_the_garden
    sides = [
        [entry(end) | {"name": f"{name} {end} {number}"} for number, end in enumerate(ends)]
        for name, ends in (("Friend", party), ("Foe", enemies))
    ]
    encounter = encounter_of(game, *sides)
    fight = encounter.opening
    # A file may not have a side that is beaten from the start.
    for fighter, end in zip(fight.fighters, [*party, *enemies], strict=True):
        if end == "falls":
            fighter.life, fighter.fell = 0, True
            fight.standing &= ~fighter.bit
            if game == "wizards-garden":
                fighter.status = Status.UNCONSCIOUS
        elif end == "held" and game == "sword-world":
            add_effect(fight, fighter, ActiveEffect(Effect("paralysis", PARALYZED)))
    return encounter


def _in_sword_world(end):
    return OGRE | {"tactic": [{"do": ORDERS.get(end, "wait")}]}


def _in_the_garden(end):
    sleep = garden.effect("condition", 9, condition="sleep")
    return garden.monster(
        tactic=[{"do": ORDERS.get(end, "stay")}, {"do": "move", "to": "long"}],
        running=[sleep] if end == "held" else [],
    )
