"""Text for a terminal, or for a pipe that may have no colour and no Unicode."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """`text` with its control characters escaped, so that it cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
