"""Every key and fixed word that an encounter may hold, by its place, as `gunbai schema` tells of them."""

from gunbai.files.json_schema import json_schema


def accepted_words(among=None):
    """There are very many, so it is quicker to ask only after those `among` some."""
    schema = json_schema()
    places = among and {word.partition(" = ")[0] for word in among}

    def walk(part, place, within=()):
        """A model may hold itself, as an effect does in its trigger. That is not followed."""
        if isinstance(part, list):
            for item in part:
                yield from walk(item, place, within)
        elif isinstance(part, dict):
            if (model := part.get("$ref", "").rpartition("/")[2]) and model not in within:
                yield from walk(schema["$defs"][model], place, (*within, model))
            yield from (f"{place} = {word}" for word in part.get("enum", part.get("examples", ())))
            for key, field in part.get("properties", {}).items():
                if not places or f"{place}.{key}" in places:
                    yield f"{place}.{key}"
                    yield from walk(field, f"{place}.{key}", within)
            for holder in ("anyOf", "oneOf", "allOf", "items", "propertyNames", "additionalProperties"):
                yield from walk(part.get(holder), place, within)

    # Under each game, what is no adventure is an encounter.
    games = [one for one in schema["allOf"] if "then" in one]
    return {word for one in games for word in walk(one["then"]["else"], _name_of(one["if"]))}


def _name_of(condition):
    return condition["anyOf"][0]["properties"]["game"]["enum"][0]
