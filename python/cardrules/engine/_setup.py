"""Checks a match's `first` and `scores`, and turns them into its first deal's start."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any

from .._basics.arguments import whole
from .._native import FisherYates
from ._dealer import Dealer
from ._round import Start


def first_start(dealer: Dealer, first: object, scores: object) -> Start[Any]:
    players = dealer.rules.players
    return Start(
        scores=(0,) * players if scores is None else _read_scores(dealer, scores),
        first=_default_first(dealer) if first is None else whole(first, "first", 0, players - 1),
    )


def _default_first(dealer: Dealer) -> int:
    if not dealer.round_type.first_by_lot:
        return 0
    seats = list(range(dealer.rules.players))
    FisherYates(dealer.key + b"first").shuffle(seats)
    return seats[0]


def _read_scores(dealer: Dealer, given: object) -> tuple[int, ...]:
    round_type, rules = dealer.round_type, dealer.rules
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        raise TypeError(f"scores must be a list of ints, not {type(given).__name__}")
    scores = tuple(
        whole(score, "a score", round_type.lowest_score)
        for score in islice(given, rules.players + 1)
    )
    if len(scores) != rules.players:
        raise ValueError(f"scores must have one number for each of the {rules.players} seats")
    sides = round_type.sides(rules)
    if any(score != scores[seat % sides] for seat, score in enumerate(scores)):
        raise ValueError("partners share a score: give seats 0 and 2 the same, and seats 1 and 3")
    if round_type.is_won(rules, scores):
        raise ValueError("those scores have already won the match")
    return scores
