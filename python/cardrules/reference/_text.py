"""Reads cards and suits from text and from collections."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, repeat
from typing import NoReturn, TypeGuard

from .._basics.arguments import at_most, quote, whole
from .._basics.enums import Rank, Suit
from .._basics.errors import InvalidCards
from .._native import Card
from ._words import JACK_WORD, spell

MAX_TEXT = 4096
MAX_ITEMS = 1024

JOKERS = frozenset([Card(Rank.LITTLE_JOKER), Card(Rank.BIG_JOKER)])
PLAIN_CARDS = frozenset(Card(Rank(name), suit) for name in "A23456789TJQK" for suit in Suit)

_INVISIBLE = [0xFEFF, 0x061C, 0x2060, 0xFE0E, 0xFE0F]
_INVISIBLE += [*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_VOWEL_MARKS = [*range(0x064B, 0x0653), 0x0654, 0x0670]
_ARABIC_LETTERS = {0x064A: "\u06cc", 0x0643: "\u06a9"}
_SPACES = [*range(9, 14), 0x85, 0xA0, 0x1680, *range(0x2000, 0x200B)]
_SPACES += [0x2028, 0x2029, 0x202F, 0x205F, 0x3000]
_DASHES_AND_COMMAS = [*range(0x2010, 0x2016), 0x2212, *map(ord, "、､،؛")]
_ASCII = range(0x21, 0x7F)
_TO_FULL_WIDTH = 0xFEE0
_ARABIC_AND_PERSIAN_ZEROS = 0x660, 0x6F0
_PLAIN_FORMS: dict[int, str | None] = {
    **dict.fromkeys(_INVISIBLE + _VOWEL_MARKS),
    **_ARABIC_LETTERS,
    **dict.fromkeys(_SPACES, " "),
    **dict.fromkeys(_DASHES_AND_COMMAS, "-"),
    **{code + _TO_FULL_WIDTH: chr(code) for code in _ASCII},
    **{zero + digit: str(digit) for zero in _ARABIC_AND_PERSIAN_ZEROS for digit in range(10)},
    **dict(zip(map(ord, "♧♢♡❤♤"), "♣♦♥♥♠", strict=True)),
}
_CAPITALS = {code + shift: chr(code).upper() for code in _ASCII for shift in (0, _TO_FULL_WIDTH)}
_FOLD = _PLAIN_FORMS | _CAPITALS

_RANKS = {rank.value: rank for rank in Rank}
_RANKS |= {"10": Rank.TEN, JACK_WORD: Rank.JACK}
_SUITS: dict[str, Suit] = dict(zip("CDHS♣♦♥♠", [*Suit, *Suit], strict=True))
# A joker, a card with its suit first, a rank with or without its suit, or a stray character.
_RANK = f"(?:10|[2-9TJQKA{JACK_WORD}])"
_TOKEN = re.compile(rf"LJ|BJ|[♣♦♥♠]{_RANK}|{_RANK}(?:\*?[CDHS♣♦♥♠])?|[^ ,;-]")


def _spellings() -> dict[str, Card | Rank]:
    """What each good token means: a card, or a rank that lacks its suit."""
    meanings: dict[str, Card | Rank] = {}
    joker_ranks = {joker.rank for joker in JOKERS}
    for name, rank in _RANKS.items():
        if rank in joker_ranks:
            meanings[name] = Card(rank)
            continue
        meanings[name] = rank
        for sign, suit in _SUITS.items():
            for token in name + sign, f"{name}*{sign}", sign + name:
                meanings[token] = Card(rank, suit)
    return meanings


_MEANINGS = _spellings()
_USUAL_SPELLINGS = {str(card): card for card in PLAIN_CARDS | JOKERS}


def fold(text: str, *, keep_case: bool = False) -> str:
    """Each character in its plain form, and in upper case unless `keep_case`."""
    if len(text) > MAX_TEXT:
        raise InvalidCards(f"card text is limited to {MAX_TEXT:,} characters")
    return text.translate(_PLAIN_FORMS if keep_case else _FOLD)


def scan(text: str) -> list[Card | Rank]:
    """The cards in `text`. One written with no suit is a `Rank`."""
    if type(text) is str and len(text) <= MAX_TEXT:
        try:
            return [_USUAL_SPELLINGS[word] for word in text.split(" ")]
        except KeyError:
            pass
    try:
        return [_MEANINGS[token] for token in _TOKEN.findall(spell(fold(text)))]
    except KeyError:
        raise InvalidCards(f"cannot read {quote(text)} as cards") from None


def scan_one(item: object) -> Card | Rank:
    if type(item) is str and item in _USUAL_SPELLINGS:
        return _USUAL_SPELLINGS[item]
    if not isinstance(item, str):
        raise TypeError(f"a card must be a Card or its text, not {type(item).__name__}")
    cards = scan(item)
    if len(cards) != 1:
        raise InvalidCards(f"{quote(item)} is not exactly one card")
    return cards[0]


def items_of(cards: Iterable[object]) -> list[object]:
    if isinstance(cards, bytes | bytearray):
        raise TypeError("cards must be text or an iterable of cards, not bytes")
    items = list(islice(_counted(cards) if isinstance(cards, Mapping) else cards, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise InvalidCards(f"too many cards: the limit is {MAX_ITEMS:,} items")
    if isinstance(cards, set | frozenset) and not all(type(item) is Card for item in items):
        items.sort(key=str)
    return items


def _counted(counts: Mapping[object, object]) -> Iterator[object]:
    """Each key as often as its value says."""
    for key in at_most(counts, MAX_ITEMS, "a mapping of cards"):
        count = whole(counts[key], "a count in a mapping of cards", None, None)
        if count < 0:
            raise InvalidCards("a card's count cannot be negative")
        yield from repeat(key, min(count, MAX_ITEMS + 1))


def is_drawn_from(cards: object, deck: frozenset[Card]) -> TypeGuard[Sequence[Card]]:
    """Whether `cards` is a list or tuple of different cards of `deck`, with nothing to read."""
    if type(cards) is not list and type(cards) is not tuple:
        return False
    try:
        return len(deck.intersection(cards)) == len(cards)
    except TypeError:  # An item has no hash, so it is no card.
        return False


def _lacks_suit(rank: Rank) -> NoReturn:
    raise InvalidCards(f"{rank} needs a suit")


def read_card(item: object) -> Card:
    if type(item) is Card:
        return item
    card = scan_one(item)
    return card if isinstance(card, Card) else _lacks_suit(card)


def read_cards(cards: Card | Iterable[object], *, gaps: bool = False) -> list[Card]:
    """Cards with suits, or jokers. With `gaps`, `None` is skipped."""
    if isinstance(cards, str):
        return [card if isinstance(card, Card) else _lacks_suit(card) for card in scan(cards)]
    if isinstance(cards, Card):
        return [cards]
    return [
        item if type(item) is Card else read_card(item)
        for item in items_of(cards)
        if item is not None or not gaps
    ]


def require_plain(cards: Sequence[Card]) -> None:
    """Refuses a joker or a repeat, which Hokm and Pasur do not have."""
    faces = set(cards)
    if not faces.isdisjoint(JOKERS):
        raise InvalidCards("this game has no jokers")
    if len(faces) != len(cards):
        raise InvalidCards("a card is given twice")


def read_suit(suit: object) -> Suit:
    if isinstance(suit, Suit):
        return suit
    if not isinstance(suit, str):
        raise TypeError(f"a suit must be a Suit or its letter, not {type(suit).__name__}")
    sign = spell(fold(suit)).strip(" ")
    if sign not in _SUITS:
        raise ValueError(f"unknown suit {quote(suit)}: choose from c, d, h, s")
    return _SUITS[sign]
