"""Brings a record of an earlier format up to format 3."""

from .._basics.arguments import LARGEST
from ..engine._contract.round import AnyRound
from ..engine._contract.values import JsonObject
from ..engine._match.dealer import Dealer
from ..engine._match.setup import first_start
from ..engine._match.timeline import Timeline, stored


def migrated(record: JsonObject) -> JsonObject:
    if record["format_version"] == 1:
        record = _from_format_1(record)
    return record if record["format_version"] == 3 else _from_format_2(record)


def _from_format_1(record: JsonObject) -> JsonObject:
    """Format 1 left all chance but the deals to its seed, so loading draws that again."""
    defaults = {"round": 1, "deal": 0, "resigned": None, "abandoned": False, "cut": False}
    return {**record, **defaults, "given": None, "lot": None, "chance": None}


def _from_format_2(record: JsonObject) -> JsonObject:
    """All of DouDizhu's moves took the lowest suits. `count_lowest_suits` says how many that is."""
    deals, is_doudizhu = len(record["deals"]), record["game"] == "doudizhu"
    return {
        **record,
        "options": record["options"] | ({"resign_pays": False} if is_doudizhu else {}),
        "auto": [],
        "redeals": 0,
        "last_round": None,
        "exported_chance": [],
        "lowest_suits": [LARGEST] * deals if is_doudizhu else [],
        "last_deal": record["deal"] + deals - 1 if record["cut"] else None,
    }


def count_lowest_suits(timeline: Timeline, round: AnyRound) -> None:
    """Once the stored moves are replayed, those to come take their suits by chance."""
    if timeline.lowest_suits:
        deals = [*timeline.past, stored(round)]
        timeline.lowest_suits = [len(deal.move_texts()) for deal in deals]
        round.old_format_moves = len(round.moves)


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
