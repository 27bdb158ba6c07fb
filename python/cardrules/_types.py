"""What the package's functions take, for type checkers."""

from collections.abc import Iterable
from typing import TypeAlias

from ._enums import Rank
from ._native import Card, Play

Seed: TypeAlias = int | str | bytes | None
Cards: TypeAlias = str | Card | Iterable[Card | str]
Ranks: TypeAlias = str | Card | Rank | Play | Iterable[Card | Rank | str]
Slots: TypeAlias = str | Card | Iterable[Card | str | None]
Trick: TypeAlias = Iterable[tuple[int, Card | str]]
Effort: TypeAlias = tuple[bytes, float, int | None, int]
"""For a native search: a key, the seconds or else the playouts to spend, and the threads."""
