"""Live objects written down attribute by attribute, with no help from the codec or its registries."""

import re
from collections import defaultdict
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from importlib.resources import files
from pkgutil import walk_packages

from gunbai.core.saved import Saved
from gunbai.games import GAMES
from gunbai.sword_world.state import terms

PACKAGES = ("core", "table", *GAMES)

# Each attribute that is a set of flags, under the first flag of its kind.
FLAG_FIELDS = {
    "POWER_DAMAGE": ["Intent.options"],
    "DEFENDING": ["Fighter.stance"],
    "PRONE": ["Effect.conditions", "Fighter.conditions"],
    "MISSILE": ["Use.traits", "Item.traits", "Attack.traits"],
    "BIPED": ["Sheet.traits", "Spell.barred_to"],
    "FIRE": ["Effect.elements", "Spell.element", "Sheet.weak_to", "Sheet.strong_to", "Sheet.immune_to"],
    "FLAME": ["Spell.needs", "Settings.surroundings"],
}
KIND_OF_FLAGS = {f"sword_world.{field}": kind for kind, fields in FLAG_FIELDS.items() for field in fields}


def class_name(kind):
    return f"{kind.__module__.split('.')[1]}.{kind.__name__}"


@cache
def flag_kinds():
    """The names of the flags of each kind. A kind is a paragraph of `terms.py`."""
    source = files(terms.__package__).joinpath("terms.py").read_text(encoding="utf-8")
    paragraphs = [
        re.findall(r"^(\w+): Final\S* = 1 << \d+", one, re.MULTILINE) for one in source.split("\n\n")
    ]
    return {names[0]: names for names in paragraphs if names}


@cache
def engine_classes():
    """Every dataclass, Enum and `Saved` of the packages that have anything to save."""
    found = {}
    for package in PACKAGES:
        for module in walk_packages(import_module(f"gunbai.{package}").__path__, f"gunbai.{package}."):
            for kind in vars(import_module(module.name)).values():
                is_own = isinstance(kind, type) and kind.__module__ == module.name
                if is_own and (is_dataclass(kind) or issubclass(kind, Saved | Enum)):
                    found[kind] = None
    return list(found)


def attributes(record):
    return {name: value for name, value in (record.__getstate__() or {}).items() if not name.startswith("_")}


def snapshot(root):
    """A list of objects, which name each other by their places in it, and the value that `root` is."""
    objects, places = [], {}

    def written(value, field=""):
        if kind := KIND_OF_FLAGS.get(field):
            names = [name for name in flag_kinds()[kind] if value & getattr(terms, name)]
            assert sum(getattr(terms, name) for name in names) == value
            return {"flags": kind, "set": names}
        if value is None or isinstance(value, int | str):
            return value
        if isinstance(value, Enum):
            return {"enum": class_name(type(value)), "member": value.name}
        if isinstance(value, list):
            return [written(item) for item in value]
        if isinstance(value, tuple):
            return {"tuple": [written(item) for item in value]}
        if id(value) not in places:
            owner = class_name(type(value))
            fields = {name: written(inner, f"{owner}.{name}") for name, inner in attributes(value).items()}
            places[id(value)] = len(objects)
            objects.append({"class": owner, "fields": fields})
        return {"object": places[id(value)]}

    return {"value": written(root), "objects": objects}


def contents(step):
    """What each field holds anywhere in a snapshot: classes, members, flags, and whether it is empty."""
    found = defaultdict(set)

    def note(field, value):
        match value:
            case {"object": place}:
                found[field].add(step["objects"][place]["class"])
            case {"enum": kind, "member": member}:
                found[field].add(f"{kind}.{member}")
            case {"flags": _, "set": names}:
                found[field].update(f"flag {name}" for name in names)
            case {"tuple": items} | (list() as items):
                for item in items:
                    note(field, item)
            case _ if value:
                found[field].add("something")

    note("step", step["value"])
    for one in step["objects"]:
        for name, value in one["fields"].items():
            note(f"{one['class']}.{name}", value)
    return found
