"""Small checks on a view that was loaded from JSON. Each raises a `ValueError`."""

from collections.abc import Sized

from ._differences import shown
from ._layout import Pile
from ._view import AnyView

UNFIT = "the view's cards and history do not fit together"


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def require_seats(view: AnyView, /, **fields: int | tuple[int, ...] | None) -> None:
    """Each field is a seat at this table, some such seats, or `None`."""
    players = view.rules.players
    for name, given in fields.items():
        for seat in given if isinstance(given, tuple) else [given]:
            if seat is not None and not 0 <= seat < players:
                fault = f"view.{name} names seat {shown(seat)}"
                raise ValueError(f"{fault}, but the seats are 0 to {players - 1}")


def require_by_seat(view: AnyView, /, **fields: Sized) -> None:
    players = view.rules.players
    for name, given in fields.items():
        require(len(given) == players, f"view.{name} must have an item for each of {players} seats")


def require_distinct(cards: Pile, deck: Pile) -> None:
    """`cards` are all from the deck, and none comes twice."""
    unseen = set(deck)
    for card in cards:
        if card not in unseen:
            where = "in two places" if card in deck else "but it is not in this game's deck"
            raise ValueError(f"the view has {card} {where}")
        unseen.remove(card)
