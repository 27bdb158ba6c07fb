"""Hands a view of Hokm to the native rule bot, search and simulation."""

from collections.abc import Sequence

from ..._basics.effort import Effort
from ..._basics.enums import Suit
from ..._native import (
    Card,
    HokmScoring,
    HokmSeen,
    Playouts,
    hokm_choose_discard,
    hokm_keeps,
    hokm_playouts,
    hokm_rate_calls,
    hokm_rate_redeal,
)
from ...engine.checks import UNFIT
from .._rules.moves import Move
from .._rules.view import View, plays_in


def rule_bot(view: View) -> Move:
    """The rule bot's choice among two or more legal moves."""
    moves, trump = view.legal_moves, view.trump
    if trump is None:
        return _calls_in_order(view)[0]
    if view.phase == "discard":
        return moves[hokm_choose_discard([move.cards for move in moves], trump=trump)]
    if view.offered is not None:
        kind = "keep" if hokm_keeps(view.offered, trump=trump) else "skip"
        for move in moves:
            if move.kind == kind:
                return move
        raise ValueError(UNFIT)
    return moves[seen_in(view, trump).choose_card(legal_cards_in(view))]


def hint_order(view: View) -> list[Move]:
    """The legal moves, from the rule bot's first choice to its last."""
    moves = view.legal_moves
    if view.trump is None:
        return _calls_in_order(view)
    if view.phase != "play":
        return list(moves)
    return [moves[place] for place in seen_in(view, view.trump).order_cards(legal_cards_in(view))]


def search(view: View, effort: Effort) -> list[float] | None:
    """A value for each legal move. The two-player discard and draw are left to the rule bot."""
    if view.trump is None:
        return _points_of_calls(view)
    if view.phase != "play":
        return None
    return seen_in(view, view.trump).estimate_cards(legal_cards_in(view), effort)


def simulator(view: View, deal: list[Card] | None) -> Playouts:
    """Random rounds under the view's options, from a fixed deal if one is given."""
    if view.rules.players != 4:
        raise ValueError("players must be 4 to simulate hokm")
    if view.rules.redeal:
        raise ValueError("simulate plays one round's cards, so it takes no redeal")
    scoring = HokmScoring(view.rules, view.scores)
    return hokm_playouts(hakem=view.hakem, scoring=scoring, deal=deal)


def seen_in(view: View, trump: Suit | str) -> HokmSeen:
    return HokmSeen(
        players=view.rules.players,
        hakem=view.hakem,
        trump=trump,
        scoring=HokmScoring(view.rules, view.scores),
        hand=view.hand,
        discards=view.discards,
        played=[card for _, card in plays_in(view)],
    )


def _points_of_calls(view: View) -> list[float]:
    """What to expect of each call, and of any redeal. Playouts would tell no more than this fit."""
    calls, players = calls_in(view), view.rules.players
    points = hokm_rate_calls(calls, hand=view.hand, players=players)
    if _may_redeal(view):
        points.append(hokm_rate_redeal(calls, players=players))
    return points


def _calls_in_order(view: View) -> list[Move]:
    points = _points_of_calls(view)
    places = sorted(range(len(points)), key=points.__getitem__, reverse=True)
    return [view.legal_moves[place] for place in places]


def _may_redeal(view: View) -> bool:
    return view.legal_moves[-1].kind == "redeal"


def calls_in(view: View) -> Sequence[Suit | str]:
    moves = view.legal_moves[:-1] if _may_redeal(view) else view.legal_moves
    calls = [move.trump for move in moves if move.trump is not None]
    if len(calls) != len(moves):
        raise ValueError(UNFIT)
    return calls


def legal_cards_in(view: View) -> list[Card]:
    cards = [move.cards[0] for move in view.legal_moves if len(move.cards) == 1]
    if len(cards) != len(view.legal_moves):
        raise ValueError(UNFIT)
    return cards
