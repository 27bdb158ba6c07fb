"""The two kinds of bidding, as immutable states."""

from typing import NamedTuple, TypeAlias

from ._moves import BIDS, CALL, PASS, ROB, Move

_SEATS = 3
_HIGHEST_BID = len(BIDS)


def stake_after(move: Move, stake: int) -> int | None:
    """The stake that a move of the bidding makes, or `None` for a pass."""
    if move.kind == "call":
        return 1
    if move.kind == "rob":
        return 2 * stake
    return move.bid


class PointsBidding(NamedTuple):
    """Each bids higher or passes, until a bid of 3 or until all the others pass in a row."""

    to_speak: int | None
    """`None` when the bidding is over."""
    bidder: int | None = None
    stake: int = 0
    passes: int = 0
    """Since the last bid."""

    def moves(self) -> tuple[Move, ...]:
        return (*BIDS[self.stake :], PASS)

    def after(self, seat: int, move: Move) -> "PointsBidding":
        following = (seat + 1) % _SEATS
        if move.bid is not None:
            return PointsBidding(None if move.bid == _HIGHEST_BID else following, seat, move.bid)
        passes = self.passes + 1
        is_over = passes == (_SEATS if self.bidder is None else _SEATS - 1)
        return PointsBidding(None if is_over else following, self.bidder, self.stake, passes)


class RobBidding(NamedTuple):
    """One calls, each who has not yet spoken may rob, and a caller who was robbed may rob back."""

    to_speak: int | None
    """`None` when the bidding is over."""
    bidder: int | None = None
    stake: int = 0
    caller: int | None = None
    spoken: int = 0

    def moves(self) -> tuple[Move, ...]:
        return (CALL if self.caller is None else ROB), PASS

    def after(self, seat: int, move: Move) -> "RobBidding":
        bidder, stake, caller = self.bidder, self.stake, self.caller
        if (raised := stake_after(move, stake)) is not None:
            bidder, stake = seat, raised
        if move.kind == "call":
            caller = seat
        spoken = self.spoken + 1
        if spoken < _SEATS:
            to_speak: int | None = (seat + 1) % _SEATS
        elif spoken == _SEATS and bidder != caller:
            to_speak = caller
        else:
            to_speak = None
        return RobBidding(to_speak, bidder, stake, caller, spoken)


Auction: TypeAlias = PointsBidding | RobBidding
