"""Values a move against the others that were open, and tells a real loss from sampling noise."""

import inspect
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, Protocol, Self, TypeAlias

from .._basics.arguments import quote
from ..bots import SearchBot
from ..engine import Move
from ..engine._contract.view import AnyView
from .intervals import interval

Values: TypeAlias = Mapping[Move, float]
"""What one search made of each legal move, best first."""

_PLAYOUTS = 400
_FIRST_SEARCHES = 2
_FURTHER_SEARCHES = 6
# Of more moves than this, `SearchBot.evaluate` may weigh only some.
_MOST_WEIGHED = 120


class Evaluator(Protocol):
    """A bot that can say what each move is worth, as `SearchBot` does."""

    def evaluate(self, view: AnyView, /) -> Iterable[tuple[Move, float]]: ...


class Appraisal(NamedTuple):
    best: Move
    value: float
    """Of the move that was made."""
    loss: float
    margin: float | None

    def as_best(self, move: Move) -> Self:
        """The same value, for a move that nothing was clearly better than."""
        return self._replace(best=move, loss=0.0, margin=None if self.margin is None else 0.0)


def by_bot(bot: Evaluator, view: AnyView, move: Move) -> Appraisal | None:
    """Takes the bot at its word. `None` if it has no opinion."""
    values = _values(bot, view)
    if not any(values.values()):
        return None
    best = max(values, key=values.__getitem__)
    if len(values) > _MOST_WEIGHED and isinstance(bot, SearchBot) and not bot._is_steered():
        values = _focused_values(bot, view, best, move)
        best = max(move, best, key=values.__getitem__)
    return Appraisal(best, values[move], values[best] - values[move], margin=None)


def by_repeated_search(view: AnyView, move: Move) -> Appraisal | None:
    """Searches several times, with fixed seeds. How far the searches disagree is their noise."""
    searches = [_values(bot, view) for bot in _bots(range(_FIRST_SEARCHES))]
    if not any(value for values in searches for value in values.values()):
        return None
    best = max(searches[0], key=lambda candidate: _mean(searches, candidate))
    if _mean(searches, best) <= _mean(searches, move):
        return Appraisal(move, _mean(searches, move), loss=0.0, margin=0.0)
    # The favourite of many moves is partly a lucky one, so only fresh searches may measure it.
    seeds = range(_FIRST_SEARCHES, _FIRST_SEARCHES + _FURTHER_SEARCHES)
    searches = [_focused_values(bot, view, best, move) for bot in _bots(seeds)]
    value = _mean(searches, move)
    loss = _mean(searches, best) - value
    least, _ = interval([values[best] - values[move] for values in searches])
    found = Appraisal(best, value, loss, margin=max(loss - least, 0.0))
    return found if least > 0 else found.as_best(move)


def _bots(seeds: range) -> list[SearchBot]:
    return [SearchBot(seed, playouts=_PLAYOUTS) for seed in seeds]


def _focused_values(bot: SearchBot, view: AnyView, *moves: Move) -> Values:
    """Only the values of `moves` mean anything, and the whole budget may go to those."""
    focus = tuple(place for place, legal in enumerate(view.legal_moves) if legal in moves)
    return dict(bot._ranked(view, in_points=True, only_best=False, focus=focus))


def _mean(searches: Sequence[Values], move: Move) -> float:
    return fmean(values[move] for values in searches)


def _values(bot: Evaluator, view: AnyView) -> Values:
    in_points = {"points": True} if "points" in inspect.signature(bot.evaluate).parameters else {}
    pairs = bot.evaluate(view, **in_points)
    # A generator's own errors must not be taken for a wrong form.
    pairs = list(pairs) if isinstance(pairs, Iterator) else pairs
    try:
        values = {move: float(value) for move, value in pairs}
    except (TypeError, ValueError) as error:
        wanted = "a list of pairs, each a move and a number"
        raise TypeError(f"the bot's evaluate must give {wanted}: {error}") from None
    for move in view.legal_moves:
        if move not in values or not math.isfinite(values[move]):
            raise ValueError(f"the bot's evaluate gave no finite value for {quote(str(move))}")
    return values
