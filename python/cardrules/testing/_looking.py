"""Takes down all that can be seen of a game, and names what differs between two such looks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import TypeAlias

from .._native import Card
from ..engine._contract.writing import plain_in_full
from ..engine._game import AnyGame
from ._trial import require

Look: TypeAlias = dict[str, object]
"""Each thing seen, under words that name it in a report."""


def viewers(game: AnyGame) -> list[int | None]:
    """Every seat, and a spectator."""
    return [*range(game.players), None]


def look_from(game: AnyGame, seat: int | None) -> Look:
    """All that one seat sees, but for the version, which undo moves on."""
    view = game.view(seat)
    look = {f"view({seat}).{name}": part for name, part in plain_in_full(view).items()}
    del look[f"view({seat}).version"]
    look[f"the card ids in view({seat}).hand"] = [card.id for card in view.hand]
    look[f"events({seat})"] = game.events(seat)
    return look


def look_at(game: AnyGame) -> Look:
    """All that anyone sees."""
    look: Look = {}
    for seat in viewers(game):
        look |= look_from(game, seat)
    return look


def require_same(first: Look, second: Look, cause: str) -> None:
    for name, part in first.items():
        require(part == second.get(name), f"{cause} changed {name}.")


def require_same_verdicts(
    game: AnyGame, twin: AnyGame, seat: int | None, texts: Iterable[str], cause: str
) -> None:
    """A spectator gets no verdicts."""
    if seat is None:
        return
    for text in texts:
        is_same = twin.check(seat, text) == game.check(seat, text)
        require(is_same, f"{cause} changed seat {seat}'s verdict on {text!r}.")


def cards_in(value: object) -> Iterator[Card]:
    """Every card anywhere in a value."""
    if isinstance(value, Card):
        yield value
    elif is_dataclass(value):
        for field in fields(value):
            yield from cards_in(getattr(value, field.name))
    elif isinstance(value, Mapping):
        yield from cards_in(list(value.items()))
    elif isinstance(value, list | tuple | set | frozenset):
        for part in value:
            yield from cards_in(part)
