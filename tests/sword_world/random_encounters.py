"""Random encounters and random orders, for tests of what must hold in every fight."""

from gunbai.core.tactics import Pick, When
from gunbai.sword_world.schema.spell_book import bundled_spells
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.intent import DEFAULT, Expansion, Intent, Point
from gunbai.sword_world.state.terms import Action, Movement
from tests.sword_world.scene import ABILITIES, attack, character, monster

ONE_HANDED = ["broadsword", "dagger", "dart", "short spear", "light mace", "whip", "net", "bola", "hand axe"]
ONE_HANDED += ["shotel", "cestus", "sling", "lance"]
OTHER_WEAPONS = ["bastard sword", "long spear", "halberd", "short bow", "light crossbow", "light cranequin"]
OTHER_WEAPONS += ["garrote", "mage's staff"]
SKILLS = ["fighter", "fighter", "thief", "ranger", "sorcerer", "shaman", "priest"]
BUNDLED = [
    "コボルド",
    "犬",
    "インプ",
    "スケルトン",
    "ゴブリン・シャーマン",
    "ダークエルフ",
    "グール",
    "グリズリー",
]
BUNDLED += ["ワーウルフ", "オーガー", "ミノタウロス", "グリフォン"]
SITUATIONS = ["hidden", "hidden", "prone", "asleep", "blind", "airborne"]
ATTACK_TRAITS = ["strangles", "rams", "entangles", "sweeps", "charges", "blunt", "magic"]
RULE_ACTIONS = [action.value for action in Action if action not in (Action.CAST, Action.FIGHT_AS)]
# What random gear and random orders would seldom come to.
SPECIALISTS = [
    {
        "weapons": ["short bow"],
        "skills": {"ranger": 5},
        "rank": "back",
        "shield": None,
        "conditions": ["hidden"],
        "tactic": [{"do": "snipe"}],
    },
    {"weapons": ["pike"], "shield": None, "tactic": [{"do": "counter"}, {"do": "charge"}]},
    {"weapons": ["lance", "broadsword"], "mount": "warhorse", "tactic": "smart"},
    {"weapons": ["broadsword"], "shield": "large", "mount": "warhorse"},
    {"weapons": [], "shield": None, "tactic": [{"do": "strangle"}, {"do": "grapple"}]},
]
MODES = ["thrust", "cut", "trip", "off-hand"]


def encounter(random):
    data = {
        "game": "sword-world",
        "distance": random.choice([0, 0, 3, 8, 15, 40]),
        "tactic": "basic",
        "surprise": random.choice(["none", "none", "roll", "party", "enemies"]),
        "monster_check": random.random() < 0.3,
        "rules": {
            "weapon_modifiers": random.random() < 0.7,
            "monsters_roll": random.random() < 0.3,
            "two_weapon_limit": random.choice(["both", "one"]),
        },
    }
    if random.random() < 0.3:
        data["frontage"] = random.randint(1, 2)
    for side, characters in (("party", 0.85), ("enemies", 0.3)):
        data[side] = [
            _placed(
                random, (_character if random.random() < characters else _monster)(random, f"{side}{letter}")
            )
            for letter in "ABCD"[: random.randint(1, 4)]
        ]
    return data


def _placed(random, entry):
    if "abilities" in entry and random.random() < 0.25:
        return entry | random.choice(SPECIALISTS)
    if random.random() < 0.25:
        entry["rank"] = "back"
    elif random.random() < 0.1:
        entry["position"] = [random.randint(-5, 15), random.randint(-5, 5)]
    if random.random() < 0.25:
        entry["conditions"] = [random.choice(SITUATIONS)]
    if random.random() < 0.4:
        entry["tactic"] = [_rule(random) for _ in range(random.randint(1, 4))]
    elif random.random() < 0.3:
        entry["tactic"] = "smart"
    return entry


def _rule(random):
    rule = {"do": random.choice(RULE_ACTIONS), "when": random.choice([When.ALWAYS, *When]).value}
    if rule["do"] not in ("attack", "shoot", "ram", "charge", "counter", "switch", "strangle", "escape"):
        rule["when"] = "first-round"  # or the fight would idle until it ran out of rounds
    if random.random() < 0.5:
        rule |= {"target": random.choice(list(Pick)).value, "targets": random.randint(1, 3)}
    if random.random() < 0.4:
        rule["options"] = [random.choice(list(terms.OPTION_NAMES.values()))]
    return rule


def _character(random, name):
    abilities = {ability: random.choice([12, 13, 18]) for ability in ABILITIES}  # ties are wanted
    skills = {skill: random.randint(1, 5) for skill in random.sample(SKILLS, random.randint(0, 3))}
    first = random.choice([ONE_HANDED, OTHER_WEAPONS])
    weapons = [{"name": random.choice(first)}]
    entry = character(name, **abilities | {"strength": 18}, skills=skills, weapons=weapons)
    if first is ONE_HANDED and random.random() < 0.3:
        entry["shield"] = random.choice(["small", "large"])
    elif first is ONE_HANDED and random.random() < 0.4:
        weapons.append({"name": "dagger", "carried": "hand", "count": 3})
    weapons += [
        {"name": spare, "carried": random.choice(["sheath", "sheath", "back"])}
        for spare in random.sample(ONE_HANDED + OTHER_WEAPONS, random.randint(0, 2))
    ]
    if random.random() < 0.2:
        entry["weapons"] = []
    if random.random() < 0.5:
        entry["armor"] = random.choice(["soft-leather", "ring-mail", "plate"])
    if random.random() < 0.2:
        entry |= {"runes": ["プロテクション"], "mana_stones": [5], "handedness": "both"}
    return entry


def _monster(random, name):
    if random.random() < 0.5:
        return {"monster": random.choice(BUNDLED), "name": name}
    lines = [[_attack(random) for _ in range(random.randint(1, 3))] for _ in range(random.randint(1, 2))]
    entry = monster(name, agility=random.choice([8, 12, 13, 18]), life=random.randint(5, 25), attacks=lines)
    entry["body"] = random.choice(["humanoid", "humanoid", "beast"])
    entry["traits"] = random.sample(["giant", "mind-immune", "undead", "blade-proof"], random.randint(0, 1))
    if random.random() < 0.3:
        entry |= {"regeneration": 1, "breath": [{"key": 10, "power": 3, "range": 10, "radius": 3}]}
    return entry


def _attack(random):
    blow = attack(weapon=random.random() < 0.3, traits=random.sample(ATTACK_TRAITS, random.randint(0, 1)))
    if random.random() < 0.15:
        blow["range"] = 20
    if random.random() < 0.15:
        blow["poison"] = {"toxicity": 11, "key": 5, "rounds": 2, "effect": {"conditions": ["paralyzed"]}}
    return blow


def altered(random, fight, intent):
    """A listed choice with one or two of its details set at random, as a person might build it."""
    fighter = fight.fighters[fight.decider]

    def somebody():
        return random.randrange(-1, fight.headcount())

    def some_item():
        return random.randrange(terms.BARE_HANDS, len(fight.items))

    def some_place():
        reach = random.choice([200, 1000, 3000])
        return Point(fighter.x + random.randint(-reach, reach), fighter.y + random.randint(-reach, reach))

    details = {
        "action": lambda: random.choice(list(Action)),
        "target": somebody,
        "options": lambda: sum(random.sample(list(terms.OPTION_NAMES), random.randint(1, 2))),
        "others": lambda: tuple(somebody() for _ in range(random.randint(1, 2))),
        "item": some_item,
        "second_item": some_item,
        "line": lambda: random.randint(0, 2),
        "spell": lambda: random.randint(DEFAULT, len(fighter.sheet.spells)),
        "hands": lambda: random.randint(1, 2),
        "mode": lambda: random.choice(MODES),
        "count": lambda: random.randint(0, 4),
        "stone": lambda: random.randint(0, 6),
        "expansion": lambda: Expansion(
            **{random.choice(["range", "duration", "area", "certainty", "boost"]): 2}
        ),
        "movement": lambda: random.choice(list(Movement)),
        "to": some_place,
        "centre": some_place,
        "delay": lambda: True,
        "reconsider": lambda: True,
    }
    changed = random.sample(list(details), random.randint(1, 2))
    return Intent(
        **{name: roll() if name in changed else getattr(intent, name) for name, roll in details.items()}
    )


def of_conjurers(random):
    """Casters on both sides who have little but summons and walls."""
    spells = [one for one in bundled_spells() if (one.summons or one.wall) and not one.gods]

    def conjurer(name):
        known = random.sample(spells, 4)
        names = [one.english for one in known]
        schools = sorted({"ancient", *(one.school.value for one in known)})
        return {
            "name": name,
            "monster": "dark elf",
            "life": 30,
            "mind": 60,
            "magic": [{"school": school, "level": 10, "power": 7} for school in schools],
            "rare_spells": [one.english for one in known if one.rare],
            "only_spells": [*names, "Dispel Magic", "Dispel Order", "Fireball"],
            "tactic": [*({"do": "cast", "with": name} for name in names), "smart"],
        }

    return {
        "game": "sword-world",
        "party": [conjurer("Ann"), {"monster": "soldier"}],
        "enemies": [conjurer("Bob"), {"monster": "goblin", "count": 2}],
        "frontage": random.choice([None, None, 2]),
        "ice": True,
    }
