"""Reads card text with a regular expression."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from .._basics.arguments import quote
from .._basics.enums import Rank, Suit
from .._basics.errors import InvalidCards
from .._native import Card

MAX_TEXT = 4096
MAX_ITEMS = 1024

Written = tuple[str, str]
"""A rank's name and a suit's letter, which may be empty."""

_INVISIBLE = [0xFEFF, 0x061C, 0x2060, 0xFE0E, 0xFE0F]
_INVISIBLE += [*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_SPACES = [*range(9, 14), 0x85, 0xA0, 0x1680, *range(0x2000, 0x200B)]
_SPACES += [0x2028, 0x2029, 0x202F, 0x205F, 0x3000]
_FOLD: dict[int, str | None] = {
    **dict.fromkeys(_INVISIBLE),
    **dict.fromkeys(_SPACES, " "),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212, *map(ord, "、､،؛")], "-"),
    **{code + shift: chr(code).upper() for code in range(0x21, 0x7F) for shift in (0, 0xFEE0)},
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)},
    **dict(zip(map(ord, "♧♢♡❤♤"), "♣♦♥♥♠", strict=True)),
}
_CARD = re.compile(
    r"[ ,;-]+|(LJ|BJ|小王|大王)|([♣♦♥♠])(10|[2-9TJQKA])|(10|[2-9TJQKA])(?:\*?([CDHS♣♦♥♠]))?|(.)",
    re.DOTALL,
)
_RANK_NAMES = {"10": "T", "小王": "LJ", "大王": "BJ"}
_SUIT_LETTERS = {"": ""} | dict(zip("CDHS♣♦♥♠", "cdhs" * 2, strict=True))
_SUITS = {letter: Suit(suit) for letter, suit in _SUIT_LETTERS.items() if suit}
_JOKERS = {(rank.value, ""): Card(rank) for rank in (Rank.LITTLE_JOKER, Rank.BIG_JOKER)}
FACES: dict[Written, Card] = _JOKERS | {
    (name, suit.value): Card(Rank(name), suit) for name in "A23456789TJQK" for suit in Suit
}
_JOKER_CARDS = frozenset(_JOKERS.values())


def fold(text: str) -> str:
    """Upper case, with each character in its plain form."""
    if len(text) > MAX_TEXT:
        raise InvalidCards(f"card text is limited to {MAX_TEXT:,} characters")
    return text.translate(_FOLD)


def scan(text: str) -> list[Written]:
    cards = []
    for joker, suit_first, rank_last, rank_first, suit_last, stray in _CARD.findall(fold(text)):
        if stray:
            raise InvalidCards(f"cannot read {quote(text)} as cards")
        if rank := joker or rank_last or rank_first:
            cards.append((_RANK_NAMES.get(rank, rank), _SUIT_LETTERS[suit_first or suit_last]))
    return cards


def scan_one(item: Any) -> Written:
    if not isinstance(item, str):
        raise TypeError(f"a card must be a Card or its text, not {type(item).__name__}")
    cards = scan(item)
    if len(cards) != 1:
        raise InvalidCards(f"{quote(item)} is not exactly one card")
    return cards[0]


def items_of(cards: Iterable[Any]) -> list[Any]:
    if isinstance(cards, bytes | bytearray):
        raise TypeError("cards must be text or an iterable of cards, not bytes")
    items = list(islice(cards, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise InvalidCards(f"too many cards: the limit is {MAX_ITEMS:,} items")
    return items


def face(written: Written) -> Card:
    if written not in FACES:
        raise InvalidCards(f"{written[0]} needs a suit")
    return FACES[written]


def read_card(item: Any) -> Card:
    return item if type(item) is Card else face(scan_one(item))


def read_plain_cards(cards: Any, *, gaps: bool = False) -> list[Card]:
    """Cards of a game with no jokers and one of each card. With `gaps`, `None` is skipped."""
    if isinstance(cards, str):
        read = [face(written) for written in scan(cards)]
    else:
        items = [cards] if type(cards) is Card else items_of(cards)
        read = [
            item if type(item) is Card else read_card(item)
            for item in items
            if item is not None or not gaps
        ]
    require_plain(read)
    return read


def require_plain(cards: list[Card]) -> None:
    faces = set(cards)
    if not faces.isdisjoint(_JOKER_CARDS):
        raise InvalidCards("this game has no jokers")
    if len(faces) != len(cards):
        raise InvalidCards("a card is given twice")


def read_suit(suit: Any) -> Suit:
    if type(suit) is Suit:
        return suit
    if not isinstance(suit, str):
        raise TypeError(f"a suit must be a Suit or its letter, not {type(suit).__name__}")
    letter = fold(suit).strip(" ")
    if letter not in _SUITS:
        raise ValueError(f"unknown suit {quote(suit)}: choose from c, d, h, s")
    return _SUITS[letter]
