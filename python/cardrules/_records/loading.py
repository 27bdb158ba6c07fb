"""Opens a stored game by replaying it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from .._basics.arguments import LARGEST, choice, quote, whole
from .._basics.errors import InvalidRecord
from .._basics.shuffling import Shuffler, require_shuffler
from .._native import seed_key
from ..engine._contract.chance import KEY_BYTES
from ..engine._contract.options import TableRules
from ..engine._contract.refusal import Refusal
from ..engine._contract.round import AnyRound, AnyStart
from ..engine._contract.values import JsonObject
from ..engine._contract.view import RoundResult
from ..engine._game import AnyGame
from ..engine._match.dealer import GIVEN_OPTIONS, Dealer
from ..engine._match.reading import stored_move
from ..engine._match.setup import first_start, read_scores
from ..engine._match.timeline import Timeline
from ..engine._match.versions import Skip, Versions
from ..engine._registry import game_type
from ..engine._spec import AnySpec, rules_for
from ..engine._storing.records import Record, checksum
from .migration import count_lowest_suits, infer_given, migrated
from .parsing import parse_record

# The largest int that JavaScript holds exactly.
_LARGEST_NUMBER = 2**53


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
    except (TypeError, ValueError, OverflowError) as error:
        raise InvalidRecord(f"the record's {part} cannot be used: {error}") from None


def load_game(text: Record, *, shuffler: Shuffler | None = None) -> AnyGame:
    """The game in a record, given as text, bytes or a dict, after replaying it through the rules.

    `shuffler` orders the deals to come; without one they come from the record's seed.
    """
    if shuffler is not None:
        require_shuffler(shuffler)
    as_stored = parse_record(text)
    record = migrated(as_stored)
    game = _game_as_dealt(record)
    _replay(game, record["moves"])
    timeline = game._timeline
    _require_chance_used(record, timeline, game._round)
    with _blaming("end"):
        _restore_stop(game, record)
    with _blaming("skips"):
        timeline.versions = _read_versions(record)
    with _blaming("auto"):
        most = len(record["moves"])
        timeline.auto = sorted({whole(number, "a move", 1, most) for number in record["auto"]})
    # Last, so that an edit which breaks a rule is named for that rule.
    with _blaming("checksum"):
        is_whole = as_stored["checksum"] == checksum(as_stored)
    if not is_whole:
        raise InvalidRecord("the record was edited: it does not match its checksum")
    if as_stored["format_version"] < 3:
        count_lowest_suits(timeline, game._round)
    game._version = timeline.versions.current(timeline.steps(game._round))
    game._round._script = timeline.dealer.exported_chance_in(game._round.start.deal)
    timeline.deals_seen = len(timeline.dealer.orders)
    timeline.dealer.use_shuffler(shuffler)
    return game


def _game_as_dealt(record: JsonObject) -> AnyGame:
    with _blaming("game"):
        game = object.__new__(game_type(record["game"]))
    with _blaming("options"):
        rules = rules_for(game.spec, dict(record["options"]))
    timeline = Timeline(_read_dealer(record, game.spec.round, rules))
    with _blaming("lowest_suits"):
        timeline.lowest_suits = [whole(count, "a count", 0) for count in record["lowest_suits"]]
    with _blaming("start"):
        start = _read_start(record, game.spec, timeline.dealer)
    with _blaming("chance"):
        scripts = map(bytes.fromhex, record["chance"] or ())
        timeline.scripts = dict(enumerate(scripts, start.deal))
        game._begin(timeline, start)
    return game


def _read_dealer(record: JsonObject, round_type: type[AnyRound], rules: TableRules) -> Dealer:
    with _blaming("seed"):
        # An export has no seed. It needs one only if its last move is undone and play goes on.
        key = seed_key(None) if record["seed"] is None else bytes.fromhex(record["seed"])
        if len(key) != KEY_BYTES:
            raise ValueError("it must be 64 hex digits")
    # Format 2 could be cut at a deal that was thrown in, and then lacked the one dealt again.
    dealer = Dealer(round_type, rules, key, None if record.get("cut") else _NoMoreDeals())
    dealer.is_seeded = record["seed"] is not None
    with _blaming("start"):
        dealer.first_deal = whole(record["deal"], "deal", 0)
    with _blaming("end"):
        if record["last_deal"] is not None:
            dealer.last_deal = whole(record["last_deal"], "last_deal", dealer.first_deal)
    with _blaming("chance"):
        exported = record["exported_chance" if dealer.is_seeded else "chance"]
        dealer.exported_chance = list(map(bytes.fromhex, exported))
    for number, cards in enumerate(record["deals"], dealer.first_deal + 1):
        with _blaming(f"deal {number}"):
            dealer.keep_written(cards)
    with _blaming("given"):
        if record["given"] is None:
            dealer.given = infer_given(dealer, record["first"])
        else:
            dealer.given = tuple(choice(name, "option", GIVEN_OPTIONS) for name in record["given"])
    return dealer


def _read_start(record: JsonObject, spec: AnySpec, dealer: Dealer) -> AnyStart:
    first = whole(record["first"], "first", 0, dealer.rules.players - 1)
    was_drawn = "first" not in dealer.given and dealer.first_deal == 0
    lot = bytes.fromhex(record["lot"] or "")
    start = first_start(dealer, None if was_drawn else first, None, lot)
    if start.first != first or (record["lot"] is not None and dealer.lot != lot):
        raise ValueError("its first seat is not the one that its lot gives")
    last_round = min(dealer.first_deal + 1, dealer.rules.max_rounds or dealer.first_deal + 1)
    number = whole(record["round"], "round", 1, last_round)
    # Play can take the scores far past those that a match may be started from.
    most = LARGEST if number == 1 else _LARGEST_NUMBER
    least = dealer.round_type.lowest_score if number == 1 else -most
    return replace(
        start,
        scores=read_scores(dealer, record["scores"], least, most),
        last_round=_read_last_round(record, spec),
        round=number,
        deal=dealer.first_deal,
        redeals=whole(record["redeals"], "redeals", 0),
    )


def _read_last_round(record: JsonObject, spec: AnySpec) -> RoundResult | None:
    if record["last_round"] is None:
        return None
    if record["round"] == 1:
        raise ValueError("its first round has a last_round")
    from .._json._loading import read_result  # Few records have one, and it is slow to import.

    return read_result(record["last_round"], spec)


def _replay(game: AnyGame, moves: list[object]) -> None:
    """Judges and makes each move as `Game.play` does, but lists no legal moves on the way."""
    round = game._round
    for number, move in enumerate(moves, 1):
        try:
            seat = round.to_move
            if seat is None:
                raise ValueError("the match is over")
            round._make(seat, stored_move(round, seat, move))
            if round.to_move is None:
                round = game._timeline.deal_on(round)
        except (Refusal, TypeError, ValueError, OverflowError) as error:
            part = f"move {number}, {quote(move)}," if type(move) is str else f"move {number}"
            with _blaming(part):
                raise ValueError(error._sentence) if isinstance(error, Refusal) else error from None
    game._move_to(round, len(moves))


def _require_chance_used(record: JsonObject, timeline: Timeline, round: AnyRound) -> None:
    used = [*(deal.outcomes for deal in timeline.past), round._drawn]
    if record.get("cut"):
        del used[len(record["deals"]) :]
    if record["chance"] is not None and used != list(map(bytes.fromhex, record["chance"])):
        raise InvalidRecord("the record's chance does not fit its deals and moves")


def _restore_stop(game: AnyGame, record: JsonObject) -> None:
    if record["resigned"] is not None:
        game.resign(record["resigned"])
    if record["abandoned"]:
        game.abandon()


def _read_versions(record: JsonObject) -> Versions:
    skips, last = [], Skip(first_move=0, extra=0)
    for first_move, extra in record["skips"]:
        last = Skip(
            whole(first_move, "a move's number", last.first_move + 1, len(record["moves"]) + 1),
            whole(extra, "a skip", last.extra + 1, _LARGEST_NUMBER),
        )
        skips.append(last)
    return Versions(skips)
