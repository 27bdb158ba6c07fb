"""What a player's screen offers beside the cards: hints and a card counter."""

from collections.abc import Sequence
from typing import Any, cast

from .._native import Card, is_among, without
from ..engine import View, listed
from ..engine._contract.moves import MoveT
from ..engine._contract.view import AnyView
from ..engine._registry import spec_of


def hints(view: View[Any, MoveT]) -> tuple[MoveT, ...]:
    """The view's legal moves, in the order that a hint button should offer them.

    `RuleBot`'s move is first, and those that break up a combination are last. It answers at
    once, and always the same.

    >>> hand = "33 5 6 888 9 JJ Q KK AA 2 LJ"
    >>> view = observe("doudizhu", 1, hand, ["4"], landlord=0, kitty="477")
    >>> [str(move) for move in hints(view)]
    ['5', '6', '9', 'Q', '2', 'LJ', 'pass', 'J', 'K', 'A', '8']
    """
    require_view(view)
    spec, moves = spec_of(view.game), view.legal_moves
    if len(moves) < 2:
        return moves
    ordered = cast("Sequence[MoveT]", spec.hint_order(view) if spec.hint_order else moves)
    suggested = spec.rule_bot(view) if spec.rule_bot else None
    if suggested is None:
        return tuple(ordered)
    # Comparing by identity is far quicker, and a hand with wild cards has thousands of moves.
    first = cast(MoveT, suggested if is_among(suggested, moves) else listed(suggested, moves))
    return (first, *[move for move in ordered if move is not first])


def unseen(view: AnyView) -> tuple[Card, ...]:
    """A card counter: the cards of the deck that may still be in other hands or the stock, sorted.

    It leaves out this seat's hand and discards, the cards played, and those face up on the table.

    >>> len(unseen(new_game("pasur").view(0)))
    44
    """
    require_view(view)
    round = spec_of(view.game).round
    return round.order.sorted(without(round.deck(view.rules), view.hand + view.cards_out_of_play()))


def require_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(f"this takes a view, such as game.view(seat), not {type(view).__name__}")
