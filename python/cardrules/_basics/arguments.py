"""Checks on options, with errors that list the good values."""

import operator
from collections.abc import Collection
from typing import Any

# Far past any real table, and small enough that scores stay exact in JavaScript.
LARGEST = 10**9
MOST_THREADS = 256


def quote(text: str) -> str:
    """A user's text, cut short and escaped so that it is safe in a log or a terminal."""
    return repr(str.__getitem__(text, slice(40))) + "..." * (str.__len__(text) > 40)


def whole(value: Any, name: str, least: int | None, most: int | None = LARGEST) -> int:
    """`value` as a plain int within the bounds."""
    if type(value) is not int:
        if isinstance(value, bool) or not hasattr(type(value), "__index__"):
            raise TypeError(f"{name} must be an int, not {type(value).__name__}")
        value = operator.index(value)
    number: int = value
    if (least is None or least <= number) and (most is None or number <= most):
        return number
    wanted = f"at least {least:,}" if most is None else f"from {least:,} to {most:,}"
    shown = f", not {number}" if number.bit_length() <= 64 else ""
    raise ValueError(f"{name} must be {least if least == most else wanted}{shown}")


def flag(value: Any, name: str) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return value


def choice(value: Any, name: str, good: Collection[str]) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {type(value).__name__}")
    text = str.__str__(value)
    if text not in good:
        raise ValueError(f"unknown {name} {quote(text)}: choose from {', '.join(good)}")
    return text


def require_progress(progress: Any) -> None:
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function, not {type(progress).__name__}")
