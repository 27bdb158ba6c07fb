"""A row of the speed table: one piece of work, done by cardrules and by its peers."""

import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

OURS = "cardrules"
BARE = "shuffle patterns legal_plays legal_cards capture_options check_capture".split()
BARE += ["doudizhu_check_play", "hokm_check_play"]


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
    scope["run"].bare = partial(bare_seconds, function.__name__, calls)
    return scope["run"]


def as_text(value):
    if isinstance(value, list | tuple):
        return " ".join(as_text(part) for part in value if type(part) is not int)
    return "" if value is None else str(value)


def bare_seconds(work, calls):
    """The time of the Rust core alone on the same inputs, if the example knows this work."""
    if work not in BARE:
        return None
    command = f"cargo run --quiet --release -p cardrules-core --example bare_times {work}"
    lines = "\n".join("\t".join(map(as_text, call)) for call in calls)
    return float(subprocess.check_output(command.split(), input=lines, text=True))
