"""Hands a view of Pasur to the native rule bot, search and random rounds."""

from .._basics.effort import Effort
from .._native import Card, PasurSeen, Playouts
from ._moves import Move
from ._view import View


def rule_bot(view: View) -> Move:
    return view.legal_moves[_seen(view).rule_bot(view.legal_moves)]


def search(view: View, effort: Effort) -> list[float] | None:
    return _seen(view).search(
        view.legal_moves,
        history=[turn.move for turn in view.history],
        final_lead=_final_lead(view),
        effort=effort,
    )


def simulator(view: View, deal: list[Card] | None) -> Playouts:
    return Playouts.pasur(rules=view.rules, scores=view.scores, first=view.first, deal=deal)


def _seat(view: View) -> int:
    if view.seat is None:
        raise ValueError("this view's seat is not to move")
    return view.seat


def _seen(view: View) -> PasurSeen:
    return PasurSeen(
        rules=view.rules,
        scores=view.scores,
        seat=_seat(view),
        hand=view.hand,
        table=view.table,
        captured=view.captured,
        surs=view.surs,
        last_capture=view.last_capture,
    )


def _final_lead(view: View) -> int | None:
    """With two sides in the match's last round, how far this one was ahead before it."""
    if view.round != view.rules.max_rounds or view.rules.players == 3:
        return None
    seat = _seat(view)
    return view.scores[seat] - view.scores[seat - 1]
