"""The exact solver."""

from .._game import match
from .._native import solve_pasur
from .._solution import Solution, node_limit
from ._game import Game, PasurRound
from ._search import native_moves, native_rules
from ._values import Move, View


def solve(game: match.Game[Move, View], *, max_nodes: int | None = None) -> Solution[Move]:
    """The round's points for the side to move less the other's, and the moves that reach that.

    It sees every card, those still to be dealt too. Points already taken this round count.
    """
    if not isinstance(game, Game):
        raise TypeError(
            f"solve takes a game of pasur, not {getattr(game, 'name', type(game).__name__)}"
        )
    limit, game = node_limit(max_nodes), game.copy()
    round, moves = game._round, game.legal_moves()
    assert isinstance(round, PasurRound)
    if game.players == 3:
        raise ValueError("solve needs two sides: 2 or 4 players")
    if round.to_move is None:
        raise ValueError("the match is over")
    cards = list(zip(round.hands, round.undealt, round.captured, strict=True))
    last_side = None if round.last_capture is None else round.last_capture % 2
    state, rules = (round.to_move, last_side, round.surs), native_rules(round.rules, game.scores)
    value, best = solve_pasur(round.table, cards, state, rules, native_moves(moves), limit)
    return Solution(
        value, tuple(move for move, reaches in zip(moves, best, strict=True) if reaches)
    )
