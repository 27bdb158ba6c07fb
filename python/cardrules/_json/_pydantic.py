"""Makes the package's values field types of Pydantic 2, which alone causes this to be imported."""

from copy import deepcopy
from typing import Annotated, Any, cast, get_args, get_origin

from pydantic import GetCoreSchemaHandler, PlainSerializer, PlainValidator, WithJsonSchema
from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue

from .._native import Card, plain
from ..engine import Event, Move, TableRules, View
from ._deriving import family_of, shape_of
from ._game_types import family_in
from ._loading import load_view, read_exactly
from ._parsing import as_json
from ._schema import inline_schema
from ._shapes import Place


class _FieldType:
    """A class such as `hokm.Move`, or one with arguments such as `Verdict[hokm.Move]`."""

    def __init__(self, hint: Any) -> None:
        self.cls: type = get_origin(hint) or hint
        self.arguments = get_args(hint)
        own = family_in(self.cls) if issubclass(self.cls, View) else ()
        self.shape = shape_of(hint, family_of([*self.arguments, *own]))

    def validate(self, given: object) -> object:
        if isinstance(given, self.cls):
            return given
        value = self._read(given)
        if not isinstance(value, self.cls):
            raise ValueError("that belongs to another game")
        return value

    def _read(self, given: object) -> object:
        cls, place = self.cls, Place(self.cls.__name__)
        if cls is Card and isinstance(given, str):
            return Card(given)
        if issubclass(cls, View):
            return load_view(cast("dict[str, object]", given))
        if cls in (Move, Event, TableRules):
            raise ValueError(f"only a game's own class, such as hokm.{cls.__name__}, reads a dict")
        if issubclass(cls, TableRules):
            # Options may be left out.
            return self.shape.read(as_json(given), place)
        return read_exactly(self.shape, as_json(given), place)

    def serialize(self, value: object) -> Any:
        if not isinstance(value, self.cls):
            # In a union, Pydantic then tries the next member.
            raise PydanticSerializationUnexpectedValue(f"expected a {self.cls.__name__}")
        return plain(value)


def core_schema(hint: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    """The answer of each class's `__get_pydantic_core_schema__`."""
    field_type = _FieldType(hint)
    schema = handler.generate_schema(
        Annotated[
            Any,
            PlainValidator(field_type.validate),
            PlainSerializer(field_type.serialize),
            WithJsonSchema(deepcopy(inline_schema(field_type.shape))),
        ]
    )
    # With a reference, it is a named component in OpenAPI.
    return cast(CoreSchema, {**schema, "ref": _reference(hint)})


def _reference(hint: Any) -> str:
    """A type's name as Pydantic writes it. Schemas use the shortest ending that is unique."""
    cls, arguments = get_origin(hint) or hint, get_args(hint)
    public = [part for part in cls.__module__.split(".") if not part.startswith("_")]
    name = f"{'.'.join([*public, cls.__name__])}:{id(cls)}"
    classes = [_reference(argument) for argument in arguments if hasattr(argument, "__name__")]
    return f"{name}[{','.join(classes)}]" if classes else name
