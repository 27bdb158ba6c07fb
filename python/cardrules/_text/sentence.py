"""A sentence as data, and its English with cards and moves in their stored form."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, Self, cast

from .catalogue import program_catalogue
from .template import Field, fields_of

_LISTS = list, tuple
# Every other parameter is shown as it is stored.
_NAMED_NOUNS = frozenset(["seat", "Seat", "suit", "phase"])


def printable(text: str) -> str:
    """`text` with its control characters escaped, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def spaced(items: Iterable[object]) -> str:
    """Cards, or anything else, as text with a space between them."""
    return " ".join(map(str, items))


@lru_cache(maxsize=1024)
def fields_for(key: str) -> tuple[Field, ...]:
    return fields_of(program_catalogue().get(key, key))


@lru_cache(maxsize=128)
def _named(value: str, noun: str) -> str:
    if noun in ("suit", "phase"):
        return program_catalogue().get(f"{noun}.{value}", value)
    return say(noun, number=value)


def _shown(value: object, noun: str, style: str) -> str:
    if type(value) in _LISTS:
        items = cast("Iterable[object]", value)
        if noun in _NAMED_NOUNS:
            items = [_named(str(item), noun) for item in items]
        return (style or ("-" if noun == "ranks" else " ")).join(map(str, items))
    return _named(str(value), noun) if noun in _NAMED_NOUNS else format(value, style)


def say(key: str, /, **details: object) -> str:
    """The text for `key`. As in gettext, a key that no catalogue has is its own template."""
    text = ""
    for before, name, noun, style in fields_for(key):
        text += before if name is None else before + _shown(details[name], noun, style)
    return text


class Sentence(NamedTuple):
    """A sentence kept as data until someone reads it, so that `describe` can translate it."""

    key: str
    """Its `msgid` in a catalogue. A key that no catalogue has is its own template."""
    details: Mapping[str, object]
    """The template's parameters."""

    @classmethod
    def verbatim(cls, thing: object) -> Self:
        """`str(thing)`, in every language."""
        return cls("verbatim", {"message": str(thing)})

    def __str__(self) -> str:
        return say(self.key, **self.details)
