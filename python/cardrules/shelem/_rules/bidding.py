"""Shelem's bidding."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from ..._basics.enums import Reason
from ...engine import Refusal
from .moves import PASS, SHELEM, Move
from .options import SEATS

BID_STEP = 5


@cache
def _moves_with(bids: range) -> tuple[Move, ...]:
    return *(Move("bid", bid=bid) for bid in bids), SHELEM, PASS


@dataclass(frozen=True)
class Bidding:
    """Where the bidding stands."""

    lowest: int
    total: int
    bids: tuple[int, ...] = (0,) * SEATS
    """Each seat's highest."""
    passed: tuple[int, ...] = ()

    @property
    def bid(self) -> int | None:
        return max(self.bids) or None

    @property
    def bidder(self) -> int | None:
        return self.bids.index(self.bid) if self.bid else None

    @property
    def is_over(self) -> bool:
        return len(self.passed) == SEATS - 1 or self.bid == self.points_of(SHELEM)

    def points_of(self, move: Move) -> int | None:
        return 2 * self.total if move.kind == "shelem" else move.bid

    def moves(self) -> tuple[Move, ...]:
        return _moves_with(self._open_bids())

    def _open_bids(self) -> range:
        return range(self.bid + BID_STEP if self.bid else self.lowest, self.total, BID_STEP)

    def require_open(self, bid: int) -> None:
        """Raises a `Refusal` that says why, if `bid` may not be made."""
        if bid in self._open_bids():
            return
        if bid >= self.total:
            raise Refusal(Reason.INVALID_MOVE, "shelem.bid_too_high", most=self.total - BID_STEP)
        if self.bid and bid <= self.bid:
            raise Refusal(Reason.BID_TOO_LOW, "bid_too_low", stake=self.bid)
        if bid < self.lowest:
            raise Refusal(Reason.BID_TOO_LOW, "shelem.bid_under_least", least=self.lowest)
        raise Refusal(Reason.INVALID_MOVE, "shelem.bid_off_step", bid=bid, step=BID_STEP)

    def after(self, seat: int, move: Move) -> Self:
        if points := self.points_of(move):
            return replace(self, bids=(*self.bids[:seat], points, *self.bids[seat + 1 :]))
        return replace(self, passed=(*self.passed, seat))
