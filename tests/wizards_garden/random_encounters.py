"""Encounters and orders drawn at random, which between them use every rule."""

from gunbai.wizards_garden.schema import words

BUNDLED = ["Wolf", "Worm", "Cave Bear", "Ember Drake", "Lantern Sprite", "Strangler Vine", "Bandit Archer"]
HARMFUL = ["damage", "damage", "damage", "condition", "curse"]
LASTING = ["ward", "blessing", "sensing", "concealment"]


def word(random, vocabulary):
    return random.choice(list(vocabulary.spellings.values()))[0]


def effect(random, name, kinds):
    kind = random.choice(kinds)
    fields = {"name": name, "effect": kind, "impact": random.randint(1, 5)}
    if kind in HARMFUL:
        fields |= {"nature": word(random, words.NATURES), "delivery": word(random, words.DELIVERIES)}
    if kind in ("condition", "curse", *LASTING):
        fields["duration"] = random.choice(["instant", 1, 2, 3, "fight"])
    particulars = {
        "condition": {"condition": random.choice(["sleep", "bound", "itchy"])},
        "release": {"condition": "sleep"},
        "curse": {"lowers": word(random, words.STATS)},
        "ward": {"stops": ["physical", word(random, words.NATURES)]},
        "blessing": {"aids": word(random, words.AIDS)},
        "sensing": {"senses": word(random, words.SENSES)},
    }
    return fields | particulars.get(kind, {})


def magic(random, name):
    fields = effect(random, name, [*HARMFUL, *LASTING, "healing", "healing", "release", "other"])
    mediums = ["touch", "designate", "designate", "word", "sight"] + ["caster"] * (
        fields["effect"] not in HARMFUL
    )
    return fields | {"medium": random.choice(mediums)}


def spell(random, name):
    return magic(random, name) | {"technique": word(random, words.TECHNIQUES), "quick": random.random() < 0.3}


def wizard(random, name):
    return {
        "name": name,
        "abilities": {ability: random.randint(8, 20) for ability in words.ABILITIES},
        "durability": random.randint(4, 10),
        "hostility": 5,
        "fame": 4,
        "skills": {"shield": random.randint(0, 4), "martial": random.randint(0, 4)},
        "techniques": {technique.value: random.randint(2, 5) for technique in words.TECHNIQUES},
        "spells": [
            spell(random, f"spell{n}") | {"class": random.randint(1, 4)} for n in range(random.randint(0, 4))
        ],
        "weapons": [{"name": random.choice(["sword", "bow"]), "impact": random.randint(1, 4)}][
            : random.randint(0, 1)
        ],
        "items": [magic(random, "item") | {"total": 5, "charges": 2}][: random.randint(0, 1)],
        "running": [effect(random, "veil", ["concealment"]) | {"duration": 2}],
        "band": word(random, words.BANDS),
    }


def side(random, prefix, monsters):
    entries = [wizard(random, f"{prefix}{n}") for n in range(random.randint(1, 3))]
    return entries + [{"monster": random.choice(BUNDLED)} for _ in range(random.randint(0, monsters))]


def encounter(random):
    return {
        "game": "wizards-garden",
        "party": side(random, "P", 1),
        "enemies": side(random, "E", 2),
        "tactic": random.choice(["smart", "smart", "basic"]),
        "ambush": random.choice(["none", "party", "enemies", "both"]),
        "parley": random.random() < 0.3,
        "identify": random.choice([True, False, "known"]),
        "rules": {
            "round": random.choice(["phased", "alternating"]),
            "resistances": random.choice(["absolute", "signed"]),
            "blessing": random.choice(["half", "full"]),
        },
    }


def unlisted_order(random, names):
    """An order that is never among the candidates, and is often illegal."""
    target = random.choice([random.sample(names, 1), random.sample(names, 2), "random", "weakest", None])
    results = [{"damage": 2}, {"healing": 3}, {"condition": "bound", "duration": 1}, {"release": "sleep"}, {}]
    return random.choice(
        [
            {"do": "improvise", "target": target, **spell(random, "whim")},
            {"do": "act", "with": "a trick", "target": target, **random.choice(results)},
            {"do": "attack", "target": target},
            {"do": "stay", "defend": word(random, words.GUARDS)},
        ]
    )


def step(random, at_round_end=False):
    kind = random.choice(["damage", "heal", "effect", "end"])
    if kind in ("damage", "heal"):
        fields = {"points": random.choice([1, 2, 1 if at_round_end else "dealt"])}
    elif kind == "effect":
        fields = {"effect": random.choice(["sleep", {"name": "dazed", **passive(random)}]), "duration": 2}
    else:
        fields = {"effect": random.choice(["sleep", "dazed"])}
    to = "self" if at_round_end else random.choice(["self", "target"])
    if kind == "effect" and to == "target" and random.random() < 0.5:
        fields |= {"impact": random.randint(0, 3), "nature": word(random, words.NATURES)}
    return {"kind": kind, "to": to, **fields}


def passive(random):
    keys = [
        {random.choice(["attack", "hit_against"]): random.choice([-2, 2])},
        {
            random.choice(["forbids", "allows_only"]): random.choice(
                ["move", "cast", "attack", "special", "use"]
            )
        },
        {"out_of_reach_of": word(random, words.MANNERS), "reached_by": "gift1"},
    ]
    provisos = [{}, {}, {"unless": ["sleep", "dazed"]}, {"while": "gift0"}]
    return random.choice(keys) | random.choice(provisos)


def record(random):
    when = word(random, words.MOMENTS)
    return random.choice([passive(random), {"triggers": {"when": when, **step(random, when == "round-end")}}])


def with_abilities(random):
    """An encounter whose combatants also have traits, and spells that lay records or take further steps."""
    data = encounter(random)
    for entry in (*data["party"], *data["enemies"]):
        entry["traits"] = [{"name": f"gift{n}", **record(random)} for n in range(random.randint(0, 2))]
        for one in entry.get("spells", ()):
            one["do"] = [step(random) for _ in range(random.randint(0, 2))]
            one |= record(random) if "duration" in one else {}
    return data
