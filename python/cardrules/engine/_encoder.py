"""Views as numbers and moves as action ids. docs/pettingzoo.md has each game's layout."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Generic, TypeVar

from .._native import count_piles
from ._layout import Pile
from ._view import ViewT

T = TypeVar("T")

CARDS = 52
# Both jokers count in the place after the 52 cards.
_PLACE_OF_FACE = bytes([*range(CARDS), CARDS, CARDS])


class Encoder(ABC, Generic[ViewT]):
    """Shows one table's views to learning agents."""

    actions: int
    """How many action ids there are."""
    fields: dict[str, int]
    """Each field's name and length, in order: those of `counts`, then those of `totals`."""

    @abstractmethod
    def action_ids(self, view: ViewT) -> Iterable[int]:
        """The id of each legal move, in order."""

    @abstractmethod
    def counts(self, view: ViewT, seat: int) -> bytes:
        """The flags and counts of a seat's view, each from 0 to 54."""

    def totals(self, view: ViewT, seat: int) -> tuple[int, ...]:
        """The numbers that may be large or negative: by default the scores, that seat's first."""
        return from_seat(seat, view.scores)


def card_flags(*piles: Pile, width: int = CARDS) -> bytes:
    """Each pile as one flag for each card of the standard deck; a 53rd is the joker."""
    return count_piles(piles, _PLACE_OF_FACE, width)


def one_hot(index: int | None, size: int) -> bytes:
    flags = bytearray(size)
    if index is not None:
        flags[index] = 1
    return bytes(flags)


@cache
def seat_flags(players: int, viewer: int) -> Mapping[int | None, bytes]:
    """For each seat, one flag among the table's, counted from the viewer's. `None` has none."""
    flags: dict[int | None, bytes] = {None: bytes(players)}
    for seat in range(players):
        flags[seat] = one_hot((seat - viewer) % players, players)
    return flags


def from_seat(viewer: int, by_seat: tuple[T, ...]) -> tuple[T, ...]:
    """One value for each seat, the viewer's first."""
    return by_seat[viewer:] + by_seat[:viewer]
