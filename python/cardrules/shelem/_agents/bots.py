"""Hands a view of Shelem to the native bots."""

from collections.abc import Sequence

from ..._basics.effort import Effort
from ..._native import Card, ShelemAuction, ShelemHolding, ShelemScoring, ShelemSeen
from ...engine import Pile
from ...engine.checks import UNFIT
from .._rules.moves import Move
from .._rules.order import ORDER
from .._rules.view import View, plays_in

_DISCARDS_WEIGHED = 12


def rule_bot(view: View) -> Move:
    """The rule bot's choice among two or more legal moves."""
    if view.phase == "bid":
        return _bid_up_to(view, _auction_in(view).limit())
    if view.phase == "discard":
        return _discard_of(view, _holding_in(view).discard())
    return view.legal_moves[seen_in(view).rule_bot()]


def beginner(view: View) -> Move:
    if view.phase == "bid":
        return _bid_up_to(view, _auction_in(view).beginners_limit())
    if view.phase == "discard":
        return _discard_of(view, _holding_in(view).beginners_discard())
    return view.legal_moves[seen_in(view).beginner()]


def hint_order(view: View) -> list[Move]:
    """The legal moves, from the rule bot's first choice to its last."""
    moves = view.legal_moves
    if view.phase == "bid":
        return [moves[-1], *moves[:-1]]
    ratings = _discard_ratings(view) if view.phase == "discard" else seen_in(view).rate()
    return [moves[place] for place in _best_first(ratings)]


def search(view: View, effort: Effort) -> list[float]:
    """For each legal move, how much more its side may expect to score than the other."""
    if view.phase == "bid":
        bids = [_points_of(move, view) for move in view.legal_moves]
        return _auction_in(view).estimate(bids, effort)
    if view.phase == "discard":
        return _discard_values(view, effort)
    return seen_in(view).estimate(effort)


def at_stake(view: View) -> int:
    """Half of what lies between a bid that is made and one that is lost."""
    return view.bid or ShelemScoring(view.rules).lowest_bid


def seen_in(view: View) -> ShelemSeen:
    return ShelemSeen(
        ShelemScoring(view.rules),
        hakem=view.hakem,
        bid=view.bid,
        hand=view.hand,
        discards=view.discards,
        played=[card for _, card in plays_in(view)],
        choices=[_only_card(move) for move in view.legal_moves],
    )


def _only_card(move: Move) -> Card:
    if len(move.cards) != 1:
        raise ValueError(UNFIT)
    return move.cards[0]


def _auction_in(view: View) -> ShelemAuction:
    return ShelemAuction(ShelemScoring(view.rules), seat=view.seat, hand=view.hand, bids=view.bids)


def _holding_in(view: View) -> ShelemHolding:
    return ShelemHolding(ShelemScoring(view.rules), hakem=view.hakem, bid=view.bid, hand=view.hand)


def _bid_up_to(view: View, limit: float) -> Move:
    lowest, *_, passing = view.legal_moves
    return lowest if (_points_of(lowest, view) or 0) <= limit else passing


def _points_of(move: Move, view: View) -> int | None:
    return 2 * ShelemScoring(view.rules).total if move.kind == "shelem" else move.bid


def _discard_of(view: View, cards: Pile) -> Move:
    cards = ORDER.sorted(cards)
    for move in view.legal_moves:
        if move.cards == cards:
            return move
    raise ValueError(UNFIT)


def _discard_ratings(view: View) -> list[int]:
    return _holding_in(view).rate([move.cards for move in view.legal_moves])


def _best_first(ratings: Sequence[float]) -> list[int]:
    return sorted(range(len(ratings)), key=ratings.__getitem__, reverse=True)


def _discard_values(view: View, effort: Effort) -> list[float]:
    """Only the best-rated are played out. The rest lie below those, by their ratings."""
    ratings = _discard_ratings(view)
    weighed = effort.focus or _best_first(ratings)[:_DISCARDS_WEIGHED]
    discards = [view.legal_moves[place].cards for place in weighed]
    found = dict(zip(weighed, _holding_in(view).estimate(discards, effort), strict=True))
    worst, bar = min(found.values()), min(ratings[place] for place in weighed)
    return [
        found.get(place, worst - 1 - max(bar - rating, 0)) for place, rating in enumerate(ratings)
    ]
