"""A tournament as an SVG picture: the ratings with their intervals, and who beat whom."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from .._analysis.tournament import ANY_ROLE, Pairing, Tournament
from ._markup import Axis, tag
from ._terminal import columns

# In pixels.
_EDGE, _GAP = 24, 40
_TOP, _ROW, _FOOT = 104, 64, 64
_RATINGS_WIDTH, _LEAST_CELL_WIDTH, _LETTER_WIDTH = 340, 132, 10
_SMALL_LINE = 14
_ROOM_FOR_A_LABEL = 16

_WON, _LOST = "#2a6fbb", "#d1611f"
_DEEPEST_SHADE = 0.5
_STYLE = """
text { font: 14px system-ui, sans-serif; fill: #1d2430; text-anchor: middle }
.title { font-size: 19px; font-weight: 600; text-anchor: start }
.name { font-weight: 600; text-anchor: end }
.strong { font-weight: 600 }
.small { font-size: 11px; fill: #3f4856 }
.note { font-size: 12px; fill: #3f4856; text-anchor: start }
"""


def picture(result: Tournament) -> str:
    names = [standing.name for standing in result.standings]
    name_width = _LETTER_WIDTH * max(map(columns, names))
    cell_width = max(_LEAST_CELL_WIDTH, name_width + _LETTER_WIDTH)
    ratings_left = _EDGE + name_width + _GAP // 2
    grid_left = ratings_left + _RATINGS_WIDTH + _GAP
    width, height = grid_left + cell_width * len(names) + _EDGE, _row_top(len(names)) + _FOOT
    title = f"{result.game}: {result.deals:,} deals for each pair"
    note = "Bars are 95% intervals. A cell is grey unless its interval is clear of 50%."
    svg = tag(
        "svg",
        tag("title", title),
        tag("style", _STYLE),
        tag("rect", width=width, height=height, fill="white"),
        tag("text", title, x=_EDGE, y=_EDGE + _SMALL_LINE, class_="title"),
        tag("text", note, x=_EDGE, y=height - _SMALL_LINE, class_="note"),
        *[
            tag("text", name, x=_EDGE + name_width, y=_row_middle(row) + 5, class_="name")
            for row, name in enumerate(names)
        ],
        *_ratings(result, ratings_left),
        *_grid(result, names, grid_left, cell_width),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
    )
    return tostring(svg, encoding="unicode")


def _row_top(row: int) -> int:
    return _TOP + _ROW * row


def _row_middle(row: int) -> int:
    return _row_top(row) + _ROW // 2


def _ratings(result: Tournament, left: int) -> Iterator[Element]:
    ends = [end for standing in result.standings for end in standing.rating_interval]
    right, bottom = left + _RATINGS_WIDTH, _row_top(len(result.standings))
    axis = Axis(min(ends), max(ends), left + _ROOM_FOR_A_LABEL, right - _ROOM_FOR_A_LABEL)
    yield tag("text", "Elo rating", x=(left + right) / 2, y=_TOP - 2 * _SMALL_LINE)
    for tick in axis.ticks(least_step=1):
        x = axis.at(tick)
        yield tag("line", x1=x, x2=x, y1=_TOP, y2=bottom, stroke="#dde1e7")
        yield tag("text", f"{tick:.0f}", x=x, y=bottom + _SMALL_LINE, class_="small")
    for row, standing in enumerate(result.standings):
        low, high = map(axis.at, standing.rating_interval)
        x, y = axis.at(standing.rating), _row_middle(row)
        yield tag("line", x1=low, x2=high, y1=y, y2=y, stroke=_WON, stroke_width=3)
        yield tag("circle", cx=x, cy=y, r=5, fill=_WON)
        yield tag("text", f"{standing.rating:+.0f}", x=x, y=y - 11, class_="strong")


def _grid(result: Tournament, names: list[str], left: int, cell_width: int) -> Iterator[Element]:
    middle = left + cell_width * len(names) / 2
    yield tag("text", "Games won against", x=middle, y=_TOP - 2 * _SMALL_LINE)
    for column, rival in enumerate(names):
        x = left + cell_width * column
        yield tag("text", rival, x=x + cell_width / 2, y=_TOP - 8, class_="strong")
        for row, name in enumerate(names):
            if name != rival:
                pairings = [each for each in result.pairings if (each.a, each.b) == (name, rival)]
                yield from _cell(pairings, x, _row_top(row), cell_width)


def _cell(pairings: list[Pairing], left: int, top: int, width: int) -> Iterator[Element]:
    [overall] = [pairing.result for pairing in pairings if pairing.role == ANY_ROLE]
    least, most = overall.win_rate_interval
    lead = overall.win_rate - 0.5
    if least <= 0.5 <= most:
        colour, shade = "#f1f3f6", 1.0
    else:
        colour, shade = _WON if lead > 0 else _LOST, _DEEPEST_SHADE * (abs(lead) + 0.5) ** 2
    yield tag(
        "rect",
        tag("title", f"{least:.1%} to {most:.1%}"),
        x=left + 1,
        y=top + 1,
        width=width - 2,
        height=_ROW - 2,
        rx=4,
        fill=colour,
        fill_opacity=f"{shade:.2f}",
    )
    x, y = left + width / 2, top + _EDGE
    yield tag("text", f"{overall.win_rate:.1%}", x=x, y=y, class_="strong")
    for line, pairing in enumerate([each for each in pairings if each.role != ANY_ROLE], 1):
        text = f"{pairing.role} {pairing.result.win_rate:.0%}"
        yield tag("text", text, x=x, y=y + line * _SMALL_LINE + 2, class_="small")
