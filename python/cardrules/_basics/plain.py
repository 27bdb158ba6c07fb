"""Turns the package's values into data ready for JSON."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, TypeAlias

from .._native import copy_fields, plain_cards

JsonObject: TypeAlias = dict[str, Any]


def plain(value: Any) -> Any:
    """Cards and enums become text, a value its `to_dict`, and collections dicts and lists."""
    if (data := plain_cards(value)) is not NotImplemented:
        return data
    if isinstance(value, Enum):
        return str(value)
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {plain(key): plain(part) for key, part in value.items()}
    return [item.to_dict() if hasattr(item, "to_dict") else plain(item) for item in value]


def plain_fields(value: object, names: tuple[str, ...], into: JsonObject) -> JsonObject:
    """Adds each of the named fields to `into`."""
    # The core converts cards and numbers, and names the fields that it could only copy.
    for name in copy_fields(value, names, into):
        into[name] = plain(into[name])
    return into
