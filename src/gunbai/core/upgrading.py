"""Turning one format's JSON into the next, and the edits that a package's `save_upgrades.py` is made of.

An upgrade works on saved data alone. It imports nothing of the engine, which will have moved on.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from gunbai.core.registry import package_of


class Tagged(dict[str, Any]):
    """A saved object, by field. The objects inside it have been upgraded already."""

    def __init__(self, tag: str, /, **fields: object) -> None:
        super().__init__(fields)
        self.tag = tag


class Member(Tagged):
    """A saved member of an Enum, such as `Member("core.Side", name="PARTY")`."""


Edit = Callable[[Tagged], None]
# For each format, the edits that take it to the next, by tag less the package.
Upgrades = Mapping[int, Mapping[str, Sequence[Edit]]]


def add(field: str, value: object) -> Edit:
    """A new field: its value in old saves, or a function that works it out from the old object."""

    def edit(old: Tagged) -> None:
        old[field] = value(old) if callable(value) else value

    return edit


def change(field: str, new_value: Callable[[Any], object]) -> Edit:
    return add(field, lambda old: new_value(old[field]))


def rename(field: str, new_name: str) -> Edit:
    return add(new_name, lambda old: old.pop(field))


def drop(fields: str) -> Edit:
    names = fields.split()

    def edit(old: Tagged) -> None:
        for name in names:
            del old[name]

    return edit


def rename_member(name: str, new_name: str) -> Edit:
    return change("name", lambda old: new_name if old == name else old)


def retag(new_tag: str) -> Edit:
    def edit(old: Tagged) -> None:
        old.tag = new_tag

    return edit


def upgraded(data: Any, number: int) -> Any:
    """The JSON of format `number` as that of the next."""
    return _written(_edited(data, number, []), {})


@cache
def _upgrades(package: str) -> Upgrades:
    upgrades: Upgrades = import_module(f"gunbai.{package}.save_upgrades").UPGRADES
    return upgrades


def _edited(data: Any, number: int, seen: list[Tagged]) -> object:
    """What is shared becomes one object, so an edit may drop the place where it was first written."""
    if isinstance(data, list):
        return [_edited(item, number, seen) for item in data]
    if not isinstance(data, dict):
        return data
    if "tuple" in data:
        return tuple([_edited(item, number, seen) for item in data["tuple"]])
    if "same" in data:
        return seen[data["same"]]
    old: Tagged
    if "enum" in data:
        old = Member(data["enum"], name=data["name"])
    else:
        old = Tagged(
            data["class"], **{name: _edited(one, number, seen) for name, one in data["fields"].items()}
        )
        seen.append(old)
    for edit in _upgrades(package_of(old.tag)).get(number, {}).get(old.tag.partition(".")[2], ()):
        edit(old)
    return old


def _written(value: object, seen: dict[int, int]) -> object:
    if isinstance(value, list):
        return [_written(item, seen) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [_written(item, seen) for item in value]}
    if not isinstance(value, Tagged):
        return value
    if isinstance(value, Member):
        return {"enum": value.tag, "name": value["name"]}
    if id(value) in seen:
        return {"same": seen[id(value)]}
    fields = {name: _written(field, seen) for name, field in value.items()}
    seen[id(value)] = len(seen)
    return {"class": value.tag, "fields": fields}
