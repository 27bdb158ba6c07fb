"""`cardrules compare`: two bots on paired deals."""

import argparse
import json
import threading
from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from functools import partial
from typing import Any

from .._basics.arguments import whole
from ..bots import Bot
from ..engine import View
from ..engine._moves import MoveT
from ._levels import LEVELS
from ._options import Commands, add_game, add_json, game_options, options_as_input
from ._progress import progress_bar


class _Stoppable:
    """A bot that gives up once the command is `leaving`."""

    def __init__(self, make: Callable[..., Bot], leaving: threading.Event, seed: int) -> None:
        self._bot, self._leaving = make(seed=seed), leaving

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        if self._leaving.is_set():
            raise InterruptedError
        return self._bot.choose(view)


def register(commands: Commands) -> None:
    parser = commands.add_parser("compare", help="measure one bot against another")
    add_game(parser)
    parser.add_argument("a", choices=LEVELS)
    parser.add_argument("b", choices=LEVELS)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--workers", type=int, default=1, help="threads that play deals")
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument("--think-ms", type=float, help="the search bot's time for a move")
    effort.add_argument("--playouts", type=int, help="its playouts for a move, to repeat a run")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    from concurrent.futures import ThreadPoolExecutor

    from .._analysis.compare import compare

    levels = LEVELS | {
        "search": partial(LEVELS["search"], think_ms=given.think_ms, playouts=given.playouts)
    }
    # The search leaves the interpreter free, so threads are enough.
    leaving = threading.Event()
    workers = whole(given.workers, "--workers", 1, 1024)
    pool = ThreadPoolExecutor(workers) if workers > 1 else nullcontext()
    with (
        options_as_input(),
        pool as executor,
        progress_bar(given.deals, "deals") as progress,
        ExitStack() as cleanup,
    ):
        options = game_options(given)
        # Leaving the pool waits for its running deals, so after Ctrl-C they must end at once.
        cleanup.callback(leaving.set)
        result = compare(
            given.game,
            partial(_Stoppable, levels[given.a], leaving),
            partial(_Stoppable, levels[given.b], leaving),
            deals=given.deals,
            executor=executor,
            progress=progress,
            **options,
        )
    if given.json:
        print(json.dumps(result.to_dict()))
        return 0
    (least, most), (low, high) = result.win_rate_interval, result.mean_score_interval
    print(f"{given.a} against {given.b}: {given.deals:,} deals, {result.games:,} games")
    print(f"Won {result.win_rate:.1%} (95% interval {least:.1%} to {most:.1%})")
    print(f"Mean margin {result.mean_score:+.2f} (95% interval {low:+.2f} to {high:+.2f})")
    return 0
