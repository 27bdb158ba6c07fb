"""The phases of showing and doubling, in each of which some seats are asked in turn."""

from enum import Enum, auto
from typing import NamedTuple

from ...engine import Turn
from .moves import DOUBLE, PASS, REDOUBLE, SHOW, SUPER, Move
from .terms import Terms


class Question(Enum):
    BLIND_SHOW = auto()
    """Whether to play with an open hand, before any card is seen."""
    SECRET_DOUBLE = auto()
    """Whether a contest's peasant doubles."""
    REDOUBLE = auto()
    """Whether a contest's landlord redoubles."""
    LANDLORD_SHOW = auto()
    """Whether the landlord shows its hand, on taking the kitty."""
    OPEN_DOUBLE = auto()
    """Whether to double, as apps ask each seat."""


SHOW_FACTORS = {Question.BLIND_SHOW: 5, Question.LANDLORD_SHOW: 2}
_ANSWERS = {
    Question.BLIND_SHOW: (SHOW, PASS),
    Question.SECRET_DOUBLE: (DOUBLE, PASS),
    Question.REDOUBLE: (REDOUBLE, PASS),
    Question.LANDLORD_SHOW: (SHOW, PASS),
    Question.OPEN_DOUBLE: (DOUBLE, SUPER, PASS),
}


class Poll(NamedTuple):
    """A question, and how far it has gone round."""

    question: Question
    waiting: tuple[int, ...]
    """The seats that are yet to answer, the next one first."""
    answers: tuple[Turn[Move], ...] = ()

    @property
    def phase(self) -> str:
        return "show" if self.question in SHOW_FACTORS else "double"

    @property
    def secrets(self) -> tuple[Turn[Move], ...]:
        """The answers that only their own seats know so far."""
        return self.answers if self.question is Question.SECRET_DOUBLE and self.waiting else ()

    def moves(self) -> tuple[Move, ...]:
        return _ANSWERS[self.question]

    def after(self, seat: int, move: Move) -> "Poll":
        return Poll(self.question, self.waiting[1:], (*self.answers, Turn(seat, move)))

    def entered_in(self, terms: Terms) -> Terms:
        """`terms` with what the latest answer has made known to all."""
        if self.question in SHOW_FACTORS:
            seat, move = self.answers[-1]
            return terms.with_shown(seat, SHOW_FACTORS[self.question]) if move == SHOW else terms
        if not self.secrets:
            for seat, move in self.answers:
                terms = terms.with_doubling(seat, move.kind)
        return terms
