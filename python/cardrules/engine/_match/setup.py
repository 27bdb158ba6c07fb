"""Checks a match's `first`, `scores` and `deal`, and turns them into its first deal's start."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice

from ..._basics.arguments import LARGEST, whole
from ..._native import Chance, FisherYates
from .._contract.chance import script_of
from .._contract.round import AnyStart, Start
from .dealer import Dealer
from .timeline import Timeline


def first_start(dealer: Dealer, first: object, scores: object, lot: bytes = b"") -> AnyStart:
    """With no `first`, chance picks it: the dealer's, or else the stored outcomes in `lot`."""
    players, least = dealer.rules.players, dealer.round_type.lowest_score
    starting = (0,) * players if scores is None else read_scores(dealer, scores, least, LARGEST)
    if first is not None:
        return Start(whole(first, "first", 0, players - 1), starting)
    outcomes = bytearray()
    drawn = dealer.round_type.draw_first(dealer.rules, Chance(dealer.key + b"first", lot, outcomes))
    dealer.lot = bytes(outcomes)
    return Start(drawn.seat, starting, lot_cards=drawn.cards)


def fix_first_deal(timeline: Timeline, start: AnyStart, deal: object) -> None:
    """Makes the first deal the one in a caller's `deal` option."""
    dealer = timeline.dealer
    if isinstance(deal, Mapping):
        deal, chance = dict(deal), FisherYates(dealer.key + b"fixed deal")
        timeline.scripts[0] = script_of(dealer.round_type.complete_deal(dealer.rules, deal, chance))
    dealer.fix_first(deal, start.first)


def read_scores(dealer: Dealer, given: object, least: int, most: int) -> tuple[int, ...]:
    round_type, rules = dealer.round_type, dealer.rules
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        raise TypeError(f"scores must be a list of ints, not {type(given).__name__}")
    scores = tuple(
        whole(score, "a score", least, most) for score in islice(given, rules.players + 1)
    )
    if len(scores) != rules.players:
        raise ValueError(f"scores must have one number for each of the {rules.players} seats")
    sides = round_type.sides(rules)
    if any(score != scores[seat % sides] for seat, score in enumerate(scores)):
        raise ValueError("partners share a score: give seats 0 and 2 the same, and seats 1 and 3")
    if round_type.is_won(rules, scores):
        raise ValueError("those scores have already won the match")
    return scores
