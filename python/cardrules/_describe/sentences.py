"""The sentences for verdicts, events, results and views."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol, runtime_checkable

from .._basics.enums import Rank
from .._native import Card, Play, Verdict
from .._text import Sentence
from .._text.plays import as_spoken, play_sentence
from ..engine import Event, Move, RoundResult
from ..engine._contract.view import AnyView
from ..events import CardsDealt, MatchEnded, Moved, Resigned, RoundEnded

_SAID_AS_PLAYS = "does_not_beat", "invalid_pattern", "ambiguous_pattern"
_MOST_COUNTED = 4


@runtime_checkable
class Spoken(Protocol):
    """Anything with its own words, such as a play of Guandan."""

    def to_sentence(self) -> Sentence: ...


def occasion_among(moves: Iterable[Move]) -> str:
    return next(filter(None, (move.wording_occasion() for move in moves)), "")


def verdict_sentence(verdict: Verdict[object]) -> Sentence:
    """A verdict holds moves as their stored text, so here the moves themselves take its place."""
    key, details = verdict._sentence.key, dict(verdict._sentence.details)
    if key in ("legal", "legal_move"):
        # The options can be many thousands, and only a word needs them.
        is_word = isinstance(verdict.move, Move) and not verdict.move.cards
        occasion = occasion_among(_moves_of(verdict)) if is_word else ""
        details["move"] = option_sentence(verdict.move, occasion)
    elif key == "not_in_hand.some_ranks" and isinstance(missing := details["missing"], list):
        details["missing"] = _counted(missing)
    elif key == "invalid_move.choices" and isinstance(choices := details["choices"], list):
        moves = _moves_of(verdict)
        occasion = occasion_among(moves)
        said = {str(move): move.to_sentence(occasion) for move in moves}
        details["choices"] = [said.get(text, text) for text in choices]
    elif key == "observed.impossible" and "cause" in details:
        details["why"] = Sentence(str(details["cause"]), dict(details))
    elif key == "invalid_card.word.joker" and any(
        isinstance(option, Card | tuple) for option in verdict.options
    ):
        # The checks that offer cards are of games with no joker to suggest.
        key = key.removesuffix(".joker")
    elif key.startswith(_SAID_AS_PLAYS):
        for name, ranks in details.items():
            if name in ("cards", "to_beat") and isinstance(ranks, list):
                details[name] = as_spoken(map(Rank, ranks))
    return Sentence(key, details)


def _moves_of(verdict: Verdict[object]) -> list[Move]:
    return [option for option in verdict.options if isinstance(option, Move)]


def _counted(ranks: list[str]) -> list[Sentence]:
    """Each rank with its count. The catalogues count to four, so more take a second phrase."""
    return [
        Sentence(f"counted.{min(count - said, _MOST_COUNTED)}", {"rank": rank})
        for rank, count in Counter(ranks).items()
        for said in range(0, count, _MOST_COUNTED)
    ]


def _as_said(cards: tuple[Card, ...], *, suits: bool) -> tuple[Card | Rank, ...]:
    return cards if suits else tuple(card.rank for card in cards)


def option_sentence(option: object, occasion: str = "play") -> Sentence:
    """What a verdict accepts or offers: a move, or from a rule check a play, a card or cards."""
    if isinstance(option, Move):
        return option.to_sentence(occasion)
    if isinstance(option, Play):
        return play_sentence(option)
    if isinstance(option, Spoken):
        return option.to_sentence()
    if isinstance(option, Card | tuple):
        return Sentence("cards", {"cards": option})
    return Sentence.verbatim(option)


def result_sentence(result: RoundResult) -> Sentence:
    has_own_text = type(result).__str__ is not RoundResult.__str__
    return Sentence.verbatim(result) if has_own_text else result.to_sentence()


def event_lines(event: Event, view: AnyView | None = None) -> list[Sentence]:
    if type(event).__str__ is not Event.__str__:
        return [Sentence.verbatim(event)]
    if isinstance(event, MatchEnded):
        return [_ending(event)]
    key, details = event.to_sentence()
    if isinstance(event, Moved):
        move = event.move.to_sentence(event.declined or event.phase or "play")
        return [Sentence(key, {**details, "move": move})]
    if isinstance(event, CardsDealt) and view is not None:
        return [Sentence(key, {**details, "cards": _as_said(event.cards, suits=view.SUITS_MATTER)})]
    if isinstance(event, RoundEnded):
        suits = event.result.SUITS_MATTER
        cards_left = [
            Sentence("result.cards_left", {"seat": seat, "cards": _as_said(hand, suits=suits)})
            for seat, hand in enumerate(event.result.hands)
            if hand
        ]
        return [Sentence(key, {**details, "result": result_sentence(event.result)}), *cards_left]
    return [Sentence(key, details)]


def _ending(event: MatchEnded) -> Sentence:
    if len(event.winners) <= 1:
        return event.to_sentence()
    first, *others, last = event.winners
    key = "event.match_ended.many" if others else "event.match_ended.shared"
    details = event.to_sentence().details
    return Sentence(key, {**details, "first": first, "others": others, "last": last})


def table_lines(view: AnyView) -> list[Sentence]:
    """What all can see: the scores, the sizes of the hands, and the game's own facts."""
    return [
        Sentence("view.scores", {"numbers": _by_seat(view.scores)}),
        Sentence("view.hand_sizes", {"numbers": _by_seat(view.hand_sizes)}),
        *[
            line if isinstance(line, Sentence) else Sentence.verbatim(line)
            for line in view.table_lines()
        ],
    ]


def _by_seat(numbers: Sequence[int]) -> list[Sentence]:
    return [
        Sentence("view.number", {"seat": seat, "number": number})
        for seat, number in enumerate(numbers)
    ]


def view_lines(view: AnyView) -> Iterable[Sentence]:
    yield Sentence("view.round", {"round": view.round})
    yield from table_lines(view)
    if view.hand:
        yield Sentence("view.hand", {"cards": _as_said(view.hand, suits=view.SUITS_MATTER)})
    if view.resigned is not None:
        yield Resigned(view.version, view.resigned).to_sentence()
    if view.to_move is None and view.last_round is not None and not view.winners:
        # It may be the view of a finished round, in a match that goes on.
        yield Sentence("view.round_over", {"round": view.round})
    elif view.to_move is None:
        yield _ending(MatchEnded(view.version, view.winners, view.scores, rounds=view.round))
    else:
        yield view.turn_line()
