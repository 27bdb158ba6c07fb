"""Hands Pasur to the native playouts and search."""

from collections.abc import Iterable

from .._basics.effort import Effort
from .._native import Card, Playouts, estimate_pasur, without
from ._game import can_sur
from ._values import Move, TableRules, View


def native_rules(rules: TableRules, scores: tuple[int, ...]) -> tuple[int, list[int], bool]:
    sur_points = [rules.sur_points * can_sur(rules, score) for score in (scores * 2)[:3]]
    return rules.players, sur_points, rules.cancel_surs


def native_moves(moves: Iterable[Move]) -> list[tuple[Card, tuple[Card, ...]]]:
    return [(move.cards[0], move.captured) for move in moves]


def playouts(view: View, deal: list[Card] | None) -> Playouts:
    return Playouts.pasur(native_rules(view.rules, view.scores), view.first, deal)


def _final_lead(view: View) -> int | None:
    """With two sides in the match's last round, how far this one was ahead before it."""
    if view.round != view.rules.max_rounds or view.rules.players == 3:
        return None
    seat = view.seat or 0
    return view.scores[seat] - view.scores[seat - 1]


def estimate(view: View, effort: Effort) -> list[float]:
    history = native_moves(move for _, move in view.history)
    opening = without(sum(view.captured, view.table), tuple(card for card, _ in history))
    rules, moves = native_rules(view.rules, view.scores), native_moves(view.legal_moves)
    return estimate_pasur(
        view.hand, (opening, view.first, _final_lead(view)), rules, history, moves, effort
    )
