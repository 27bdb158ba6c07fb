"""A beginner's DouDizhu. It bids on high cards alone, and the native code plays its cards."""

from ..._basics.enums import Rank
from .._rules.moves import PASS, Move
from .._rules.view import View
from .bots import move_of, seen_in

_HIGH_CARD_POINTS = {Rank.BIG_JOKER: 4, Rank.LITTLE_JOKER: 3, Rank.TWO: 2, Rank.ACE: 1}
# An average hand has about six points. These many make it bid 1, 2 and 3.
_POINTS_TO_BID = (7, 9, 11)
_POINTS_TO_DOUBLE = 12


def beginner(view: View) -> Move:
    if view.phase != "play":
        return _before_the_cards(view)
    return move_of(seen_in(view).beginner([move.play for move in view.legal_moves]), view)


def _before_the_cards(view: View) -> Move:
    points = sum(_HIGH_CARD_POINTS.get(card.rank, 0) for card in view.hand)
    worth = sum(points >= needed for needed in _POINTS_TO_BID)
    wishes = {
        "call": worth > 0,
        "rob": worth > view.factors.bid,
        "double": points >= _POINTS_TO_DOUBLE,
    }
    for move in view.legal_moves:
        if move.bid == worth or wishes.get(move.kind):
            return move
    return PASS if PASS in view.legal_moves else view.legal_moves[0]
