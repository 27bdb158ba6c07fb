"""Lists Guandan's plays: each pattern's ranks, and each way to fill them from a hand."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from .._basics.enums import Rank, Suit
from .._native import Card

Reading: TypeAlias = tuple[str, int]
"""A kind and a weight."""
Pile: TypeAlias = tuple[Card, ...]

_JOKERS = Rank.LITTLE_JOKER, Rank.BIG_JOKER
_IN_A_ROW = tuple(map(Rank, "A23456789TJQKA"))


class Shape(NamedTuple):
    width: int
    length: int = 1
    kicker: int = 0

    @property
    def size(self) -> int:
        return self.width * self.length + self.kicker


SHAPES = {
    "solo": Shape(1),
    "pair": Shape(2),
    "trio": Shape(3),
    "full_house": Shape(3, kicker=2),
    "straight": Shape(1, 5),
    "tube": Shape(2, 3),
    "plate": Shape(3, 2),
    "bomb_4": Shape(4),
    "bomb_5": Shape(5),
    "straight_flush": Shape(1, 5),
    **{f"bomb_{size}": Shape(size) for size in range(6, 11)},
    "rocket": Shape(2, 2),
}
_BOMB_ORDER = {kind: place for place, kind in enumerate(list(SHAPES)[7:], 1)}


def is_bomb(kind: str) -> bool:
    return kind in _BOMB_ORDER


def is_higher(reading: Reading, other: Reading) -> bool:
    if reading[0] == other[0]:
        return reading[1] > other[1]
    return _BOMB_ORDER.get(reading[0], 0) > _BOMB_ORDER.get(other[0], 0)


def order_at(level: Rank) -> list[Rank]:
    return [*(rank for rank in _IN_A_ROW[1:] if rank is not level), level, *_JOKERS]


def bodies(kind: str, level: Rank) -> list[Sequence[Rank]]:
    """By weight: the ranks of the body."""
    length = SHAPES[kind].length
    if kind == "rocket":
        return [_JOKERS]
    if length == 1:
        return [[rank] for rank in order_at(level)]
    return [_IN_A_ROW[low : low + length] for low in range(len(_IN_A_ROW) - length + 1)]


class Holding:
    """Some cards, with the wild ones set apart."""

    def __init__(self, cards: Sequence[Card], level: Rank) -> None:
        self.level, self.wild = level, Card(level, Suit.HEARTS)
        self.wilds = cards.count(self.wild)
        self.by_rank: dict[Rank, list[Card]] = {rank: [] for rank in Rank}
        for card in sorted(cards, key=str):
            if card != self.wild:
                self.by_rank[card.rank].append(card)

    def plays(self, kind: str, wanted: Callable[[Reading], bool]) -> Iterator[tuple[Pile, Reading]]:
        shape = SHAPES[kind]
        for weight, body in enumerate(bodies(kind, self.level)):
            if wanted(reading := (kind, weight)):
                for naturals in self._naturals(kind, body):
                    yield naturals + (self.wild,) * (shape.size - len(naturals)), reading

    def _naturals(self, kind: str, body: Sequence[Rank]) -> list[Pile]:
        shape = SHAPES[kind]
        parts = [(rank, shape.width) for rank in body]
        if kind == "straight_flush":
            return [pile for suit in Suit for pile in self._fill(parts, suit)]
        piles = self._fill(parts)
        if kind == "straight":
            return [
                pile
                for pile in piles
                if len(pile) < shape.size or len({card.suit for card in pile}) > 1
            ]
        if kind == "full_house" and piles:
            kickers = [rank for rank in Rank if rank not in body]
            # Two wild cards are the same pair, whichever rank they stand for.
            return list(
                dict.fromkeys(
                    pile for rank in kickers for pile in self._fill([*parts, (rank, shape.kicker)])
                )
            )
        # Wild cards with no other card are only themselves.
        return [pile for pile in piles if pile or body[0] is self.level]

    def _fill(self, parts: Sequence[tuple[Rank, int]], suit: Suit | None = None) -> list[Pile]:
        """The natural cards of each way to find so many of each rank."""
        piles: list[Pile] = [()]
        needed = 0
        for rank, width in parts:
            needed += width
            held = [card for card in self.by_rank[rank] if suit in (None, card.suit)]
            fewest = width if rank in _JOKERS else max(width - self.wilds, 0)
            ways = [
                way
                for count in range(fewest, width + 1)
                for way in dict.fromkeys(combinations(held, count))
            ]
            piles = [
                pile + way
                for pile in piles
                for way in ways
                if needed - len(pile) - len(way) <= self.wilds
            ]
            if not piles:
                break
        return piles
