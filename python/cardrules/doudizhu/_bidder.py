"""How the bots bid, show and double. The native code judges the hand."""

from .._basics.effort import Effort
from .._native import DoudizhuSeenInBidding
from ..engine import Pile
from ._bidding import stake_after
from ._deck import HAND_SIZE, KITTY_SIZE
from ._moves import PASS, Move
from ._polls import SHOW_FACTORS, Question
from ._terms import FACTOR_OF_WORD
from ._view import View

# An outlook runs from -1 to 1. The stake that a word adds is valued at an outlook this much worse,
# since the estimate may be wrong, and since a shown hand helps the other side.
_DOUBT = {"double": 0.15, "redouble": 0.3, "super": 0.35, "show": 0.7}


def rule_bot(view: View, seat: int) -> Move:
    if view.phase == "bid":
        by_stake = {stake_after(move, view.factors.bid): move for move in view.legal_moves}
        # A hand that may not pass makes the lowest bid.
        return by_stake.get(_seen(view, seat).rule_bot(list(by_stake)), view.legal_moves[0])
    if view.landlord is None:
        # Nothing speaks for showing cards that have not been seen.
        return PASS
    outlook = _seen(view, seat).outlook()
    return max(view.legal_moves, key=lambda move: _points(view, seat, move, outlook))


def search(view: View, seat: int, effort: Effort) -> list[float] | None:
    if view.rules.clumped:
        # Playouts count wins, and where bombs decide the points they bid worse than the rules do.
        return None
    if view.phase == "bid":
        stakes = [stake_after(move, view.factors.bid) for move in view.legal_moves]
        return [view.factors.show * points for points in _seen(view, seat).search(stakes, effort)]
    if view.landlord is None:
        return None
    outlook = _seen(view, seat).search_outlook(effort)
    return [_points(view, seat, move, outlook) for move in view.legal_moves]


def _points(view: View, seat: int, move: Move, outlook: float) -> float:
    """The points to expect after a word of showing or doubling, less the doubt."""
    stake = view.stakes[seat]
    if move == PASS:
        return stake * outlook
    if move.kind == "show":
        factor = max(SHOW_FACTORS[Question.LANDLORD_SHOW] / view.factors.show, 1)
    else:
        factor = FACTOR_OF_WORD[move.kind]
    # A show that raises nothing still gives the hand away.
    doubted = stake * max(factor - 1, 1)
    return stake * factor * outlook - doubted * _DOUBT[move.kind]


def _kitty_for_search(view: View, hands: list[Pile]) -> Pile:
    """The native code takes a whole kitty or none, and an observed view may have a part."""
    if view.landlord is None or len(view.kitty) == KITTY_SIZE:
        return view.kitty
    # Where the landlord's twenty cards are known, it makes no difference which came last.
    return hands[view.landlord][HAND_SIZE:]


def _seen(view: View, seat: int) -> DoudizhuSeenInBidding:
    hands = list(view.shown or [()] * view.rules.players)
    hands[seat] = view.hand
    return DoudizhuSeenInBidding(
        seat=seat,
        hands=hands,
        kitty=_kitty_for_search(view, hands),
        bidder=view.bidder,
        is_bidding_over=view.landlord is not None,
        stake=view.factors.bid,
        spared=view.spared,
        rules=view.rules.rules,
        wild=view.wild,
        wild_ranks=view.rules.wild_ranks,
        clumped=view.rules.clumped,
    )
