"""What the package's functions take, for type checkers."""

from collections.abc import Iterable
from typing import TypeAlias

from .._native import Card, Play
from .enums import Rank

Seed: TypeAlias = int | str | bytes | None
"""What chance comes from. `None` takes a fresh one from the system."""
Cards: TypeAlias = str | Card | Iterable[Card | str]
Ranks: TypeAlias = str | Card | Rank | Play | Iterable[Card | Rank | str]
Slots: TypeAlias = str | Card | Iterable[Card | str | None]
Trick: TypeAlias = Iterable[tuple[int, Card | str]]
