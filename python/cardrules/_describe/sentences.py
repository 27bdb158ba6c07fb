"""The sentences for verdicts, events, results and views."""

from collections.abc import Iterable, Sequence

from .._basics.enums import Rank
from .._native import Card, Play, Verdict
from .._text import Sentence
from .._text.plays import as_spoken, play_sentence
from ..engine import Event, Move, RoundResult
from ..engine._contract.view import AnyView
from ..events import MatchEnded, Moved, Resigned, RoundEnded

_SAID_AS_PLAYS = "does_not_beat", "invalid_pattern", "ambiguous_pattern"


def occasion_among(moves: Iterable[Move]) -> str:
    return next(filter(None, (move.wording_occasion() for move in moves)), "")


def verdict_sentence(verdict: Verdict[object]) -> Sentence:
    """A verdict holds moves as their stored text, so here the moves themselves take its place."""
    key, details = verdict._sentence.key, dict(verdict._sentence.details)
    options = [option for option in verdict.options if isinstance(option, Move)]
    occasion = occasion_among(options)
    if key in ("legal", "legal_move"):
        details["move"] = option_sentence(verdict.move, occasion)
    elif key == "invalid_move.choices" and isinstance(choices := details["choices"], list):
        said = {str(move): move.to_sentence(occasion) for move in options}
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


def option_sentence(option: object, occasion: str = "play") -> Sentence:
    """What a verdict accepts or offers: a move, or from a rule check a play, a card or cards."""
    if isinstance(option, Move):
        return option.to_sentence(occasion)
    if isinstance(option, Play):
        return play_sentence(option)
    if isinstance(option, Card | tuple):
        return Sentence("cards", {"cards": option})
    return Sentence.verbatim(option)


def result_sentence(result: RoundResult) -> Sentence:
    has_own_text = type(result).__str__ is not RoundResult.__str__
    return Sentence.verbatim(result) if has_own_text else result.to_sentence()


def event_lines(event: Event) -> list[Sentence]:
    if type(event).__str__ is not Event.__str__:
        return [Sentence.verbatim(event)]
    if isinstance(event, MatchEnded):
        return [_ending(event)]
    key, details = event.to_sentence()
    if isinstance(event, Moved):
        move = event.move.to_sentence(event.declined or event.phase or "play")
        return [Sentence(key, {**details, "move": move})]
    if isinstance(event, RoundEnded):
        cards_left = [
            Sentence("result.cards_left", {"seat": seat, "cards": hand})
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
    return Sentence(key, {"first": first, "others": others, "last": last})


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
        yield Sentence("view.hand", {"cards": view.hand})
    if view.resigned is not None:
        yield Resigned(view.version, view.resigned).to_sentence()
    if view.to_move is None:
        yield _ending(MatchEnded(view.version, view.winners, view.scores))
    else:
        yield view.turn_line()
