"""How a round refuses a move, and the checks that most games share."""

from collections.abc import Sequence
from typing import TypeVar, cast

from ..._basics.enums import Reason
from ..._basics.types import Cards
from ..._native import Card, Verdict, check_held, check_one_held, parse_move_cards
from ..._text import Sentence, printable
from .layout import Pile
from .moves import Move, MoveT

T = TypeVar("T")


def _safe(detail: object) -> object:
    return printable(detail) if type(detail) is str else detail


class Refusal(Exception):
    """Raised by `Round.read` and `Round.judge`, and shown to the caller as a verdict.

    `key` names one of the package's sentences, or is itself a template for `details`:
    `Refusal(Reason.INVALID_MOVE, "Bid at most {most}.", most=13)`. A player's own text
    belongs in `details`, where its control characters are escaped, and never in `key`.
    """

    def __init__(self, reason: Reason, key: str, /, **details: object) -> None:
        self.reason = reason
        """The verdict's reason."""
        self._sentence = Sentence(key, {name: _safe(part) for name, part in details.items()})
        """The verdict's message, as its key and details."""
        self.options: tuple[Move, ...] | None = None
        """If set, the verdict offers these in place of the legal moves."""


def refusal_for(verdict: Verdict[object], reason: Reason) -> Refusal:
    """A refusal for `reason`, with the sentence of a rule check that refused."""
    key, details = verdict._sentence
    return Refusal(reason, key, **details)


def accepted(verdict: Verdict[T]) -> T:
    """What a rule check accepted. If it refused, that is raised as a `Refusal`."""
    reason = verdict.reason
    if reason is not None:
        raise refusal_for(verdict, reason)
    return cast(T, verdict.move)


def listed(move: MoveT, moves: Sequence[MoveT]) -> MoveT:
    """The one of a few `moves` that equals `move`, or a `Refusal` that names them all."""
    if move not in moves:
        raise Refusal(Reason.INVALID_MOVE, "invalid_move.choices", choices=list(map(str, moves)))
    return moves[moves.index(move)]


def read_cards(cards: Cards, reason: Reason = Reason.UNREADABLE_MOVE) -> Pile:
    """The cards that a move names, or a `Refusal` for `reason` if they cannot be read."""
    read = parse_move_cards(cards)
    if isinstance(read, Sentence):
        raise Refusal(reason, read.key, **read.details)
    return read


def held_card(hand: Pile, cards: Cards, game: str = "this game") -> Card:
    """The hand's own card, if `cards` names exactly one that it holds. Else a `Refusal`."""
    return accepted(check_one_held(hand, cards, game))


def held_cards(hand: Pile, cards: Cards, game: str = "this game") -> Pile:
    """The same for one card or more, in the hand's order. An id picks among copies of a face."""
    return accepted(check_held(hand, cards, game))
