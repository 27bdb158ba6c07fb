"""Makes the package's values field types of Pydantic 2, which alone causes this to be imported."""

from copy import deepcopy
from typing import Annotated, Any, Union, get_origin

from pydantic import (
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    PlainSerializer,
    PlainValidator,
    SerializationInfo,
    TypeAdapter,
)
from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue

from ..engine import View
from ..engine._contract.values import JsonObject
from ._field_types import events_shape, field_type
from ._filters import filtered
from ._shapes import Shape
from ._titles import title_of


def core_schema(hint: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    """The answer of each class's `__get_pydantic_core_schema__`."""
    if get_origin(hint) is Union:
        events = events_shape(hint)
        as_one = GetPydanticSchema(get_pydantic_json_schema=lambda _, asker: _refer(events, asker))
        return handler.generate_schema(Annotated[hint, as_one])
    field = field_type(hint)
    is_view = issubclass(field.cls, View)

    def serialize(value: object, info: SerializationInfo) -> object:
        if not field.holds(value):
            # In a union, Pydantic then tries the next member.
            raise PydanticSerializationUnexpectedValue(f"expected a {field.cls.__name__}")
        if info.mode_is_json():
            field.require_json_form(value)
        return filtered(field.write(value), info, field.rules_in(value), is_view)

    return handler.generate_schema(
        Annotated[
            Any,
            PlainValidator(field.read),
            PlainSerializer(serialize, return_type=Any),
            GetPydanticSchema(
                get_pydantic_json_schema=lambda _, asker: _refer(
                    field.shape_in_schema(is_input=asker.mode == "validation"), asker
                )
            ),
        ]
    )


def _refer(shape: Shape, asker: GetJsonSchemaHandler, within: tuple[Shape, ...] = ()) -> JsonObject:
    """Has Pydantic keep a named shape as a definition, which is a component in OpenAPI."""
    if shape in within:
        # Where a type holds itself, the inner one takes anything.
        return {}

    def schema(*_: object) -> JsonObject:
        return deepcopy(shape.schema(lambda part: _refer(part, asker, (*within, shape))))

    if shape.name is None:
        return schema()
    title = title_of(shape)
    described = GetPydanticSchema(get_pydantic_json_schema=lambda *_: {"title": title, **schema()})
    # Definitions with the same title and content become one.
    named = {**TypeAdapter(Annotated[Any, described]).core_schema, "ref": f"{title}:{id(shape)}"}
    # Pydantic makes a definition only of a schema that lies within another.
    reference: JsonObject = asker({"type": "list", "items_schema": named})["items"]
    return reference
