"""A review as lines for a terminal."""

from collections.abc import Sequence

from .._text import Sentence
from ._review_words import Entry, by_round, seats_in, totals
from ._terminal import Screen


def show(title: Sentence, entries: Sequence[Entry], screen: Screen) -> None:
    print(screen.tell(title))
    for number, in_round in by_round(entries).items():
        print()
        screen.show("view.round", round=number)
        for entry in in_round:
            print(screen.tell(entry.line()))
            for line in entry.position() if entry.is_mistake else ():
                print(f"      {screen.tell(line)}")
    print()
    for seat in seats_in(entries):
        print(screen.tell(totals(entries, seat)))
    if not entries:
        screen.show("cli.review.no_moves")
