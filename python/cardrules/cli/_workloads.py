"""Varied, seeded inputs for `cardrules bench` and the benchmark suite."""

import random
from collections.abc import Sequence
from typing import Any

from .. import doudizhu
from .._basics.deck import DeckDefinition
from .._basics.enums import Rank, Suit
from .._native import Card, Play

COUNT = 1000

Calls = list[tuple[Any, ...]]


def _hands(size: int, jokers: int, rng: random.Random) -> list[list[Card]]:
    cards = DeckDefinition.standard(jokers).cards
    return [rng.sample(cards, size) for _ in range(COUNT)]


def unsorted_text(cards: Sequence[Rank], rng: random.Random) -> str:
    return "".join(str(rank) for rank in rng.sample(cards, len(cards)))


def doudizhu_hands() -> list[list[Card]]:
    return _hands(20, 2, random.Random(1))


def doudizhu_plays() -> list[Play]:
    """One random lead from each hand, among those that every engine allows."""
    rng = random.Random(2)
    return [rng.choice(doudizhu.legal_plays(hand, rules="pagat")) for hand in doudizhu_hands()]


def readings() -> Calls:
    rng = random.Random(3)
    return [(unsorted_text(play.ranks, rng),) for play in doudizhu_plays()]


def comparisons() -> Calls:
    texts = [text for (text,) in readings()]
    return list(zip(texts, reversed(texts), strict=True))


def leads() -> Calls:
    return [(hand,) for hand in doudizhu_hands()]


def answers() -> Calls:
    return list(zip(doudizhu_hands(), reversed(doudizhu_plays()), strict=True))


def guandan_leads() -> Calls:
    """A dealt hand, and a level."""
    rng, cards = random.Random(5), DeckDefinition.standard(jokers=2).cards * 2
    return [(rng.sample(cards, 27), rng.choice("23456789TJQKA")) for _ in range(COUNT)]


def hokm_follows() -> Calls:
    rng = random.Random(4)
    return [(hand, rng.choice(list(Suit))) for hand in _hands(13, 0, rng)]


def pasur_tables(size: int) -> Calls:
    """A numeral to play, and `size` others on the table."""
    rng = random.Random(size)
    numerals = [card for card in DeckDefinition.standard().cards if str(card)[0] not in "JQK"]
    deals = (rng.sample(numerals, size + 1) for _ in range(COUNT))
    return [(cards[0], cards[1:]) for cards in deals]
