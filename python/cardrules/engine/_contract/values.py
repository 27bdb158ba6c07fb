"""The base of the immutable values that leave a game, and their way into JSON."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Generic,
    NamedTuple,
    TypeVar,
    cast,
    dataclass_transform,
)

from ..._basics.lazy import provided
from ..._basics.plain import JsonObject as JsonObject
from ..._basics.plain import plain_fields

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(cls: type[T]) -> type[T]:
    """Makes a class an immutable, hashable dataclass, with no `__dict__` unless a base has one."""
    slots = not any(base.__dictoffset__ for base in cls.__bases__)
    # To compile these for each class would slow the first game's start.
    needs_eq, needs_repr = not _is_shared(cls, "__eq__"), not _is_shared(cls, "__repr__")
    return dataclass(frozen=True, slots=slots, eq=needs_eq, repr=needs_repr)(cls)


def _is_shared(cls: type, method: str) -> bool:
    """Whether the class has that method from `_ByFields`."""
    return getattr(cls, method) is vars(_ByFields)[method]


@cache
def _compared_fields(cls: Any) -> Callable[[object], object]:
    return _getter_of([each.name for each in fields(cls) if each.compare])


@cache
def _hashed_fields(cls: Any) -> Callable[[object], object]:
    """As in `dataclass`, a field that does not say is hashed if it is compared."""
    hashed = [each for each in fields(cls) if (each.compare if each.hash is None else each.hash)]
    return _getter_of([each.name for each in hashed])


def _getter_of(names: list[str]) -> Callable[[object], object]:
    return attrgetter(*names) if names else lambda _: ()


class _ByFields:
    """What `dataclass` would write for each subclass."""

    __slots__ = ()

    def __eq__(self: Any, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        compared = _compared_fields(cast(Any, type(self)))
        return compared(self) == compared(other)

    def __hash__(self: Any) -> int:
        return hash(_hashed_fields(self.__class__)(self))

    def __repr__(self: Any) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
        return f"{type(self).__qualname__}({', '.join(shown)})"


class _FieldNames(dict[type, tuple[str, ...]]):
    """The names of each dataclass's fields, in order. `dataclasses.fields` is slow to ask again."""

    def __missing__(self, cls: type) -> tuple[str, ...]:
        self[cls] = tuple(each.name for each in fields(cls))
        return self[cls]


FIELD_NAMES = _FieldNames()


class DeclaredFields(NamedTuple):
    hints: Mapping[str, object]
    build: Callable[[JsonObject], object]


DECLARED_FIELDS: dict[type, DeclaredFields] = {}


def declare_fields(cls: type[T], build: Callable[[JsonObject], T], /, **hints: object) -> None:
    """For a class with a `to_dict` that is no dataclass: the type of each key that it writes.

    Schemas list them, and `load_view` gives their values to `build`.
    """
    DECLARED_FIELDS[cls] = DeclaredFields(hints, build)


def pydantic_schema(hint: object, handler: object) -> object:
    return provided("core_schema")(hint, handler)


def with_arguments(cls: type, arguments: object) -> object:
    """`cls[arguments]`, annotated. Pydantic would skip the hook of a bare generic dataclass."""
    if Generic not in cls.__mro__:
        raise TypeError(f"type {cls.__name__!r} is not subscriptable")
    bare = vars(Generic)["__class_getitem__"].__get__(None, cls)(arguments)
    annotated: Any = Annotated[bare, Value]
    # So that it is still a base class.
    annotated.__mro_entries__ = lambda bases: (cls,)
    return annotated


@value
class Value(_ByFields):
    """An immutable record of named fields."""

    def to_dict(self) -> JsonObject:
        """The fields under their own names, ready for JSON, with cards as text."""
        return plain_fields(self, FIELD_NAMES[self.__class__], {})

    @classmethod
    def __get_pydantic_core_schema__(cls, hint: object, handler: object, /) -> object:
        return pydantic_schema(hint, handler)

    if not TYPE_CHECKING:
        __class_getitem__ = classmethod(with_arguments)
