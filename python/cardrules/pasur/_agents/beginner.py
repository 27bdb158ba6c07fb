"""A beginner's Pasur: it grabs the biggest capture, and never thinks of what it leaves."""

from ..._basics.enums import Rank, Suit
from ..._native import Card
from .._rules.moves import CLAIM, Move
from .._rules.view import View

_PRIZE_RANKS = (Rank.ACE, Rank.JACK)
_PRIZE_CARDS = (Card("Td"), Card("2c"))
# How it prizes a card that scores, a club and a sur, where any card counts as 1.
_FOR_A_PRIZE = 2
_FOR_A_CLUB = 1
_FOR_A_SUR = 5


def beginner(view: View) -> Move:
    if CLAIM in view.legal_moves:
        return CLAIM
    return max(view.legal_moves, key=lambda move: _appeal(move, view))


def _appeal(move: Move, view: View) -> int:
    [card] = move.cards
    if not move.captured:
        return -_worth(card)
    haul = sum(map(_worth, move.captured))
    is_sur = card.rank != Rank.JACK and len(move.captured) == len(view.table)
    return haul + (_FOR_A_SUR if is_sur else 0)


def _worth(card: Card) -> int:
    worth = 1
    if card.rank in _PRIZE_RANKS or card in _PRIZE_CARDS:
        worth += _FOR_A_PRIZE
    if card.suit == Suit.CLUBS:
        worth += _FOR_A_CLUB
    return worth
