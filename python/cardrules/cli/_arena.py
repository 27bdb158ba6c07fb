"""What the commands that set bots against each other share: their flags, bots and threads."""

import argparse
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from .._basics.arguments import choice, quote, whole
from ..bots import Bot, SearchBot
from ..engine import View
from ..engine._contract.moves import MoveT
from ._levels import LEVELS

if TYPE_CHECKING:
    from concurrent.futures import Executor

BOT_HELP = f"{', '.join(LEVELS)}, or MODULE:NAME for a function of yours that builds a bot"
_MOST_WORKERS = 1024


def add_arena(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--workers", type=int, default=1, help="threads that play deals")
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument("--think-ms", type=float, help="the search bot's time for a move")
    effort.add_argument("--playouts", type=int, help="its playouts for a move, to repeat a run")


class _Stoppable:
    """A bot that gives up once the command is `leaving`."""

    def __init__(self, make: Callable[..., Bot], leaving: threading.Event, seed: int) -> None:
        self._bot, self._leaving = make(seed=seed), leaving

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        if self._leaving.is_set():
            raise InterruptedError
        return self._bot.choose(view)


@dataclass(frozen=True)
class Arena:
    given: argparse.Namespace
    executor: "Executor | None"
    leaving: threading.Event

    def entrant(self, name: str) -> Callable[..., Bot]:
        """The function that builds the bot called `name`."""
        if name == "search":
            make: Callable[..., Bot] = partial(
                SearchBot, think_ms=self.given.think_ms, playouts=self.given.playouts
            )
        else:
            make = _imported(name) if ":" in name else LEVELS[choice(name, "bot", LEVELS)]
        return partial(_Stoppable, make, self.leaving)


def _imported(name: str) -> Callable[..., Bot]:
    try:
        make: Callable[..., Bot] = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ValueError(f"the bot {quote(name)} cannot be loaded: {error}") from None
    if not callable(make):
        raise ValueError(f"{quote(name)} is not a function that builds a bot")
    return make


@contextmanager
def open_arena(given: argparse.Namespace) -> Iterator[Arena]:
    from concurrent.futures import ThreadPoolExecutor

    workers, leaving = whole(given.workers, "--workers", 1, _MOST_WORKERS), threading.Event()
    # The search leaves the interpreter free, so threads are enough.
    with ThreadPoolExecutor(workers) if workers > 1 else nullcontext() as executor:
        try:
            yield Arena(given, executor, leaving)
        finally:
            # Leaving the pool waits for its running deals, so after Ctrl-C they must end at once.
            leaving.set()
