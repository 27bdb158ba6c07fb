"""Fills in the catalogues' templates."""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import NamedTuple

from .checks import CHECKS
from .games import GAMES

_CATALOGUE = CHECKS | GAMES
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def spaced(items: Iterable[object]) -> str:
    """Cards, or anything else, as text with a space between them."""
    return " ".join(map(str, items))


class _TemplateFormatter(Formatter):
    """`{cards}` spaces a list, `{moves:, }` joins it as given, and `{lead:suit}` names a suit."""

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Sentence):
            return str(value)
        if isinstance(value, list | tuple):
            return (format_spec or " ").join(map(str, value))
        if format_spec == "suit":
            return _SUITS.get(str(value), str(value))
        return format(value, format_spec)


_FORMATTER = _TemplateFormatter()


def say(key: str, /, **details: object) -> str:
    """The text for `key`. As in gettext, a key that no catalogue has is its own template."""
    return _FORMATTER.vformat(_CATALOGUE.get(key, key), (), details)


class Sentence(NamedTuple):
    """A sentence kept as data until someone reads it."""

    key: str
    details: Mapping[str, object]

    def __str__(self) -> str:
        return say(self.key, **self.details)
