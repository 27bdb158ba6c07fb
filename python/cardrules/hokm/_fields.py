"""Hokm in version 2 of the environment, which shows every table."""

from collections.abc import Iterable

from ..engine._encoder import CARDS, card_flags, from_seat, seat_flags
from ..engine._fields import Field, FieldEncoder, card_order, common_fields, which
from ._encoder import PHASES, SUITS, TRUMPS, HokmEncoder, action_ids, cards_by_seat, void_flags
from ._moves import DRAWS, REDEAL
from ._options import TableRules
from ._plays import plays_in
from ._round import MOST_REDEALS, STOCK_SIZE
from ._view import View

_REDEAL_ID = HokmEncoder.actions
_DRAWS_IN_A_ROUND = STOCK_SIZE // 2
_LARGEST_HAND = 17
_MOST_DISCARDS = 14
"""With two players, the Hakem discards three cards and then one in each of eleven draws."""


class HokmFields(FieldEncoder[View]):
    actions = _REDEAL_ID + 1

    def __init__(self, rules: TableRules) -> None:
        self._players = rules.players

    def action_ids(self, view: View) -> Iterable[int]:
        numbered = zip(action_ids(view), view.legal_moves, strict=True)
        return [_REDEAL_ID if move == REDEAL else number for number, move in numbered]

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        players = self._players
        plays = plays_in(view)
        draws = b"".join(which(move, DRAWS) for _, move in view.history if move in DRAWS)
        lead = next((card.suit for _, card in view.trick), None)
        return {
            "hand": Field(card_flags(view.hand)),
            "discards": Field(card_flags(view.discards)),
            "offered": Field(card_flags((view.offered,) if view.offered else ())),
            "played": Field(card_flags(*from_seat(seat, cards_by_seat(plays, players)))),
            "trick": Field(card_flags(*from_seat(seat, cards_by_seat(view.trick, players)))),
            "play_order": Field(card_order(tuple(card for _, card in plays)), CARDS),
            "discard_order": Field(card_order(view.discards), _MOST_DISCARDS),
            "draws": Field(draws.ljust(_DRAWS_IN_A_ROUND * len(DRAWS), b"\0")),
            "voids": Field(b"".join(from_seat(seat, void_flags(plays, players)))),
            "lead": Field(which(lead, SUITS)),
            "trump": Field(which(view.trump, TRUMPS)),
            "phase": Field(which(view.phase, PHASES)),
            "hakem": Field(seat_flags(players, seat)[view.hakem]),
            "tricks": Field(bytes(from_seat(seat, view.tricks)), _LARGEST_HAND),
            "hand_sizes": Field(bytes(from_seat(seat, view.hand_sizes)), _LARGEST_HAND),
            "stock_size": Field(bytes([view.stock_size]), STOCK_SIZE),
            "redeals": Field(bytes([view.redeals]), MOST_REDEALS),
            **common_fields(view, seat),
        }
