"""Small encounters for tests that are about no game's rules."""

import gunbai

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
