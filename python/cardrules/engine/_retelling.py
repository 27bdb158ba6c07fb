"""Retells a match as events, for one seat."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from ._events import Event, MatchEnded, Moved, RoundEnded, RoundStarted
from ._round import AnyRound
from ._timeline import Timeline, start_after

_version = attrgetter("version")


def retell(timeline: Timeline, round: AnyRound, seat: int | None, since: int) -> Iterator[Event]:
    """The events of versions after `since`. The timeline and its round must be narrated."""
    versions = timeline.versions
    made = round.start.moves_before + len(round.moves)
    first_move = bisect_right(range(made + 1), since, key=versions.of_move)
    for deal in _deals_from(timeline, round, first_move):
        for event in _events_of(deal, seat, first_move):
            version = versions.of_move(event.version)
            yield event if version == event.version else replace(event, version=version)


def _deals_from(timeline: Timeline, round: AnyRound, first_move: int) -> Iterator[AnyRound]:
    """The deals that the match's move number `first_move` or a later one has a part in."""
    past = timeline.past
    oldest, following = len(past), round.start
    while oldest > 0 and following.moves_before >= first_move:
        oldest -= 1
        following = past[oldest].start
    for deal in past[oldest:]:
        yield timeline.open(deal.start, deal.move_texts())
    yield round


def _events_of(round: AnyRound, seat: int | None, first_move: int) -> list[Event]:
    """One deal's events from `first_move` on. Here an event's `version` is its move's number."""
    start = round.start
    last_move = start.moves_before + len(round.moves)
    if first_move > last_move:
        return []
    events: list[Event] = []
    if first_move <= start.moves_before:
        events.append(RoundStarted(start.moves_before, round=start.round, first=round.first))
    history = round.history(seat)
    for number in range(max(first_move, start.moves_before + 1), last_move + 1):
        turn = history[number - start.moves_before - 1]
        events.append(Moved(number, seat=turn.seat, move=turn.move))
    for event in round._told_from(first_move):
        events.append(event.seen_by(seat))
    # The sort is stable, so each move stays ahead of what it caused.
    events.sort(key=_version)
    if round.result is not None:
        scores = round.scores()
        events.append(RoundEnded(last_move, result=round.result, scores=scores))
        if start_after(round) is None:
            events.append(MatchEnded(last_move, winners=round.winners(scores), scores=scores))
    return events
