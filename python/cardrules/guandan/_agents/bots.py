"""Hands a view of Guandan to the native bots."""

from ..._basics.effort import Effort
from ..._native import GuandanSeen, GuandanStanding, guandan_burden
from ...engine import Pile, without
from .._rules.moves import Move
from .._rules.options import SEATS
from .._rules.view import View

USUAL_GAIN = 2
"""About how many levels a round is worth."""


def rule_bot(view: View) -> Move:
    """The rule bot's choice among two or more legal moves."""
    if view.phase != "play":
        return hint_order(view)[0]
    return view.legal_moves[seen_in(view).rule_bot()]


def beginner(view: View) -> Move:
    return view.legal_moves[seen_in(view).beginner() if view.phase == "play" else 0]


def hint_order(view: View) -> list[Move]:
    """The legal moves, from the one that leaves the best hand."""
    moves = view.legal_moves
    if view.phase != "play":
        return sorted(
            moves, key=lambda move: guandan_burden(without(view.hand, move.cards), view.level)
        )
    return [moves[place] for place in seen_in(view).hint_order()]


def search(view: View, effort: Effort) -> list[float] | None:
    """A value for each legal move. The tribute is left to the rule bot."""
    return seen_in(view).estimate(effort) if view.phase == "play" else None


def standing_in(view: View) -> GuandanStanding:
    return GuandanStanding(
        first=view.first,
        scores=view.scores,
        ace_failures=view.ace_failures,
        ace_tries=view.rules.ace_tries,
    )


def seen_in(view: View) -> GuandanSeen:
    turns = [turn for turn in view.history if turn.move.kind != "give"]
    return GuandanSeen(
        standing_in(view),
        level=view.level,
        leader=turns[0].seat if turns else view.seat,
        hand=view.hand,
        received=_received(view),
        history=[turn.move.play for turn in turns],
        choices=[move.play for move in view.legal_moves],
    )


def _received(view: View) -> list[Pile]:
    """By seat: the cards that it got in the tribute, and did not give back."""
    piles: list[Pile] = [()] * SEATS
    for gift in view.gifts:
        piles[gift.seat] = without(piles[gift.seat], (gift.card,))
        piles[gift.to] += (gift.card,)
    return piles
