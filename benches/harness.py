"""A row of the speed table: one piece of work, done by cardrules and by its peers."""

import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass

RELEASE = "a140849"
AT_MOST_A_TENTH_SLOWER = 1 / 1.1
A_QUARTER_OFF = 1 / 0.75

Calls = Sequence[tuple[object, ...]]
Pass = Callable[[], int]
"""Does the work, and returns how many times it did."""
Build = Callable[[], Pass]
"""Makes the inputs and returns the pass. It is pickled and run in another process, so it must be
a module's function, or a `partial` of one. It imports any peer that it needs by itself."""


@dataclass(frozen=True)
class Peer:
    name: str
    build: Build
    target: float | None = None
    """The speed-up to reach against this peer."""


@dataclass(frozen=True)
class Bare:
    """The same work done by the Rust example `bare_times`, with no Python."""

    work: str
    inputs: Callable[[], Calls]

    def seconds(self) -> float:
        command = "cargo run --quiet --release -p cardrules-rules --example bare_times".split()
        lines = "\n".join("\t".join(map(as_text, call)) for call in self.inputs())
        return float(subprocess.check_output([*command, self.work], input=lines, text=True))


@dataclass(frozen=True)
class Row:
    name: str
    """What `pytest benches -k` finds it by."""
    work: str
    build: Build
    """Run on this build and on the release, so it may use only what both have."""
    peers: Sequence[Peer] = ()
    bare: Bare | None = None
    release_target: float = AT_MOST_A_TENTH_SLOWER
    release_build: Build | None = None
    """What the release does instead, where it lacks something that `build` uses."""
    is_in_release: bool = True
    """False for work that the release cannot do at all."""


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


def as_text(value: object) -> str:
    """An argument as card text. The seats of a trick are left out."""
    if isinstance(value, list | tuple):
        return " ".join(as_text(part) for part in value if not isinstance(part, int))
    return "" if value is None else str(value)
