"""Checks that all the chance in a record came from a pledge."""

from collections.abc import Iterable

from .._basics.arguments import flag
from .._basics.errors import InvalidRecord
from .._native import seed_key
from ..engine._contract.values import Value, value
from ..engine._game import AnyGame
from ..engine._match.dealer import Dealer
from ..engine._match.reading import stored_move
from ..engine._match.setup import first_start
from ..engine._match.timeline import PastDeal, Timeline, stored
from ..engine._storing.pledge import Pledge, read_hex, read_words
from ..engine._storing.records import Record
from .loading import load_game


@value
class Verified(Value):
    """The part of a match that `verify` covered."""

    rounds: tuple[int, ...]
    """The numbers of its rounds, from 1. A resignation may have cut the last one short."""
    scores: tuple[int, ...]
    """Each seat's score before the first of them."""


def verify(
    record: Record, commitment: str, secret: str, words: Iterable[str], *, partial: bool = False
) -> Verified:
    """Redoes a match's chance from a pledge, and raises `InvalidRecord` if anything differs.

    `record` is from `game.export()`, and `words` has each seat's text, in seat order. It must be
    a whole match that began at zero. With `partial`, where it begins and ends is taken on trust.
    """
    partial = flag(partial, "partial")
    pledge, words = Pledge(read_hex(secret, "secret").hex()), read_words(words)
    if read_hex(commitment, "commitment").hex() != pledge.commitment:
        raise InvalidRecord("the secret is not the one that the commitment was made to")
    game = load_game(record)
    played = game._timeline.dealer
    if played.given:
        given = " and ".join(played.given)
        raise InvalidRecord(f"the match was given its {given}, so the pledge did not decide it")
    if len(words) != game.players:
        raise InvalidRecord(f"the match has {game.players} seats, but there are {len(words)} words")
    honest = Dealer(played.round_type, played.rules, seed_key(pledge.seed(words)), shuffler=None)
    honest.first_deal = played.first_deal
    deals = [*game._timeline.past, stored(game._round)]
    if deals[0].start.round == 1 and played.first_deal != 0:
        # Or else a server could pick the deal that it likes best, and skip the lot too.
        raise InvalidRecord(f"the match begins with deal {played.first_deal + 1}, not with deal 1")
    if deals[0].start.redeals:
        raise InvalidRecord("the record begins in the middle of a round")
    _require_same_cards(played, honest)
    if played.first_deal == 0:
        first = first_start(honest, first=None, scores=None).first
        if (first, honest.lot) != (deals[0].start.first, played.lot):
            raise InvalidRecord("the lot for the first seat is not the one that the pledge gives")
    timeline = Timeline(honest)
    timeline.lowest_suits = game._timeline.lowest_suits
    for deal in deals:
        if _outcomes_under(timeline, deal) != deal.outcomes:
            raise InvalidRecord(f"chance in deal {deal.start.deal + 1} is not the pledge's")
    rounds = range(deals[0].start.round, deals[-1].start.round + 1)
    covered = Verified(rounds=tuple(rounds), scores=deals[0].start.scores)
    if not partial:
        _require_whole(game, covered)
    return covered


def _require_whole(game: AnyGame, covered: Verified) -> None:
    if covered.rounds[0] > 1:
        fault = f"it begins at round {covered.rounds[0]}"
    elif any(covered.scores):
        fault = f"it begins with the scores {list(covered.scores)}"
    elif not game._timeline.has_ended(game._round):
        fault = f"it stops in or after round {covered.rounds[-1]}, before the match's end"
    else:
        return
    raise InvalidRecord(f"the record is not a whole match from zero: {fault}")


def _require_same_cards(played: Dealer, honest: Dealer) -> None:
    for deal in range(played.first_deal, played.first_deal + len(played.orders)):
        honest.cards(deal)
        if played.orders[deal - played.first_deal] != honest.orders[-1]:
            raise InvalidRecord(
                f"deal {deal + 1} is not the one that this secret and these words give"
            )


def _outcomes_under(timeline: Timeline, deal: PastDeal) -> bytes | None:
    """What the dealer's own chance gives in a deal, or `None` if its moves then make no sense."""
    round = timeline.open(deal.start)
    for text in deal.move_texts():
        if round.to_move is None or not deal.outcomes.startswith(round._drawn):
            return None
        round._make(round.to_move, stored_move(round, round.to_move, text))
    return bytes(round._drawn)
