"""Small checks for a game's `view_check` or `Observer`. Each raises a `ValueError`."""

from collections.abc import Sized

from .._basics.differences import shown
from .._native import without
from ._contract.layout import Pile
from ._contract.view import AnyView

__all__ = ["UNFIT", "require", "require_by_seat", "require_distinct", "require_seats"]

UNFIT = "the view's cards and history do not fit together"
"""The message for a view that no game could have made."""


def require(holds: bool, fault: str) -> None:
    """Raises `fault` unless the condition holds."""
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
    """Each field has an item for each seat."""
    players = view.rules.players
    for name, given in fields.items():
        require(len(given) == players, f"view.{name} must have an item for each of {players} seats")


def require_distinct(cards: Pile, deck: Pile) -> None:
    """`cards` are all from the deck, and none comes more often than it does there."""
    for card in without(cards, deck):
        where = "in two places" if card in deck else "but it is not in this game's deck"
        raise ValueError(f"the view has {card} {where}")
