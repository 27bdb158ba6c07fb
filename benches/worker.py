"""Times one contender in a process of its own, since two builds cannot share one.

`Worker` starts this file as a program, and sends it pickles: first what to build, and then for
each turn the least number of seconds to spend.
"""

import math
import pickle
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from builds import environment_for, our_folder
from harness import Build, Pass


@dataclass(frozen=True)
class Turn:
    count: int
    """How many times a pass does the work."""
    fastest: float
    """The seconds of the fastest pass."""
    spent: float


class Worker:
    """A contender that runs `build`'s pass on request, with the cardrules that is in `folder`."""

    def __init__(self, build: Build, folder: Path) -> None:
        self.turns: list[Turn] = []
        self._process = subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment_for(folder),
        )
        imported_from = self._ask(build)
        assert imported_from == folder, f"cardrules came from {imported_from}, not {folder}"

    def take_turn(self, least_seconds: float = 0) -> None:
        """Runs one pass, and more until `least_seconds` have gone by."""
        turn = self._ask(least_seconds)
        assert isinstance(turn, dict)
        self.turns.append(Turn(**turn))

    @property
    def times(self) -> list[float]:
        """For each turn, the seconds to do the work once in its fastest pass."""
        return [turn.fastest / turn.count for turn in self.turns]

    def _ask(self, request: object) -> object:
        assert self._process.stdin and self._process.stdout
        _send(request, self._process.stdin)
        try:
            return pickle.load(self._process.stdout)
        except EOFError:
            raise RuntimeError("the worker stopped: its error is on stderr") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()
        self._process.communicate()


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _time(run: Pass, least_seconds: float) -> Turn:
    fastest, spent = math.inf, 0.0
    while True:
        began = time.perf_counter()
        count = run()
        seconds = time.perf_counter() - began
        fastest = min(fastest, seconds)
        spent += seconds
        if spent >= least_seconds:
            return Turn(count=count, fastest=fastest, spent=spent)


def _serve() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # What a peer prints must not get among the replies.
    build: Build = pickle.load(requests)
    run = build()
    _send(our_folder(), replies)
    while True:
        # As a dict, since a pickle would name this class `__main__.Turn`.
        _send(vars(_time(run, least_seconds=pickle.load(requests))), replies)


if __name__ == "__main__":
    _serve()
