"""A beginner's DouDizhu: it bids on high cards alone, and beats whatever it can."""

from collections import Counter

from ..._basics.enums import Rank
from .._rules.moves import PASS, Move
from .._rules.order import sort_key
from .._rules.view import View
from .bots import rule_bot

_HIGH_CARD_POINTS = {Rank.BIG_JOKER: 4, Rank.LITTLE_JOKER: 3, Rank.TWO: 2, Rank.ACE: 1}
# An average hand has about six points. These many make it bid 1, 2 and 3.
_POINTS_TO_BID = (7, 9, 11)
_POINTS_TO_DOUBLE = 12
# It only starts to think once some hand is this short.
_END_IN_SIGHT = 4
# It knows better than to beat its partner with this rank or a higher one.
_TOO_HIGH_FOR_PARTNER = Rank.TWO


def beginner(view: View) -> Move:
    if view.phase != "play":
        return _before_the_cards(view)
    plays = [move for move in view.legal_moves if move.play is not None]
    if not plays or min(view.hand_sizes) <= _END_IN_SIGHT:
        return rule_bot(view)
    held = Counter(card.rank for card in view.hand)
    ordinary = [move for move in plays if not _takes_from_a_bomb(move, held)]
    if view.to_beat is None:
        return min(ordinary or plays, key=lambda move: _order_of_leads(move, view, held))
    if view.landlord not in (view.seat, view.played_by):
        limit = sort_key(_TOO_HIGH_FOR_PARTNER)
        ordinary = [move for move in ordinary if max(map(sort_key, _ranks(move))) < limit]
    return min(ordinary, key=lambda move: _order_of_answers(move, view, held), default=PASS)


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


def _ranks(move: Move) -> tuple[Rank, ...]:
    return move.play.ranks if move.play else ()


def _takes_from_a_bomb(move: Move, held: Counter[Rank]) -> bool:
    return any(held[rank] == 4 for rank in _ranks(move))


def _groups_broken(move: Move, held: Counter[Rank]) -> int:
    return sum(count < held[rank] for rank, count in Counter(_ranks(move)).items())


def _wilds_spent(move: Move, view: View) -> int:
    return sum(rank in view.wild for rank in _ranks(move))


def _order_of_leads(move: Move, view: View, held: Counter[Rank]) -> tuple[int, ...]:
    """Its lowest card goes first, with as many others as it can take along."""
    keys = [sort_key(rank) for rank in _ranks(move)]
    gain = len(keys) - _groups_broken(move, held)
    return _wilds_spent(move, view), min(keys), -gain, sum(keys)


def _order_of_answers(move: Move, view: View, held: Counter[Rank]) -> tuple[int, ...]:
    """It sees a pair that it would break, but not a straight."""
    return _wilds_spent(move, view), _groups_broken(move, held), sum(map(sort_key, _ranks(move)))
