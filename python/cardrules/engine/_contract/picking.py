"""What some cards that a player has picked can make, and what can join them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Generic

from ..._native import Card
from .moves import MoveT
from .values import Value, value


@value
class Picked(Value, Generic[MoveT]):
    """What `select` answers."""

    moves: tuple[MoveT, ...]
    """The legal moves that use exactly the chosen cards, one for each reading."""
    addable: tuple[Card, ...]
    """Each further card that can join them and still be part of a legal move."""


def pick_among(
    moves: Iterable[MoveT], chosen: tuple[Card, ...], others: tuple[Card, ...]
) -> Picked[MoveT]:
    exact = []
    wanted: set[object] = set()
    for move in moves:
        lacking = _lacking(move.cards_to_pick(), chosen)
        if lacking:
            wanted.update(lacking)
        elif lacking is not None:
            exact.append(_with_very_cards(move, chosen) if chosen else move)
    addable = [card for card in others if card in wanted or card.rank in wanted]
    return Picked(tuple(exact), tuple(addable))


def _lacking(needed: Iterable[object], chosen: tuple[Card, ...]) -> list[object] | None:
    """The cards or ranks that are still needed. `None` if a chosen card is not."""
    lacking = list(needed)
    for card in chosen:
        if card in lacking:
            lacking.remove(card)
        elif card.rank in lacking:
            lacking.remove(card.rank)
        else:
            return None
    return lacking


def _with_very_cards(move: MoveT, chosen: tuple[Card, ...]) -> MoveT:
    """A listed move may name only ranks, or another copy of a face."""
    if all(any(card is own for own in chosen) for card in move.cards):
        return move
    # The cards that the move names outright are kept for those places.
    left = sorted(chosen, key=lambda card: card in move.cards)
    cards = []
    for named in move.cards:
        place = next(place for place, card in enumerate(left) if named in (card, card.rank))
        cards.append(left.pop(place))
    return replace(move, cards=tuple(cards))
