"""Hands a view of Hokm to the native beginner."""

from ..._native import hokm_longest_suit
from .._rules.moves import Move
from .._rules.view import View
from .bots import calls_in, legal_cards_in, rule_bot, seen_in


def beginner(view: View) -> Move:
    if view.trump is None:
        return view.legal_moves[hokm_longest_suit(calls_in(view), hand=view.hand)]
    if view.phase != "play":
        return rule_bot(view)
    return view.legal_moves[seen_in(view, view.trump).beginner(legal_cards_in(view))]
