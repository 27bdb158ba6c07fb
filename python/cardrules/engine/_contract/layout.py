"""Which places of a shuffled deck go to each seat and pile."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple, TypeAlias, cast

from ..._basics.deck import DeckDefinition
from ..._basics.ordering import CardOrder
from ..._native import Card, cards_at, without
from .moves import Move, MoveT

Pile: TypeAlias = tuple[Card, ...]
"""Cards in order: a hand, the stock, or any other pile."""

_STANDARD_DECK = DeckDefinition.standard().cards
_STANDARD_ORDER = CardOrder.by_suit("A23456789TJQK")
FACES = {card: place for place, card in enumerate(_STANDARD_DECK)}
"""Each card's place in the standard deck."""


class Deal(NamedTuple):
    """The cards of one deal, each seat's and pile's in the order received."""

    hands: tuple[Pile, ...]
    """By seat: every card that the seat will be given."""
    piles: Mapping[str, Pile]
    """The rest of the cards, by a name such as "kitty"."""


def one_card_moves(model: MoveT, deal: Deal) -> tuple[MoveT, ...]:
    """`model` with each of the 52 cards, in the standard deck's order, and with the deal's ids."""
    dealt = sum(deal.piles.values(), sum(deal.hands, ()))
    cards = _STANDARD_ORDER.sorted(dealt + without(_STANDARD_DECK, dealt))
    return cast("tuple[MoveT, ...]", _moves_with(model, cards, tuple([card.id for card in cards])))


@lru_cache(maxsize=256)
def _moves_with(model: Move, cards: Pile, ids: tuple[int | None, ...]) -> tuple[Move, ...]:
    """A deal's ids go by its number and its deck, so all matches can share these."""
    return tuple(replace(model, cards=(card,)) for card in cards)


class Layout(NamedTuple):
    """The places in the deck, from 0 at the top, of the cards that each seat and pile gets."""

    hands: tuple[bytes, ...]
    """By seat."""
    piles: Mapping[str, bytes]
    """By a name such as "kitty", which is also its key in the `deal` option."""

    def deal(self, cards: Pile) -> Deal:
        """Shares out a whole deck, given top first."""
        return Deal(
            tuple([cards_at(cards, places) for places in self.hands]),
            {name: cards_at(cards, places) for name, places in self.piles.items()},
        )


def packets(players: int, first: int, sizes: Iterable[int], **piles: int) -> Layout:
    """Deals a packet of each size to every seat from `first` on, and then the piles."""
    return _packets(players, first, tuple(sizes), tuple(piles.items()))


@cache
def _packets(
    players: int, first: int, sizes: tuple[int, ...], pile_sizes: tuple[tuple[str, int], ...]
) -> Layout:
    hands, piles, dealt = [b""] * players, {}, 0
    for size in sizes:
        for step in range(players):
            hands[(first + step) % players] += bytes(range(dealt, dealt + size))
            dealt += size
    for name, size in pile_sizes:
        piles[name] = bytes(range(dealt, dealt + size))
        dealt += size
    return Layout(tuple(hands), MappingProxyType(piles))
