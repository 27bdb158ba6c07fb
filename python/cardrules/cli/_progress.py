"""A progress bar on standard error, shown only to a person and only for long work."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.3
_WIDTH = 30
_MARKER = "###"
_SECONDS_FOR_A_STEP = 0.1


@contextmanager
def progress_bar(total: int | None, unit: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the work done. With no `total`, the bar only moves."""
    began, shown = time.monotonic(), ""

    def update(done: int) -> None:
        nonlocal shown
        seconds = time.monotonic() - began
        if seconds < _QUIET_SECONDS or not (sys.stderr and sys.stderr.isatty()):
            return
        if total is None:
            place = int(seconds / _SECONDS_FOR_A_STEP) % (_WIDTH - len(_MARKER) + 1)
            bar, count = " " * place + _MARKER, unit
        else:
            bar, count = "#" * (_WIDTH * done // total), f"{done:,} of {total:,} {unit}"
        shown = f"[{bar:<{_WIDTH}}] {count}, {seconds:.0f} s"
        print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield update
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def moving_bar(label: str) -> Iterator[None]:
    """For work that leaves the interpreter free but cannot tell how far it has got."""
    finished = threading.Event()
    with progress_bar(None, label) as update:

        def move() -> None:
            while not finished.wait(_SECONDS_FOR_A_STEP):
                update(0)

        mover = threading.Thread(target=move, daemon=True)
        mover.start()
        try:
            yield
        finally:
            finished.set()
            mover.join()
