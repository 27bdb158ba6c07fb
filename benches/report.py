"""Puts saved runs into the table of docs/speed.md and the README's chart, and names each miss."""

import argparse
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"
CHARTED = {
    "Read a real hand's lead": "RLCard",
    "List a 20-card hand's leads": "DouZero",
    "Shuffle a list of 54": "NumPy",
    "A DouDizhu round from Python": "OpenSpiel",
    "A native DouDizhu round": "OpenSpiel",
    "A DouDizhu step in a batch": "DouZero",
}
ROW_HEIGHT, LABEL_WIDTH, DECADE_WIDTH = 30, 300, 100

Seconds = dict[str, dict[str, float]]
"""By the work and the contender: the time for one input, in the best pass."""


def duration(seconds: float) -> str:
    units = ("s", 1), ("ms", 1e-3), ("µs", 1e-6)
    unit, size = next((each for each in units if seconds >= each[1]), ("ns", 1e-9))
    return f"{seconds / size:.3g} {unit}"


def speed_up(times: dict[str, float], who: str) -> float:
    return times[who] / times["cardrules"]


def factor(ratio: float) -> str:
    return f"{ratio:.2g}×" if ratio < 10 else f"{ratio:,.0f}×"


def table(seconds: Seconds) -> Iterator[str]:
    yield "| Work | cardrules | How many times as fast it is |\n|---|---|---|\n"
    for work, times in seconds.items():
        ratios = (f"{factor(speed_up(times, who))} {who}" for who in times if who != "cardrules")
        yield f"| {work} | {duration(times['cardrules'])} | {', '.join(ratios)} |\n"


def chart(seconds: Seconds) -> Iterator[str]:
    """Bars on a logarithmic scale, from 1×."""
    size = f'width="760" height="{ROW_HEIGHT * (len(CHARTED) + 1.5):.0f}"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14">'
    yield f'<rect {size} fill="white"/>'
    yield '<text x="10" y="22" font-weight="bold">Times as fast as each peer (log scale)</text>'
    for row, (work, who) in enumerate(CHARTED.items(), 1):
        ratio, top = speed_up(seconds[work], who), row * ROW_HEIGHT + 8
        width = max(1, round(DECADE_WIDTH * math.log10(ratio)))
        label = f"{work}: {duration(seconds[work]['cardrules'])}"
        yield f'<text x="10" y="{top + 15}">{escape(label)}</text>'
        yield f'<rect x="{LABEL_WIDTH}" y="{top}" width="{width}" height="20" fill="#2a6f97"/>'
        yield f'<text x="{LABEL_WIDTH + width + 6}" y="{top + 15}">{factor(ratio)} {who}</text>'
    yield "</svg>\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path, help="of one build: each row takes its best")
    runs = parser.parse_args().runs
    results = [result for run in runs for result in json.loads(run.read_bytes())["benchmarks"]]
    seconds: Seconds = defaultdict(dict)
    targets = {}
    for result in results:
        extra = result["extra_info"]
        work, who, time = result["group"], extra["who"], result["stats"]["min"] / extra["count"]
        seconds[work][who] = min(time, seconds[work].get(who, time))
        targets[work, who] = extra["reach"]
    if lacking := [work for work, who in CHARTED.items() if who not in seconds.get(work, {})]:
        parser.error(f"this is not a whole run: it lacks {lacking[0]!r}")
    for (work, who), reach in targets.items():
        if reach and (ratio := speed_up(seconds[work], who)) < reach:
            print(f"Missed: {work} is {ratio:.3g}x {who}, for {reach:.3g}x")
    page = DOCS / "speed.md"
    text = re.sub(r"(?m)(^\|.*\n)+", "".join(table(seconds)), page.read_text("utf-8"), count=1)
    page.write_text(text, "utf-8")
    (DOCS / "speed.svg").write_text("\n".join(chart(seconds)), "utf-8")


if __name__ == "__main__":
    main()
