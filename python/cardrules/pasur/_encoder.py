"""Pasur's views and moves as numbers, for learning agents."""

from functools import cache
from typing import NamedTuple

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank
from .._native import Card, capture_options, without
from ..engine import Pile
from ..engine._encoder import CARDS, Encoder, card_flags, from_seat, seat_flags
from ..engine._layout import FACES
from ._moves import Move
from ._options import TableRules
from ._round import PACKET
from ._view import View


class _Capture(NamedTuple):
    card: Card
    captured: frozenset[Card]


@cache
def capture_ids() -> dict[_Capture, int]:
    """Every capture but a jack's, which has no choice to make. Lower ids are the cards alone."""
    deck = DeckDefinition.standard().cards
    captures = [
        _Capture(card, frozenset(option))
        for card in deck
        if card.rank is not Rank.JACK
        for option in capture_options(card, without(deck, (card,)))
    ]
    return {capture: number for number, capture in enumerate(captures, CARDS)}


def action_id(move: Move) -> int:
    [card] = move.cards
    return capture_ids().get(_Capture(card, frozenset(move.captured)), FACES[card])


class PasurEncoder(Encoder[View]):
    def __init__(self, rules: TableRules) -> None:
        for name in "claims", "jack_sur":
            if getattr(rules, name):
                raise ValueError(f"version 1 of the pasur environment cannot show {name}")
        seats = rules.players
        self.actions = CARDS + len(capture_ids())
        self.fields = {
            "hand": CARDS,
            "table": CARDS,
            "captured": CARDS * seats,
            "played": CARDS * seats,
            "last_capture": seats,
            "to_move": seats,
            "first": seats,
            "hand_sizes": seats,
            "surs": seats,
            "stock_size": 1,
            "scores": seats,
        }

    def action_ids(self, view: View) -> list[int]:
        return list(map(action_id, view.legal_moves))

    def counts(self, view: View, seat: int) -> bytes:
        flags = seat_flags(view.rules.players, seat)
        piles = (*from_seat(seat, view.captured), *from_seat(seat, _played_from_these_hands(view)))
        sizes = (*from_seat(seat, view.hand_sizes), *from_seat(seat, view.surs), view.stock_size)
        parts = (
            card_flags(view.hand, view.table, *piles),
            flags[view.last_capture],
            flags[view.to_move],
            flags[view.first],
            bytes(sizes),
        )
        return b"".join(parts)


def _played_from_these_hands(view: View) -> tuple[Pile, ...]:
    """By seat, the cards played since hands were last dealt."""
    played: list[Pile] = [()] * view.rules.players
    since_the_deal = len(view.history) % (PACKET * view.rules.players)
    for seat, move in view.history[len(view.history) - since_the_deal :]:
        played[seat] += move.cards
    return tuple(played)
