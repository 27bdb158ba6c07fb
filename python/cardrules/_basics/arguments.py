"""Checks on arguments, with errors that list the good values."""

import operator
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import islice
from typing import SupportsIndex, TypeVar

T = TypeVar("T")

# Far past any real table, and small enough that scores stay exact in JavaScript.
LARGEST = 10**9
MOST_THREADS = 256
_LONGEST_QUOTE = 40
MOST_BITS_SHOWN = 64


def quote(text: str) -> str:
    """A user's text, cut short and escaped so that it is safe in a log or a terminal."""
    # Through `str` itself, since a subclass may override anything.
    shown = repr(str.__getitem__(text, slice(_LONGEST_QUOTE)))
    return f"{shown}..." if str.__len__(text) > _LONGEST_QUOTE else shown


def whole(value: object, name: str, least: int | None, most: int | None = LARGEST) -> int:
    """`value` as a plain int within the bounds."""
    number = value if type(value) is int else _as_int(value, name)
    if (least is None or least <= number) and (most is None or number <= most):
        return number
    wanted = f"at least {least:,}" if most is None else f"from {least:,} to {most:,}"
    shown = f", not {number}" if number.bit_length() <= MOST_BITS_SHOWN else ""
    raise ValueError(f"{name} must be {least if least == most else wanted}{shown}")


def _as_int(value: object, name: str) -> int:
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        # Every NumPy array has `__index__`, but most refuse it.
        with suppress(TypeError):
            return operator.index(value)
    raise TypeError(f"{name} must be an int, not {type(value).__name__}")


def at_most(items: Iterable[T], most: int, name: str) -> list[T]:
    """The items of an iterable, which may be endless or lie about its length."""
    listed = list(islice(items, most + 1))
    if len(listed) > most:
        raise ValueError(f"{name} may have at most {most:,} items")
    return listed


def flag(value: object, name: str) -> bool:
    """A check for an option that is `True` or `False`."""
    if isinstance(value, bool):
        return value
    given_type = type(value)
    # NumPy's is known by its name, so that NumPy need not be imported.
    if given_type.__module__ == "numpy" and given_type.__name__ in ("bool", "bool_"):
        return bool(value)
    raise TypeError(f"{name} must be True or False, not {given_type.__name__}")


def choice(value: object, name: str, good: Collection[str]) -> str:
    """`value` as a plain str that is one of `good`."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {type(value).__name__}")
    text = str.__str__(value)
    if text not in good:
        raise ValueError(f"unknown {name} {quote(text)}: choose from {', '.join(good)}")
    return text


def require_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function, not {type(progress).__name__}")
