"""The sentence for each game's moves, which the games read back."""

from collections import Counter
from collections.abc import Iterable

from .. import doudizhu, hokm, joker, pasur
from .._basics.enums import Rank
from .._native import Play
from .._text import Sentence
from ..engine import Move
from ..engine._view import AnyView

_PASS_BY_ALTERNATIVE = {
    "play": "play",
    "bid": "bid",
    "call": "bid",
    "rob": "rob",
    "show": "show",
    "double": "double",
    "super": "double",
    "redouble": "double",
}


def pass_among(moves: Iterable[Move]) -> str:
    """The sort of pass that is offered with these moves."""
    sorts = (_PASS_BY_ALTERNATIVE.get(move.kind) for move in moves)
    return next(filter(None, sorts), "any")


def pass_in(view: AnyView) -> str:
    """The sort of pass that the seat to move would make. Any seat's view shows that."""
    if not isinstance(view, doudizhu.View) or view.to_move is None:
        return "any"
    has_been_called = any(turn.move.kind == "call" for turn in view.history)
    return "rob" if view.phase == "bid" and has_been_called else view.phase


def move_sentence(move: Move, sort_of_pass: str) -> Sentence:
    """`sort_of_pass` is a phase of DouDizhu, "rob", or "any" if it is not known."""
    match move:
        case doudizhu.Move(play=Play() as play):
            return play_sentence(play)
        case doudizhu.Move(kind="pass"):
            return Sentence(f"move.pass.{sort_of_pass}", {})
        case doudizhu.Move():
            return Sentence(f"move.{move.kind}", {"bid": move.bid})
        case hokm.Move(kind="play") | pasur.Move(kind="lay"):
            return Sentence("cards", {"cards": move.cards})
        case hokm.Move(kind="discard", cards=()):
            return Sentence("move.discard.hidden", {})
        case hokm.Move():
            return Sentence(f"move.{move.kind}", {"cards": move.cards, "trump": move.trump})
        case pasur.Move():
            return Sentence(f"move.{move.kind}", {"card": move.cards, "cards": move.captured})
        case joker.Move():
            return Sentence("move.draw", {"position": move.position})
    return Sentence("verbatim", {"message": str(move)})


def play_sentence(play: Play) -> Sentence:
    """The ranks, with their reading where the play's own text needs one."""
    cards = as_spoken(play.ranks)
    _, _, reading = str(play).partition(" as ")
    if not reading:
        return Sentence("play", {"cards": cards})
    if " from " in reading and len(doudizhu.patterns(play.stands_for)) == 1:
        return Sentence("play.stands_for", {"cards": cards, "meant": as_spoken(play.stands_for)})
    return Sentence("play.as_kind", {"cards": cards, "kind": reading})


def as_spoken(ranks: Iterable[Rank]) -> list[Rank]:
    """In the order that players say them: the body before its kickers, and low to high."""
    counts = Counter(ranks)
    return sorted(counts.elements(), key=lambda rank: (-counts[rank], doudizhu.sort_key(rank)))
