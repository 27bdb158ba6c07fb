"""Hands a view of Pasur to the native rule bot, search and random rounds."""

from ..._basics.effort import Effort
from ..._native import Card, PasurSeen, Playouts, pasur_playouts
from .._rules.moves import CLAIM, Move
from .._rules.view import View

USUAL_MARGIN = 8
"""About what a round is won by."""


def rule_bot(view: View) -> Move:
    if _may_claim(view):
        return CLAIM
    return view.legal_moves[seen_in(view).rule_bot(view.legal_moves)]


def hint_order(view: View) -> list[Move]:
    """The legal moves, from the rule bot's first choice to its last."""
    seen, left = seen_in(view), [move for move in view.legal_moves if move != CLAIM]
    ordered = [move for move in view.legal_moves if move == CLAIM]
    while left:
        ordered.append(left.pop(seen.rule_bot(left)))
    return ordered


def search(view: View, effort: Effort) -> list[float] | None:
    if _may_claim(view):
        # A claim wins the match, so there is nothing to weigh.
        return None
    return seen_in(view).search(
        view.legal_moves,
        history=[turn.move for turn in view.history],
        final_lead=_final_lead(view),
        effort=effort,
    )


def simulator(view: View, deal: list[Card] | None) -> Playouts:
    if view.rules.claims:
        raise ValueError("simulate plays one round's cards, so it takes no claims")
    return pasur_playouts(rules=view.rules, scores=view.scores, first=view.first, deal=deal)


def _may_claim(view: View) -> bool:
    return view.rules.claims and CLAIM in view.legal_moves


def _seat(view: View) -> int:
    if view.seat is None:
        raise ValueError("this view's seat is not to move")
    return view.seat


def seen_in(view: View) -> PasurSeen:
    return PasurSeen(
        rules=view.rules,
        scores=view.scores,
        seat=_seat(view),
        hand=view.hand,
        table=view.table,
        captured=view.captured,
        surs=view.surs,
        last_capture=view.last_capture,
        jack_surs=view.jack_surs,
        target=view.rules.target,
        claims=view.rules.claims,
        is_last_round=view.round == view.rules.max_rounds,
    )


def _final_lead(view: View) -> int | None:
    """With two sides in the match's last round, how far this one was ahead before it."""
    if view.round != view.rules.max_rounds or view.rules.players == 3:
        return None
    seat = _seat(view)
    return view.scores[seat] - view.scores[seat - 1]
