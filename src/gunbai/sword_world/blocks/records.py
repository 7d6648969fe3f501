"""From an ability's details to the record that a file would give it, as the bundled monsters have them."""

from typing import Any

from gunbai.sword_world.blocks.details import AFFLICTIONS, Details
from gunbai.sword_world.state.terms import AVERAGE_ROLL

Record = dict[str, Any]

FOR_GOOD = "until-dispelled"
LASTING: Record = {"kind": "effect", "rounds": FOR_GOOD}
ONLY_DETAILS = ("alone", "fear", "hallucinates", "stuns", "conditions", "all_rolls", "kills_after")
STUNNED: Record = {"name": "ひるみ", "english": "stunned", "conditions": "dazed", "evasion": -4}
# What goes with a condition.
EFFECTS: dict[str, Record] = {
    "asleep": {"slot": "mind", "ends_on_blow": True},
    "charmed": {"slot": "mind", "lasts_while": "source"},
    "confused": {"slot": "mind"},
    "petrified": {"tenacity": "irremovable"},
}


def _effect(details: Details) -> Record:
    effect: Record = {key: details[key] for key in ("conditions", "all_rolls") if key in details}
    if (condition := details.get("conditions", "")) in AFFLICTIONS:
        effect = {"name": AFFLICTIONS[condition][1], "english": condition.replace("-", " ")} | effect
        effect |= EFFECTS.get(condition, {})
    if effect and "fear" in details:
        effect |= {"slot": "mind", "lasts_while": "source"}
    if "kills_after" in details:
        effect["triggers"] = [{"when": "runs-out", "kind": "slay"}]
    return effect | (STUNNED if "stuns" in details else {})


def working(details: Details) -> Record:
    """A power or a trigger. What it leaves on a victim lasts the fight unless a time is given."""
    effect = _effect(details)
    record: Record = {"kind": "damage" if "key" in details else "effect" if effect else "panic"}
    record |= {key: value for key, value in details.items() if key not in ONLY_DETAILS}
    if "radius" in record or "line" in record:
        record.setdefault("range", "self")
    if "poison" in record.get("element", ()):
        record.setdefault("resisted_by", "life")
    if details.get("conditions") == "petrified":
        record["not_on"] = ["undead", "construct", "spirit"]
    if effect:
        rounds = details.get("kills_after") or details.get("rounds", 1 if "stuns" in details else FOR_GOOD)
        record |= {"rounds": rounds, "effect": effect}
    return record


def poison(details: Details) -> Record:
    """It is named for the poison, and is no magic of the mind."""
    record = working(details)
    kept = ("key", "bonus", "resist", "delay", "rounds")
    numbers: Record = {key: record[key] for key in kept if record.get(key, FOR_GOOD) != FOR_GOOD}
    whole = record.get("effect", {})
    effect = {key: whole[key] for key in ("conditions", "all_rolls", "triggers") if key in whole}
    return {"toxicity": record["target_number"]} | numbers | ({"effect": effect} if effect else {})


def on_the_weapon(details: Details) -> Record:
    """It harms whoever holds the weapon that drew it, each round."""
    harm = {"name": "毒の血", "when": "round-end"} | working(details)
    soaked = {"name": "毒血にぬれた武器", "english": "blood-soaked weapon", "lasts_while": "weapon"}
    return {"when": "struck", "at_least": 1} | LASTING | {"effect": soaked | {"triggers": [harm]}}


def _each_round(details: Details, name: str, english: str) -> Record:
    """From the round after it begins. Armour does not stop it."""
    harm = {"name": name, "english": english, "when": "round-end", "after": 1, "kind": "damage"}
    return {"triggers": [harm | {"key": details["key"], "bonus": details["bonus"]}]}


def bloodsucking(details: Details) -> Record:
    bled = {"name": "血を吸われている", "english": "being bled", "lasts_while": "hold"}
    return LASTING | {"effect": bled | _each_round(details, "吸血", "bloodsucking")}


def swallowing(details: Details) -> Record:
    """With a delay, the victim is held for that long first."""
    inside = {
        "name": "呑まれている",
        "english": "swallowed",
        "conditions": "swallowed",
        "lasts_while": "source",
    }
    gulp = LASTING | {"effect": inside | _each_round(details, "消化", "digestion")}
    if not details.get("delay"):
        return gulp
    later = {"name": "丸呑み", "english": "swallowing", "when": "round-end", "after": details["delay"]} | gulp
    drawn = {"name": "口へ引き寄せられている", "english": "being drawn to the mouth", "lasts_while": "hold"}
    return LASTING | {"effect": drawn | {"triggers": [later]}}


def curse(details: Details) -> Record:
    return working(details) | {"effect": {"conditions": "unhealing", "tenacity": "curse"}}


def web(details: Details) -> Record:
    """The target number is the one to break free, and to dodge a web that is not thrown."""
    held = {"conditions": ["stuck", "rooted"], "attack": -4, "evasion": -4, "bars": "ancient", "tightens": 2}
    return LASTING | details | ({} if "dodged" in details else {"resist": "none"}) | {"effect": held}


def magic(details: Details) -> Record:
    power = details["target_number"] - AVERAGE_ROLL
    spirits = {"spirits": details["element"]} if "element" in details else {}
    return {"school": details["school"], "level": details["level"], "power": power} | spirits
