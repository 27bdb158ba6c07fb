"""Retells a match as events, for one seat."""

from bisect import bisect_left
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from .._contract.events import (
    Abandoned,
    Event,
    MatchEnded,
    Moved,
    Resigned,
    RoundEnded,
    RoundStarted,
)
from .._contract.round import AnyRound
from .timeline import PastDeal, Timeline

_version = attrgetter("version")


class Ending(NamedTuple):
    """The events of a finished deal's last move, which a server asks for at once.

    They are kept so that the deal need not be replayed for every seat.
    """

    deal: int
    move: int
    by_viewer: dict[int | None, list[Event]]


def ending_of(round: AnyRound) -> Ending:
    """`round` is narrated, and has just ended."""
    last_move = round.start.moves_before + len(round.moves)
    viewers = [None, *range(round.rules.players)]
    events = {seat: _events_of(round, seat, last_move) for seat in viewers}
    return Ending(round.start.deal, last_move, events)


def retell(
    timeline: Timeline, round: AnyRound, ending: Ending | None, seat: int | None, since: int
) -> list[Event]:
    """The events of versions after `since`. The timeline and its round must be narrated."""
    versions, steps = timeline.versions, timeline.steps(round)
    first_move = versions.first_move_after(since, steps)
    events: list[Event] = []
    for deal in _past_deals_from(timeline, round, first_move):
        if ending and (ending.deal, ending.move) == (deal.start.deal, first_move):
            events += ending.by_viewer[seat]
        else:
            replayed = timeline.replay(deal.start, deal.move_texts(), deal.outcomes)
            events += _events_of(replayed, seat, first_move)
    events += _events_of(round, seat, first_move)
    if first_move <= steps and (round.to_move is None or timeline.stop):
        events += _match_ending(timeline, round, steps)
    if auto := set(timeline.auto[bisect_left(timeline.auto, first_move) :]):
        events = [_marked(event) if event.version in auto else event for event in events]
    if versions.skips:
        return [replace(event, version=versions.of_move(event.version)) for event in events]
    return events


def _marked(event: Event) -> Event:
    return replace(event, auto=True) if isinstance(event, Moved) else event


def _match_ending(timeline: Timeline, round: AnyRound, number: int) -> list[Event]:
    stop, scores = timeline.stop, timeline.scores(round)
    events: list[Event] = []
    if stop is not None:
        seat = stop.resigned
        events.append(Abandoned(number) if seat is None else Resigned(number, seat))
        if stop.settlement is not None:
            events.append(RoundEnded(number, result=stop.settlement, scores=scores))
    return [*events, MatchEnded(number, timeline.winners(round), scores, rounds=round.start.round)]


def _past_deals_from(timeline: Timeline, round: AnyRound, first_move: int) -> list[PastDeal]:
    """The finished deals that the match's move number `first_move` or a later one is part of."""
    past = timeline.past
    oldest, following = len(past), round.start
    while oldest > 0 and following.moves_before >= first_move:
        oldest -= 1
        following = past[oldest].start
    return past[oldest:]


def _events_of(round: AnyRound, seat: int | None, first_move: int) -> list[Event]:
    """One deal's events from `first_move` on. Here an event's `version` is its move's number."""
    start = round.start
    last_move = start.moves_before + len(round.moves)
    if first_move > last_move:
        return []
    events: list[Event] = []
    if first_move <= start.moves_before:
        events.append(RoundStarted(start.moves_before, round=start.round, first=round.first))
    history = round.witnessed(seat)
    for number in range(max(first_move, start.moves_before + 1), last_move + 1):
        place = number - start.moves_before - 1
        mover, move = history[place]
        phase, declined = round._phases[place], round._declined[place]
        events.append(Moved(number, mover, move, phase=phase, declined=declined))
    told = round._told or []
    for event in told[bisect_left(told, first_move, key=_version) :]:
        events.append(event.seen_by(seat))
    # The sort is stable, so each move stays ahead of what it caused.
    events.sort(key=_version)
    if round.result is not None:
        events.append(RoundEnded(last_move, result=round.result, scores=round.scores()))
    return events
