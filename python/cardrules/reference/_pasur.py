from __future__ import annotations

from typing import TYPE_CHECKING

from .._basics.enums import Rank
from ._text import read_card, read_plain_cards, require_plain

if TYPE_CHECKING:
    from .._basics.types import Cards
    from .._native import Card

_VALUES = {Rank(name): value for value, name in enumerate("A23456789T", 1)}


def capture_options(card: Card | str, table: Cards) -> tuple[tuple[Card, ...], ...]:
    """Every set of table cards that `card` can capture."""
    played, lying = read_card(card), read_plain_cards(table)
    require_plain([played, *lying])
    rank = played.rank
    if rank is Rank.JACK:
        swept = tuple(other for other in lying if other.rank is rank or other.rank in _VALUES)
        return (swept,) if swept else ()
    if rank not in _VALUES:
        return tuple((other,) for other in lying if other.rank is rank)

    target = 11 - _VALUES[rank]
    numerals = [
        (value, other) for other in lying if (value := _VALUES.get(other.rank, 11)) <= target
    ]
    found = []

    def extend(chosen: tuple[Card, ...], start: int, wanted: int) -> None:
        for place in range(start, len(numerals)):
            value, other = numerals[place]
            if value == wanted:
                found.append((*chosen, other))
            elif value < wanted:
                extend((*chosen, other), place + 1, wanted - value)

    extend((), 0, target)
    return tuple(found)
