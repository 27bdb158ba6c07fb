"""Brings a record of format 1 up to format 2."""

from ._dealer import Dealer
from ._setup import first_start
from ._values import JsonObject


def from_format_1(record: JsonObject) -> JsonObject:
    """Format 1 left all chance but the deals to its seed, so loading draws that again."""
    defaults = {"round": 1, "deal": 0, "resigned": None, "abandoned": False, "cut": False}
    return {**record, **defaults, "given": None, "lot": None, "chance": None}


def infer_given(dealer: Dealer, first: int) -> tuple[str, ...]:
    """Format 1 did not note what the caller gave: it is whatever differs from the seed's own."""
    seeded = Dealer(dealer.round_type, dealer.rules, dealer.key, shuffler=None)
    given = [] if first_start(seeded, first=None, scores=None).first == first else ["first"]
    differs = [dealer.cards(deal) != seeded.cards(deal) for deal in range(len(dealer.orders))]
    if any(differs[1:]):
        given.append("shuffler")
    elif any(differs):
        given.append("deal")
    return tuple(given)
