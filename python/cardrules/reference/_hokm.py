"""Which cards of a Hokm hand may be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._basics.enums import Rank, Suit
from .._native import Card
from .._native import legal_cards as read_hand
from ._text import PLAIN_CARDS, is_ascii_text, is_drawn_from, read_cards, require_plain

if TYPE_CHECKING:
    from .._basics.types import Slots

_CARDS_OF: dict[Suit | None, set[Card]] = {
    suit: {card for card in PLAIN_CARDS if card.suit is suit} for suit in Suit
}


def legal_cards(hand: Slots, lead_suit: Suit | str | None = None) -> tuple[Card, ...]:
    """The cards that follow suit, or else the whole hand."""
    if is_drawn_from(hand, PLAIN_CARDS):
        cards = hand
    else:
        # With no suit led, the core only reads the hand, and skips its gaps.
        cards = read_cards(hand) if is_ascii_text(hand) else read_hand(hand)
        require_plain(cards)
    if lead_suit is None:
        return tuple(cards)
    following = _CARDS_OF[lead_suit if type(lead_suit) is Suit else Card(Rank.ACE, lead_suit).suit]
    return tuple([card for card in cards if card in following] or cards)
