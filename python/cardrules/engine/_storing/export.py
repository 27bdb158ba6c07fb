"""Picks the part of a match that is safe to publish."""

from ..._basics.arguments import whole
from .._contract.round import AnyRound
from .._match.timeline import Timeline, stored
from .records import record_of, seal


def write_export(game: str, timeline: Timeline, round: AnyRound, number: object) -> str:
    """A record of round `number`, or with `None` of every round that is not still in play."""
    deals = [*timeline.past, stored(round)]
    if timeline.stop is None and round.to_move is not None:
        # The deals that were thrown in belong to the round in play too.
        deals = [deal for deal in deals if deal.start.round < round.start.round]
    if not deals:
        raise ValueError("there is nothing to export until a round is over")
    if number is not None:
        wanted = whole(number, "round", deals[0].start.round, deals[-1].start.round)
        deals = [deal for deal in deals if deal.start.round == wanted]
    reaches_the_end = deals[-1].start.deal == round.start.deal
    stop = timeline.stop if reaches_the_end else None
    # Undone moves are left out with the seed, since some may have been made in a later deal.
    record = record_of(game, timeline, deals, stop)
    return seal({**record, "last_deal": deals[-1].start.deal if stop is None else None})
