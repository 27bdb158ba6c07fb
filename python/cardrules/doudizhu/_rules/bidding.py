"""The kinds of bidding, as immutable states."""

from typing import NamedTuple, TypeAlias

from ..._basics.enums import Rank
from ...engine import Pile
from .moves import BIDS, CALL, PASS, ROB, Move
from .options import TableRules

_SEATS = 3
_HIGHEST_BID = len(BIDS)
_MOST_ROBS_OF_TWO_PLAYERS = 3


def stake_after(move: Move, stake: int) -> int | None:
    """The stake that a move of the bidding makes, or `None` for a pass."""
    if move.kind == "call":
        return 1
    if move.kind == "rob":
        return 2 * stake
    return move.bid


def forces_a_bid(hand: Pile) -> bool:
    """Whether the hand holds the rocket or four 2s."""
    ranks = [card.rank for card in hand]
    return ranks.count(Rank.TWO) == 4 or (Rank.LITTLE_JOKER in ranks and Rank.BIG_JOKER in ranks)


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


class OnceBidding(NamedTuple):
    """Each bids higher or passes, once. A bid of 3 ends it early."""

    to_speak: int | None
    """`None` when the bidding is over."""
    bidder: int | None = None
    stake: int = 0
    spoken: int = 0

    def moves(self) -> tuple[Move, ...]:
        return (*BIDS[self.stake :], PASS)

    def after(self, seat: int, move: Move) -> "OnceBidding":
        bidder, stake = (self.bidder, self.stake) if move.bid is None else (seat, move.bid)
        spoken = self.spoken + 1
        is_over = stake == _HIGHEST_BID or spoken == _SEATS
        return OnceBidding(None if is_over else (seat + 1) % _SEATS, bidder, stake, spoken)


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


class TwoPlayerBidding(NamedTuple):
    """One calls, and then the two rob in turn, until a pass or the third rob."""

    to_speak: int | None
    """`None` when the bidding is over."""
    bidder: int | None = None
    stake: int = 0
    spared: int = 0
    """How many cards the peasant need not play: one for the call, and one for each rob."""
    has_opener_passed: bool = False

    def moves(self) -> tuple[Move, ...]:
        return (CALL if self.bidder is None else ROB), PASS

    def after(self, seat: int, move: Move) -> "TwoPlayerBidding":
        other = 1 - seat
        if (stake := stake_after(move, self.stake)) is not None:
            # The call spared one card, so the cards spared before this move count the robs with it.
            robs = self.spared
            to_speak = None if robs == _MOST_ROBS_OF_TWO_PLAYERS else other
            return self._replace(to_speak=to_speak, bidder=seat, stake=stake, spared=robs + 1)
        if self.bidder is None and not self.has_opener_passed:
            return self._replace(to_speak=other, has_opener_passed=True)
        return self._replace(to_speak=None)


Auction: TypeAlias = PointsBidding | OnceBidding | RobBidding | TwoPlayerBidding
_AUCTIONS: dict[str, type[Auction]] = {
    "points": PointsBidding,
    "once": OnceBidding,
    "rob": RobBidding,
}


def opening_auction(rules: TableRules, opener: int) -> Auction:
    if rules.landlord is not None:
        return PointsBidding(to_speak=None, bidder=rules.landlord, stake=1)
    if rules.players == 2:
        return TwoPlayerBidding(opener)
    return _AUCTIONS[rules.bidding](opener)


def cards_spared(auction: Auction) -> int:
    return auction.spared if isinstance(auction, TwoPlayerBidding) else 0
