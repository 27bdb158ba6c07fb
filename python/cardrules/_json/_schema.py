"""Writes shapes out as JSON Schema."""

from copy import deepcopy

from ..engine._contract.values import JsonObject
from ..engine._registry import spec_of
from ._deriving import shape_of
from ._game_types import events_of, types_of
from ._native_shapes import VerdictShape
from ._option_shapes import GivenOptions
from ._shapes import Shape

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


class _Definitions:
    """Collects a schema's "$defs" as its parts are referred to."""

    def __init__(self) -> None:
        self.schemas: dict[str, JsonObject] = {"Event": {}}
        self._names: dict[Shape, str] = {}

    def refer(self, shape: Shape) -> JsonObject:
        if shape.name is None:
            return shape.schema(self.refer)
        if shape not in self._names:
            name = shape.name
            while name in self.schemas:
                name += "_"
            self._names[shape], self.schemas[name] = name, {}
            self.schemas[name] = shape.schema(self.refer)
        return {"$ref": f"#/$defs/{self._names[shape]}"}


def json_schema(game: str) -> JsonObject:
    """The JSON Schema (2020-12) of all that `to_dict()` writes in a game.

    Its "$defs" has View, Move, Event (a union on "type"), Verdict, Options and TableRules.

    >>> json_schema("joker")["$defs"]["Move"]["required"]
    ['text', 'kind', 'cards', 'position']
    """
    spec = spec_of(game)
    view, family = types_of(spec)
    definitions, move = _Definitions(), shape_of(family.move, family)
    for shape in move, GivenOptions(spec.options), shape_of(view, family), VerdictShape(move):
        definitions.refer(shape)
    events = [definitions.refer(shape_of(event, family)) for event in events_of(spec)]
    schemas = definitions.schemas
    schemas["Event"] = {
        "title": "Event",
        "description": 'Something that happened. "type" says which of these it is.',
        "oneOf": events,
    }
    schemas["View"]["properties"]["game"]["const"] = spec.name
    # A copy, since the shapes keep some of its parts.
    return deepcopy(
        {"$schema": _DIALECT, "title": spec.name, "$defs": dict(sorted(schemas.items()))}
    )


def inline_schema(shape: Shape, within: tuple[Shape, ...] = ()) -> JsonObject:
    """A schema with no references. Where a type holds itself, the inner one takes anything."""
    if shape in within:
        return {}
    return shape.schema(lambda part: inline_schema(part, (*within, shape)))
