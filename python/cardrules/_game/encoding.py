"""Views as numbers and moves as action ids. docs/pettingzoo.md has each game's layout."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import Any, Generic, TypeVar

from .._basics.deck import DeckDefinition
from .._native import count_piles
from .round import Hand
from .values import View

T = TypeVar("T")
ViewT = TypeVar("ViewT", bound=View[Any, Any])

FACES = {card: at for at, card in enumerate(DeckDefinition.standard(jokers=1).cards)}
_SLOTS = bytes([*range(53), 52])


def planes(*piles: Hand, width: int = 52) -> bytes:
    """Each pile as one flag for each card of the standard deck; a 53rd is the joker."""
    return count_piles(piles, _SLOTS, width)


def one_hot(index: int | None, size: int) -> bytes:
    return bytes(size) if index is None else (1 << 8 * index).to_bytes(size, "little")


def seat_flags(view: View[Any, Any], *seats: int | None) -> bytes:
    """Each of `seats` as one flag among the table's, counted from the viewer's."""
    return b"".join(map(flags_for(len(view.scores), view.seat).__getitem__, seats))


@cache
def flags_for(players: int, viewer: int) -> dict[int | None, bytes]:
    seats = [None, *range(players)]
    return {it: one_hot(None if it is None else (it - viewer) % players, players) for it in seats}


def from_seat(view: View[Any, Any], by_seat: tuple[T, ...]) -> tuple[T, ...]:
    """One value for each seat, the viewer's first."""
    return by_seat[view.seat :] + by_seat[: view.seat]


class Encoder(ABC, Generic[ViewT]):
    actions: int
    fields: dict[str, int]
    """Each field's name and length, in order: those of `small`, then those of `large`."""

    @abstractmethod
    def __init__(self, rules: Any) -> None: ...

    @abstractmethod
    def action_ids(self, view: ViewT) -> Iterable[int]:
        """The id of each legal move, in order."""

    @abstractmethod
    def small(self, view: ViewT) -> tuple[bytes, ...]:
        """The flags and counts."""

    def large(self, view: ViewT) -> tuple[int, ...]:
        """The numbers that may not fit a byte."""
        return from_seat(view, view.scores)
