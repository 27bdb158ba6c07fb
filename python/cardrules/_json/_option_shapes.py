"""Options as a caller gives them. Unlike in a view, a stray key among them is a fault."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields

from .._basics.arguments import at_most
from .._basics.shuffling import require_shuffler
from ..engine import TableRules
from ..engine._contract.options import (
    NONE_IS_DEFAULT,
    CommonOptions,
    read_rules,
    require_known_options,
)
from ..engine._contract.values import FIELD_NAMES, JsonObject
from ..engine._game import AnyGame
from ._deriving import Family, shape_of
from ._docstrings import field_docstring
from ._objects import Record
from ._option_limits import forms_of
from ._parsing import as_json
from ._shapes import (
    INTEGER,
    NULL,
    TEXT,
    Dictionary,
    Either,
    Place,
    Refer,
    Several,
    Shape,
    described,
)

_MOST_SCORES = 1024
_NOTES = "description", "default"
_PILE = Either([TEXT, Several(TEXT)])
_MATCH_KEYWORDS = {
    "seed": Either([INTEGER, TEXT, NULL]),
    "shuffler": NULL,
    "first": Either([INTEGER, NULL]),
    "scores": Either([Several(INTEGER), NULL]),
    "deal": Either([Dictionary(Either([TEXT, Several(_PILE)])), NULL]),
}


@dataclass(eq=False)
class GivenOptions(Shape):
    """What `new_game` takes for the fields of a game's `TableRules`."""

    rules: type[TableRules]
    name = "Options"

    def __post_init__(self) -> None:
        self.owner = self.rules

    @property
    def _written(self) -> Record:
        shape = shape_of(self.rules, Family())
        assert isinstance(shape, Record)
        return shape

    def schema(self, refer: Refer) -> JsonObject:
        schema = self._written.schema(refer)
        properties = schema["properties"]
        for name, forms in forms_of(self.rules).items():
            notes = {key: part for key, part in properties[name].items() if key in _NOTES}
            properties[name] = forms | notes
        for name in NONE_IS_DEFAULT:
            properties[name] = _or_null(properties[name])
        return schema | {"additionalProperties": False}

    def read(self, data: object, place: Place) -> TableRules:
        options = _keywords(data, place)
        unchecked = [each.name for each in fields(self.rules) if "check" not in each.metadata]
        with _as_bad_input():
            refused = _MATCH_KEYWORDS.keys() - FIELD_NAMES[self.rules]
            require_known_options(self.rules, options, own=(), refused=refused)
            # Only its type can judge a field that was declared without `option`.
            for each in self._written.fields:
                if each.name in unchecked and options.get(each.name) is not None:
                    given = as_json(options[each.name])
                    options[each.name] = each.shape.read(given, place.field(each.name))
            return read_rules(self.rules, options)


@dataclass(eq=False)
class GameKeywords(Shape):
    """All the keywords of a game's class, as its typed dict `Options` lists them."""

    game: type[AnyGame]
    name = "Keywords"

    def __post_init__(self) -> None:
        self.owner = self.game.spec.options

    def schema(self, refer: Refer) -> JsonObject:
        schema = GivenOptions(self.game.spec.options).schema(refer)
        for name, shape in _MATCH_KEYWORDS.items():
            text = field_docstring(CommonOptions, name)
            schema["properties"][name] = described(refer(shape), text)
        return schema | {"description": "The keywords of `new_game`."}

    def read(self, data: object, place: Place) -> JsonObject:
        """The keywords as they were given, once a game has started with them."""
        options = _keywords(data, place)
        with _as_bad_input():
            if isinstance(options.get("scores"), Iterator):
                options["scores"] = at_most(options["scores"], _MOST_SCORES, "scores")
            if options.get("shuffler") is not None:
                require_shuffler(options["shuffler"])
            require_known_options(self.game.spec.options, options, own=(), refused=())
            # The trial must not use up the caller's shuffler.
            self.game(**options | {"shuffler": None})
        return options


def _keywords(data: object, place: Place) -> JsonObject:
    if not isinstance(data, Mapping):
        raise ValueError(f"{place.path} must be an object, not {type(data).__name__}")
    return {str(name): given for name, given in data.items()}


@contextmanager
def _as_bad_input() -> Iterator[None]:
    """Pydantic reports a `ValueError` to the client, and takes anything else for a bug."""
    try:
        yield
    except (TypeError, OverflowError) as error:
        raise ValueError(str(error)) from None


def _or_null(schema: JsonObject) -> JsonObject:
    if "type" not in schema:
        return schema
    rest = {key: part for key, part in schema.items() if key != "type"}
    return {"anyOf": [{"type": schema["type"]}, {"type": "null"}], **rest}
