"""Works out the shape of a type from its annotations."""

import dataclasses
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from .._basics.enums import Rank
from .._basics.plain import plain
from .._native import Card, Play, Rules, Verdict
from ..engine import Event, Move, RoundResult, TableRules, View
from ..engine._contract.events import Moved
from ..engine._contract.values import DECLARED_FIELDS
from ._native_shapes import CARD, CARDS_OR_RANKS, PLAY, RULES, VerdictShape, enum_shape
from ._objects import Declared, Field, Record
from ._option_limits import limits_of
from ._shapes import (
    BOOLEAN,
    INTEGER,
    NULL,
    NUMBER,
    TEXT,
    Choice,
    Dictionary,
    Either,
    Row,
    Several,
    Shape,
    Untyped,
    Word,
)
from ._titles import own_class

_FIXED_SHAPES: dict[object, Shape] = {
    NoneType: NULL,
    bool: BOOLEAN,
    int: INTEGER,
    float: NUMBER,
    str: TEXT,
    Card: CARD,
    Play: PLAY,
    Rules: RULES,
    tuple[Card, ...] | tuple[Rank, ...]: CARDS_OR_RANKS,
    tuple[int, Card]: Row([INTEGER, CARD], name="SeatAndCard"),
}
_COLLECTIONS: dict[object, type] = {
    list: list,
    set: set,
    frozenset: frozenset,
    Sequence: tuple,
    Collection: tuple,
}
_NAMES_BY_BASE = {View: "View", Move: "Move", TableRules: "TableRules"}
_RANKS = tuple[Rank, ...]
_MOVE_TEXT = "The move as text, which `Game.play` reads back."


class Family(NamedTuple):
    """One game's own classes, which stand wherever a type names their bases."""

    move: type = Move
    rules: type = TableRules
    result: type = RoundResult

    @property
    def owner(self) -> type | None:
        """One of them that tells which game this is."""
        return next(filter(own_class, self), None)

    def own(self, hint: object) -> object:
        own_by_base: dict[object, type] = dict(zip(Family(), self, strict=True))
        return own_by_base.get(hint.__bound__ if isinstance(hint, TypeVar) else hint, hint)


def family_of(hints: Iterable[object]) -> Family:
    """The family that has the first move, rules and result among `hints`."""
    classes = [hint for hint in hints if isinstance(hint, type)]
    return Family(
        *(next((cls for cls in classes if issubclass(cls, base)), base) for base in Family())
    )


def shape_of(hint: object, family: Family) -> Shape:
    """The same object for the same type, so that a schema defines it once."""
    return _derived(family.own(hint), family)


@cache
def _derived(hint: object, family: Family) -> Shape:
    cls, arguments = get_origin(hint) or hint, get_args(hint)
    if hint in _FIXED_SHAPES:
        return _FIXED_SHAPES[hint]
    if cls is Literal:
        wanted = " or ".join(map(repr, arguments))
        return Choice({plain(value): value for value in arguments}, wanted)
    if cls is Union or cls is UnionType:
        # Of the members that could read some data, ranks come first and plain text last.
        members = sorted(arguments, key=lambda member: (member != _RANKS, member is str))
        return Either([shape_of(member, family) for member in members])
    if not isinstance(cls, type):
        return Untyped()
    if issubclass(cls, Enum):
        return enum_shape(cls)
    if hasattr(cls, "to_dict") or hasattr(cls, "_fields"):
        return _shape_of_class(cls, arguments, family)
    return _shape_of_container(cls, arguments, family)


def _shape_of_container(cls: type, arguments: tuple[object, ...], family: Family) -> Shape:
    parts = [shape_of(argument, family) for argument in arguments]
    if not parts:
        return Untyped()
    if cls is tuple:
        return Several(parts[0]) if arguments[-1] is ... else Row(parts)
    if issubclass(cls, Mapping):
        return Dictionary(parts[-1])
    return Several(parts[0], _COLLECTIONS[cls]) if cls in _COLLECTIONS else Untyped()


def _shape_of_class(cls: type, arguments: tuple[object, ...], family: Family) -> Shape:
    if cls is Verdict:
        move = shape_of(arguments[0], family) if arguments else Untyped()
        return VerdictShape(move, move.owner)
    if arguments:
        return shape_of(cls, family_of([*arguments, *family]))
    if cls in DECLARED_FIELDS:
        hints = DECLARED_FIELDS[cls].hints
        fields = [Field(name, shape_of(hint, family)) for name, hint in hints.items()]
        return Declared(cls, cls.__name__, own_class(cls), lambda: fields)
    if not hasattr(cls, "to_dict"):
        items = [shape_of(hint, family) for hint in _field_types(cls).values()]
        return Row(items, lambda values: cls(*values))
    if not dataclasses.is_dataclass(cls) and not hasattr(cls, "_fields"):
        return Untyped()
    name = next((name for base, name in _NAMES_BY_BASE.items() if issubclass(cls, base)), None)
    is_generic = bool(getattr(cls, "__parameters__", ()))
    owner = own_class(cls) or (family.owner if is_generic else None)
    return Record(cls, name or cls.__name__, owner, partial(_fields_of, cls, family))


def _field_types(cls: Any) -> dict[str, object]:
    """Those of a dataclass or a named tuple, in order."""
    hints = get_type_hints(cls)
    is_tuple = issubclass(cls, tuple)
    names = cls._fields if is_tuple else [each.name for each in dataclasses.fields(cls)]
    return {name: hints.get(name, object) for name in names}


def _shape_of_field(cls: type, name: str, hint: object, family: Family) -> Shape:
    move: Any = family.move
    if name == "kind" and issubclass(cls, Move) and cls.KINDS:
        return _words("MoveKind", cls.KINDS, cast(type, cls))
    if name == "phase" and issubclass(cls, View | Moved) and move.PHASES:
        return _words("Phase", (*move.PHASES, "over"), move)
    if name == "legal_moves" and issubclass(cls, View):
        return Either([shape_of(hint, family), NULL])
    members = [member for member in get_args(hint) if member is not NoneType]
    if get_origin(hint) is Union and len(members) > 1 and all(map(_values_of, members)):
        # Such as a trump, which is a suit or a word.
        values = tuple(value for member in members for value in _values_of(member))
        choice = _one_of(name.title().replace("_", ""), values, family.owner or cls)
        return Either([choice, NULL]) if NoneType in get_args(hint) else choice
    return shape_of(hint, family)


@cache
def _words(name: str, words: tuple[str, ...], owner: type) -> Shape:
    return Word(dict.fromkeys(words), "text", name, owner=owner)


@cache
def _one_of(name: str, values: tuple[object, ...], owner: type) -> Shape:
    by_json = {plain(value): value for value in values}
    return Choice(by_json, " or ".join(map(repr, by_json)), name, owner=owner)


def _values_of(hint: object) -> tuple[object, ...]:
    """All the values of an enum or a `Literal`. Any other type has none."""
    if isinstance(hint, type) and issubclass(hint, Enum):
        return tuple(hint)
    return get_args(hint) if get_origin(hint) is Literal else ()


def _fields_of(cls: type, family: Family) -> list[Field]:
    hints = _field_types(cls)
    if issubclass(cls, Move) and hints["cards"] == tuple[Any, ...]:
        hints["cards"] = tuple[Card, ...] | _RANKS
    fields = [Field(name, _shape_of_field(cls, name, hint, family)) for name, hint in hints.items()]
    if issubclass(cls, Move):
        return [Field("text", TEXT, is_derived=True, keywords={"description": _MOVE_TEXT}), *fields]
    if issubclass(cls, Event):
        tag = TEXT if cls is Event else Choice({cls.type: cls.type}, f'"{cls.type}"')
        return [Field("type", tag, is_derived=True), *fields]
    if issubclass(cls, View):
        return [each._replace(is_required=each.name not in cls.GROWING_FIELDS) for each in fields]
    if issubclass(cls, TableRules):
        limits = limits_of(cls)
        return [each._replace(is_required=False, keywords=limits[each.name]) for each in fields]
    return fields
