"""What any game gets from its `Observer`: a check of views, sampled games, and a search."""

import time
from collections.abc import Iterator
from random import Random

from .._basics.effort import Effort
from ._contract.listing import LaterMoves, Offered
from ._contract.moves import Move
from ._contract.round import AnyRound
from ._contract.view import AnyView
from ._game import AnyGame
from ._hidden.observer import Observer
from ._hidden.sampler import Sampler
from ._hidden.views import observer_of, stop_in
from ._match.snapshot import take_view
from ._match.versions import Skip, Versions
from ._registry import game_type, spec_of

# In some games a round can go on for ever.
_LONGEST_PLAYOUT = 1000


def check_by_replay(view: AnyView) -> None:
    """A spec's `view_check`: its `observer` must find a deal that leads to this very view."""
    _observer_at(view)


def _observer_at(view: AnyView) -> Observer[AnyRound]:
    spec = spec_of(view.game)
    if spec.observer is None:
        raise ValueError(f"there are no samples of {view.game}: its spec has no observer")
    return observer_of(view, spec.observer, spec.round)


def moves_by_replay(view: AnyView) -> Offered[Move]:
    """The legal moves of a view of the seat to move, from its other fields."""
    round, seat = _observer_at(view).round, view.seat
    assert seat is not None
    lister = round.move_lister(seat)
    return LaterMoves(lister) if lister else round.legal_moves(seat)


def sampled_games(view: AnyView, count: int, random: Random) -> Iterator[AnyGame]:
    sampler = Sampler(_observer_at(view), random)
    for _ in range(count):
        timeline, round = sampler.sample()
        timeline.stop = stop_in(view, round)
        if round.to_move is None and not view.winners:
            # As in an export that stops short of the match's end.
            timeline.dealer.last_deal = round.start.deal
        steps = timeline.steps(round)
        if view.version > steps:
            # The moves of earlier deals count as undone ones do, which keeps the view's version.
            timeline.versions = Versions([Skip(first_move=1, extra=view.version - steps)])
        game = object.__new__(game_type(view.game))
        game._take_up(timeline, timeline.deal_on(round), timeline.versions.current(steps))
        yield game


def search_by_playouts(view: AnyView, effort: Effort) -> list[float] | None:
    """A spec's `search`: it tries each move in samples from its `observer`, on one thread.

    Its `rule_bot` plays each round out, and a value is the lead in points over the other sides.
    It takes at least two samples, however short the time.
    """
    from statistics import fmean, stdev  # It is slow to import, and most games never search so.

    deadline, random = time.perf_counter() + effort.seconds, Random(effort.key)
    sampler, moves = Sampler(_observer_at(view), random), view.legal_moves
    samples: list[list[float]] = []
    while len(samples) < 2 or (
        len(samples) * len(moves) < effort.playouts
        if effort.playouts
        else time.perf_counter() < deadline
    ):
        _, round = sampler.sample()
        samples.append([_play_out(view.game, round.copy(), move, random) for move in moves])
    by_move = list(zip(*samples, strict=True))
    if not effort.only_best:
        return list(map(fmean, by_move))
    # A few playouts are noisy, so a move must beat the rule bot's by more than its standard error.
    usual = by_move[moves.index(_choice(view, random))]
    gains = [[own - other for own, other in zip(leads, usual, strict=True)] for leads in by_move]
    sure = [fmean(gain) - stdev(gain) / len(samples) ** 0.5 for gain in gains]
    return sure if max(sure) > 0 or spec_of(view.game).rule_bot is None else None


def _choice(view: AnyView, random: Random) -> Move:
    policy = spec_of(view.game).rule_bot
    chosen: Move = (policy and policy(view)) or random.choice(view.legal_moves)
    return chosen


def _play_out(game: str, round: AnyRound, move: Move, random: Random) -> float:
    seat = round.to_move
    assert seat is not None
    round._make(seat, move)
    for _ in range(_LONGEST_PLAYOUT):
        if (mover := round.to_move) is None:
            break
        moves = round.legal_moves(mover)
        if len(moves) == 1:
            round._make(mover, moves[0])
        else:
            round._make(mover, _choice(take_view(round, mover, game, 0, moves), random))
    if round.result is None:
        return 0.0
    points = round.result.points
    rivals = [points[other] for other in range(len(points)) if other not in round.side_of(seat)]
    return float(points[seat] - sum(rivals) / max(len(rivals), 1))
