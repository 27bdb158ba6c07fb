"""Reads a record's JSON and checks its shape. Whether its moves are legal is left to loading."""

import json
from collections.abc import Mapping
from io import IOBase
from os import PathLike
from types import NoneType

from .._basics.arguments import quote
from .._basics.errors import InvalidRecord
from ..engine._contract.values import JsonObject
from ..engine._storing.records import FORMAT, FORMAT_VERSION, MAX_BYTES, SIZE_LIMIT, is_too_large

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
_FORMAT_3_KEYS = {key: types for key, types in _FORMAT_2_KEYS.items() if key != "cut"} | {
    "redeals": (int,),
    "last_round": (dict, NoneType),
    "exported_chance": (list,),
    "lowest_suits": (list,),
    "auto": (list,),
    "last_deal": (int, NoneType),
}
_KEYS_BY_VERSION = {1: _FORMAT_1_KEYS, 2: _FORMAT_2_KEYS, 3: _FORMAT_3_KEYS}
_MAX_BYTES_BEFORE_FORMAT_3 = 16 * 2**20


def parse_record(given: object) -> JsonObject:
    """A record with all its format's keys, each of the right type, or else `InvalidRecord`."""
    text = _as_bytes(given)
    record = _parse_json(text)
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InvalidRecord(f'this is not a cardrules record: it lacks "format": "{FORMAT}"')
    version = record.get("format_version")
    if type(version) is not int or version < 1:
        raise InvalidRecord('the record\'s "format_version" is missing or is not a number from 1')
    if version > FORMAT_VERSION:
        raise InvalidRecord(
            f"the record's format_version is newer than {FORMAT_VERSION}: upgrade cardrules"
        )
    if version < 3 and len(text) > _MAX_BYTES_BEFORE_FORMAT_3:
        raise InvalidRecord(f"a record of format {version} is limited to 16 MiB")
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
        if str.__len__(given) > MAX_BYTES:
            raise InvalidRecord(SIZE_LIMIT)
        given = str.encode(given, "utf-8", "replace")
    if not isinstance(given, bytes | bytearray):
        advice = ": give the file's contents" if isinstance(given, PathLike | IOBase) else ""
        wanted = "a record must be text, bytes or a dict"
        raise TypeError(f"{wanted}, not {type(given).__name__}{advice}")
    if memoryview(given).nbytes > MAX_BYTES or is_too_large(text := bytes(memoryview(given))):
        raise InvalidRecord(SIZE_LIMIT)
    return text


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
