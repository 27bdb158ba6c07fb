"""Checks a match's options, and turns them into its dealer and its first deal's start."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any

from .._basics.arguments import whole
from .._basics.shuffling import Shuffler, require_shuffler
from .._native import FisherYates
from .dealer import Dealer
from .round import Round, Start
from .values import TableRules


def dealer_for(
    game: type[Round[Any, Any]], options: dict[str, Any], key: bytes, shuffler: Shuffler | None
) -> Dealer:
    if shuffler is not None:
        require_shuffler(shuffler)
    for common in "players", "max_rounds":
        if options.get(common) is None:
            options.pop(common, None)
    return Dealer(game, game.rules_type._read(options), key, shuffler)


def start_for(dealer: Dealer, first: Any, scores: Any) -> Start:
    game, players = dealer.game, dealer.rules.players
    if first is None:
        lots = list(range(players))
        if game.first_by_lot:
            FisherYates(dealer.key + b"first").shuffle(lots)
        first = lots[0]
    scores = (0,) * players if scores is None else _read_scores(scores, game, dealer.rules)
    return Start(whole(first, "first", 0, players - 1), scores)


def _read_scores(given: Any, game: type[Round[Any, Any]], rules: TableRules) -> tuple[int, ...]:
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        raise TypeError(f"scores must be a list of ints, not {type(given).__name__}")
    scores = tuple(
        whole(it, "a score", game.lowest_score) for it in islice(given, rules.players + 1)
    )
    if len(scores) != rules.players:
        raise ValueError(f"scores must have one number for each of the {rules.players} seats")
    if any(score != scores[seat % game.sides(rules)] for seat, score in enumerate(scores)):
        raise ValueError("partners share a score: give seats 0 and 2 the same, and seats 1 and 3")
    if game.is_won(rules, scores):
        raise ValueError("those scores have already won the match")
    return scores
