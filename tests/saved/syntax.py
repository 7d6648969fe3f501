"""Every key and fixed word that an encounter may hold, by its place, as `gunbai schema` tells of them."""

from gunbai.files.json_schema import json_schema


def accepted_words():
    schema = json_schema()

    def walk(part, place):
        if isinstance(part, list):
            for item in part:
                yield from walk(item, place)
        elif isinstance(part, dict):
            if "$ref" in part:
                yield from walk(schema["$defs"][part["$ref"].rpartition("/")[2]], place)
            yield from (f"{place} = {word}" for word in part.get("enum", part.get("examples", ())))
            for key, field in part.get("properties", {}).items():
                yield f"{place}.{key}"
                yield from walk(field, f"{place}.{key}")
            for holder in ("anyOf", "oneOf", "allOf", "items", "propertyNames", "additionalProperties"):
                yield from walk(part.get(holder), place)

    games = [one for one in schema["allOf"] if "then" in one]
    return {word for one in games for word in walk(one["then"], _name_of(one["if"]))}


def _name_of(condition):
    return condition["anyOf"][0]["properties"]["game"]["enum"][0]
