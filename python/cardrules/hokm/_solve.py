"""The exact solver."""

from .. import engine
from ..engine import Solution, read_limits, round_to_solve
from ..engine.encoding import place_of
from ._rules.moves import Move
from ._rules.round import HokmRound
from ._rules.view import View


def solve(
    game: engine.Game[Move, View],
    *,
    max_nodes: int | None = None,
    all_moves: bool = True,
    threads: int = 1,
) -> Solution[Move]:
    """+1 and the cards that keep the win, if the side to move wins the round; else -1 and none.

    It sees every hand, and takes a game of two or four players at any point of the card play.
    With `all_moves=False` it stops at the first winning card that it finds. The result is the
    same on any number of `threads`. It raises `SearchLimit` if a thread needs more than
    `max_nodes` positions.
    """
    round = round_to_solve(game, HokmRound, "hokm")
    limits = read_limits(max_nodes, all_moves, threads)
    if round.position is None:
        raise ValueError(f"solve needs the card play, but the phase is {round.phase!r}")
    faces = round.position.solve(**limits._asdict())
    winning = tuple(move for move in game.legal_moves() if place_of(move.cards[0]) in faces)
    return Solution(1 if winning else -1, winning)
