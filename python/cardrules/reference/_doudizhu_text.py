"""Reads DouDizhu cards as a string of one letter for each card."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from .._basics.arguments import quote
from .._basics.enums import Rank
from .._basics.errors import InvalidCards
from .._native import Card, WrittenPlay, read_written_play
from ..doudizhu import Kind, Play
from ._doudizhu_declared import Declared
from ._doudizhu_shapes import BIG_JOKER, LITTLE_JOKER, RANKS, SUITED_LETTERS, WEIGHTS, Counts
from ._text import JOKERS, MAX_TEXT, PLAIN_CARDS, is_ascii_text, is_drawn_from, scan

if TYPE_CHECKING:
    from .._basics.types import Ranks

LETTERS = SUITED_LETTERS + "LB"
"""Each rank's letter, by weight. The last two are the jokers."""

_MOST_ITEMS = 1024
_DECK = PLAIN_CARDS | JOKERS
_WEIGHT_OF = {letter: weight for weight, letter in enumerate(LETTERS)}
_LETTER_OF: dict[Card | Rank, str] = dict(zip(RANKS, LETTERS, strict=True))
_LETTER_OF |= {card: _LETTER_OF[card.rank] for card in _DECK}

_BARE_RANKS = re.compile(r"(?:[2-9TJQKA ]|LJ|BJ)*")
# Every kind's name has an I or an O, and no card has: so "3s As Ks" declares nothing.
_DECLARED = re.compile(
    r"(.*) AS +([^ ]*[IO][^ ]*)(?: +FROM +([^ ]+))? *", re.DOTALL | re.IGNORECASE | re.ASCII
)
_AS_SPOKEN = re.compile(r"[+).!?~]|(?<!1)0|[,;]\s*$")
_KINDS = {kind.upper(): kind for kind in Kind}


def read_letters(cards: Ranks, wild: Sequence[Rank] = ()) -> tuple[str, Declared | None]:
    """The letters of `cards`, and the reading that they are declared to be, if any."""
    if type(cards) is str and len(cards) <= MAX_TEXT:
        if not cards.strip(SUITED_LETTERS):
            return cards, None
        if _BARE_RANKS.fullmatch(cards):
            return cards.replace("LJ", "L").replace("BJ", "B").replace(" ", ""), None
    if isinstance(cards, Play):
        # Only a play that mixes wild and other cards may count below its highest weight.
        is_mixed = cards.wild and len({rank in cards.wild for rank in cards.ranks}) > 1
        weights = [cards.pattern.weight] if is_mixed else None
        return _spell(cards.ranks), Declared(cards.pattern.kind, weights)
    if is_drawn_from(cards, _DECK):
        return _spell(cards), None
    if is_ascii_text(cards) and not _AS_SPOKEN.search(cards):
        text, declared = _split_declaration(cards)
        return _spell_checked(scan(text)), declared
    written = _read_by_core(cards, wild)
    declared = None if written.kind is None else Declared(Kind(written.kind), written.weights)
    return _spell(written.ranks), declared


def _read_by_core(cards: Ranks, wild: Sequence[Rank] = ()) -> WrittenPlay:
    written = read_written_play(cards, wild)
    if not isinstance(written, WrittenPlay):
        raise InvalidCards(str(written))
    return written


def reusable(cards: Ranks) -> Ranks:
    """An iterator can be read only once. One item past the limit is enough to be refused."""
    return list(islice(cards, _MOST_ITEMS + 1)) if isinstance(cards, Iterator) else cards


def require_apart(hand: Ranks, to_beat: Ranks) -> None:
    """Refuses a card with a suit that is in both."""
    if (on_table := _suited(to_beat)) and (both := on_table & _suited(hand)):
        raise InvalidCards(f"{min(map(str, both))} is both in a hand and in to_beat")


def _suited(cards: Ranks) -> frozenset[Card]:
    is_bare = isinstance(cards, str) and _BARE_RANKS.fullmatch(cards)
    return frozenset() if is_bare else PLAIN_CARDS.intersection(_read_by_core(cards).cards)


def count_letters(letters: str) -> Counts:
    """The count of each weight. Refuses cards that one deck cannot supply."""
    counts = [0] * WEIGHTS
    for letter in letters:
        counts[_WEIGHT_OF[letter]] += 1
    if max(counts) > 4 or counts[LITTLE_JOKER] > 1 or counts[BIG_JOKER] > 1:
        raise InvalidCards("more cards of one rank than a deck has")
    return counts


def _split_declaration(text: str) -> tuple[str, Declared | None]:
    """Splits text such as "4567Q as solo_chain_5 from 3" into its cards and their reading."""
    declared = _DECLARED.fullmatch(re.sub(r"[\t-\r]", " ", text))
    if declared is None:
        return text, None
    cards, name, start = declared.groups()
    kind = _KINDS.get(name.upper())
    if kind is None:
        raise InvalidCards(f"{quote(name)} is not a kind of play")
    if start is None:
        return cards, Declared(kind)
    lowest = scan(start)
    if len(lowest) != 1 or lowest[0] in PLAIN_CARDS:
        raise InvalidCards(f"{quote(start)} is not a rank")
    return cards, Declared(kind, [_WEIGHT_OF[_LETTER_OF[lowest[0]]]])


def _spell(cards: Iterable[Card | Rank]) -> str:
    return "".join([_LETTER_OF[card] for card in cards])


def _spell_checked(cards: list[Card | Rank]) -> str:
    suited = [card for card in cards if card in PLAIN_CARDS]
    if suited and not _DECK.issuperset(cards):
        raise InvalidCards("give a suit for every card or for none")
    if len(set(suited)) != len(suited):
        raise InvalidCards("a card is given twice")
    return _spell(cards)
