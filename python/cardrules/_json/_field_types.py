"""How each kind of value is read and written as the field of a model."""

from functools import cache, cached_property
from typing import Annotated, Any, cast, get_args, get_origin

from .._basics.plain import plain
from .._native import Card, Verdict
from ..engine import Event, Move, RoundResult, TableRules, View
from ..engine._contract.values import FIELD_NAMES, JsonObject
from ..engine._contract.view import WithoutHistory
from ..engine._registry import game_type, spec_of
from ._deriving import family_of, shape_of
from ._game_types import family_in, type_arguments, types_of
from ._loading import load_view, read_exactly
from ._objects import Object
from ._option_shapes import GameKeywords, GivenOptions
from ._parsing import as_json
from ._shapes import Events, Place, Shape


class FieldType:
    """A class such as `hokm.Move`, or one with arguments such as `Verdict[hokm.Move]`."""

    def __init__(self, hint: Any) -> None:
        self.cls: Any = get_origin(hint) or hint
        self.arguments = get_args(hint)
        self.place = Place(self.cls.__name__)
        self.shape = self._shape(hint)

    def _shape(self, hint: object) -> Shape:
        return shape_of(hint, family_of([*self.arguments, *type_arguments(self.cls)]))

    def shape_in_schema(self, is_input: bool) -> Shape:
        return self.shape

    def holds(self, value: object) -> bool:
        """Whether `value` is one that `read` could give."""
        return isinstance(value, self.cls)

    def read(self, given: object) -> object:
        if isinstance(given, self.cls):
            return given
        if self.cls is Card and isinstance(given, str):
            return Card(given)
        if self.cls in (Move, Event, TableRules):
            raise self._not_a_games_own(self.cls)
        if self.cls is Verdict and not self.arguments:
            raise self._not_a_games_own(Move)
        data = as_json(given)
        value = read_exactly(self.shape, data, self.place)
        # A base class would drop a game's own fields as unknown.
        for base in Move, RoundResult:
            if base in _classes_in(self.shape) and self.write(value) != data:
                raise self._not_a_games_own(base)
        return value

    def write(self, value: Any) -> object:
        data = plain(value)
        if self.arguments and isinstance(value, Event) and isinstance(data, dict):
            # As with a model, the fields that a subclass adds are not sent.
            for name in {*FIELD_NAMES[type(value)]} - {*FIELD_NAMES[self.cls]}:
                del data[name]
        return data

    def require_json_form(self, value: object) -> None:
        """Raises `ValueError` if JSON would not give `value` back."""

    def rules_in(self, value: object) -> type[TableRules] | None:
        """The class of the options that `value` is or holds."""
        return type(value) if isinstance(value, TableRules) else None

    @staticmethod
    def _not_a_games_own(base: type) -> ValueError:
        return ValueError(f"only a game's own class, such as hokm.{base.__name__}, reads a dict")


class _ViewType(FieldType):
    """A view without its history stays a dict, so that no bot can be handed it as a view."""

    def _shape(self, hint: object) -> Shape:
        return shape_of(hint, family_of([*self.arguments, *family_in(self.cls)]))

    def holds(self, value: object) -> bool:
        if isinstance(value, WithoutHistory):
            return issubclass(_class_of(value), self.cls)
        return isinstance(value, self.cls)

    def read(self, given: object) -> object:
        is_own = isinstance(given, self.cls | WithoutHistory)
        view = given if is_own else load_view(cast(JsonObject, given))
        if not self.holds(view):
            raise ValueError("that belongs to another game")
        return view

    def write(self, value: Any) -> object:
        if isinstance(value, WithoutHistory):
            # As on any model, a key that the caller added is not sent.
            names = FIELD_NAMES[_class_of(value)]
            return {name: plain(value[name]) for name in names if name in value}
        return plain(value)

    def rules_in(self, value: Any) -> type[TableRules]:
        return spec_of(value["game"]).options if isinstance(value, dict) else type(value.rules)


class _RulesType(FieldType):
    @cached_property
    def given(self) -> Shape:
        return GivenOptions(self.cls)

    def shape_in_schema(self, is_input: bool) -> Shape:
        return self.given if is_input else self.shape

    def read(self, given: object) -> object:
        if isinstance(given, self.cls):
            return given
        return self.given.read(given, self.place)


class _KeywordsType(FieldType):
    """A typed dict such as `hokm.Options`."""

    def _shape(self, hint: object) -> Shape:
        return GameKeywords(game_type(self.cls._game_name))

    def holds(self, value: object) -> bool:
        return isinstance(value, dict) and value.keys() <= self.cls.__annotations__.keys()

    def read(self, given: object) -> object:
        return self.shape.read(given, self.place)

    def require_json_form(self, value: Any) -> None:
        if isinstance(value.get("seed"), bytes):
            raise ValueError("a seed of bytes has no form in JSON: give an int or text")

    def write(self, value: Any) -> object:
        # Bytes and a shuffler have no plain form, and are left to Pydantic.
        return {
            name: given if name in ("seed", "shuffler") else plain(given)
            for name, given in value.items()
        }


def field_type(hint: Any) -> FieldType:
    cls = get_origin(hint) or hint
    if issubclass(cls, View):
        return _ViewType(hint)
    if issubclass(cls, TableRules) and cls is not TableRules:
        return _RulesType(hint)
    return _KeywordsType(hint) if issubclass(cls, dict) else FieldType(hint)


def events_shape(union: object) -> Shape:
    """For a game's `Event`."""
    members = [
        get_args(each)[0] if get_origin(each) is Annotated else each for each in get_args(union)
    ]
    family = family_of(argument for member in members for argument in get_args(member))
    tags = [(get_origin(member) or member).type for member in members]
    return Events([shape_of(member, family) for member in members], tags, family.owner)


def _class_of(view: WithoutHistory) -> type:
    if "game" not in view:
        raise ValueError('view lacks "game"')
    return types_of(spec_of(view["game"])).view


@cache
def _classes_in(shape: Shape) -> set[type]:
    """Those of all the objects in a shape, at any depth."""
    seen = set()

    def visit(part: Shape) -> JsonObject:
        if part not in seen:
            seen.add(part)
            part.schema(visit)
        return {}

    visit(shape)
    return {part.cls for part in seen if isinstance(part, Object)}
