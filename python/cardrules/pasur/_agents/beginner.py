"""Hands a view of Pasur to the native beginner."""

from .._rules.moves import CLAIM, Move
from .._rules.view import View
from .bots import seen_in


def beginner(view: View) -> Move:
    if CLAIM in view.legal_moves:
        return CLAIM
    return view.legal_moves[seen_in(view).beginner(view.legal_moves)]
