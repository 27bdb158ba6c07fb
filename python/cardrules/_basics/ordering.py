"""The order that a game sorts its cards in."""

from __future__ import annotations

from .._native import Card, arranged
from .enums import Rank, Suit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_JOKERS = Rank.LITTLE_JOKER, Rank.BIG_JOKER
_STANDARD_DECK = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"] + ["LJ", "BJ"]


class CardOrder:
    """An order for all 54 cards, lowest first. The jokers come last.

    >>> engine.CardOrder.by_suit("23456789TJQKA").sorted(parse_cards("As 2s Kc"))
    (Card('Kc'), Card('2s'), Card('As'))
    """

    def __init__(self, lowest_first: Iterable[Card | Rank]) -> None:
        self._places = {card: place for place, card in enumerate(lowest_first)}
        deck = [Card(name) for name in _STANDARD_DECK]
        if lacking := [card for card in deck if card not in self._places]:
            raise ValueError(
                f"an order needs all 54 cards, even for a smaller deck, and lacks {lacking[0]}"
            )
        self._face_places = bytes(self._places[card] for card in deck)

    @classmethod
    def by_rank(cls, ranks: str) -> CardOrder:
        """By `ranks`, given low to high, and then by suit. Bare ranks have a place too."""
        order: list[Card | Rank] = []
        for rank in map(Rank, ranks):
            order += [rank, *(Card(rank, suit) for suit in Suit)]
        for joker in _JOKERS:
            order += [joker, Card(joker)]
        return cls(order)

    @classmethod
    def by_suit(cls, ranks: str, suits: str = "cdhs") -> CardOrder:
        """By `suits`, and then by `ranks`, given low to high."""
        cards = [Card(rank + suit) for suit in suits for rank in ranks]
        return cls([*cards, *map(Card, _JOKERS)])

    def key(self, card: Card | Rank | str) -> int:
        """The place of a card, of its text or, in an order by rank, of a bare rank."""
        if isinstance(card, str):
            card = self._read(card)
        if card not in self._places:
            raise TypeError(f"sort_key needs a card, not {type(card).__name__}")
        return self._places[card]

    def _read(self, text: str) -> Card | Rank:
        name = text.strip().upper().replace("10", "T")
        for rank in Rank:
            if rank.value == name and rank in self._places:
                return rank
        return Card(text)

    def sorted(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """`cards` in this order."""
        return arranged(cards, self._face_places)
