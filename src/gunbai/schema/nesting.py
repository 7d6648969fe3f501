"""A model in another's field is only called by it, so each is built once, and only if a file uses it.

pydantic's own way builds it again into every model that can hold it: a sixth of a command's start.
"""

from typing import Any

from pydantic import BaseModel, ValidationInfo
from pydantic.json_schema import CoreRef, GenerateJsonSchema, JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

CALLED = "gunbai_model"  # in the metadata of the field's schema


def call_of(model: type[BaseModel]) -> CoreSchema:
    def read(data: Any, info: ValidationInfo) -> BaseModel:
        return model.model_validate(data, context=info.context)

    name = f"{model.__module__}.{model.__qualname__}:called"
    return core_schema.with_info_plain_validator_function(read, ref=name, metadata={CALLED: model})


class WithNestedModels(GenerateJsonSchema):
    """Defines a call as the model that it calls."""

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> JsonSchemaValue:
        model = schema.get("metadata", {}).get(CALLED)
        if model is None:
            return super().function_plain_schema(schema)
        self.definitions[self.get_cache_defs_ref_schema(CoreRef(schema["ref"]))[0]] = {}  # it may hold itself
        model.model_rebuild()
        return self.resolve_ref_schema(self.generate_inner(model.__pydantic_core_schema__))
