"""A review as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, tostring

from .._describe.wording import Wording
from .._text import Sentence
from ._markup import tag
from ._review_chart import chart
from ._review_words import Entry, by_round, seats_in, totals

_STYLE = """
:root { color-scheme: light dark; --ink: #1d2430; --soft: #5b6575; --rule: #dde1e7;
  --paper: #fff; --mistake: #fdf1d6; --blunder: #fbdcd9; --seat: var(--soft) }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ee; --soft: #a2abb9; --rule: #343c49;
  --paper: #171b22; --mistake: #43371a; --blunder: #4d2524 } }
.seat0 { --seat: #2f7fd1 } .seat1 { --seat: #dd6b20 }
.seat2 { --seat: #1a9e77 } .seat3 { --seat: #b65cc0 }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 54rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6rem } h2 { font-size: 1.2rem; margin: 2rem 0 .3rem }
p, ul { margin: .4rem 0; padding: 0; list-style: none }
.note, th, tr.forced, tr.unrated { color: var(--soft) }
.key::before { content: ""; display: inline-block; width: .7em; height: .7em; border-radius: 50%;
  background: var(--seat); margin-inline-end: .45em }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; font-size: .9rem }
svg { display: block; width: 100%; direction: ltr }
text { fill: var(--soft); font-size: 13px; text-anchor: middle }
@media (max-width: 36rem) { text { font-size: 21px } }
text.points { text-anchor: end; dominant-baseline: middle }
.grid { stroke: var(--rule) } .zero { stroke: var(--soft) }
polyline { fill: none; stroke: var(--seat); stroke-width: 1.6; stroke-linejoin: round }
.drop { stroke: var(--seat); stroke-width: 4 }
circle { fill: var(--seat) }
circle.mistake { fill: var(--paper); stroke: var(--seat); stroke-width: 2.5 }
circle.blunder { stroke: var(--ink); stroke-width: 2.5 }
.moves { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: .9rem; overflow-wrap: normal;
  word-break: keep-all; font-variant-numeric: tabular-nums }
th, td { text-align: start; padding: .15rem .5rem; border-top: 1px solid var(--rule) }
tr.mistake { background: var(--mistake) } tr.blunder { background: var(--blunder) }
tr.position td { border: 0; padding-top: 0; font-size: .82rem }
tr.position p { margin: 0; white-space: pre-wrap }
tr:target { outline: 2px solid var(--ink); outline-offset: -2px; scroll-margin: 30vh }
"""


def page(game_title: Sentence, entries: Sequence[Entry], wording: Wording) -> str:
    title = wording.say("cli.review.title", title=game_title)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", _STYLE),
    )
    seats = [_keyed("li", seat, wording.tell(totals(entries, seat))) for seat in seats_in(entries)]
    key = "cli.review.how" if entries else "cli.review.no_moves"
    body = tag(
        "body", tag("h1", title), tag("ul", *seats), tag("p", wording.say(key), class_="note")
    )
    for number, in_round in by_round(entries).items():
        body.append(tag("section", *_round(number, in_round, wording)))
    language = wording.language.partition(".")[0].partition("@")[0].replace("_", "-")
    html = tag("html", head, body, lang=language, dir=wording.catalogue["direction"])
    return "<!DOCTYPE html>\n" + tostring(html, encoding="unicode", method="html")


def _keyed(name: str, seat: int, text: str) -> Element:
    """An element that begins with the seat's colour."""
    return tag(name, text, class_=f"key seat{seat}")


def _round(number: int, entries: Sequence[Entry], wording: Wording) -> Iterator[Element]:
    yield tag("h2", wording.say("cli.review.round", round=number))
    if (svg := chart(entries, wording)) is not None:
        yield tag("p", wording.say("cli.review.chart"), class_="note")
        keys = [_keyed("li", seat, wording.seat(seat)) for seat in seats_in(entries)]
        yield tag("ul", *keys, class_="legend")
        yield svg
    headings = [
        "",
        wording.say("cli.review.column.seat"),
        wording.say("cli.review.column.move"),
        wording.say("cli.review.column.value"),
        wording.say("cli.review.column.grade"),
        wording.say("cli.review.column.best"),
        wording.say("cli.review.column.loss"),
    ]
    rows = [row for entry in entries for row in _rows(entry, wording)]
    heading = tag("tr", *[tag("th", text) for text in headings])
    yield tag("div", tag("table", tag("thead", heading), tag("tbody", *rows)), class_="moves")


def _rows(entry: Entry, wording: Wording) -> Iterator[Element]:
    reviewed = entry.reviewed
    is_worse = reviewed.best != reviewed.move
    cells = [
        tag("td", wording.number(reviewed.number)),
        _keyed("td", reviewed.seat, wording.seat(reviewed.seat)),
        tag("td", wording.tell(entry.move())),
        tag("td", "" if reviewed.value is None else wording.number(reviewed.value, "+z.2f")),
        tag("td", wording.tell(entry.grade())),
        tag("td", wording.tell(entry.best()) if is_worse else ""),
        tag("td", wording.number(reviewed.loss, ".2f") if is_worse else ""),
    ]
    yield tag("tr", *cells, id=f"move{reviewed.number}", class_=reviewed.grade)
    if entry.is_mistake:
        lines = [tag("p", wording.tell(line)) for line in entry.position()]
        position = tag("td", *lines, colspan=len(cells) - 1)
        yield tag("tr", tag("td"), position, class_=f"position {reviewed.grade}")
