"""How a package says what it saves: a stable tag for each class, and its fields.

Each package keeps its own in `save_format.py`, which is imported only when one of its objects is met.
"""

import dataclasses
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any


class Flags:
    """One kind of flags, which `module` defines. They are saved by name, so their bits may change."""

    def __init__(self, module: ModuleType, names: str) -> None:
        self.bits: dict[str, int] = {name: getattr(module, name) for name in sorted(names.split())}
        self._all = sum(self.bits.values())

    def names_of(self, flags: int) -> list[str]:
        if unnamed := flags & ~self._all:
            raise TypeError(f"The flag {unnamed:#x} has no name. Add it to its Flags in save_format.py.")
        return [name for name, bit in self.bits.items() if flags & bit] if flags else []

    def named(self, names: list[str]) -> int:
        if not isinstance(names, list):
            raise TypeError(f"flags are saved by name, not as {names!r}")
        return sum({self.bits[name] for name in names})


class Record:
    """How a class is saved. Lists of fields are separated by spaces.

    - `given` are passed to `make`, which is the class by default. A dataclass need not list them.
    - `assigned` are set afterwards, so they cannot be `Final`.
    - `derived` are not saved: `make` works them out, or else `rebuild`, once the rest is in place.
    - `base` is the record of a base class, whose fields this one has too.
    - `transient` is for what only travels to and from workers, and so is no part of the format.
    """

    def __init__(
        self,
        kind: type,
        *,
        given: str | None = None,
        assigned: str = "",
        derived: str = "",
        flags: Mapping[str, Flags] | None = None,
        base: "Record | None" = None,
        make: Callable[..., object] | None = None,
        rebuild: Callable[[Any], None] | None = None,
        transient: bool = False,
    ) -> None:
        self.kind = kind
        self.derived: list[str] = [*(base.derived if base else ()), *derived.split()]
        if given is None and dataclasses.is_dataclass(kind):
            self.given = [field.name for field in dataclasses.fields(kind) if field.name not in self.derived]
        else:
            self.given = (given or "").split()
        inherited = [name for name in base.fields if name not in self.given] if base else []
        self.assigned: list[str] = [*inherited, *assigned.split()]
        self.fields: dict[str, None] = dict.fromkeys(self.given + self.assigned)
        self.flags: dict[str, Flags] = {**(base.flags if base else {}), **(flags or {})}
        self.make = make or kind
        self.rebuild = rebuild
        self.transient = transient


# By tag, less the package. An Enum or a dataclass that needs nothing said about it stands for itself.
Registry = Mapping[str, Record | type]


@cache
def registered(package: str) -> dict[str, Record]:
    """By tag, which is the package and the name that its registry gives."""
    registry: Registry = import_module(f"gunbai.{package}.save_format").REGISTRY
    return {
        f"{package}.{name}": entry if isinstance(entry, Record) else Record(entry)
        for name, entry in registry.items()
    }


def package_of(tag: str) -> str:
    return tag.partition(".")[0]


@cache
def record_tagged(tag: str) -> Record:
    return registered(package_of(tag))[tag]


@cache
def enum_tagged(tag: str) -> type[Enum]:
    kind = record_tagged(tag).kind
    if not issubclass(kind, Enum):
        raise LookupError(tag)
    return kind


@cache
def tag_of(kind: type) -> str:
    root, _dot, module = kind.__module__.partition(".")
    if root != "gunbai":
        raise TypeError(f"{kind.__name__} cannot be saved.")
    for tag, record in registered(package_of(module)).items():
        if record.kind is kind:
            return tag
    raise TypeError(f"{kind.__name__} has no tag. Give it one in {package_of(module)}/save_format.py.")
