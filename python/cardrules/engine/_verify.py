"""Checks that all the chance in a record came from a pledge."""

from collections.abc import Iterable

from .._basics.errors import InvalidRecord
from .._native import seed_key
from ._dealer import Dealer
from ._loading import load_game
from ._pledge import Pledge, read_hex, read_words
from ._records import Record
from ._setup import first_start
from ._timeline import PastDeal, Timeline, stored


def verify(record: Record, commitment: str, secret: str, words: Iterable[str]) -> None:
    """Redoes a match's chance from a pledge, and raises `InvalidRecord` if anything differs.

    `record` is from `game.export()`, and `words` has each seat's text, in seat order.
    """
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
    _require_same_cards(played, honest)
    if played.first_deal == 0:
        first = first_start(honest, first=None, scores=None).first
        if (first, honest.lot) != (deals[0].start.first, played.lot):
            raise InvalidRecord("the lot for the first seat is not the one that the pledge gives")
    for deal in deals:
        if _outcomes_under(honest, deal) != deal.outcomes:
            raise InvalidRecord(f"chance in deal {deal.start.deal + 1} is not the pledge's")


def _require_same_cards(played: Dealer, honest: Dealer) -> None:
    for deal in range(played.first_deal, played.first_deal + len(played.orders)):
        if played.cards(deal) != honest.cards(deal):
            raise InvalidRecord(
                f"deal {deal + 1} is not the one that this secret and these words give"
            )


def _outcomes_under(dealer: Dealer, deal: PastDeal) -> bytes | None:
    """What the dealer's own chance gives in a deal, or `None` if its moves then make no sense."""
    round = Timeline(dealer).open(deal.start)
    for text in deal.move_texts():
        if round.to_move is None or not deal.outcomes.startswith(round._outcomes.drawn):
            return None
        round._make(round.to_move, round.judge(round.to_move, round.read(text)))
    return bytes(round._outcomes.drawn)
