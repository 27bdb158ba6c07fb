"""Following suit and winning a trick, for up to four seats and one deck with no jokers."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from .._basics.enums import Reason, Suit
from .._native import Card, legal_cards, trick_winner
from .._text import Sentence
from ._contract.layout import Pile
from ._contract.refusal import Refusal

__all__ = [
    "Trick",
    "cards_by_seat",
    "playable",
    "require_following",
    "trick_line",
    "voids",
    "winner",
]

Trick: TypeAlias = tuple[tuple[int, Card], ...]
"""`(seat, card)` pairs, lead first."""


def playable(hand: Pile, trick: Trick) -> Pile:
    """The hand's cards of the suit that was led, or else all of them."""
    return legal_cards(hand, trick[0][1].suit if trick else None)


def require_following(hand: Pile, card: Card, trick: Trick) -> None:
    """Raises the usual `Refusal` unless the hand's `card` is `playable`."""
    if card not in playable(hand, trick):
        raise Refusal(Reason.MUST_FOLLOW_SUIT, "must_follow_suit", card=card, suit=trick[0][1].suit)


def winner(trick: Trick, trump: Suit | str) -> int:
    """The seat that is winning. With no trump, give "saras" for aces high, or Hokm's others."""
    return trick_winner(trick, trump)


def cards_by_seat(plays: Iterable[tuple[int, Card]], players: int) -> tuple[Pile, ...]:
    """Each seat's cards in a trick, or in many."""
    piles: list[Pile] = [()] * players
    for seat, card in plays:
        piles[seat] += (card,)
    return tuple(piles)


def trick_line(trick: Trick) -> Sentence:
    """The trick's cards and who played them, for a view's `table_lines`."""
    cards = [Sentence("hokm.table.card", {"seat": seat, "card": card}) for seat, card in trick]
    return Sentence("hokm.table.trick", {"cards": cards})


def voids(plays: Sequence[tuple[int, Card]], players: int) -> tuple[set[Suit | None], ...]:
    """By seat: the suits that it has failed to follow in a round's `plays`."""
    lacking: tuple[set[Suit | None], ...] = tuple(set() for _ in range(players))
    for place, (seat, card) in enumerate(plays):
        _, lead = plays[place - place % players]
        if card.suit is not lead.suit:
            lacking[seat].add(lead.suit)
    return lacking
