"""Writes a stored game. docs/records.md has the format."""

import json
from collections.abc import Mapping
from typing import TypeAlias

from ._dealer import Dealer
from ._round import AnyRound
from ._timeline import PastDeal, Stop, Timeline, stored
from ._values import JsonObject

Record: TypeAlias = str | bytes | Mapping[str, object]

FORMAT = "cardrules-record"
FORMAT_VERSION = 2
MAX_BYTES = 16 * 2**20

_canonical_json = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), check_circular=False
).encode


def record_of(game: str, dealer: Dealer, deals: list[PastDeal], stop: Stop | None) -> JsonObject:
    """The record of some deals in a row, with no seed."""
    start = deals[0].start
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": game,
        "options": dealer.rules.to_dict(),
        "seed": None,
        "given": dealer.given,
        "lot": dealer.lot.hex() if start.deal == 0 else "",
        "first": start.first,
        "scores": start.scores,
        "round": start.round,
        "deal": start.deal,
        "deals": dealer.texts(start.deal, len(deals)),
        "chance": [deal.outcomes.hex() for deal in deals],
        "moves": "\n".join([deal.moves for deal in deals if deal.moves]).splitlines(),
        "skips": (),
        "resigned": None if stop is None else stop.resigned,
        "abandoned": stop is not None and stop.resigned is None,
        "cut": dealer.last_deal is not None,
    }


def write_record(game: str, timeline: Timeline, round: AnyRound) -> str:
    """The whole game, with its seed and what its undone moves left behind."""
    dealer = timeline.dealer
    record = record_of(game, dealer, [*timeline.past, stored(round)], timeline.stop)
    record["skips"] = timeline.versions.skips
    if dealer.is_seeded:
        record["seed"] = dealer.key.hex()
    # A caller's shuffler cannot give again the orders that a copy of this game has drawn from it.
    dealt = timeline.deals_seen if dealer.shuffler is None else len(dealer.orders)
    if dealt > len(record["deals"]):
        record["deals"] = dealer.texts(dealer.first_deal, dealt)
    return seal(record)


def seal(record: JsonObject) -> str:
    """A record's text, with its checksum."""
    # The text that the checksum is taken of serves as the record too, so it is written only once.
    content = _canonical_json(record)
    text = f'{content.removesuffix("}")},"checksum":"{_digest(content)}"}}'
    if len(text) > MAX_BYTES:
        raise ValueError("this match is too long to store: a record is limited to 16 MiB")
    return text


def checksum(record: JsonObject) -> str:
    """It ignores layout and key order, which editors and databases change."""
    content = {key: part for key, part in record.items() if key != "checksum"}
    return _digest(_canonical_json(content))


def _digest(text: str) -> str:
    import hashlib  # It loads OpenSSL, which a program that stores nothing should not wait for.

    return hashlib.sha256(text.encode()).hexdigest()
