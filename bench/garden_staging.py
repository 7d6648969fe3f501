"""What a Wizard's Garden GM stages: wizards of the usual roles and of like skill, and a band of foes."""

from random import Random

from bench.staging import Band, Data, Foe, Staging
from gunbai.wizards_garden.schema.bestiary import BESTIARY

GRADES = (1, 1, 2, 2, 2, 3, 3, 4)  # the game has no levels; at 2 a wizard is like those of the examples
ROLES = ("blaster", "warrior", "healer", "hexer", "warder", "archer")

WOLF = Foe({"monster": "Wolf"}, 1.0)
ARCHER = Foe({"monster": "Bandit Archer"}, 1.0)
SPRITE = Foe({"monster": "Lantern Sprite"}, 0.9)
VINE = Foe({"monster": "Strangler Vine"}, 1.8)
BEAR = Foe({"monster": "Cave Bear"}, 3.2)
WORM = Foe({"monster": "Worm"}, 4.5)
DRAKE = Foe({"monster": "Ember Drake"}, 5.5)


def _homemade(name: str, threat: float, like: str, **keys: object) -> Foe:
    return Foe({"monster": like, "name": name, **keys}, threat)


def _blow(accuracy: int, impact: int, **keys: object) -> list[list[Data]]:
    return [[{"name": "blow", "accuracy": accuracy, "impact": impact, **keys}]]


DIRE_WOLF = _homemade("Dire wolf", 2.2, "Wolf", durability=8, attacks=_blow(7, 3))
BRIGAND = _homemade("Brigand", 1.7, "Bandit Archer", durability=7, attacks=_blow(6, 3))
CAPTAIN = _homemade(
    "Captain", 4.0, "Bandit Archer", durability=11, evasion=6, anti_magic=2, attacks=_blow(8, 4)
)

# These have abilities that version 0.1 could not read.
POISON = {"name": "poison", "triggers": {"when": "round-end", "kind": "damage", "points": 1}}
VENOM = {"kind": "effect", "impact": 2, "nature": "poison", "duration": 3, "effect": POISON}
FLIGHT = {"name": "flight", "out_of_reach_of": "melee", "unless": ["sleep", "bound"]}
THORNS = {"name": "thorns", "triggers": {"when": "struck", "by": "melee", "kind": "damage", "points": 1}}
VIPER = _homemade("Viper", 1.4, "Wolf", attacks=_blow(6, 1, do=VENOM))
HAWK = _homemade("Giant hawk", 1.5, "Wolf", attacks=_blow(6, 2), traits=[FLIGHT])
BOAR = _homemade("Thorn boar", 3.5, "Cave Bear", traits=[THORNS])


def stage(random: Random, released: bool) -> Staging:
    grade = random.choice(GRADES)
    roles = ["blaster", "warrior", *random.sample(("healer", *ROLES), random.choice((1, 1, 2, 2, 3, 4)))]
    setting: Data = {
        "game": "wizards-garden",
        "band": random.choice(("near", "middle", "middle", "long")),
        "party": [_wizard(random, role, grade) for role in roles],
    }
    if identify := random.choice((True, True, "known", False)):
        setting["identify"] = identify
    if random.random() < 0.15:
        setting["surprise"] = random.choice(("party", "enemies"))
    if random.random() < 0.15:
        setting["rules"] = {"round": "alternating"}
    return Staging.drawn(random, setting, _band(random, released), len(roles) * _threat(grade))


def strengthened(random: Random, entry: Data) -> Data:
    """With more durability, or a better defence."""
    if "abilities" in entry:
        if random.random() < 0.5:
            return entry | {"skills": entry["skills"] | {"shield": entry["skills"]["shield"] + 1}}
        return entry | {"durability": entry["durability"] + 2}
    number, step = random.choice((("durability", 2), ("evasion", 1), ("anti_magic", 2)))
    return entry | {number: (BESTIARY.fields(entry["monster"]) | entry)[number] + step}


def _threat(grade: int) -> float:
    return 1.6 * 1.5**grade


def _band(random: Random, released: bool) -> Band:
    casters = _rivals(random, random.choice(("blaster", "hexer", "healer")))
    bands = [
        Band((WOLF, DIRE_WOLF, BEAR), (DIRE_WOLF, BEAR)),
        Band((WOLF, VINE, BEAR, WORM), (WORM, DRAKE), (SPRITE,)),
        Band((ARCHER, BRIGAND, CAPTAIN), (CAPTAIN, *_rivals(random, "warrior")), casters),
        Band((WOLF, BEAR, WORM, DRAKE), _rivals(random, "blaster"), casters),
        Band(_rivals(random, random.choice(("warrior", "archer"))), _rivals(random, "blaster"), casters),
    ]
    if not released:
        bands.append(Band((random.choice((VIPER, HAWK)), BOAR), (BOAR, DRAKE), (SPRITE,)))
    return random.choice(bands)


def _rivals(random: Random, role: str) -> list[Foe]:
    known_as = {"name": f"rival {role}", "kind": "human", "fame": random.randint(2, 5)}
    return [Foe(_wizard(random, role, grade) | known_as, _threat(grade)) for grade in range(6)]


def _wizard(random: Random, role: str, grade: int) -> Data:
    fights = role in ("warrior", "archer")
    usual = {"power": 15, "control": 16 if fights else 14, "sense": 11 if fights else 16}
    spells = _spells(random, role, grade)
    entry: Data = {
        "name": role,
        "abilities": {name: score + random.randint(-2, 2) for name, score in usual.items()},
        "durability": (8 if role == "warrior" else 6) + grade // 2 + random.randint(0, 2),
        "skills": {"shield": 1 + grade + random.randint(-1, 1) // 2, "martial": 2 + grade if fights else 1},
        "techniques": {spell["technique"]: 2 + grade for spell in spells},
        "spells": spells,
    }
    if role == "warrior":
        entry["weapons"] = [{"name": "sword", "impact": random.randint(3, 4) + grade // 3}]
        entry["armor"] = [{"name": "leather", "impact": 1}] if random.random() < 0.6 else []
    elif role == "archer":
        entry["weapons"] = [{"name": "bow", "impact": random.randint(2, 3) + grade // 3, "reach": "long"}]
    elif random.random() < 0.3:
        entry["weapons"] = [{"name": "staff", "impact": 1}]
    if random.random() < 0.15:
        entry["items"] = [
            {"name": "potion", "medium": "touch", "impact": 3, "effect": "healing", "charges": 1}
        ]
    elif random.random() < 0.15:
        wand = {"name": "wand", "medium": "designate", "effect": "damage", "nature": "heat", "charges": 2}
        entry["items"] = [wand | {"total": 4 + grade, "impact": 3}]
    return entry


def _spells(random: Random, role: str, grade: int) -> list[Data]:
    """The role's own spell, and one or two more."""

    def spell(name: str, technique: str, medium: str, impact: int, effect: str, **keys: object) -> Data:
        rank = random.randint(2, 3) + (medium in ("word", "sight")) + ("quick" in keys) + grade // 3
        return {
            "name": name,
            "technique": technique,
            "class": rank,
            "medium": medium,
            "impact": impact + (grade + random.randint(0, 1)) // 2,
            "effect": effect,
            **keys,
        }

    element = random.choice(("heat", "cold", "lightning"))
    bolt = spell(
        "bolt", "create", random.choice(("designate", "designate", "sight")), 3, "damage", nature=element
    )
    dart = spell("dart", "create", "designate", 2, "damage", nature=element)
    storm = spell("storm", "create", "word", 2, "damage", nature=element)
    stone = spell("stone", "manipulate", "designate", 3, "damage", nature="physical")
    spark = spell("spark", "create", "designate", 2, "damage", nature="lightning", quick=True)
    skin = spell("skin", "transform", "caster", 1, "ward", stops="physical")
    ward = spell("ward", "transform", random.choice(("designate", "word")), 1, "ward", stops="physical")
    screen = spell("screen", "manipulate", "designate", 2, "ward", stops=["heat", "cold", "lightning"])
    might = spell("might", "enhance", "touch", 2, "blessing", aids="weapons")
    focus = spell("focus", "enhance", "designate", 2, "blessing")
    heal = spell("heal", "create", random.choice(("designate", "designate", "touch")), 2, "healing")
    wake = spell("wake", "erase", "designate", 1, "release", condition="sleep")
    sleep = spell("sleep", "manipulate", "designate", 2, "sleep", duration=random.choice((1, 2, 3)))
    bind = spell("bind", "create", "designate", 2, "bound", duration=random.choice((2, 3, "fight")))
    lowered = random.choice(("evasion", "vigor", "size", "shield"))
    curse = spell(
        "curse", "erase", random.choice(("designate", "word")), 2, "curse", lowers=lowered, duration=3
    )
    veil = spell("veil", "erase", "caster", 2, "concealment")
    own, others = {
        "blaster": (bolt, (storm, stone, spark, skin, veil)),
        "warrior": (random.choice((might, skin)), (stone, dart)),
        "archer": (might, (veil, dart, curse)),
        "healer": (heal, (dart, sleep, ward, wake)),
        "hexer": (random.choice((sleep, bind)), (curse, dart, stone)),
        "warder": (ward, (focus, screen, stone, dart)),
    }[role]
    return [own, *random.sample(others, random.randint(1, 2))]
