"""Which of two bots is the stronger, on paired deals."""

import math
from collections.abc import Callable, Generator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self, TypeAlias

from .._basics.arguments import require_progress, whole
from .._basics.types import Seed
from .._native import seed_key
from ..bots import Bot
from ..engine._contract.values import Value, value
from ..engine._game import starting_scores
from ..engine._registry import start_game
from .intervals import rate_interval, score_interval

MakeBot: TypeAlias = Callable[..., Bot]

_MOST_TASKS = 200
_BYTES_IN_A_BOTS_SEED = 4


@value
class Comparison(Value):
    """How bot A did against bot B. The intervals are 95% ones, with the deal as the unit."""

    win_rate: float
    """The share of games in which A's seats averaged more than B's. A tie counts a half."""
    win_rate_interval: tuple[float, float]
    """The least and the most that `win_rate` is likely to be in the long run."""
    mean_score: float
    """The mean score of A's seats less that of B's."""
    mean_score_interval: tuple[float, float]
    """The least and the most that `mean_score` is likely to be in the long run."""
    deal_win_rates: tuple[float, ...]
    """`win_rate` for each deal alone."""
    deal_scores: tuple[float, ...]
    """`mean_score` for each deal alone."""
    games: int
    """How many games were played in all."""

    def __repr__(self) -> str:
        (least, most), (low, high) = self.win_rate_interval, self.mean_score_interval
        return (
            f"<A won {self.win_rate:.1%} ({least:.1%} to {most:.1%}) of {self.games:,} games,"
            f" by {self.mean_score:+.2f} ({low:+.2f} to {high:+.2f})>"
        )


class Outcome(NamedTuple):
    """How one game went."""

    margin: float
    """A's over B."""
    a_leads: bool | None
    """Whether A had the first round's leading seat. `None` if no seat led."""

    def for_b(self) -> Self:
        b_leads = None if self.a_leads is None else not self.a_leads
        # Negating a tie would give -0.0, which prints with its sign.
        return type(self)(margin=0 - self.margin, a_leads=b_leads)


Outcomes: TypeAlias = list[Outcome]
"""The games of one deal."""


@dataclass(frozen=True)
class _Contest:
    """All that a worker needs to play some of the deals."""

    game: str
    options: dict[str, object]
    make_a: MakeBot
    make_b: MakeBot
    seatings: list[frozenset[int]]
    """A's seats in each game of a deal."""
    key: bytes

    def play_deals(self, deals: range) -> list[Outcomes]:
        games = range(len(self.seatings))
        return [[self._outcome(deal, seating) for seating in games] for deal in deals]

    def _outcome(self, deal: int, seating: int) -> Outcome:
        game = start_game(self.game, self.options, seed=b"%bdeal %d" % (self.key, deal))
        seats_of_a, bots = self.seatings[seating], []
        for seat in range(game.players):
            make = self.make_a if seat in seats_of_a else self.make_b
            key = seed_key(b"%bbot %d %d %d" % (self.key, deal, seating, seat))
            bot = make(seed=int.from_bytes(key[:_BYTES_IN_A_BOTS_SEED]))
            if not hasattr(bot, "choose"):
                raise TypeError(f"a bot must have choose(view), but {type(bot).__name__} was built")
            bots.append(bot)
        before = starting_scores(game)
        leader = None
        while not game.is_over:
            view = game.view(game.turn)
            if view.round == 1:
                leader = game.spec.leading_seat(view)
            game.play(game.turn, bots[game.turn].choose(view))
        gains = [now - then for now, then in zip(game.scores, before, strict=True)]
        seats_of_b = set(range(game.players)) - seats_of_a
        gain_of_a = fmean(gains[seat] for seat in seats_of_a)
        gain_of_b = fmean(gains[seat] for seat in seats_of_b)
        return Outcome(gain_of_a - gain_of_b, None if leader is None else leader in seats_of_a)


def seatings_of(game: str, options: dict[str, object]) -> list[frozenset[int]]:
    """Each side alone, and all the seats against it."""
    table = start_game(game, options, seed=0)
    everyone, seatings = frozenset(range(table.players)), []
    for team in table.spec.round.teams(table.view(None).rules):
        seatings += [team, everyone - team]
    return list(dict.fromkeys(seatings))


def _play(
    contest: _Contest, deals: int, executor: Executor | None
) -> Generator[list[Outcomes], None, None]:
    """The deals' results, in order, a task's worth at a time."""
    size = math.ceil(deals / _MOST_TASKS)
    tasks = [range(start, min(start + size, deals)) for start in range(0, deals, size)]
    if executor is None:
        yield from map(contest.play_deals, tasks)
        return
    futures = [executor.submit(contest.play_deals, task) for task in tasks]
    try:
        yield from (future.result() for future in futures)
    finally:
        for future in futures:
            future.cancel()


def _share_of_win(margin: float) -> float:
    if margin == 0:
        return 0.5
    return 1.0 if margin > 0 else 0.0


def summary(outcomes: list[Outcomes]) -> Comparison:
    deals = [[outcome.margin for outcome in deal] for deal in outcomes]
    rates = tuple(fmean(map(_share_of_win, margins)) for margins in deals)
    scores = tuple(map(fmean, deals))
    swings = [abs(margin) for margins in deals for margin in margins]
    return Comparison(
        win_rate=fmean(rates),
        win_rate_interval=rate_interval(rates),
        mean_score=fmean(scores),
        mean_score_interval=score_interval(scores, fmean(swings)),
        deal_win_rates=rates,
        deal_scores=scores,
        games=len(swings),
    )


def compare(
    game: str,
    make_a: MakeBot,
    make_b: MakeBot,
    *,
    deals: int = 1000,
    seed: Seed = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    **options: object,
) -> Comparison:
    """Plays each deal from every side. `make_a(seed=...)` builds a bot for one seat of one game.

    A game is one round unless `max_rounds` says otherwise. `progress` is told the deals done.
    """
    deals, key = whole(deals, "deals", 2), seed_key(seed)
    if not (callable(make_a) and callable(make_b)):
        raise TypeError("compare takes functions that build bots, such as RuleBot, not the bots")
    require_progress(progress)
    options = for_every_deal(game, options)
    return summary(play_contest(game, make_a, make_b, deals, key, executor, progress, options))


def for_every_deal(game: str, options: dict[str, object]) -> dict[str, object]:
    """The options in a form that can be used again and again. `scores` may be an iterator."""
    if "shuffler" in options:
        raise ValueError("compare takes no shuffler: each deal must come again for every side")
    options = {"max_rounds": 1, **options}
    return {**options, "scores": starting_scores(start_game(game, options, seed=0))}


def play_contest(
    game: str,
    make_a: MakeBot,
    make_b: MakeBot,
    deals: int,
    key: bytes,
    executor: Executor | None,
    progress: Callable[[int], object] | None,
    options: dict[str, object],
) -> list[Outcomes]:
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be an Executor, not {type(executor).__name__}")
    contest = _Contest(game, options, make_a, make_b, seatings_of(game, options), key)
    results: list[Outcomes] = []
    with closing(_play(contest, deals, executor)) as tasks:
        for task in tasks:
            results += task
            if progress:
                progress(len(results))
    return results
