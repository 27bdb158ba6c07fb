"""Makes players' names safe to put into a sentence."""

import unicodedata
from collections.abc import Sequence

from .._basics.arguments import at_most

# The non-joiner is part of Persian spelling, and the joiner of some emoji.
_HARMLESS_FORMAT_CHARACTERS = "\u200c\u200d"
# Controls, direction marks and other format characters, and halves of a surrogate pair.
_DROPPED_CATEGORIES = "Cc", "Cf", "Cs"
_MOST_NAMES = 1024


def read_names(names: Sequence[str | None]) -> list[str]:
    """Each seat's name, which is empty if it has none."""
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise TypeError(f"names must be a list with a name for each seat, not {_type_of(names)}")
    names = at_most(names, _MOST_NAMES, "names")
    for name in names:
        if name is not None and not isinstance(name, str):
            raise TypeError(f"a name must be text or None, not {_type_of(name)}")
    cleaned = [inert(name or "").strip() for name in names]
    return [name if name.strip(_HARMLESS_FORMAT_CHARACTERS + " ") else "" for name in cleaned]


def inert(text: str) -> str:
    """`text` on one line, without the characters that could drive a terminal or reorder a line."""
    if text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in text)
    return "".join(
        char
        for char in spaced
        if char in _HARMLESS_FORMAT_CHARACTERS
        or unicodedata.category(char) not in _DROPPED_CATEGORIES
    )


def reads_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)


def _type_of(given: object) -> str:
    return type(given).__name__
