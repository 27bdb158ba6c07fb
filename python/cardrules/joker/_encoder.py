"""Joker's views and moves as numbers, for learning agents."""

from ..engine._encoder import CARDS, Encoder, card_flags, from_seat, seat_flags
from ._options import TableRules
from ._view import View

CARDS_AND_JOKER = CARDS + 1


class JokerEncoder(Encoder[View]):
    # A hand has no pair, so at most 26 cards and the joker.
    actions = 27

    def __init__(self, rules: TableRules) -> None:
        self.fields = {
            "hand": CARDS_AND_JOKER,
            "discarded": CARDS_AND_JOKER,
            "to_move": rules.players,
            "source": rules.players,
            "hand_sizes": rules.players,
            "scores": rules.players,
        }

    def action_ids(self, view: View) -> range:
        return range(len(view.legal_moves))

    def counts(self, view: View, seat: int) -> bytes:
        flags = seat_flags(view.rules.players, seat)
        cards = card_flags(view.hand, view.discarded, width=CARDS_AND_JOKER)
        sizes = bytes(from_seat(seat, view.hand_sizes))
        return cards + flags[view.to_move] + flags[view.source] + sizes
