"""Times functions side by side, so that a busy machine slows them all alike."""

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
    """Goes round and round a function's inputs, and adds up the processor time."""

    def __init__(self, function: Callable[..., object], calls: Calls) -> None:
        # The first use of an input may build a table.
        deque(starmap(function, calls), maxlen=0)
        self._results = starmap(function, cycle(calls))
        self._batch = 1
        self.seconds, self.count = 0.0, 0

    def run_pass(self) -> None:
        """It ends just as the clock moves, which on Windows is only every 15.6 ms."""
        start, seconds, count = process_time(), 0.0, 0
        while seconds < _SECONDS_FOR_A_PASS:
            deque(islice(self._results, self._batch), maxlen=0)
            seconds, count = process_time() - start, count + self._batch
        self._batch = max(1, count // _CLOCK_READINGS_IN_A_PASS)
        self.seconds += seconds
        self.count += count


def nanoseconds_each(
    functions: Sequence[Callable[..., object]], calls: Calls, seconds: float
) -> list[float]:
    """The mean time of a call to each. They take turns until each has had `seconds`."""
    runners = [_Runner(function, calls) for function in functions]
    for runner in runners:
        # This pass only finds how many calls to make between readings of the clock.
        runner.run_pass()
        runner.seconds, runner.count = 0.0, 0
    # Inputs differ in cost, so even the slowest must meet them all.
    while any(runner.seconds < seconds or runner.count < len(calls) for runner in runners):
        for runner in runners:
            runner.run_pass()
    return [runner.seconds / runner.count * 1e9 for runner in runners]
