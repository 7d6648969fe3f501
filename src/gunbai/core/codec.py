"""Engine objects as JSON, for saves, undo and workers. Only gunbai's own classes can be named."""

import ast
import dataclasses
import json
import sys
from enum import Enum
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from gunbai.core.saved import Saved

FORMAT = 1


class UnreadableSave(ValueError):
    """The text is damaged, or comes from a newer gunbai."""


def dumps(value: object) -> str:
    return json.dumps(
        {"format": FORMAT, "value": _encode(value, {})}, ensure_ascii=False, separators=(",", ":")
    )


def loads(text: str) -> Any:
    try:
        document = json.loads(text)
        if document["format"] != FORMAT:
            raise ValueError(f"format {document['format']}")
        return _decode(document["value"], [])
    except (ValueError, TypeError, LookupError, AttributeError, ImportError, RecursionError) as error:
        raise UnreadableSave(str(error)) from error


def _tag(kind: type) -> str:
    """Package and class, so that a class can move between files without breaking saves."""
    return f"{kind.__module__.split('.')[1]}.{kind.__name__}"


def _is_record(kind: type) -> bool:
    return issubclass(kind, Saved) or dataclasses.is_dataclass(kind)


def _encode(value: Any, seen: dict[int, int]) -> object:
    if value is None or isinstance(value, bool | int | str):
        return value
    if isinstance(value, Enum):
        return {"enum": _tag(type(value)), "name": value.name}
    if isinstance(value, list):
        return [_encode(item, seen) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [_encode(item, seen) for item in value]}
    if not _is_record(type(value)):
        raise TypeError(f"{type(value).__name__} cannot be saved")
    if id(value) in seen:  # a shared sheet is written once
        return {"same": seen[id(value)]}
    state: Any = value.__getstate__() or {}
    fields = {name: _encode(field, seen) for name, field in state.items() if not name.startswith("_")}
    seen[id(value)] = len(seen)
    return {"class": _tag(type(value)), "fields": fields}


def _decode(data: Any, seen: list[object]) -> object:
    if isinstance(data, list):
        return [_decode(item, seen) for item in data]
    if not isinstance(data, dict):
        return data
    if "tuple" in data:
        return tuple(_decode(item, seen) for item in data["tuple"])
    if "enum" in data:
        return _named_class(data["enum"])[data["name"]]
    if "same" in data:
        return seen[data["same"]]
    kind = _named_class(data["class"])
    fields = {name: _decode(field, seen) for name, field in data["fields"].items()}
    value = kind(**{name: fields.pop(name) for name in _parameters(kind) if name in fields})
    for name, field in fields.items():
        _assign(value, name, field)
    seen.append(value)
    return value


def _assign(record: object, name: str, field: object) -> None:
    try:
        setattr(record, name, field)
    except AttributeError:  # compiled, a `Final` attribute is read-only: `__init__` must have got it right
        if _encode(getattr(record, name), {}) != _encode(field, {}):
            raise


@cache
def _parameters(kind: type) -> tuple[str, ...]:
    if dataclasses.is_dataclass(kind):
        return tuple(field.name for field in dataclasses.fields(kind))
    for base in kind.__mro__[:-1]:
        if (parameters := _constructors(base.__module__).get(base.__name__)) is not None:
            return parameters
    return ()


@cache
def _constructors(module: str) -> dict[str, tuple[str, ...]]:
    """Each class's parameters, from the source: compiled, one with an Enum default has no signature."""
    package, _, name = module.rpartition(".")
    source = ast.parse(files(package).joinpath(f"{name}.py").read_bytes())
    return {
        kind.name: tuple(parameter.arg for parameter in [*method.args.args[1:], *method.args.kwonlyargs])
        for kind in source.body
        if isinstance(kind, ast.ClassDef)
        for method in kind.body
        if isinstance(method, ast.FunctionDef) and method.name == "__init__"
    }


@cache
def _named_class(tag: str) -> Any:
    package, name = tag.split(".")
    # A game's fight imports all its state and events, as the table's package does its own.
    import_module("gunbai.table" if package == "table" else f"gunbai.{package}.fight")
    for module_name, module in list(sys.modules.items()):
        kind = vars(module).get(name) if module_name.startswith(f"gunbai.{package}.") else None
        if (
            isinstance(kind, type)
            and kind.__module__ == module_name
            and (_is_record(kind) or issubclass(kind, Enum))
        ):
            return kind
    raise LookupError(tag)
