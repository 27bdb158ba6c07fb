"""`describe`, which picks the sentences for whatever it is given."""

from collections.abc import Iterable, Mapping, Sequence
from string import digits
from typing import TypeAlias

from .._basics.arguments import at_most
from .._basics.enums import Rank, Reason, Suit
from .._basics.kinds import Kind
from .._native import Card, Play, Verdict, parse_cards
from .._text import Sentence
from .._text.plays import play_sentence
from ..engine import Event, Move, RoundResult, View
from ..engine._contract.view import AnyView
from .sentences import (
    Spoken,
    event_lines,
    occasion_among,
    result_sentence,
    verdict_sentence,
    view_lines,
)
from .wording import Wording

_MOST_LISTED = 1_000_000

Describable: TypeAlias = (
    Card
    | Rank
    | Suit
    | Kind
    | str
    | Play
    | Spoken
    | Move
    | Verdict[object]
    | Event
    | RoundResult
    | AnyView
    | Iterable[Card | Rank]
    | Iterable[Move]
)


def describe(
    thing: Describable,
    lang: str = "en",
    *,
    names: Sequence[str | None] | None = None,
    view: AnyView | None = None,
) -> str:
    """Text for a player, in "en", "zh", "fa" or a language that the app has added.

    `thing` is a card, cards, a rank, a suit or trump, a `Play`, a `Kind`, a move, a list of moves,
    a verdict, an event, a round's result or a view. `names` has each seat's name, or `None` to
    call it by its number, counted from 1. `view` is the position that a move is offered in, which
    tells one sort of pass from another. A term of the table, such as "landlord", gives a label.

    >>> describe(Card("As"), "zh")
    '黑桃A'
    """
    if view is not None and not isinstance(view, View):
        raise TypeError(f"view must be a View, not {type(view).__name__}")
    return described(thing, Wording(lang, names), view)


def described(thing: object, wording: Wording, view: AnyView | None = None) -> str:
    match thing:
        case Card() | Rank():
            return wording.card(thing)
        case Kind():
            return wording.kind(thing)
        case Reason():
            raise TypeError("describe the verdict, which has the cards that its reason is about")
        case str():
            word = wording.catalogue.get(f"suit.{thing}") or wording.catalogue.get(f"term.{thing}")
            if not word and f"kind.{thing.rstrip('_' + digits)}" in wording.catalogue:
                return wording.kind(thing)
            return word or _listed(parse_cards(thing), wording)
        case Play():
            return wording.tell(play_sentence(thing))
        case Move():
            return _listed([thing], wording, view)
        case Verdict():
            return _lines([verdict_sentence(thing)], wording)
        case Event():
            return _lines(event_lines(thing, view), wording)
        case RoundResult():
            return _lines([result_sentence(thing)], wording)
        case View():
            return _lines(view_lines(thing), wording)
        case Spoken():
            return wording.tell(thing.to_sentence())
        case Mapping():
            raise TypeError("cannot describe a mapping: list its cards, as Counter.elements does")
        case set() | frozenset():
            # A set of ranks or moves has another order in each process.
            return described(sorted(at_most(thing, _MOST_LISTED, "a set"), key=str), wording, view)
        case Iterable():
            return _listed(at_most(thing, _MOST_LISTED, "a list to describe"), wording, view)
    raise TypeError(
        f"cannot describe {type(thing).__name__}: give cards, a move, an event or a view"
    )


def _lines(sentences: Iterable[Sentence], wording: Wording) -> str:
    return "\n".join(map(wording.tell, sentences))


def _listed(items: Sequence[object], wording: Wording, view: AnyView | None = None) -> str:
    cards = [item for item in items if isinstance(item, Card | Rank)]
    if len(cards) == len(items):
        return wording.joined("cards", map(wording.card, cards))
    moves = [item for item in items if isinstance(item, Move)]
    if len(moves) != len(items):
        raise TypeError("a list to describe must hold only cards and ranks, or only moves")
    occasion = occasion_among(moves) if view is None else view.wording_occasion()
    return wording.joined("moves", (wording.tell(move.to_sentence(occasion)) for move in moves))
