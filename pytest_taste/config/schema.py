"""The JSON Schema of taste.yaml, for completion in editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from pytest_taste.config.model import Config
from pytest_taste.config.values import SHORTHANDS


class _WithShorthands(GenerateJsonSchema):
    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        shorthand = SHORTHANDS.get(schema["function"]["function"])
        return {"anyOf": [shorthand, full]} if shorthand else full

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def config_schema() -> dict[str, Any]:
    schema = Config.model_json_schema(schema_generator=_WithShorthands)
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "title": "taste.yaml"}
