"""Builds each game's `sort_key`."""

from __future__ import annotations

from .._native import Card
from .enums import Rank, Suit


class Places(dict[object, int]):
    """Each card's place in a game's order. Looking up a card's text works too."""

    def for_faces(self) -> bytes:
        """The places of the standard deck's 54 cards, as the native sort takes them."""
        names = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"] + ["LJ", "BJ"]
        return bytes(self[Card(name)] for name in names)

    def __missing__(self, card: object) -> int:
        if not isinstance(card, str):
            raise TypeError(f"sort_key needs a card, not {type(card).__name__}")
        name = card.strip().upper().replace("10", "T")
        bare = next((rank for rank in Rank if rank.value == name and rank in self), None)
        return self[bare or Card(card)]


def by_rank(ranks: str) -> Places:
    """Cards and bare ranks, by `ranks` (low to high), then by suit. The jokers come last."""
    order: list[object] = []
    for rank in map(Rank, ranks):
        order += [rank, *(Card(rank, suit) for suit in Suit)]
    for joker in Rank.LITTLE_JOKER, Rank.BIG_JOKER:
        order += [joker, Card(joker)]
    return Places((card, place) for place, card in enumerate(order))


def by_suit(ranks: str, suits: str) -> Places:
    order = [Card(rank + suit) for suit in suits for rank in ranks] + [Card("LJ"), Card("BJ")]
    return Places((card, place) for place, card in enumerate(order))
