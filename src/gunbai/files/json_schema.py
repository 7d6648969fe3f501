"""A JSON Schema of encounter files, with which an editor completes keys and marks mistakes."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from gunbai.games import GAMES, game_named
from gunbai.schema.bestiary import MonsterEntry
from gunbai.schema.encounter import SIDES, EncounterModel
from gunbai.schema.model import Model

FILE_NAME = {"type": "string", "pattern": r"\.[Yy][Aa]?[Mm][Ll]$"}


def json_schema() -> dict[str, Any]:
    """One schema for every game: the file's `game` picks the part that applies."""
    game_keys = EncounterModel.known_keys().spellings["game"]
    definitions: dict[str, Any] = {}
    choices = []
    for package, names in GAMES.spellings.items():
        schema = game_named(package).schema.model_json_schema(
            by_alias=False, ref_template=f"#/$defs/{package}.{{model}}", schema_generator=_InEverySpelling
        )
        definitions |= {f"{package}.{name}": part for name, part in schema.pop("$defs", {}).items()}
        is_named = [{"properties": {word: {"enum": list(names)}}, "required": [word]} for word in game_keys]
        choices.append({"if": {"anyOf": is_named}, "then": schema})
    every_name = [name for names in GAMES.spellings.values() for name in names]
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "gunbai encounter",
        "type": "object",
        "properties": {word: {"enum": every_name} for word in game_keys},
        "allOf": [_any_key(game_keys), *choices],
        "$defs": definitions,
    }


def _any_key(words: tuple[str, ...]) -> JsonSchemaValue:
    return {"anyOf": [{"required": [word]} for word in words]}


class _InEverySpelling(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        result = super().model_schema(schema)
        model = schema["cls"]
        if not issubclass(model, Model):
            return result
        spellings = model.known_keys().spellings
        fields = result["properties"]
        needs = [_any_key(spellings[name]) for name in result.pop("required", [])]
        if issubclass(model, EncounterModel):
            for side in SIDES:
                entries = {"type": "array", "items": {"anyOf": [fields[side]["items"], FILE_NAME]}}
                fields[side] = {"anyOf": [entries, FILE_NAME]}
        if issubclass(model, MonsterEntry):
            names = [name for names in model.bestiary.names.spellings.values() for name in names]
            fields["monster"] = {"type": "string", "examples": names}
            needs = [{"anyOf": [_any_key(spellings["monster"]), {"allOf": needs}]}]
        result["properties"] = {word: field for name, field in fields.items() for word in spellings[name]}
        return result | ({"allOf": needs} if needs else {})

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """Defaults are the engine's own values, which are not what a file would say."""
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False
