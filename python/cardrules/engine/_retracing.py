"""Goes through a match again, to show what each seat saw when it moved."""

from collections.abc import Iterator
from typing import NamedTuple

from ._contract.moves import Move
from ._contract.view import AnyView
from ._game import AnyGame
from ._match.reading import stored_move
from ._match.snapshot import take_view
from ._match.timeline import stored


class Decision(NamedTuple):
    """A move, and the view that it was chosen from."""

    number: int
    """Its place among all the match's moves, from 1."""
    seat: int
    view: AnyView
    move: Move


def decisions(game: AnyGame, seat: int | None) -> Iterator[Decision]:
    """The moves of `seat`, or with `None` of every seat, in order."""
    with game._lock:
        timeline = game._timeline.copy()
        deals = [*timeline.past, stored(game._round)]
    number = 0
    for deal in deals:
        round = timeline.open_with(deal.start, deal.outcomes)
        for text in deal.move_texts():
            mover = round.to_move
            assert mover is not None
            move = stored_move(round, mover, text)
            if seat in (None, mover):
                version, legal_moves = timeline.versions.of_move(number), round.legal_moves(mover)
                view = take_view(round, mover, game.name, version, legal_moves)
                yield Decision(number + 1, mover, view, move)
            round._make(mover, move)
            number += 1
