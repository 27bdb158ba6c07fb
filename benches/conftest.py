"""Prints the speed table. A missed target is shown as a miss, and fails nothing."""

import pytest

from harness import OURS

RESULTS, NOTES = {}, []


@pytest.fixture
def record():
    def record(work, contender, seconds, target):
        RESULTS.setdefault(work, {})[contender] = seconds, target

    return record


@pytest.fixture
def note():
    return NOTES.append


def duration(seconds):
    for unit, size in ("s", 1), ("ms", 1e-3), ("µs", 1e-6):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.0f} ns"


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter):
    write = terminalreporter.write_line
    write("\n| Work | cardrules | Bare Rust | Peer | Peer's time | Speed-up | Target |")
    write("|---|---|---|---|---|---|---|")
    for work, times in RESULTS.items():
        if OURS not in times:
            continue
        ours, _ = times.pop(OURS)
        bare, _ = times.pop("bare", (None, None))
        start = f"| {work} | {duration(ours)} | {duration(bare) if bare else ''} "
        for peer, (seconds, target) in times.items():
            ratio = seconds / ours
            goal = f"{target}×{'' if ratio >= target else ' MISSED'}" if target else ""
            write(f"{start}| {peer} | {duration(seconds)} | {ratio:,.1f}× | {goal} |")
            start = "| | | "
        if not times:
            write(f"{start}| | | | |")
    write("\n" + "\n".join(NOTES))
