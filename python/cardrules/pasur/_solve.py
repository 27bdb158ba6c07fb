"""The exact solver."""

from .._game import match
from .._native import PasurPosition, without
from .._solution import Solution, node_limit
from ._game import Game, PasurRound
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
    solved = _position_of(round, game.view(None)).solve(moves, max_nodes=limit)
    best = (move for move, is_best in zip(moves, solved.is_best, strict=True) if is_best)
    return Solution(solved.value, tuple(best))


def _position_of(round: PasurRound, view: View) -> PasurPosition:
    dealt = [
        tuple(turn.move.cards[0] for turn in view.history if turn.seat == seat)
        + round.hands[seat]
        + round.undealt[seat]
        for seat in range(view.rules.players)
    ]
    table = without(round.deck(view.rules), sum(dealt, ()))
    position = PasurPosition(dealt, table, first=view.first, scores=view.scores, rules=view.rules)
    for turn in view.history:
        position.play(turn.move.cards[0], turn.move.captured)
    return position
