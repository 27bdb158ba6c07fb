"""The base of the immutable values that leave a game, and their way into JSON."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeAlias, TypeVar, dataclass_transform

from .._native import plain_fields

T = TypeVar("T")

JsonObject: TypeAlias = dict[str, Any]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(cls: type[T]) -> type[T]:
    """Makes a class an immutable, hashable dataclass with no `__dict__`."""
    return dataclass(frozen=True, slots=True)(cls)


_FIELD_NAMES: dict[type, tuple[str, ...]] = {}


def field_names(cls: type) -> tuple[str, ...]:
    """The names of a dataclass's fields, in order. `dataclasses.fields` is slow to ask again."""
    if cls not in _FIELD_NAMES:
        _FIELD_NAMES[cls] = tuple(each.name for each in fields(cls))
    return _FIELD_NAMES[cls]


@value
class Value:
    """An immutable record of named fields."""

    def to_dict(self) -> JsonObject:
        """The fields under their own names, ready for JSON, with cards as text."""
        return plain_fields(self, field_names(self.__class__), {})
