"""Joker for learning agents."""

from .._game import encoding
from .._game.encoding import from_seat, planes, seat_flags
from ._values import TableRules, View


class Encoder(encoding.Encoder[View]):
    # A hand has no pair, so at most 26 cards and the joker.
    actions = 27

    def __init__(self, rules: TableRules) -> None:
        self.fields = {"hand": 53, "discarded": 53}
        self.fields |= dict.fromkeys(["to_move", "source", "hand_sizes", "scores"], rules.players)

    def action_ids(self, view: View) -> range:
        return range(len(view.legal_moves))

    def small(self, view: View) -> tuple[bytes, ...]:
        return (
            planes(view.hand, view.discarded, width=53),
            seat_flags(view, view.to_move, view.source),
            bytes(from_seat(view, view.hand_sizes)),
        )
