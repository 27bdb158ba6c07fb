"""Which cards of a Hokm hand may be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._basics.enums import Suit
from .._native import Card
from ._text import PLAIN_CARDS, is_drawn_from, read_cards, read_suit, require_plain

if TYPE_CHECKING:
    from .._basics.types import Slots

_CARDS_OF = {suit: {card for card in PLAIN_CARDS if card.suit is suit} for suit in Suit}


def legal_cards(hand: Slots, lead_suit: Suit | str | None = None) -> tuple[Card, ...]:
    """The cards that follow suit, or else the whole hand."""
    if is_drawn_from(hand, PLAIN_CARDS):
        cards = hand
    else:
        cards = read_cards(hand, gaps=True)
        require_plain(cards)
    if lead_suit is None:
        return tuple(cards)
    following = _CARDS_OF[read_suit(lead_suit)]
    return tuple([card for card in cards if card in following] or cards)
