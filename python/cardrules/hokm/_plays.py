"""What the cards played so far show."""

from collections.abc import Sequence
from typing import TypeAlias

from .._native import Card
from ._view import View

Played: TypeAlias = tuple[int, Card]
"""A seat and its card, as in a trick."""


def plays_in(view: View) -> list[Played]:
    return [
        (seat, card) for seat, move in view.history if move.kind == "play" for card in move.cards
    ]


def leads_not_followed(plays: Sequence[Played], players: int) -> list[list[Card]]:
    """By seat: the leads whose suit it has shown that it lacks."""
    leads: list[list[Card]] = [[] for _ in range(players)]
    for start in range(0, len(plays), players):
        _, lead = plays[start]
        suit = lead.suit
        for seat, card in plays[start + 1 : start + players]:
            if card.suit is not suit:
                leads[seat].append(lead)
    return leads
