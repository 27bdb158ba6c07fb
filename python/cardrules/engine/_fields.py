"""Version 2 of the environments: a view as named fields, each with its own bounds."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from .._native import Card
from ._encoder import CARDS, from_seat, one_hot, seat_flags
from ._layout import FACES, Pile
from ._view import AnyView, ViewT

_MOST_DOUBLINGS = 64
"""No score comes near 2 to this power: a stake fits 31 bits, and the number of rounds 30."""


class Field(NamedTuple):
    """Part of an observation. Its length and bounds depend only on the table's rules."""

    numbers: bytes | Sequence[float]
    most: int = 1
    least: int = 0


class FieldEncoder(ABC, Generic[ViewT]):
    """Shows learning agents all of a view that bears on the play."""

    actions: int
    """How many action ids there are."""

    @abstractmethod
    def action_ids(self, view: ViewT) -> Iterable[int]:
        """The id of each legal move, in order."""

    @abstractmethod
    def fields(self, view: ViewT, seat: int) -> dict[str, Field]:
        """The game's own fields of a seat's view, in order."""


def common_fields(view: AnyView, seat: int) -> dict[str, Field]:
    """The fields that end every game's observation."""
    flags = seat_flags(view.rules.players, seat)
    return {
        "to_move": Field(flags[view.to_move]),
        "first": Field(flags[view.first]),
        "round": amounts([view.round]),
        "scores": amounts(from_seat(seat, view.scores))._replace(least=-_MOST_DOUBLINGS),
    }


def amounts(numbers: Iterable[int]) -> Field:
    """Numbers that can grow huge, as the logarithm to base 2 of one more than their size."""
    scaled = [math.copysign(math.log2(1 + abs(number)), number) for number in numbers]
    return Field(scaled, most=_MOST_DOUBLINGS)


def which(chosen: object, among: Sequence[object]) -> bytes:
    """One flag for each of `among`. None is set if `chosen` is `None`."""
    return one_hot(None if chosen is None else among.index(chosen), len(among))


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


def place_of(card: Card) -> int:
    """The card's place in the standard deck. A joker comes after all 52."""
    return FACES.get(card, CARDS)
