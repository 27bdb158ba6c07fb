"""Deals a chosen order of the cards."""

from collections.abc import MutableSequence
from dataclasses import dataclass

from .._native import Card, places_in
from ..engine._game import AnyGame, first_cards


@dataclass(frozen=True)
class Stacked:
    """A shuffler that always gives one order."""

    order: list[Card]

    def shuffle(self, cards: MutableSequence[Card]) -> None:
        given = tuple(cards)
        cards[:] = [given[place] for place in places_in(given, tuple(self.order))]


def first_order(game: AnyGame) -> list[Card]:
    """The cards of the first deal, top first, with their ids."""
    return list(first_cards(game))


def swapped(order: list[Card], *pair: Card) -> list[Card]:
    one, other = places_in(tuple(order), pair)
    order = order.copy()
    order[one], order[other] = order[other], order[one]
    return order
