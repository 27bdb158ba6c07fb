"""Writes a stored game, and checks the shape of one being read. docs/records.md has the format."""

import hashlib
import json

from .._basics.arguments import quote
from .._basics.errors import InvalidRecord
from ._round import AnyRound
from ._timeline import Timeline
from ._values import JsonObject

FORMAT = "cardrules-record"
FORMAT_VERSION = 1
MAX_BYTES = 16 * 2**20

_FIELD_TYPES = {
    "format": str,
    "format_version": int,
    "game": str,
    "options": dict,
    "seed": str,
    "first": int,
    "scores": list,
    "deals": list,
    "moves": list,
    "skips": list,
    "checksum": str,
}
_canonical_json = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def checksum(record: JsonObject) -> str:
    """It ignores layout and key order, which editors and databases change."""
    return _digest(
        _canonical_json({key: part for key, part in record.items() if key != "checksum"})
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def write_record(game: str, timeline: Timeline, round: AnyRound) -> str:
    start, dealer = timeline.first_start(round), timeline.dealer
    # A caller's shuffler cannot give again the orders that a copy of this game has drawn from it.
    deals = timeline.deals_seen if dealer.shuffler is None else len(dealer.orders)
    record = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": game,
        "options": round.rules.to_dict(),
        "seed": dealer.key.hex(),
        "first": start.first,
        "scores": start.scores,
        "deals": dealer.texts(deals),
        "moves": timeline.move_texts(round),
        "skips": timeline.versions.skips,
    }
    # The text that the checksum is taken of serves as the record too, so it is written only once.
    content = _canonical_json(record)
    text = f'{content.removesuffix("}")},"checksum":"{_digest(content)}"}}'
    if len(text) > MAX_BYTES:
        raise ValueError("this match is too long to store: a record is limited to 16 MiB")
    return text


def parse_record(text: object) -> JsonObject:
    """A record with all its keys, each of the right type, or else `InvalidRecord`."""
    record = _parse_json(text)
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InvalidRecord(f'this is not a cardrules record: it lacks "format": "{FORMAT}"')
    version = record.get("format_version")
    if type(version) is int and version > FORMAT_VERSION:
        raise InvalidRecord(
            f"the record's format_version is newer than {FORMAT_VERSION}: upgrade cardrules"
        )
    for key, wanted in _FIELD_TYPES.items():
        if type(record.get(key)) is not wanted:
            raise InvalidRecord(
                f'the record\'s "{key}" is missing or is not of type {wanted.__name__}'
            )
    if unknown := record.keys() - _FIELD_TYPES:
        raise InvalidRecord(f"the record has the unknown key {quote(min(unknown))}")
    return record


def _parse_json(text: object) -> object:
    if isinstance(text, str):
        # Through `str` itself, since a subclass may override anything.
        text = str.encode(str.__getitem__(text, slice(MAX_BYTES + 1)), "utf-8", "replace")
    if not isinstance(text, bytes | bytearray):
        raise TypeError(f"a record must be text or bytes, not {type(text).__name__}")
    if memoryview(text).nbytes > MAX_BYTES:
        raise InvalidRecord("a record is limited to 16 MiB")
    try:
        # Given bytes, json itself knows UTF-8, UTF-16 and their byte-order marks.
        return json.loads(bytes(memoryview(text)), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise InvalidRecord(f"the record is cut short or is not JSON: {error}") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) != len(pairs):
        raise ValueError("a key stands twice")
    return found
