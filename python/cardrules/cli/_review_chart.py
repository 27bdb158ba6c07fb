"""A round's swings as an SVG chart: the points that each seat could expect, move by move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from .._describe.wording import Wording
from ._markup import Axis, tag
from ._review_words import Entry

# In pixels.
_WIDTH, _HEIGHT = 860, 280
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 844, 14, 250
_DOT, _RING = 3, 6
_LABEL_GAP, _LINE_HEIGHT = 10, 20

_LEAST_REACH = 1.0
"""The chart shows at least this many points to either side of zero."""
_HEADROOM = 1.08


class _Point(NamedTuple):
    entry: Entry
    value: float


def chart(entries: Sequence[Entry], wording: Wording) -> Element | None:
    """`None` if no move has a value."""
    points = [
        _Point(each, each.reviewed.value) for each in entries if each.reviewed.value is not None
    ]
    if not points:
        return None
    values = [point.value for point in points]
    highest = max(point.value + point.entry.reviewed.loss for point in points)
    low, high = min(*values, -_LEAST_REACH), max(highest, _LEAST_REACH)
    across = Axis(
        entries[0].reviewed.number - 0.5, entries[-1].reviewed.number + 0.5, _LEFT, _RIGHT
    )
    up = Axis(low * _HEADROOM, high * _HEADROOM, _BOTTOM, _TOP)
    svg = tag(
        "svg",
        *_grid(across, up, wording),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="group",
        aria_label=wording.say("cli.review.chart"),
    )
    for seat in sorted({point.entry.reviewed.seat for point in points}):
        own = [point for point in points if point.entry.reviewed.seat == seat]
        svg.append(tag("g", *_course(own, across, up, wording), class_=f"seat{seat}"))
    return svg


def _grid(across: Axis, up: Axis, wording: Wording) -> Iterator[Element]:
    for tick in up.ticks(least_step=0.5):
        y, label = up.at(tick), wording.number(tick, "g")
        yield tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, class_="grid" if tick else "zero")
        yield tag("text", label, x=_LEFT - _LABEL_GAP, y=y, class_="points")
    for tick in across.ticks(least_step=1):
        yield tag("text", wording.number(round(tick)), x=across.at(tick), y=_BOTTOM + _LINE_HEIGHT)


def _course(
    points: Sequence[_Point], across: Axis, up: Axis, wording: Wording
) -> Iterator[Element]:
    """One seat's line. At a mistake it reaches the best move's value, and drops from there."""
    corners, marks = [], []
    for entry, value in points:
        reviewed = entry.reviewed
        x, y = across.at(reviewed.number), up.at(value)
        if entry.is_mistake:
            best = up.at(value + reviewed.loss)
            corners.append(f"{x:.1f},{best:.1f}")
            marks.append(tag("line", x1=x, x2=x, y1=best, y2=y, class_="drop"))
        corners.append(f"{x:.1f},{y:.1f}")
        dot = tag(
            "circle", cx=x, cy=y, r=_RING if entry.is_mistake else _DOT, class_=reviewed.grade
        )
        label = tag("title", wording.tell(entry.line()))
        marks.append(tag("a", label, dot, href=f"#move{reviewed.number}"))
    yield tag("polyline", points=" ".join(corners))
    yield from marks
