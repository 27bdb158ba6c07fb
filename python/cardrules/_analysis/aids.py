"""What a player's screen offers beside the cards: hints, highlights and a card counter."""

from collections.abc import Sequence
from typing import Any, cast

from .._basics.errors import InvalidCards
from .._basics.types import Cards
from .._native import Card, check_held, is_among, parse_cards, without
from ..engine import Picked, View, listed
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


def select(view: View[Any, MoveT], cards: Cards = ()) -> Picked[MoveT]:
    """The legal moves that use exactly these `cards`, and each further card that can join them.

    With no cards, `addable` is what to highlight, and `moves` has those that need no card.
    A card that is not the seat's to choose, or is chosen twice, is `InvalidCards`.

    >>> view = new_game("doudizhu", landlord=0, seed=7).view(0)
    >>> select(view, view.hand[:1]).moves[0].cards == view.hand[:1]
    True
    """
    require_view(view)
    offered, chosen = view.cards_to_pick(), parse_cards(cards)
    if chosen:
        verdict = check_held(offered, chosen, "this seat")
        if verdict.move is None:
            raise InvalidCards(_why_not(chosen, offered))
        chosen = verdict.move
    return view.answer_picking(chosen, without(offered, chosen))


def _why_not(chosen: tuple[Card, ...], offered: tuple[Card, ...]) -> str:
    for card in chosen:
        if card not in offered:
            return f"{card} is not among the cards that this seat can choose"
        if chosen.count(card) > offered.count(card):
            return f"{card} is chosen {'twice' if chosen.count(card) == 2 else 'too often'}"
    return f"{' '.join(map(str, chosen))} has a card of another deal, or one very card twice"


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
