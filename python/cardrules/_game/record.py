"""Stored games. docs/records.md specifies the format."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .._basics.arguments import quote, whole
from .._basics.errors import InvalidRecord
from .._basics.shuffling import Shuffler, require_shuffler
from .._native import parse_cards
from .match import Game
from .registry import game_type
from .setup import dealer_for, start_for
from .timeline import AnyRound, Timeline

FORMAT = "cardrules-record"
FORMAT_VERSION = 1
MAX_BYTES = 16 * 2**20

_FIELDS = {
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


def _checksum(record: dict[str, Any]) -> str:
    """It ignores layout and key order, which editors and databases change."""
    content = {key: part for key, part in record.items() if key != "checksum"}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def write_record(timeline: Timeline, round: AnyRound) -> str:
    start = timeline.past[0].start if timeline.past else round.start
    dealer = timeline.dealer
    # A caller's shuffler cannot give again the orders that a copy of this game has drawn from it.
    deals = timeline.deals_seen if dealer.shuffler is None else len(dealer.orders)
    record = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": round.name,
        "options": round.rules.to_dict(),
        "seed": dealer.key.hex(),
        "first": start.first,
        "scores": start.scores,
        "deals": dealer.texts(deals),
        "moves": timeline.move_texts(round),
        "skips": timeline.skips,
    }
    text = json.dumps({**record, "checksum": _checksum(record)})
    if len(text) > MAX_BYTES:
        raise ValueError("this match is too long to store: a record is limited to 16 MiB")
    return text


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) != len(pairs):
        raise ValueError("a key stands twice")
    return found


def _parse(text: str | bytes) -> dict[str, Any]:
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"a record must be text or bytes, not {type(text).__name__}")
    if isinstance(text, str):
        text = str.encode(str.__getitem__(text, slice(MAX_BYTES + 1)), "utf-8", "replace")
    if memoryview(text).nbytes > MAX_BYTES:
        raise InvalidRecord("a record is limited to 16 MiB")
    try:
        # Given bytes, json itself knows UTF-8, UTF-16 and their byte-order marks.
        record = json.loads(bytes(memoryview(text)), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise InvalidRecord(f"the record is cut short or is not JSON: {error}") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InvalidRecord(f'this is not a cardrules record: it lacks "format": "{FORMAT}"')
    version = record.get("format_version")
    if type(version) is int and version > FORMAT_VERSION:
        raise InvalidRecord(
            f"the record's format_version is newer than {FORMAT_VERSION}: upgrade cardrules"
        )
    for key, kind in _FIELDS.items():
        if type(record.get(key)) is not kind:
            raise InvalidRecord(
                f'the record\'s "{key}" is missing or is not of type {kind.__name__}'
            )
    for key in record.keys() - _FIELDS:
        raise InvalidRecord(f"the record has the unknown key {quote(key)}")
    return record


@contextmanager
def _blaming(part: str) -> Iterator[None]:
    try:
        yield
    except InvalidRecord:
        raise
    except (TypeError, ValueError) as error:
        raise InvalidRecord(f"the record's {part} cannot be used: {error}") from None


class _NoMoreDeals:
    """Loading must not make up cards that the record lacks."""

    def shuffle(self, items: Any) -> None:
        raise InvalidRecord("the record lacks a deal that its moves lead to")


def _restore_skips(game: Game[Any, Any], skips: list[Any], moves: int) -> None:
    number = extra = 0
    for next_number, next_extra in skips:
        number = whole(next_number, "a move's number", number + 1, moves + 1)
        extra = whole(next_extra, "a skip", extra + 1, 2**53)
        game._timeline.skips.append((number, extra))
    game._version = moves + extra


def load_game(text: str | bytes, *, shuffler: Shuffler | None = None) -> Game[Any, Any]:
    """The game in a record, after replaying every move through the rules.

    `shuffler` orders the deals to come; without one they come from the record's seed.
    """
    if shuffler is not None:
        require_shuffler(shuffler)
    record = _parse(text)
    with _blaming("format_version"):
        whole(record["format_version"], "it", 1, FORMAT_VERSION)
    with _blaming("game"):
        game = object.__new__(game_type(record["game"]))
    with _blaming("seed"):
        if len(key := bytes.fromhex(record["seed"])) != 32:
            raise ValueError("it must be 64 hex digits")
    with _blaming("options"):
        dealer = dealer_for(game._round_type, dict(record["options"]), key, _NoMoreDeals())
    with _blaming("start"):
        start = start_for(dealer, record["first"], record["scores"])
    for number, cards in enumerate(record["deals"], 1):
        with _blaming(f"deal {number}"):
            dealer.keep(parse_cards(cards))
    game._begin(Timeline(dealer), start)
    for number, move in enumerate(record["moves"], 1):
        try:
            game.play(game.to_move or 0, move)
        except (TypeError, ValueError):
            with _blaming(f"move {number}" + (f", {quote(move)}," if type(move) is str else "")):
                raise
    with _blaming("skips"):
        _restore_skips(game, record["skips"], len(record["moves"]))
    # Last, so that an edit which breaks a rule is named for that rule.
    if record["checksum"] != _checksum(record):
        raise InvalidRecord("the record was edited: it does not match its checksum")
    game._timeline.deals_seen, dealer.shuffler = len(dealer.orders), shuffler
    return game
