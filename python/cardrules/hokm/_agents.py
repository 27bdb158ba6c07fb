"""Hands a view of Hokm to the native rule bot, search and simulation."""

from .._basics.effort import Effort
from .._basics.enums import Suit
from .._native import (
    Card,
    HokmSeen,
    Playouts,
    hokm_choose_discard,
    hokm_choose_trump,
    hokm_estimate_trumps,
    hokm_keeps,
)
from ._moves import Move
from ._view import View

_UNFIT = "the view's cards and history do not fit together"


def rule_bot(view: View) -> Move:
    """The rule bot's choice among two or more legal moves."""
    moves, trump = view.legal_moves, view.trump
    if trump is None:
        return moves[hokm_choose_trump(_calls(view), hand=view.hand)]
    if view.phase == "discard":
        return moves[hokm_choose_discard([move.cards for move in moves], trump=trump)]
    if view.offered is not None:
        kind = "keep" if hokm_keeps(view.offered, trump=trump) else "skip"
        for move in moves:
            if move.kind == kind:
                return move
        raise ValueError(_UNFIT)
    return moves[_seen(view, trump).choose_card(_legal_cards(view))]


def search(view: View, effort: Effort) -> list[float] | None:
    """A value for each legal move. The two-player discard and draw are left to the rule bot."""
    if view.trump is None:
        players = view.rules.players
        return hokm_estimate_trumps(_calls(view), effort, hand=view.hand, players=players)
    if view.phase != "play":
        return None
    return _seen(view, view.trump).estimate_cards(_legal_cards(view), effort)


def simulator(view: View, deal: list[Card] | None) -> Playouts:
    """Random rounds under the view's options, from a fixed deal if one is given."""
    if view.rules.players != 4:
        raise ValueError("players must be 4 to simulate hokm")
    return Playouts.hokm(hakem=view.hakem, deal=deal)


def _seen(view: View, trump: Suit | str) -> HokmSeen:
    return HokmSeen(
        players=view.rules.players,
        hakem=view.hakem,
        trump=trump,
        hand=view.hand,
        discards=view.discards,
        played=[card for _, move in view.history if move.kind == "play" for card in move.cards],
    )


def _calls(view: View) -> list[Suit | str]:
    calls = [move.trump for move in view.legal_moves if move.trump is not None]
    if len(calls) != len(view.legal_moves):
        raise ValueError(_UNFIT)
    return calls


def _legal_cards(view: View) -> list[Card]:
    cards = [move.cards[0] for move in view.legal_moves if len(move.cards) == 1]
    if len(cards) != len(view.legal_moves):
        raise ValueError(_UNFIT)
    return cards
