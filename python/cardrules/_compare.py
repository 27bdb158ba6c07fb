"""Which of two bots is the stronger, on paired deals."""

import math
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from statistics import NormalDist, fmean, stdev
from typing import Any

from ._basics.arguments import require_progress, whole
from ._basics.types import Seed
from ._game.registry import game_type, new_game
from ._game.values import Value, value
from ._native import seed_key
from .bots import Bot

MakeBot = Callable[..., Bot]

_MOST_TASKS = 200
_Z = NormalDist().inv_cdf(0.975)


@value
class Comparison(Value):
    """How bot A did against bot B. The intervals are 95% ones, with the deal as the unit."""

    win_rate: float
    """The share of games in which A's seats averaged more than B's. A tie counts a half."""
    win_rate_interval: tuple[float, float]
    mean_score: float
    """The mean score of A's seats less that of B's."""
    mean_score_interval: tuple[float, float]
    deal_win_rates: tuple[float, ...]
    deal_scores: tuple[float, ...]
    games: int

    def __repr__(self) -> str:
        wins, scores = self.win_rate_interval, self.mean_score_interval
        return (
            f"<A won {self.win_rate:.1%} ({wins[0]:.1%} to {wins[1]:.1%}) of {self.games:,} games,"
            f" by {self.mean_score:+.2f} ({scores[0]:+.2f} to {scores[1]:+.2f})>"
        )


def _student_t(freedom: int) -> float:
    """The 97.5% point: from tables up to 3, then by the Cornish-Fisher expansion."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def _interval(samples: Sequence[float]) -> tuple[float, float]:
    margin = _student_t(len(samples) - 1) * stdev(samples) / math.sqrt(len(samples))
    return fmean(samples) - margin, fmean(samples) + margin


def _rate_interval(rates: Sequence[float]) -> tuple[float, float]:
    # As Agresti and Coull do, add two wins and two losses: a clean sweep is then no certainty.
    low, high = _interval([*rates, 0, 0, 1, 1])
    return max(0.0, min(low, fmean(rates))), min(1.0, max(high, fmean(rates)))


def _seatings(game: str, options: dict[str, Any]) -> list[frozenset[int]]:
    """A's seats in each game of a deal: each side alone, and all the seats against it."""
    view = new_game(game, seed=0, **options).view(None)
    seats = frozenset(range(view.rules.players))
    sides = game_type(game)._round_type.teams(view.rules)
    return list(dict.fromkeys(it for side in sides for it in (side, seats - side)))


def _play_deals(
    game: str,
    options: dict[str, Any],
    seatings: list[frozenset[int]],
    makers: tuple[MakeBot, MakeBot],
    key: bytes,
    deals: range,
) -> list[list[float]]:
    """For each deal, A's margin in each of its games."""
    results = []
    for deal in deals:
        margins = []
        for number, ours in enumerate(seatings):
            table = new_game(game, seed=b"%bdeal %d" % (key, deal), **options)
            seeds = (
                seed_key(b"%bbot %d %d %d" % (key, deal, number, it)) for it in range(table.players)
            )
            bots = [
                makers[seat not in ours](seed=int.from_bytes(seed[:4]))
                for seat, seed in enumerate(seeds)
            ]
            before = options.get("scores") or (0,) * table.players
            while (seat := table.to_move) is not None:
                table.play(seat, bots[seat].choose(table.view(seat)))
            theirs = set(range(table.players)) - ours
            gains = [now - then for now, then in zip(table.scores, before, strict=True)]
            margins.append(fmean(gains[it] for it in ours) - fmean(gains[it] for it in theirs))
        results.append(margins)
    return results


def _run(
    task: Callable[[range], Any], parts: list[range], executor: Any
) -> Generator[Any, None, None]:
    if executor is None:
        yield from map(task, parts)
        return
    futures = [executor.submit(task, part) for part in parts]
    try:
        yield from (future.result() for future in futures)
    finally:
        for future in futures:
            future.cancel()


def compare(
    game: str,
    make_a: MakeBot,
    make_b: MakeBot,
    *,
    deals: int = 1000,
    seed: Seed = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Any,
) -> Comparison:
    """Plays each deal from every side. `make_a(seed=...)` builds a bot for one seat of one game.

    A game is one round unless `max_rounds` says otherwise. `progress` is told the deals done.
    """
    deals, options = whole(deals, "deals", 2), {"max_rounds": 1, **options}
    if not (callable(make_a) and callable(make_b)):
        raise TypeError("compare takes functions that build bots, such as RuleBot, not the bots")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be an Executor, not {type(executor).__name__}")
    require_progress(progress)
    if "shuffler" in options:
        raise ValueError("compare takes no shuffler: each deal must come again for every side")
    seatings = _seatings(game, options)
    size = math.ceil(deals / _MOST_TASKS)
    parts = [range(start, min(start + size, deals)) for start in range(0, deals, size)]
    task = partial(_play_deals, game, options, seatings, (make_a, make_b), seed_key(seed))
    results: list[list[float]] = []
    with closing(_run(task, parts, executor)) as done:
        for part in done:
            results += part
            if progress:
                progress(len(results))
    rates = tuple(fmean((it > 0) + (it == 0) / 2 for it in margins) for margins in results)
    scores, swing = tuple(map(fmean, results)), fmean(abs(it) for deal in results for it in deal)
    # Likewise a few deals that happen to agree: add one a typical game's margin to either side.
    interval = _interval([*scores, fmean(scores) - swing, fmean(scores) + swing])
    games = deals * len(seatings)
    return Comparison(
        fmean(rates), _rate_interval(rates), fmean(scores), interval, rates, scores, games
    )
