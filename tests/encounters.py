"""Small encounters for tests that are about no game's rules."""

import gunbai
from tests.wizards_garden import scene as garden

EXAMPLES = sorted(gunbai.bundled_examples())

HERO = {
    "name": "Guy",
    "abilities": {"dexterity": 14, "agility": 17, "intelligence": 10, "strength": 16, "life": 18, "mind": 11},
    "skills": {"fighter": 3},
    "weapons": [{"name": "sword", "class": "sword", "strength": 16, "hands": 1}],
}
OGRE = {
    "name": "Ogre",
    "level": 3,
    "agility": 12,
    "move": 12,
    "attacks": [{"name": "club", "accuracy": 11, "damage": 10}],
    "evasion": 11,
    "defense": 6,
    "life": 15,
    "life_resistance": 11,
    "mind": 12,
    "mind_resistance": 11,
}


def melee_data(party=(HERO,), enemies=(OGRE,)):
    return {
        "game": "sword-world",
        "distance": 0,
        "tactic": "basic",
        "party": list(party),
        "enemies": list(enemies),
    }


def melee(party=(HERO,), enemies=(OGRE,)):
    return gunbai.from_data(melee_data(party, enemies))


def sudden_death(accuracy=11, evasion=11, agility=12):
    """A duel that the first wound decides. Guy, of agility 17, adds 5 to hit and to evade."""
    attacks = [{"name": "club", "accuracy": accuracy, "damage": 99}]
    return melee(
        enemies=[OGRE | {"life": 1, "defense": 0, "agility": agility, "evasion": evasion, "attacks": attacks}]
    )


def misguided(game):
    """The data of a duel that Guy loses by his own rule, and all but surely wins if he strikes first."""
    if game == "sword-world":
        guy = HERO | {"tactic": [{"do": "wait"}, "smart"]}
        club = [{"name": "club", "accuracy": 30, "damage": 99}]
        return melee_data([guy], [OGRE | {"life": 1, "defense": 0, "evasion": 1, "attacks": club}])
    spells = [garden.spell("spark", impact=1), garden.spell("meteor", impact=30)]
    guy = garden.wizard("Guy", spells=spells, tactic=[{"do": "cast", "with": "spark"}, "smart"])
    ogre = garden.monster("Ogre", attacks=[[garden.attack(accuracy=30, impact=30, reach="long")]])
    return {"game": game, "party": [guy], "enemies": [ogre]}
