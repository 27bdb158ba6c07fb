"""Has an `Observer` replay a view's history, and holds the outcome to that view."""

from dataclasses import replace

from ..._basics.arguments import quote
from ..._basics.differences import first_difference
from ..._basics.plain import plain
from ..._native import Card
from .._contract.refusal import Refusal
from .._contract.round import AnyRound, Start
from .._contract.values import FIELD_NAMES
from .._contract.view import AnyView, RoundResult, later_moves_of
from .._match.snapshot import take_view
from .._match.timeline import NO_WINNERS, Stop, stop_of
from ..checks import UNFIT, require
from .observer import Observer


def observer_of(
    view: AnyView, observer_type: type[Observer[AnyRound]], round_type: type[AnyRound]
) -> Observer[AnyRound]:
    """An observer that has come to `view`, or a `ValueError` if no deal leads to it."""

    def replayed(result: RoundResult | None) -> Observer[AnyRound]:
        start = _start_of(view, round_type, result)
        observer = observer_type(round_type, view.rules, view.seat, start, view, result)
        try:
            _replay(observer, view)
        except OverflowError:
            raise ValueError("view.scores are too large for this game") from None
        except (LookupError, ArithmeticError, StopIteration, Refusal) as error:
            raise ValueError(UNFIT) from error
        return observer

    result = view.last_round if view.to_move is None else None
    try:
        return replayed(result)
    except ValueError:
        if result is None or (view.winners and view.resigned is None):
            raise
    # The match was stopped with nothing paid, so `last_round` is an earlier deal's.
    return replayed(None)


def stop_in(view: AnyView, round: AnyRound) -> Stop | None:
    """How the match was ended in the middle of the replayed deal, if it was."""
    is_stopped = round.to_move is not None and view.to_move is None
    return stop_of(round, view.resigned) if is_stopped else None


def _start_of(
    view: AnyView, round_type: type[AnyRound], result: RoundResult | None
) -> Start[RoundResult]:
    scores, lowest = view.scores, round_type.lowest_score
    if result is not None:
        scores = tuple(score - gain for score, gain in zip(scores, result.points, strict=True))
    require(lowest < 0 or min(scores) >= lowest, f"view.scores cannot start below {lowest}")
    return Start(view.first, scores, None if result else view.last_round, view.round)


def _replay(observer: Observer[AnyRound], view: AnyView) -> None:
    observer.set_up(observer.keywords_for(view))
    # Ids number the deals. With the view's own, a sample takes the view's moves as they are.
    seen = view.hand + view.cards_out_of_play()
    ids = [card.id for card in seen if isinstance(card, Card) and card.id is not None]
    deal = ids[0] // len(observer._places.deck) if ids else view.round - 1 + observer.start.redeals
    observer.start = replace(observer.start, deal=deal)
    observer.deal_again()
    for index, (seat, move) in enumerate(view.history):
        path, mover = f"view.history[{index}]", observer.round.to_move
        require(mover is not None, f"{path} comes after the end of the deal")
        require(seat == mover, f"{path} is by seat {seat}, but seat {mover} was to move")
        try:
            observer._make(seat, move)
        except Refusal as refusal:
            text = quote(str(move))
            raise ValueError(f"{path}, {text}, is impossible: {refusal._sentence}") from None
    observer.fit_view(view)
    observer.deal_again()
    _compare(observer, view)


def _compare(observer: Observer[AnyRound], view: AnyView) -> None:
    round, to_move = observer.round, observer.round.to_move
    require(to_move is not None or round.result is not None, "view.history ends in a redeal")
    stop = stop_in(view, round)
    if to_move is None and not view.winners:
        # As in an export that stops short of the match's end.
        stop = NO_WINNERS
    # A view lacks its moves only if JSON left them out, or if its own round is to list them.
    has_moves = not later_moves_of(view) and view.legal_moves
    legal_moves = (
        round.legal_moves(to_move) if has_moves and to_move is not None and not stop else ()
    )
    replayed = take_view(round, view.seat, view.game, view.version, legal_moves, stop)
    replayed = observer.as_seen(replayed)
    for name in FIELD_NAMES[view.__class__]:
        if name == "legal_moves" and not has_moves:
            continue
        given, wanted = plain(getattr(view, name)), plain(getattr(replayed, name))
        if difference := first_difference(given, wanted, f"view.{name}"):
            raise ValueError(f"{difference} after the moves in its history")
