"""Fills in the catalogues' templates."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import Formatter
from typing import NamedTuple, cast

from .checks import CHECKS
from .doudizhu import DOUDIZHU
from .games import GAMES
from .hokm import HOKM
from .joker import JOKER
from .pasur import PASUR

_CATALOGUE = CHECKS | GAMES | DOUDIZHU | HOKM | PASUR | JOKER
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def printable(text: str) -> str:
    """`text` with its control characters escaped, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def spaced(items: Iterable[object]) -> str:
    """Cards, or anything else, as text with a space between them."""
    return " ".join(map(str, items))


class _Field(NamedTuple):
    """Some of a template's own text, and the parameter that follows it, if any."""

    before: str
    name: str | None
    style: str


@lru_cache(maxsize=1024)
def _fields(template: str) -> tuple[_Field, ...]:
    parts = Formatter().parse(template)
    return tuple(_Field(before, name, style or "") for before, name, style, _ in parts)


def _shown(value: object, style: str) -> str:
    """`{cards}` spaces a list, `{moves:, }` joins it as given, and `{lead:suit}` names a suit."""
    if type(value) in (list, tuple):
        return (style or " ").join(map(str, cast("Iterable[object]", value)))
    if style == "suit":
        return _SUITS.get(str(value), str(value))
    return format(value, style)


def say(key: str, /, **details: object) -> str:
    """The text for `key`. As in gettext, a key that no catalogue has is its own template."""
    text = ""
    for before, name, style in _fields(_CATALOGUE.get(key, key)):
        text += before if name is None else before + _shown(details[name], style)
    return text


class Sentence(NamedTuple):
    """A sentence kept as data until someone reads it."""

    key: str
    details: Mapping[str, object]

    def __str__(self) -> str:
        return say(self.key, **self.details)
