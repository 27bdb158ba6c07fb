"""The sentences of a review, which its text and its page share."""

from collections.abc import Sequence
from typing import NamedTuple

from .._analysis.review import GRADES_OF_MISTAKES, ReviewedMove
from .._describe.sentences import table_lines
from .._text import Sentence
from ..engine._contract.view import AnyView


class Entry(NamedTuple):
    """A reviewed move, and the view that it was chosen from."""

    reviewed: ReviewedMove
    view: AnyView

    @property
    def is_mistake(self) -> bool:
        return self.reviewed.grade in GRADES_OF_MISTAKES

    def move(self) -> Sentence:
        return self.reviewed.move.to_sentence(self.view.wording_occasion())

    def best(self) -> Sentence:
        return self.reviewed.best.to_sentence(self.view.wording_occasion())

    def grade(self) -> Sentence:
        return Sentence(f"cli.grade.{self.reviewed.grade}", {})

    def line(self) -> Sentence:
        reviewed = self.reviewed
        details = {
            "number": reviewed.number,
            "seat": reviewed.seat,
            "move": self.move(),
            "grade": self.grade(),
        }
        if reviewed.best == reviewed.move:
            return Sentence("cli.review.move", details)
        better = {"best": self.best(), "loss": reviewed.loss}
        return Sentence("cli.review.worse_move", details | better)

    def position(self) -> list[Sentence]:
        """What the seat could see."""
        return [*table_lines(self.view), Sentence("cli.review.hand", {"cards": self.view.hand})]


def by_round(entries: Sequence[Entry]) -> dict[int, list[Entry]]:
    rounds: dict[int, list[Entry]] = {}
    for entry in entries:
        rounds.setdefault(entry.reviewed.round, []).append(entry)
    return rounds


def seats_in(entries: Sequence[Entry]) -> list[int]:
    return sorted({entry.reviewed.seat for entry in entries})


def totals(entries: Sequence[Entry], seat: int) -> Sentence:
    moves = [entry.reviewed for entry in entries if entry.reviewed.seat == seat]
    grades = [move.grade for move in moves]
    details = {
        "seat": seat,
        "choices": len(moves) - grades.count("forced") - grades.count("unrated"),
        "mistakes": grades.count("mistake"),
        "blunders": grades.count("blunder"),
        "loss": sum(move.loss for move in moves),
    }
    return Sentence("cli.review.totals", details)
