"""Engine objects as JSON, for saves, undo and workers. Only registered classes can be named."""

import json
from enum import Enum
from typing import Any

from gunbai.core.registry import enum_tagged, record_tagged, tag_of
from gunbai.core.upgrading import upgraded

FORMAT = 2

_PLAIN = frozenset({type(None), bool, int, str})


class UnreadableSave(ValueError):
    """The text is damaged, or comes from a newer gunbai."""


def dumps(value: object) -> str:
    document = {"format": FORMAT, "value": _encode(value, {})}
    return json.dumps(document, ensure_ascii=False, check_circular=False, separators=(",", ":"))


def loads(text: str) -> Any:
    try:
        document = json.loads(text)
        if document["format"] not in range(1, FORMAT + 1):
            raise ValueError(f"format {document['format']}")
        data = document["value"]
        for number in range(document["format"], FORMAT):
            data = upgraded(data, number)
        return _decode(data, [])
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        ArithmeticError,
        ImportError,
        RecursionError,
    ) as error:
        raise UnreadableSave(f"{type(error).__name__}: {error}") from error


def _encode(value: Any, seen: dict[int, int]) -> object:
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if kind is list:
        return [_encode(item, seen) for item in value]
    if kind is tuple:
        return {"tuple": [_encode(item, seen) for item in value]}
    if id(value) in seen:  # a shared sheet is written once
        return {"same": seen[id(value)]}
    tag = tag_of(kind)
    if isinstance(value, Enum):
        return {"enum": tag, "name": value.name}
    record = record_tagged(tag)
    fields: dict[str, Any] = {}
    for name in record.fields:
        field = getattr(value, name)
        fields[name] = field if type(field) in _PLAIN else _encode(field, seen)
    for name, flags in record.flags.items():
        fields[name] = flags.names_of(fields[name])
    seen[id(value)] = len(seen)
    return {"class": tag, "fields": fields}


def _decode(data: Any, seen: list[object]) -> object:
    if type(data) is list:
        return [_decode(item, seen) for item in data]
    if type(data) is not dict:
        return data
    if "tuple" in data:
        return tuple([_decode(item, seen) for item in data["tuple"]])
    if "enum" in data:
        return enum_tagged(data["enum"])[data["name"]]
    if "same" in data:
        return seen[data["same"]]
    fields = {
        name: one if type(one) in _PLAIN else _decode(one, seen) for name, one in data["fields"].items()
    }
    seen.append(_built(data["class"], fields))
    return seen[-1]


def _built(tag: str, fields: dict[str, Any]) -> object:
    record = record_tagged(tag)
    if fields.keys() != record.fields.keys():
        unknown, missing = sorted(fields.keys() - record.fields), sorted(record.fields - fields.keys())
        raise ValueError(f"{tag} has unknown fields {unknown} and lacks {missing}")
    for name, flags in record.flags.items():
        fields[name] = flags.named(fields[name])
    value = record.make(**{name: fields[name] for name in record.given})
    for name in record.assigned:
        # Compiled, an object refuses a wrong name or kind of sequence. Interpreted, it would take them.
        kind = type(getattr(value, name))
        if kind in (list, tuple) and type(fields[name]) is not kind:
            raise TypeError(f"{tag}.{name} must be a {kind.__name__}")
        setattr(value, name, fields[name])
    if record.rebuild is not None:
        record.rebuild(value)
    return value
