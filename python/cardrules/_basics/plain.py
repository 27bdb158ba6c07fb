"""Turns the package's values into data ready for JSON."""

from enum import Enum
from typing import Any

from .._native import Card


def plain(value: Any) -> Any:
    """Cards and enums become text, tuples become lists, and the rest use their `to_dict`."""
    if value is None or type(value) in (int, str, bool, float):
        return value
    if isinstance(value, Card | Enum):
        return str(value)
    if hasattr(value, "to_dict"):
        return value.to_dict()
    return [plain(item) for item in value]
