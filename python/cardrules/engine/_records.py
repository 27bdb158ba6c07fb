"""Writes a stored game, and checks the shape of one being read. docs/records.md has the format."""

import hashlib
import json
from collections.abc import Mapping
from io import IOBase
from os import PathLike
from types import NoneType
from typing import TypeAlias

from .._basics.arguments import quote
from .._basics.errors import InvalidRecord
from ._dealer import Dealer
from ._round import AnyRound
from ._timeline import PastDeal, Stop, Timeline, stored
from ._values import JsonObject

Record: TypeAlias = str | bytes | Mapping[str, object]

FORMAT = "cardrules-record"
FORMAT_VERSION = 2
MAX_BYTES = 16 * 2**20

_FORMAT_1_KEYS: dict[str, tuple[type, ...]] = {
    "format": (str,),
    "format_version": (int,),
    "game": (str,),
    "options": (dict,),
    "seed": (str,),
    "first": (int,),
    "scores": (list,),
    "deals": (list,),
    "moves": (list,),
    "skips": (list,),
    "checksum": (str,),
}
_FORMAT_2_KEYS = _FORMAT_1_KEYS | {
    "seed": (str, NoneType),
    "given": (list,),
    "lot": (str,),
    "round": (int,),
    "deal": (int,),
    "chance": (list,),
    "resigned": (int, NoneType),
    "abandoned": (bool,),
    "cut": (bool,),
}
_KEYS_BY_VERSION = {1: _FORMAT_1_KEYS, 2: _FORMAT_2_KEYS}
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
    return hashlib.sha256(text.encode()).hexdigest()


def parse_record(given: object) -> JsonObject:
    """A record with all its format's keys, each of the right type, or else `InvalidRecord`."""
    record = _parse_json(_as_bytes(given))
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InvalidRecord(f'this is not a cardrules record: it lacks "format": "{FORMAT}"')
    version = record.get("format_version")
    if type(version) is not int or version < 1:
        raise InvalidRecord('the record\'s "format_version" is missing or is not a number from 1')
    if version > FORMAT_VERSION:
        raise InvalidRecord(
            f"the record's format_version is newer than {FORMAT_VERSION}: upgrade cardrules"
        )
    keys = _KEYS_BY_VERSION[version]
    for key, types in keys.items():
        if key not in record or type(record[key]) not in types:
            wanted = types[0].__name__
            raise InvalidRecord(f'the record\'s "{key}" is missing or is not of type {wanted}')
    if unknown := record.keys() - keys:
        raise InvalidRecord(f"the record has the unknown key {quote(min(unknown))}")
    return record


def _as_bytes(given: object) -> bytes:
    if isinstance(given, Mapping):
        try:
            given = json.dumps(dict(given), separators=(",", ":"))
        except (TypeError, ValueError, RecursionError) as error:
            raise InvalidRecord(f"the record holds something that is not JSON: {error}") from None
    if isinstance(given, str):
        # Through `str` itself, since a subclass may override anything.
        given = str.encode(str.__getitem__(given, slice(MAX_BYTES + 1)), "utf-8", "replace")
    if not isinstance(given, bytes | bytearray):
        advice = ": give the file's contents" if isinstance(given, PathLike | IOBase) else ""
        wanted = "a record must be text, bytes or a dict"
        raise TypeError(f"{wanted}, not {type(given).__name__}{advice}")
    if memoryview(given).nbytes > MAX_BYTES:
        raise InvalidRecord("a record is limited to 16 MiB")
    return bytes(memoryview(given))


def _parse_json(text: bytes) -> object:
    try:
        # Given bytes, json itself knows UTF-8, UTF-16 and their byte-order marks.
        return json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        if text.strip() and b"{" not in text:
            cause = "the record is not JSON: give a record's own text, not its file's name"
            raise InvalidRecord(cause) from None
        raise InvalidRecord(f"the record is cut short or is not JSON: {error}") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) != len(pairs):
        raise ValueError("a key stands twice")
    return found
