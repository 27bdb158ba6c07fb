"""A row of the speed table: one piece of work, done by cardrules and by its peers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

OURS = "cardrules"


@dataclass
class Row:
    work: str
    build: Callable
    """Gives each contender's pass: a function that does the work and returns how many times."""
    peers: dict = field(default_factory=dict)
    """Each peer's name, and the speed-up to reach against it, if any."""


ROWS = []


def row(work, peers=None):
    def register(build):
        ROWS.append(Row(work, cache(build), peers or {}))
        return build

    return register


def calling(function, calls, **options):
    """A pass that calls `function` on each tuple of arguments, as a program would write it."""
    names = ", ".join(f"argument{place}" for place in range(len(calls[0])))
    passed = ", ".join([names, *(f"{name}={name}" for name in options)])
    # Written out because `function(*arguments)` would add its own cost to every contender.
    source = f"def run():\n for {names}, in calls: function({passed})\n return len(calls)"
    scope = {"function": function, "calls": calls, **options}
    exec(source, scope)
    return scope["run"]
