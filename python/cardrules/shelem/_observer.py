"""Shelem as one seat sees it. Only the Hakem sees the widow and the discards."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .._basics.enums import Reason
from .._basics.errors import InvalidCards
from .._native import parse_cards
from ..engine import Move, Observer, Pile, Refusal
from ..engine.checks import require_by_seat, require_seats
from ._rules.moves import HIDDEN_DISCARD
from ._rules.round import MOST_DEALS_IN_A_ROUND, ShelemRound
from ._rules.view import View


class ShelemObserver(Observer[ShelemRound]):
    piles = ("widow",)

    def keywords_for(self, view: View) -> dict[str, Any]:
        if (last := view.last_round) is not None:
            require_seats(view, **{"last_round.hakem": last.hakem})
            require_by_seat(
                view, **{"last_round.taken": last.taken, "last_round.tricks": last.tricks}
            )
        if self.result is not None and last is not None and last.hakem is None:
            self.start = replace(self.start, redeals=MOST_DEALS_IN_A_ROUND - 1)
        return {"widow": view.widow}

    def set_up(self, seen: Mapping[str, Any]) -> None:
        super().set_up({**seen, "widow": (widow := parse_cards(seen.get("widow", ())))})
        self._knows_widow = bool(widow)

    def on_show(self) -> dict[str, Pile]:
        hakem = self.round.hakem
        if self._knows_widow and hakem not in (None, self.seat):
            raise InvalidCards(f"only seat {hakem}, the Hakem, sees the widow: leave it out")
        return {"widow": self.round.widow} if self.seat == hakem else {}

    def fit_move(self, mover: int, move: Move) -> Move:
        if mover != self.seat and move.kind == self.round.phase == "discard" and move.cards:
            raise Refusal(Reason.INVALID_MOVE, "observed.discard_is_hidden", seat=mover)
        return super().fit_move(mover, move)

    def spell_out(self, round: ShelemRound, mover: int, move: Move) -> Move:
        if move != HIDDEN_DISCARD or mover == self.seat:
            return move
        # All sixteen cards are unknown, so any four will do.
        return replace(move, cards=round.widow)
