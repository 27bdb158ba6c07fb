"""Goes over a stored game, and says where each seat could have done better."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from .._basics.arguments import require_progress, whole
from .._records.loading import load_game
from ..engine import Game, Move
from ..engine._contract.values import Value, value
from ..engine._game import AnyGame
from ..engine._registry import spec_of
from ..engine._retracing import Decision, decisions
from ..engine._storing.records import Record
from .appraisal import Appraisal, Evaluator, by_bot, by_repeated_search

Grade: TypeAlias = Literal["forced", "unrated", "best", "good", "mistake", "blunder"]
GRADES_OF_MISTAKES = "mistake", "blunder"

# Shares of what is at stake. A win that turns into a loss costs twice the stake, so these are
# 10 and 25 in 100 of the chance to win.
_MISTAKE, _BLUNDER = 0.2, 0.5
_NEGLIGIBLE = 0.01
_DECIMALS = 3


@value
class ReviewedMove(Value):
    """A move, judged from what its seat could see. Values are in the game's points."""

    number: int
    """Its place among the record's moves, from 1."""
    round: int
    """The round's number, from 1."""
    seat: int
    """The seat that moved."""
    phase: str
    """The phase that it moved in."""
    move: Move
    """The move that was made."""
    best: Move
    """The best move. It is `move` unless another was clearly better."""
    value: float | None
    """What the seat could expect after `move`, or `None` where the bot has no opinion."""
    loss: float
    """How much more `best` was worth."""
    margin: float | None
    """How far sampling may have put `loss` out, at 95%. It is `None` where it was not measured."""
    grade: Grade
    """One of "forced", "unrated", "best", "good", "mistake" and "blunder"."""


@value
class Review(Value):
    """The moves of a stored game, each beside the best one."""

    game: str
    """The game's name."""
    moves: tuple[ReviewedMove, ...]
    """In the order that they were made."""

    @property
    def mistakes(self) -> tuple[ReviewedMove, ...]:
        """The moves that are graded "mistake" or "blunder", in order."""
        return tuple(move for move in self.moves if move.grade in GRADES_OF_MISTAKES)

    def __repr__(self) -> str:
        return f"<{self.game} review: {len(self.moves):,} moves, {len(self.mistakes):,} mistaken>"


def review(
    record: Record | AnyGame,
    *,
    seat: int | None = None,
    bot: Evaluator | None = None,
    progress: Callable[[int], object] | None = None,
) -> Review:
    """Each move of a record or a game, or only `seat`'s, with the best one and the value lost.

    A move is judged from its seat's view alone. Without a `bot` the review repeats itself, and
    sampling noise counts as no loss. A `bot` needs `evaluate(view)`, as `SearchBot` has.
    `progress` is told the moves done.
    """
    game = record if isinstance(record, Game) else load_game(record)
    seat = None if seat is None else whole(seat, "seat", 0, game.players - 1)
    require_progress(progress)
    if bot is None and game.spec.search is None:
        raise ValueError(f"there is no review of {game.name} without a bot: its spec has no search")
    if bot is not None and (isinstance(bot, type) or not callable(getattr(bot, "evaluate", None))):
        raise TypeError("bot must be one that has evaluate(view), such as SearchBot()")
    moves = []
    for decision in decisions(game, seat):
        moves.append(_reviewed(decision, bot))
        if progress:
            progress(len(moves))
    return Review(game.name, tuple(moves))


def _reviewed(decision: Decision, bot: Evaluator | None) -> ReviewedMove:
    view, move = decision.view, decision.move
    found = by_repeated_search(view, move) if bot is None else by_bot(bot, view, move)
    if found is not None and found.loss < _NEGLIGIBLE * spec_of(view.game).at_stake(view):
        found = found.as_best(move)
    return ReviewedMove(
        number=decision.number,
        round=view.round,
        seat=decision.seat,
        phase=view.phase,
        move=move,
        best=move if found is None else found.best,
        value=None if found is None else round(found.value, _DECIMALS),
        loss=0.0 if found is None else round(found.loss, _DECIMALS),
        margin=None if found is None or found.margin is None else round(found.margin, _DECIMALS),
        grade=_grade(decision, found),
    )


def _grade(decision: Decision, found: Appraisal | None) -> Grade:
    if len(decision.view.legal_moves) == 1:
        return "forced"
    if found is None:
        return "unrated"
    if found.best == decision.move:
        return "best"
    # At least half of what earns a grade must be beyond the noise.
    counted = min(found.loss, 2 * (found.loss - (found.margin or 0)))
    share = counted / spec_of(decision.view.game).at_stake(decision.view)
    if share >= _BLUNDER:
        return "blunder"
    return "mistake" if share >= _MISTAKE else "good"
