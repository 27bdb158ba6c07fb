"""Pasur's views and moves as numbers, for PettingZoo."""

from functools import cache

from ..._basics.deck import DeckDefinition
from ..._basics.enums import Rank
from ..._native import Card, capture_options, without
from ...engine import Encoder, Pile
from ...engine.encoding import (
    CARDS,
    Field,
    card_flags,
    from_seat,
    place_of,
    seat_flags,
    turn_numbers,
)
from .._rules.moves import CLAIM, Move
from .._rules.options import TableRules
from .._rules.round import CARDS_IN_HANDS, PACKET
from .._rules.view import View

_MOST_SURS = CARDS // 2
_MOST_JACK_SURS = 2


@cache
def _capture_ids() -> dict[tuple[Card, frozenset[Card]], int]:
    """Every capture but a jack's, which has no choice to make. Lower ids are the cards alone."""
    deck = DeckDefinition.standard().cards
    captures = [
        (card, frozenset(option))
        for card in deck
        if card.rank is not Rank.JACK
        for option in capture_options(card, without(deck, (card,)))
    ]
    return {capture: number for number, capture in enumerate(captures, CARDS)}


def _action_id(move: Move) -> int:
    [card] = move.cards
    return _capture_ids().get((card, frozenset(move.captured)), place_of(card))


class PasurEncoder(Encoder[View]):
    def __init__(self, rules: TableRules) -> None:
        self._players = rules.players
        self._claim_id = CARDS + len(_capture_ids())
        self.actions = self._claim_id + 1

    def action_ids(self, view: View) -> list[int]:
        return [self._claim_id if move == CLAIM else _action_id(move) for move in view.legal_moves]

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        moves = [turn.move for turn in view.history]
        played: list[Pile] = [()] * self._players
        for mover, move in view.history:
            played[mover] += move.cards
        return {
            "hand": Field(card_flags(view.hand)),
            "table": Field(card_flags(view.table)),
            "captured": Field(card_flags(*from_seat(seat, view.captured))),
            "played": Field(card_flags(*from_seat(seat, tuple(played)))),
            "play_order": Field(turn_numbers(move.cards for move in moves), CARDS_IN_HANDS),
            "capture_order": Field(turn_numbers(move.captured for move in moves), CARDS_IN_HANDS),
            "last_capture": Field(seat_flags(self._players, seat)[view.last_capture]),
            "hand_sizes": Field(bytes(from_seat(seat, view.hand_sizes)), PACKET),
            "surs": Field(bytes(from_seat(seat, view.surs)), _MOST_SURS),
            "jack_surs": Field(bytes(from_seat(seat, view.jack_surs)), _MOST_JACK_SURS),
            "stock_size": Field(bytes([view.stock_size]), CARDS_IN_HANDS),
        }
