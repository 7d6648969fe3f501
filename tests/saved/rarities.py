"""Encounters and orders that random ones seldom or never come to, and that a corpus must hold."""

from contextlib import suppress

import gunbai
from gunbai.core.fight import Outcome
from gunbai.core.tactics import Pick, When
from gunbai.sword_world.schema import words
from gunbai.table.views import Decision, Ending
from gunbai.wizards_garden.schema import words as garden_words
from tests.sword_world import random_encounters as sword_world
from tests.table import random_gm
from tests.wizards_garden import random_encounters as wizards_garden
from tests.wizards_garden.random_encounters import word

RARE_WEAPONS = ["rapier", "light flail", "javelin", "boomerang", "blackjack", "garrote", "mage's staff"]
HABITS = [
    {"weapons": [], "shield": None, "tactic": [{"do": "pin"}, {"do": "grapple"}]},
    {"weapons": ["light mace"], "tactic": [{"do": "attack", "with": "light mace", "options": ["hold-back"]}]},
    {"weapons": ["rapier"], "tactic": [{"do": "counter"}, {"do": "defend"}]},
    {"skills": {"fighter": 3, "thief": 2}, "weapons": ["dagger"], "armor": "cloth", "shield": None},
]


def _thinned(random, data):
    """A small fight makes a small file."""
    most = random.choice([1, 2, 2, 3])
    return data | {"party": data["party"][:most], "enemies": data["enemies"][:most]}


def sword_world_encounter(random):
    data = _thinned(random, sword_world.encounter(random))
    shared_habit = random.choice(HABITS) if random.random() < 0.3 else {}
    data |= {"distance": 0} if shared_habit else {}
    for entry in data["party"] + data["enemies"]:
        entry |= {"sex": word(random, words.SEXES)}
        if "abilities" in entry and random.random() < 0.4:
            entry |= random.choice(_character_extras(random))
        if "abilities" in entry:
            entry |= shared_habit
        elif "level" in entry:
            entry["intellect"] = word(random, words.INTELLECTS)
            entry["traits"] = [word(random, words.MONSTER_TRAITS) for _ in range(2)]
            entry |= {key: word(random, words.ELEMENTS) for key in ("weak_to", "strong_to", "immune_to")}
            entry["attacks"][0][0]["traits"] = [word(random, words.ATTACK_TRAITS)]
    return data


def own_spells(random):
    circle = {"name": "circle", "school": "innate", "cost": 1, "kind": "effect", "range": "self", "radius": 5}
    circle |= {"helpful": True, "zone": True, "effect": {"ward": 1, "elements": word(random, words.ELEMENTS)}}
    trance = {"name": "trance", "school": "innate", "cost": 1, "kind": "effect", "range": 30}
    trance |= {"casters": "female", "effect": {"conditions": "silenced", "concentration": True}}
    return [circle, trance]


def _character_extras(random):
    circle, trance = own_spells(random)
    return [
        {"spells": [circle], "tactic": [{"do": "cast", "with": "circle"}]},
        {"spells": [trance], "sex": "female", "tactic": [{"do": "cast", "with": "trance"}]},
        {"skills": {"dark_priest": 3, "sage": 2}, "handedness": "left", "focus": True, "notes": ["左利き"]},
        {"skills": {"fighter": 3, "thief": 3}, "weapons": ["dagger"], "armor": "cloth", "shield": None},
        {"weapons": [{"name": "charm", "class": "sword", "strength": 9, "hands": 1, "silver": True}]},
        {"weapons": [random.choice(RARE_WEAPONS)], "shield": None},
    ]


def garden_encounter(random):
    data = _thinned(random, wizards_garden.encounter(random))
    data["parley"] = random.choice([False, False, False, True, True, True, "hostile", "friendly"])
    wizard = data["party"][0]
    wizard["defend"] = word(random, garden_words.GUARDS)
    if random.random() < 0.4:
        charm = {"technique": "create", "class": 1, "medium": "sight", "impact": 20, "condition": "sleep"}
        wizard |= {
            "school": word(random, garden_words.SCHOOLS),
            "notes": "見習い",
            "techniques": {"create": 5},
        }
        wizard["spells"] = [
            charm | {"name": "lull", "effect": "condition", "duration": 3, "quick": True},
            charm | {"name": "rouse", "effect": "release"},
            charm | {"name": "folly", "effect": "release", "class": 5, "technique": "erase"},
        ]
        wizard["running"] = [
            {"name": "owl", "effect": "sensing", "senses": "heat", "impact": 3, "duration": 3}
        ]
    if random.random() < 0.5:
        wizard["lore"] = {"Wolf": 3}
        wizard["tactic"] = [
            {
                "do": "attack",
                "when": random.choice(list(When)).value,
                "target": random.choice(list(Pick)).value,
            },
            {"do": "attack", "target": "E0"},
        ]
    return data


def encounter(random, make):
    while True:
        with suppress(gunbai.BadInput):
            return gunbai.from_data(make(random))


def act(random, table, make, is_new):
    """One step by a random GM, who prefers any choice of which `is_new` holds."""
    view = table.view()
    if isinstance(view.prompt, Decision) and random.random() < 0.7:
        who = view.prompt.who
        choices = [offer.choice for offer in table.offers(who) if not offer.refusal]
        if table.game.key == "sword-world":
            fight = table.position(who).opening
            altered = [sword_world.altered(random, fight, random.choice(choices)) for _ in range(8)]
            choices += [choice for choice in altered if fight.refusal(choice) is None]
        if fresh := [choice for choice in choices if is_new(choice)]:
            table.declare(view.revision, {who: random.choice(fresh)})
            return
    luck = random.random()
    if isinstance(view.prompt, Ending) and luck < 0.6 and table.evening():
        random_gm.go_on(random, table, view)
    elif isinstance(view.prompt, Ending) and luck < 0.3:
        table.next_fight(view.revision, encounter(random, make))
    elif luck < 0.01:
        table.end_fight(view.revision, random.choice([Outcome.DRAW, Outcome.ENEMIES]))
    elif luck < 0.05:
        table.roll_command(view.revision, random.choice(["2D6+3", "S2D6", "K20@9"]))
    else:
        (random_gm.play if luck < 0.65 else random_gm.overrule)(random, table, view)
