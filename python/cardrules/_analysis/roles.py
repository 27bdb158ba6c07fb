"""The two roles that a tournament splits its results by."""

from typing import NamedTuple

from .. import doudizhu
from ..engine._view import AnyView


class Roles(NamedTuple):
    leading: str
    """The role of the side that has the leading seat."""
    opposing: str


_ROLES = {"doudizhu": Roles("landlord", "peasants"), "hokm": Roles("hakem", "defenders")}


def roles_in(game: str) -> Roles:
    return _ROLES.get(game, Roles("first", "later"))


def leading_seat(view: AnyView) -> int | None:
    """The landlord, if there is one yet, or in another game the seat that starts."""
    return view.landlord if isinstance(view, doudizhu.View) else view.first
