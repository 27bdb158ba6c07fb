"""Joker's views and moves as numbers, for PettingZoo."""

from ...engine import Encoder
from ...engine.encoding import CARDS, Field, card_flags, card_order, from_seat, place_of, seat_flags
from .._rules.options import TableRules
from .._rules.view import View

CARDS_AND_JOKER = CARDS + 1
_LARGEST_HAND = 27
"""A hand has no pair, so at most 26 cards and the joker."""
_DRAWS_SHOWN = 128
"""A round has no longest length, so only its latest draws can be shown."""


class JokerEncoder(Encoder[View]):
    actions = _LARGEST_HAND

    def __init__(self, rules: TableRules) -> None:
        self._players = rules.players

    def action_ids(self, view: View) -> range:
        return range(len(view.legal_moves))

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        flags = seat_flags(self._players, seat)
        draws = view.draws[::-1][:_DRAWS_SHOWN]
        unused = bytes(_DRAWS_SHOWN - len(draws))
        seats = b"".join(flags[draw.seat] for draw in draws)
        sources = b"".join(flags[draw.source] for draw in draws)
        positions = bytes(turn.move.position for turn in view.history[::-1][:_DRAWS_SHOWN])
        cards = bytes(0 if draw.card is None else place_of(draw.card) + 1 for draw in draws)
        return {
            "hand": Field(card_flags(view.hand, width=CARDS_AND_JOKER)),
            "discarded": Field(card_flags(view.discarded, width=CARDS_AND_JOKER)),
            "hand_order": Field(card_order(view.hand, CARDS_AND_JOKER), _LARGEST_HAND),
            "discard_order": Field(card_order(view.discarded, CARDS_AND_JOKER), CARDS),
            "draw_seats": Field(seats + unused * self._players),
            "draw_sources": Field(sources + unused * self._players),
            "draw_positions": Field(positions + unused, _LARGEST_HAND - 1),
            "draw_cards": Field(cards + unused, CARDS_AND_JOKER),
            "draw_paired": Field(bytes(draw.paired for draw in draws) + unused),
            "source": Field(flags[view.source]),
            "hand_sizes": Field(bytes(from_seat(seat, view.hand_sizes)), _LARGEST_HAND),
        }
