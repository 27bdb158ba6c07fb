"""Hokm's views and moves as numbers, for PettingZoo."""

from collections.abc import Iterable

from ..._basics.enums import Suit
from ...engine import Encoder
from ...engine.encoding import (
    CARDS,
    Field,
    card_flags,
    card_order,
    from_seat,
    place_of,
    seat_flags,
    which,
)
from ...engine.tricks import cards_by_seat, voids
from .._rules.moves import DRAWS, NO_TRUMPS, REDEAL
from .._rules.options import TableRules
from .._rules.round import LARGEST_HAND, MOST_REDEALS, STOCK_SIZE
from .._rules.view import View, plays_in

_SUITS = list(Suit)
_TRUMPS = [*_SUITS, *NO_TRUMPS]
_PHASES = "trump", "discard", "draw", "play", "over"
_WAYS_TO_DISCARD = 10

# After the cards come the calls, keep and skip, each way to discard three of five, and a redeal.
_FIRST_DRAW = CARDS + len(_TRUMPS)
_FIRST_ACTION = {"trump": CARDS, "draw": _FIRST_DRAW, "discard": _FIRST_DRAW + len(DRAWS)}
_REDEAL_ID = _FIRST_ACTION["discard"] + _WAYS_TO_DISCARD

_DRAWS_IN_A_ROUND = STOCK_SIZE // 2
_MOST_DISCARDS = 14
"""With two players, the Hakem discards three cards and then one in each of eleven draws."""


class HokmEncoder(Encoder[View]):
    actions = _REDEAL_ID + 1

    def __init__(self, rules: TableRules) -> None:
        self._players = rules.players

    def action_ids(self, view: View) -> Iterable[int]:
        if view.phase not in _FIRST_ACTION:
            return [place_of(move.cards[0]) for move in view.legal_moves]
        numbered = enumerate(view.legal_moves, _FIRST_ACTION[view.phase])
        return [_REDEAL_ID if move == REDEAL else number for number, move in numbered]

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        players = self._players
        plays = plays_in(view)
        draws = b"".join(which(move, DRAWS) for _, move in view.history if move in DRAWS)
        lead = next((card.suit for _, card in view.trick), None)
        lacking = from_seat(seat, voids(plays, players))
        return {
            "hand": Field(card_flags(view.hand)),
            "discards": Field(card_flags(view.discards)),
            "offered": Field(card_flags((view.offered,) if view.offered else ())),
            "played": Field(card_flags(*from_seat(seat, cards_by_seat(plays, players)))),
            "trick": Field(card_flags(*from_seat(seat, cards_by_seat(view.trick, players)))),
            "play_order": Field(card_order(tuple(card for _, card in plays)), CARDS),
            "discard_order": Field(card_order(view.discards), _MOST_DISCARDS),
            "draws": Field(draws.ljust(_DRAWS_IN_A_ROUND * len(DRAWS), b"\0")),
            "voids": Field(bytes(suit in suits for suits in lacking for suit in _SUITS)),
            "lead": Field(which(lead, _SUITS)),
            "trump": Field(which(view.trump, _TRUMPS)),
            "phase": Field(which(view.phase, _PHASES)),
            "hakem": Field(seat_flags(players, seat)[view.hakem]),
            "tricks": Field(bytes(from_seat(seat, view.tricks)), LARGEST_HAND),
            "hand_sizes": Field(bytes(from_seat(seat, view.hand_sizes)), LARGEST_HAND),
            "stock_size": Field(bytes([view.stock_size]), STOCK_SIZE),
            "redeals": Field(bytes([view.redeals]), MOST_REDEALS),
        }
