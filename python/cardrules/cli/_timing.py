"""Times two functions in turns, by the processor, so that a busy machine slows both alike."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import cycle, islice, starmap
from time import process_time
from typing import TypeAlias

Calls: TypeAlias = Sequence[tuple[object, ...]]
"""The arguments of each call."""

_SECONDS_FOR_A_PASS = 0.01
_CLOCK_READINGS_IN_A_PASS = 20


class _Runner:
    """Goes round and round a function's inputs."""

    def __init__(self, function: Callable[..., object], calls: Calls) -> None:
        # The first use of an input may build a table.
        deque(starmap(function, calls), maxlen=0)
        self._results = starmap(function, cycle(calls))
        self._batch = 1
        """How many calls are made between readings of the clock. The first passes find it."""

    def run_pass(self) -> float:
        """The nanoseconds of a call. It ends as the clock moves: on Windows, every 15.6 ms."""
        start, seconds, count = process_time(), 0.0, 0
        while seconds < _SECONDS_FOR_A_PASS:
            deque(islice(self._results, self._batch), maxlen=0)
            seconds, count = process_time() - start, count + self._batch
        self._batch = max(self._batch, count // _CLOCK_READINGS_IN_A_PASS)
        return seconds / count * 1e9


def time_pair(
    first: Callable[..., object], second: Callable[..., object], calls: Calls, seconds: float
) -> tuple[float, float]:
    """The nanoseconds of a call to each, in the turn with the median ratio. Each has `seconds`."""
    one, other = _Runner(first, calls), _Runner(second, calls)
    count = max(2, round(seconds / _SECONDS_FOR_A_PASS))
    _, *turns = [(one.run_pass(), other.run_pass()) for _ in range(count)]
    return sorted(turns, key=lambda times: times[1] / times[0])[len(turns) // 2]
