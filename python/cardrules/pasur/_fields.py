"""Pasur in version 2 of the environment, which shows every table."""

from ..engine import Pile
from ..engine._encoder import CARDS, card_flags, from_seat, seat_flags
from ..engine._fields import Field, FieldEncoder, common_fields, turn_numbers
from ._encoder import action_id, capture_ids
from ._moves import CLAIM
from ._options import TableRules
from ._round import CARDS_IN_HANDS, PACKET
from ._view import View

_MOST_SURS = CARDS // 2
_MOST_JACK_SURS = 2


class PasurFields(FieldEncoder[View]):
    def __init__(self, rules: TableRules) -> None:
        self._players = rules.players
        self._claim_id = CARDS + len(capture_ids())
        self.actions = self._claim_id + 1

    def action_ids(self, view: View) -> list[int]:
        return [self._claim_id if move == CLAIM else action_id(move) for move in view.legal_moves]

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
            **common_fields(view, seat),
        }
