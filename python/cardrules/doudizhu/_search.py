"""Hands DouDizhu to the native playouts and search."""

from .._basics.effort import Effort
from .._native import Card, Playouts, estimate_bid, estimate_doudizhu, legal_plays
from ._values import Move, View


def playouts(view: View, deal: list[Card] | None) -> Playouts:
    return Playouts.doudizhu(view.rules.rules, view.rules.spring, deal)


def estimate(view: View, effort: Effort) -> list[float]:
    if view.landlord is None:
        return _estimate_bids(view, effort)
    plays = [move.play for _, move in view.history]
    opening = next((at for at, play in enumerate(plays) if play), len(plays))
    rules = view.rules.rules
    values = estimate_doudizhu(view.hand, view.kitty, view.landlord, plays[opening:], rules, effort)
    # They come in the rules' order, with a pass last, whichever moves the view lists.
    by_play = dict(
        zip([*legal_plays(view.hand, view.to_beat, rules=rules), None], values, strict=False)
    )
    return [by_play[move.play] for move in view.legal_moves]


def _estimate_bids(view: View, effort: Effort) -> list[float]:
    """The points to expect if the bidding ended with each move."""
    rival = 0 if view.bidder is None else (view.bidder - (view.seat or 0)) % 3
    as_landlord, as_peasant = estimate_bid(view.hand, rival, view.rules.rules, effort)

    def points(move: Move) -> float:
        if move.kind == "pass":
            return view.stake * as_peasant
        return 2 * (move.bid or view.stake * 2 or 1) * as_landlord

    return [points(move) for move in view.legal_moves]
