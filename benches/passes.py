"""A pass does a piece of work once for each input, and returns how many there were."""

from collections.abc import Callable, Sequence

Calls = Sequence[tuple[object, ...]]
Pass = Callable[[], int]


def calling(function: Callable[..., object], calls: Calls) -> Pass:
    """A pass that calls `function` on each tuple of arguments, as a program would write it."""

    # Written out because `function(*arguments)` would add its own cost to every contender.
    def with_one() -> int:
        for (first,) in calls:
            function(first)
        return len(calls)

    def with_two() -> int:
        for first, second in calls:
            function(first, second)
        return len(calls)

    def with_three() -> int:
        for first, second, third in calls:
            function(first, second, third)
        return len(calls)

    def with_four() -> int:
        for first, second, third, fourth in calls:
            function(first, second, third, fourth)
        return len(calls)

    return {1: with_one, 2: with_two, 3: with_three, 4: with_four}[len(calls[0])]
