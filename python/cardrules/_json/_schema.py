"""Writes shapes out as JSON Schema."""

from copy import deepcopy

from ..engine import Picked
from ..engine._contract.values import JsonObject
from ..engine._registry import spec_of
from ._deriving import shape_of
from ._game_types import events_of, types_of
from ._native_shapes import VerdictShape
from ._option_shapes import GivenOptions
from ._shapes import Events, Shape
from ._titles import title_of

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


class _Definitions:
    """Collects a schema's "$defs" as its parts are referred to."""

    def __init__(self, game: str) -> None:
        self.schemas: dict[str, JsonObject] = {}
        self._game = game
        self._names: dict[Shape, str] = {}

    def refer(self, shape: Shape) -> JsonObject:
        if shape.name is None:
            return shape.schema(self.refer)
        if shape not in self._names:
            name, title = shape.name, title_of(shape, self._game)
            while name in self.schemas:
                name, title = f"{name}_", f"{title}_"
            self._names[shape], self.schemas[name] = name, {}
            self.schemas[name] = {"title": title, **shape.schema(self.refer)}
        return {"$ref": f"#/$defs/{self._names[shape]}"}


def json_schema(game: str) -> JsonObject:
    """The JSON Schema (2020-12) of all that `to_dict()` writes in a game.

    Its "$defs" has View, Move, Event (a union on "type"), Verdict, Options and TableRules.
    The title of each says its game, as "HokmView" does.

    >>> json_schema("joker")["$defs"]["Move"]["required"]
    ['text', 'kind', 'cards', 'position']
    """
    spec = spec_of(game)
    view, family = types_of(spec)
    definitions = _Definitions(spec.name)
    move, events = shape_of(family.move, family), events_of(spec)
    members = [shape_of(event, family) for event in events]
    for shape in (
        move,
        GivenOptions(spec.options),
        shape_of(view, family),
        VerdictShape(move, family.owner),
        shape_of(Picked, family),
        Events(members, [event.type for event in events], family.owner),
    ):
        definitions.refer(shape)
    schemas = definitions.schemas
    schemas["View"]["properties"]["game"]["const"] = spec.name
    # A copy, since the shapes keep some of its parts.
    return deepcopy(
        {"$schema": _DIALECT, "title": spec.name, "$defs": dict(sorted(schemas.items()))}
    )
