"""The two kinds of bidding, as immutable states."""

from typing import NamedTuple, Self

from ._values import Move

PASS, CALL, ROB = Move("pass"), Move("call"), Move("rob")
BIDS = tuple(Move("bid", bid=points) for points in (1, 2, 3))


class PointsBidding(NamedTuple):
    to_speak: int | None
    """`None` when the bidding is over."""
    bidder: int | None = None
    stake: int = 0
    passes: int = 0

    def moves(self) -> tuple[Move, ...]:
        return (*BIDS[self.stake :], PASS)

    def after(self, seat: int, move: Move) -> Self:
        if move.bid is not None:
            return type(self)(None if move.bid == 3 else (seat + 1) % 3, seat, move.bid)
        over = self.passes == (1 if self.stake else 2)
        return self._replace(to_speak=None if over else (seat + 1) % 3, passes=self.passes + 1)


class RobBidding(NamedTuple):
    to_speak: int | None
    bidder: int | None = None
    stake: int = 0
    caller: int | None = None
    spoken: int = 0

    def moves(self) -> tuple[Move, ...]:
        return ROB if self.stake else CALL, PASS

    def after(self, seat: int, move: Move) -> Self:
        _, bidder, stake, caller, spoken = self
        if move.kind != "pass":
            bidder, stake, caller = seat, stake * 2 or 1, caller if stake else seat
        if spoken < 2:
            return type(self)((seat + 1) % 3, bidder, stake, caller, spoken + 1)
        robs_back = spoken == 2 and bidder != caller
        return type(self)(caller if robs_back else None, bidder, stake, caller, spoken + 1)
