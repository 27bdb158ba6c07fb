"""The exact solver."""

from .. import engine
from ..engine import Solution, read_limits, round_to_solve
from ._rules.moves import CLAIM, Move
from ._rules.round import PasurRound
from ._rules.view import View


def solve(
    game: engine.Game[Move, View],
    *,
    max_nodes: int | None = None,
    all_moves: bool = True,
    threads: int = 1,
) -> Solution[Move]:
    """The round's points for the side to move less the other's, and the moves that reach that.

    It sees every card, those still to be dealt too. Points already taken this round count.
    The round is played to its last card, so a claim is never among the moves.
    With `all_moves=False` it stops at the first best move. The result is the same on any number
    of `threads`. Past `max_nodes` positions it raises `SearchLimit`.
    """
    round = round_to_solve(game, PasurRound, "pasur")
    limits = read_limits(max_nodes, all_moves, threads)
    assert round.to_move is not None
    moves = [move for move in round.legal_moves(round.to_move) if move != CLAIM]
    solved = round.position.solve(moves, **limits._asdict())
    best = (move for move, is_best in zip(moves, solved.is_best, strict=True) if is_best)
    return Solution(solved.value, tuple(best))
