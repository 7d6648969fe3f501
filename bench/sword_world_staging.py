"""What a Sword World GM stages: a party of the usual roles at one level, and a band of foes."""

from random import Random

from bench.staging import Band, Data, Foe, Staging
from gunbai.sword_world.schema.bestiary import BESTIARY

LEVELS = (1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8)
GROWTH = 1.6  # of a foe's threat, with each level
ABILITIES = ("dexterity", "agility", "intelligence", "strength", "life", "mind")
# Each role's usual scores, in that order.
SCORES = {
    "fighter": (15, 13, 11, 17, 17, 13),
    "priest": (13, 12, 14, 14, 15, 18),
    "thief": (18, 18, 13, 11, 13, 14),
    "sorcerer": (13, 14, 18, 9, 12, 17),
    "shaman": (17, 17, 18, 7, 11, 16),
    "archer": (18, 16, 13, 13, 13, 13),
    "dark priest": (14, 13, 15, 14, 15, 18),
}
# Troops, leaders and casters.
BANDS = (
    ("kobold, goblin, hobgoblin, ogre, troll", "hobgoblin, goblin lord, ogre, troll", "goblin shaman"),
    ("goblin, hobgoblin, ogre, troll", "goblin lord, ogre, minotaur", "imp, dark elf, dark elf leader"),
    ("bandit, soldier, bandit chief, knight", "bandit chief, knight", "dark acolyte, dark priest"),
    (
        "skeleton, zombie, ghoul, skeleton warrior, mummy",
        "ghoul, wight, mummy, dullahan",
        "dark acolyte, dark priest, dark high priest",
    ),
    ("dog, wolf, giant lizard, grizzly, python, griffon", "grizzly, werewolf, wyvern", ""),
    ("giant centipede, vampire bat, giant toad, giant webspinner", "", ""),
    ("oak, stone servant, gargoyle, skeleton warrior", "gargoyle, chimera, iron golem", "dark elf, grunel"),
    ("harpy, hellhound, minotaur, hill giant", "scylla, chimera, manticore, wyrm, lesser dragon", ""),
    ("grizzly, ogre, troll, griffon, wyvern", "minotaur, hill giant, hydra", ""),
)
# The monsters of version 0.1.
RELEASED = (
    "kobold, dog, imp, skeleton, goblin, hobgoblin, goblin shaman, dark elf, ghoul, grizzly, goblin lord, "
    "werewolf, ogre, troll, minotaur, griffon"
)


def stage(random: Random, released: bool) -> Staging:
    level = min(random.choice(LEVELS), 6 if released else 10)  # version 0.1 had no monster above 6
    others = random.sample(
        ("thief", "sorcerer", "shaman", "fighter", "archer"), random.choice((1, 2, 2, 3, 3, 4))
    )
    roles = ["fighter", "priest" if random.random() < 0.85 else "fighter", *others]
    setting: Data = {
        "game": "sword-world",
        "distance": random.choice((3, 5, 10, 10, 10, 15, 20, 30)),
        "monster_check": random.random() < 0.6,
        "party": [_adventurer(random, role, level) for role in roles],
    }
    if random.random() < 0.2:
        setting |= {"frontage": random.choice((2, 3)), "earth": False}
    if random.random() < 0.15:
        setting["surprise"] = "roll"
    even = len(roles) * _threat(level + 1.3)
    return Staging.drawn(random, setting, _band(random, released, even), even)


def strengthened(random: Random, entry: Data) -> Data:
    """With more life, or a better skill at arms or hide."""
    if "abilities" in entry:
        ability = random.choice(("life", "dexterity"))
        return entry | {"abilities": entry["abilities"] | {ability: entry["abilities"][ability] + 6}}
    number, step = random.choice((("life", 5), ("evasion", 1), ("defense", 2)))
    return entry | {number: (BESTIARY.fields(entry["monster"]) | entry)[number] + step}


def _threat(level: float) -> float:
    return GROWTH**level


def _band(random: Random, released: bool, even: float) -> Band:
    if random.random() < 0.2:
        return Band(
            _rivals(random, random.choice(("fighter", "fighter", "thief"))),
            _rivals(random, random.choice(("fighter", "dark priest"))),
            _rivals(random, random.choice(("sorcerer", "shaman", "dark priest"))),
        )
    bands = [
        Band(_monsters(troops, released), _monsters(leaders, released), _monsters(casters, released, "back"))
        for troops, leaders, casters in BANDS
    ]
    return random.choice(
        [band for band in bands if any(min(even / 10, _threat(5)) < foe.threat < even for foe in band.troops)]
    )


def _monsters(names: str, released: bool, rank: str = "front") -> list[Foe]:
    return [
        Foe({"monster": name, "rank": rank}, _threat(BESTIARY.fields(name)["level"]))
        for name in names.split(", ")
        if name and (not released or name in RELEASED.split(", "))
    ]


def _rivals(random: Random, role: str) -> list[Foe]:
    return [
        Foe(_adventurer(random, role, level) | {"name": f"rival {role}"}, _threat(level + 1.3))
        for level in range(1, 10)
    ]


def _adventurer(random: Random, role: str, level: int) -> Data:
    scores = {
        name: usual + random.randint(-3, 3) for name, usual in zip(ABILITIES, SCORES[role], strict=True)
    }
    entry = {"name": role, "abilities": scores, "sex": random.choice(("male", "female"))}
    return entry | _calling(random, role, level, scores["strength"])


def _calling(random: Random, role: str, level: int, strength: int) -> Data:
    """Skills and gear. Gear named by its class is the heaviest that its owner can bear."""
    lesser = max(1, level - random.randint(1, 2))
    magic = {"magic": 1} if level >= 4 and random.random() < 0.5 else {"silver": random.random() < 0.3}
    stones = {"mana_stones": [random.randint(2, 2 + level)]} if level >= 3 and random.random() < 0.5 else {}
    if role == "fighter":
        hands = random.choice((1, 2))
        weapon = {"class": random.choice(("sword", "sword", "axe", "mace", "spear")), "hands": hands} | magic
        return {
            "skills": {"fighter": level, "ranger": 1},
            "weapons": [weapon],
            "armor": {"class": random.choice(("hard-leather", "chain", "chain", "plate"))},
        } | ({"shield": "small"} if hands == 1 else {})
    if role in ("priest", "dark priest"):
        return {
            "skills": {role.replace(" ", "_"): level, "fighter": lesser},
            "weapons": [{"class": random.choice(("mace", "sword")), "hands": 1}],
            "armor": {"class": random.choice(("hard-leather", "chain"))},
            "shield": "small",
        } | stones
    if role == "thief":
        return {
            "skills": {"thief": level, "ranger": lesser},
            "weapons": [
                {"class": "sword", "hands": 1} | magic,
                {"name": "dagger", "strength": 2, "count": 2},
            ],
            "armor": {"class": "soft-leather"},
            "shield": "small",
        }
    if role == "archer":
        return {
            "rank": "back",
            "skills": {"fighter": level, "ranger": lesser},
            "weapons": [{"class": "bow"}, {"class": "sword", "hands": 1}],
            "armor": {"class": "hard-leather"},
        }
    if role == "shaman":
        return {
            "rank": "back",
            "skills": {"shaman": level, "ranger": lesser},
            "weapons": [{"class": "bow"} if random.random() < 0.6 else {"class": "spear", "hands": 1}],
            "armor": {"class": "soft-leather", "strength": min(7, (strength + 1) // 2)},
        } | stones
    return {
        "rank": "back",
        "skills": {"sorcerer": max(1, level - random.randint(0, 1)), "sage": max(1, level - 1)},
        "weapons": ["mage's staff"],
        "armor": {"class": random.choice(("cloth", "soft-leather"))},
    } | stones
