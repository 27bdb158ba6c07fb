"""Writes a stored game. docs/records.md has the format."""

from collections.abc import Mapping
from typing import TypeAlias

from .._contract.round import AnyRound
from .._contract.values import JsonObject
from .._contract.writing import canonical_json
from .._match.timeline import PastDeal, Stop, Timeline, stored

Record: TypeAlias = str | bytes | Mapping[str, object]

FORMAT = "cardrules-record"
FORMAT_VERSION = 3
# Format 1 held 16 MiB but no chance, which can be six times as much again.
MAX_BYTES = 128 * 2**20
# Time and memory go by the items. No 16 MiB of moves has so many.
MAX_ITEMS = 4_000_000
SIZE_LIMIT = f"a record is limited to {MAX_BYTES // 2**20} MiB and {MAX_ITEMS:,} items"


def record_of(
    game: str, timeline: Timeline, deals: list[PastDeal], stop: Stop | None
) -> JsonObject:
    """The record of some deals in a row, with no seed."""
    dealer, start = timeline.dealer, deals[0].start
    place = start.deal - dealer.first_deal
    moves = "\n".join([deal.moves for deal in deals if deal.moves]).splitlines()
    auto = [number - start.moves_before for number in timeline.auto]
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": game,
        "options": dealer.written_rules,
        "seed": None,
        "given": dealer.given,
        "lot": dealer.lot.hex() if start.deal == 0 else "",
        "first": start.first,
        "scores": start.scores,
        "round": start.round,
        "deal": start.deal,
        "redeals": start.redeals,
        "last_round": start.last_round and start.last_round.to_dict(),
        "deals": dealer.texts(start.deal, len(deals)),
        "chance": [deal.outcomes.hex() for deal in deals],
        "exported_chance": (),
        "lowest_suits": timeline.lowest_suits[place : place + len(deals)],
        "moves": moves,
        "auto": [number for number in auto if 1 <= number <= len(moves)],
        "skips": (),
        "resigned": None if stop is None else stop.resigned,
        "abandoned": stop is not None and stop.resigned is None,
        "last_deal": dealer.last_deal,
    }


def write_record(game: str, timeline: Timeline, round: AnyRound) -> str:
    """The whole game, with its seed and what its undone moves left behind."""
    dealer = timeline.dealer
    record = record_of(game, timeline, [*timeline.past, stored(round)], timeline.stop)
    record["skips"] = timeline.versions.skips
    record["lowest_suits"] = timeline.lowest_suits
    if not timeline.is_export:
        record["seed"] = dealer.key.hex()
        record["exported_chance"] = [outcomes.hex() for outcomes in dealer.exported_chance]
    # A caller's shuffler cannot give again the orders that a copy of this game has drawn from it.
    dealt = timeline.deals_seen if dealer.shuffler is None else len(dealer.orders)
    if dealt > len(record["deals"]):
        record["deals"] = dealer.texts(dealer.first_deal, dealt)
    return seal(record)


def seal(record: JsonObject) -> str:
    """A record's text, with its checksum."""
    # The text that the checksum is taken of serves as the record too, so it is written only once.
    content = canonical_json(record)
    text = f'{content.removesuffix("}")},"checksum":"{_digest(content)}"}}'
    if len(text) > MAX_ITEMS and is_too_large(text.encode()):
        raise ValueError(f"this match is too long to store: {SIZE_LIMIT}")
    return text


def is_too_large(text: bytes) -> bool:
    """Tells it without parsing: each item follows a comma or an opening bracket."""
    return len(text) > MAX_BYTES or sum(map(text.count, b",[{")) > MAX_ITEMS


def checksum(record: JsonObject) -> str:
    """It ignores layout and key order, which editors and databases change."""
    content = {key: part for key, part in record.items() if key != "checksum"}
    return _digest(canonical_json(content))


def _digest(text: str) -> str:
    import hashlib  # It loads OpenSSL, which a program that stores nothing should not wait for.

    return hashlib.sha256(text.encode()).hexdigest()
