"""Reads cards from ASCII text. The core reads every other form, since reading is no rule."""

import re
from collections.abc import Sequence
from typing import TypeGuard

from .._basics.arguments import quote
from .._basics.enums import Rank, Suit
from .._basics.errors import InvalidCards
from .._basics.types import Cards
from .._native import Card, parse_cards

MAX_TEXT = 4096

JOKERS = frozenset([Card(Rank.LITTLE_JOKER), Card(Rank.BIG_JOKER)])
PLAIN_CARDS = frozenset(Card(Rank(name), suit) for name in "A23456789TJQK" for suit in Suit)

_END_MARKS = ".!?~,; \t\n\v\f\r"
_USUAL_SPELLINGS = {str(card): card for card in PLAIN_CARDS | JOKERS}
_MEANINGS: dict[str, Card | Rank] = {rank.value: rank for rank in Rank}
_MEANINGS |= {text.upper(): card for text, card in _USUAL_SPELLINGS.items()}
# A joker, a rank with or without its suit, or a stray character.
_TOKEN = re.compile(r"LJ|BJ|(?:10|[2-9TJQKA])(?:\*?[CDHS])?|[^ \t-\r,;-]")


def is_ascii_text(cards: object) -> TypeGuard[str]:
    return type(cards) is str and len(cards) <= MAX_TEXT and cards.isascii()


def scan(text: str) -> list[Card | Rank]:
    """The cards in ASCII text. One written with no suit is a `Rank`."""
    try:
        return [_USUAL_SPELLINGS[word] for word in text.split(" ")]
    except KeyError:
        tokens = _TOKEN.findall((text.rstrip(_END_MARKS) or text).upper())
    try:
        return [_MEANINGS[token.replace("10", "T").replace("*", "")] for token in tokens]
    except KeyError:
        raise InvalidCards(f"cannot read {quote(text)} as cards") from None


def is_drawn_from(cards: object, deck: frozenset[Card]) -> TypeGuard[Sequence[Card]]:
    """Whether `cards` is a list or tuple of different cards of `deck`, with nothing to read."""
    if type(cards) is not list and type(cards) is not tuple:
        return False
    try:
        return len(deck.intersection(cards)) == len(cards)
    except TypeError:  # An item has no hash, so it is no card.
        return False


def read_cards(cards: Cards) -> Sequence[Card]:
    """Cards with suits, or jokers."""
    if not is_ascii_text(cards):
        return parse_cards(cards)
    return [card if isinstance(card, Card) else Card(card) for card in scan(cards)]


def require_plain(cards: Sequence[Card]) -> None:
    """Refuses a joker or a repeat, which Hokm and Pasur do not have."""
    faces = set(cards)
    if not faces.isdisjoint(JOKERS):
        raise InvalidCards("this game has no jokers")
    if len(faces) != len(cards):
        raise InvalidCards("a card is given twice")
