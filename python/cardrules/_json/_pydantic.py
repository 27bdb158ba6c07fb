"""Makes the package's values field types of Pydantic 2, which alone causes this to be imported."""

from copy import deepcopy
from itertools import takewhile
from typing import Annotated, Any, cast, get_args, get_origin

from pydantic import (
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    PlainSerializer,
    PlainValidator,
    SerializationInfo,
)
from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue

from ..engine import View
from ..engine._contract.values import JsonObject
from ._field_types import field_type
from ._filters import filtered


def core_schema(hint: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    """The answer of each class's `__get_pydantic_core_schema__`."""
    field = field_type(hint)
    is_view = issubclass(field.cls, View)

    def serialize(value: object, info: SerializationInfo) -> object:
        if not field.holds(value):
            # In a union, Pydantic then tries the next member.
            raise PydanticSerializationUnexpectedValue(f"expected a {field.cls.__name__}")
        if info.mode_is_json():
            field.require_json_form(value)
        return filtered(field.write(value), info, field.rules_in(value), is_view)

    def json_schema(_: object, asker: GetJsonSchemaHandler) -> JsonObject:
        return deepcopy(field.schema(is_input=asker.mode == "validation"))

    schema = handler.generate_schema(
        Annotated[
            Any,
            PlainValidator(field.read),
            PlainSerializer(serialize, return_type=Any),
            GetPydanticSchema(get_pydantic_json_schema=json_schema),
        ]
    )
    # With a reference, it is a named component in OpenAPI.
    return cast(CoreSchema, {**schema, "ref": _reference(hint)})


def _reference(hint: Any) -> str:
    """A type's name as Pydantic writes it. Schemas use the shortest ending that is unique."""
    cls, arguments = get_origin(hint) or hint, get_args(hint)
    public = takewhile(lambda part: not part.startswith("_"), cls.__module__.split("."))
    name = f"{'.'.join([*public, cls.__name__])}:{id(cls)}"
    classes = [_reference(argument) for argument in arguments if hasattr(argument, "__name__")]
    return f"{name}[{','.join(classes)}]" if classes else name
