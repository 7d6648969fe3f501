"""A JSON Schema of encounter and adventure files, with which an editor completes keys and marks mistakes."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from gunbai.files.pasted_entries import TEXT_KEY
from gunbai.games import GAMES, game_named
from gunbai.schema.adventure import MOST_SCENES, AdventureModel, FightModel, RestModel
from gunbai.schema.bestiary import MonsterEntry
from gunbai.schema.encounter import SIDES, EncounterModel
from gunbai.schema.model import Model
from gunbai.schema.nesting import WithNestedModels

SHORT_FORM = {"type": ["string", "number", "boolean"]}
FILE_NAME = {"type": "string", "pattern": r"\.[Yy][Aa]?[Mm][Ll]$"}
BARE_BLOCK = {"type": "string", "pattern": r"\S\s+\S+\s+\S"}
PASTED = [
    BARE_BLOCK,
    *(
        {"type": "object", "properties": {word: {"type": "string"}}, "required": [word]}
        for word in TEXT_KEY.spellings["text"]
    ),
]


def json_schema() -> dict[str, Any]:
    """One schema for every game: the file's `game` picks the part that applies."""
    game_keys = EncounterModel.known_keys().spellings["game"]
    scenes_keys = AdventureModel.known_keys().spellings["scenes"]
    definitions: dict[str, Any] = {}
    choices = []
    for package, names in GAMES.spellings.items():
        schema = game_named(package).schema.model_json_schema(
            by_alias=False, ref_template=f"#/$defs/{package}.{{model}}", schema_generator=_InEverySpelling
        )
        definitions |= {f"{package}.{name}": part for name, part in schema.pop("$defs", {}).items()}
        is_named = [{"properties": {word: {"enum": list(names)}}, "required": [word]} for word in game_keys]
        either = {
            "if": _any_key(scenes_keys),
            "then": _adventure(schema, package, definitions),
            "else": schema,
        }
        choices.append({"if": {"anyOf": is_named}, "then": either})
    every_name = [name for names in GAMES.spellings.values() for name in names]
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "gunbai encounter",
        "type": "object",
        "properties": {word: {"enum": every_name} for word in game_keys},
        "allOf": [_any_key(game_keys), *choices],
        "$defs": definitions,
    }


def _adventure(encounter: JsonSchemaValue, package: str, definitions: dict[str, Any]) -> JsonSchemaValue:
    """Its own keys and a scene's come on top of an encounter's, none of which either of them needs."""
    rest, fight, whole = (
        model.model_json_schema(by_alias=False, schema_generator=_InEverySpelling)
        for model in (RestModel, FightModel, AdventureModel)
    )
    definitions[f"{package}.encounter-keys"] = {"properties": encounter["properties"]}
    shared = {
        word: {"$ref": f"#/$defs/{package}.encounter-keys/properties/{word}"}
        for word in encounter["properties"]
    }
    fight["properties"] = shared | fight["properties"]
    scenes = {
        "type": "array",
        "minItems": 1,
        "maxItems": MOST_SCENES,
        "items": {"anyOf": [{"type": "string"}, rest, fight]},
    }
    spellings = AdventureModel.known_keys().spellings
    whole["properties"] = shared | whole["properties"] | dict.fromkeys(spellings["scenes"], scenes)
    whole["allOf"] = [_any_key(EncounterModel.known_keys().spellings["party"])]
    return whole


def _any_key(words: tuple[str, ...]) -> JsonSchemaValue:
    return {"anyOf": [{"required": [word]} for word in words]}


def _fills_in_fields(model: type[Model]) -> bool:
    """Such a model works plain values out from others, by rules that a schema cannot follow."""
    return any("with_defaults" in vars(base) for base in model.mro() if base is not Model)


class _InEverySpelling(WithNestedModels):
    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        whole = super().model_schema(schema)
        model = schema["cls"]
        if not issubclass(model, Model):
            return whole
        result = whole
        while "anyOf" in result:  # the model also has a short form
            result = result["anyOf"][0]
        spellings = model.known_keys().spellings
        fields = result["properties"]
        required = result.pop("required", [])
        needs = [_any_key(spellings[name]) for name in required]
        if issubclass(model, EncounterModel):
            for side in SIDES:
                entries = {"type": "array", "items": {"anyOf": [fields[side]["items"], FILE_NAME, *PASTED]}}
                fields[side] = {"anyOf": [entries, FILE_NAME, BARE_BLOCK]}
        if issubclass(model, MonsterEntry):
            names = [name for names in model.bestiary.names.spellings.values() for name in names]
            fields["monster"] = {"type": "string", "examples": names}
            needs = [{"anyOf": [_any_key(spellings["monster"]), {"allOf": needs}]}]
        elif _fills_in_fields(model):
            needs = [_any_key(spellings[name]) for name in required if "$ref" in fields[name]]
            fields = {
                name: {"anyOf": [field, SHORT_FORM]} if "enum" in field else field
                for name, field in fields.items()
            }
        result["properties"] = {word: field for name, field in fields.items() for word in spellings[name]}
        if needs:
            result["allOf"] = needs
        return whole

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A reader that does not say what it takes has a short form: a lone item for a list, or a word."""
        result = super().function_before_schema(schema)
        if "json_schema_input_schema" in schema:
            return result
        return {"anyOf": [result, result.get("items", SHORT_FORM)]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        """An editor reads a bare `true` as a boolean, and gunbai as the word."""
        words = schema["expected"]
        return {"enum": [*words, *(word == "true" for word in words if word in ("true", "false"))]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """Defaults are the engine's own values, which are not what a file would say."""
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False
