from __future__ import annotations

from typing import TYPE_CHECKING

from ._text import read_plain_cards, read_suit

if TYPE_CHECKING:
    from .._basics.enums import Suit
    from .._basics.types import Slots
    from .._native import Card


def legal_cards(hand: Slots, lead_suit: Suit | str | None = None) -> tuple[Card, ...]:
    """The cards that follow suit, or else the whole hand."""
    cards = read_plain_cards(hand, gaps=True)
    if lead_suit is None:
        return tuple(cards)
    suit = read_suit(lead_suit)
    return tuple([card for card in cards if card.suit is suit] or cards)
