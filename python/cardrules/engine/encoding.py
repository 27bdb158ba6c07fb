"""A view as numbers, for an `Encoder`. docs/pettingzoo.md has each game's layout."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from .._native import Card, count_piles
from ._contract.layout import FACES, Pile
from ._contract.view import ViewT

__all__ = [
    "CARDS",
    "Field",
    "amounts",
    "card_flags",
    "card_order",
    "from_seat",
    "place_of",
    "seat_flags",
    "turn_numbers",
    "which",
]

T = TypeVar("T")

CARDS = 52
"""How many cards the standard deck has."""
# Both jokers count in the place after those.
_PLACE_OF_FACE = bytes([*range(CARDS), CARDS, CARDS])
# No score comes near 2 to this power: a stake fits 31 bits, and the number of rounds 30.
_MOST_DOUBLINGS = 64


class Field(NamedTuple):
    """Part of an observation. Its length and bounds depend only on the table's rules."""

    numbers: bytes | Sequence[float]
    """Its part of the array."""
    most: int = 1
    """The largest that any of them can be."""
    least: int = 0
    """The smallest."""


class Encoder(ABC, Generic[ViewT]):
    """Shows learning agents all of a view that bears on the play."""

    actions: int
    """How many action ids there are."""

    @abstractmethod
    def action_ids(self, view: ViewT) -> Iterable[int]:
        """The id of each legal move, in order."""

    @abstractmethod
    def fields(self, view: ViewT, seat: int) -> dict[str, Field]:
        """The game's own fields of a seat's view, in order. Those of every game follow them."""


def amounts(numbers: Iterable[int], signed: bool = False) -> Field:
    """Numbers that can grow huge, as the logarithm to base 2 of one more than their size."""
    scaled = [math.copysign(math.log2(1 + abs(number)), number) for number in numbers]
    return Field(scaled, _MOST_DOUBLINGS, -_MOST_DOUBLINGS if signed else 0)


def which(chosen: object, among: Sequence[object]) -> bytes:
    """One flag for each of `among`. None is set if `chosen` is `None`."""
    flags = bytearray(len(among))
    if chosen is not None:
        flags[among.index(chosen)] = 1
    return bytes(flags)


@cache
def seat_flags(players: int, viewer: int) -> Mapping[int | None, bytes]:
    """For each seat, one flag among the table's, counted from the viewer's. `None` has none."""
    seats = from_seat(viewer, tuple(range(players)))
    return {seat: which(seat, seats) for seat in (None, *seats)}


def from_seat(viewer: int, by_seat: tuple[T, ...]) -> tuple[T, ...]:
    """One value for each seat, the viewer's first."""
    return by_seat[viewer:] + by_seat[:viewer]


def place_of(card: Card) -> int:
    """The card's place in the standard deck. A joker comes after all 52."""
    return FACES.get(card, CARDS)


def card_flags(*piles: Pile, width: int = CARDS) -> bytes:
    """For each pile, how often it has each card of the standard deck. A 53rd is the joker."""
    return count_piles(piles, _PLACE_OF_FACE, width)


def turn_numbers(piles: Iterable[Pile], width: int = CARDS) -> bytes:
    """For each card, the number from 1 of the pile that has it, or 0 if none has."""
    numbers = bytearray(width)
    for number, pile in enumerate(piles, 1):
        for card in pile:
            numbers[place_of(card)] = number
    return bytes(numbers)


def card_order(cards: Pile, width: int = CARDS) -> bytes:
    """For each card, its place from 1 among `cards`, or 0 if it is not there."""
    return turn_numbers(((card,) for card in cards), width)
