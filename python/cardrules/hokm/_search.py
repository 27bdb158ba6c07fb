"""Hands Hokm to the native playouts and search."""

from .._basics.effort import Effort
from .._native import Card, Playouts, estimate_hokm, estimate_trump
from ._values import View


def playouts(view: View, deal: list[Card] | None) -> Playouts:
    if view.rules.players != 4:
        raise ValueError("players must be 4 to simulate hokm")
    return Playouts.hokm(view.hakem, deal)


def estimate(view: View, effort: Effort) -> list[float] | None:
    players, moves = view.rules.players, view.legal_moves
    if view.trump is None:
        return estimate_trump(view.hand, players, [move.trump for move in moves], effort)
    if view.phase != "play":
        return None
    played = [move.cards[0] for _, move in view.history if move.kind == "play"]
    table, cards = (players, view.hakem, view.trump), [move.cards[0] for move in moves]
    return estimate_hokm(view.hand, view.discards, table, played, cards, effort)
