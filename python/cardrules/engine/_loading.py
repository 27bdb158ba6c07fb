"""Opens a stored game by replaying it."""

from collections.abc import Iterator
from contextlib import contextmanager

from .._basics.arguments import quote, whole
from .._basics.errors import InvalidRecord
from .._basics.shuffling import Shuffler, require_shuffler
from .._native import parse_cards
from . import _records
from ._dealer import Dealer
from ._game import AnyGame
from ._options import read_rules
from ._registry import game_type
from ._setup import first_start
from ._timeline import Timeline
from ._values import JsonObject
from ._versions import Skip, Versions

_KEY_BYTES = 32
# The largest int that JavaScript holds exactly.
_LARGEST_VERSION = 2**53


class _NoMoreDeals:
    """Loading must not make up cards that the record lacks."""

    def shuffle(self, items: object) -> None:
        raise InvalidRecord("the record lacks a deal that its moves lead to")


@contextmanager
def _blaming(part: str) -> Iterator[None]:
    try:
        yield
    except InvalidRecord:
        raise
    except (TypeError, ValueError) as error:
        raise InvalidRecord(f"the record's {part} cannot be used: {error}") from None


def load_game(text: str | bytes, *, shuffler: Shuffler | None = None) -> AnyGame:
    """The game in a record, after replaying every move through the rules.

    `shuffler` orders the deals to come; without one they come from the record's seed.
    """
    if shuffler is not None:
        require_shuffler(shuffler)
    record = _records.parse_record(text)
    game = _game_as_dealt(record)
    _replay(game, record["moves"])
    timeline = game._timeline
    with _blaming("skips"):
        timeline.versions = _read_versions(record)
    # Last, so that an edit which breaks a rule is named for that rule.
    if record["checksum"] != _records.checksum(record):
        raise InvalidRecord("the record was edited: it does not match its checksum")
    game._version = timeline.versions.current(len(record["moves"]))
    timeline.deals_seen = len(timeline.dealer.orders)
    timeline.dealer.shuffler = shuffler
    return game


def _game_as_dealt(record: JsonObject) -> AnyGame:
    with _blaming("format_version"):
        whole(record["format_version"], "it", 1, _records.FORMAT_VERSION)
    with _blaming("game"):
        game = object.__new__(game_type(record["game"]))
    with _blaming("seed"):
        key = bytes.fromhex(record["seed"])
        if len(key) != _KEY_BYTES:
            raise ValueError("it must be 64 hex digits")
    with _blaming("options"):
        rules = read_rules(game.spec.options, dict(record["options"]))
    dealer = Dealer(game.spec.round, rules, key, _NoMoreDeals())
    with _blaming("start"):
        start = first_start(dealer, record["first"], record["scores"])
    for number, cards in enumerate(record["deals"], 1):
        with _blaming(f"deal {number}"):
            dealer.keep(parse_cards(cards))
    game._begin(Timeline(dealer), start)
    return game


def _replay(game: AnyGame, moves: list[str]) -> None:
    for number, move in enumerate(moves, 1):
        try:
            # Once the match is over, any seat gets the refusal that says so.
            game.play(0 if game.is_over else game.turn, move)
        except (TypeError, ValueError):
            with _blaming(
                f"move {number}, {quote(move)}," if type(move) is str else f"move {number}"
            ):
                raise


def _read_versions(record: JsonObject) -> Versions:
    skips, last = [], Skip(first_move=0, extra=0)
    for first_move, extra in record["skips"]:
        last = Skip(
            whole(first_move, "a move's number", last.first_move + 1, len(record["moves"]) + 1),
            whole(extra, "a skip", last.extra + 1, _LARGEST_VERSION),
        )
        skips.append(last)
    return Versions(tuple(skips))
