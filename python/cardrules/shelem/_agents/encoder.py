"""Shelem's views and moves as numbers, for PettingZoo."""

from collections.abc import Iterable

from ..._basics.enums import Suit
from ..._native import ShelemScoring
from ...engine import Encoder
from ...engine.encoding import (
    CARDS,
    Field,
    card_flags,
    card_order,
    from_seat,
    place_of,
    seat_flags,
    which,
)
from ...engine.tricks import cards_by_seat, voids
from .._rules.bidding import BID_STEP, Bidding
from .._rules.moves import Move
from .._rules.options import SEATS, TableRules
from .._rules.round import HAND_SIZE, WAYS_TO_DISCARD
from .._rules.view import WIDOW_SIZE, View, plays_in

_SUITS = list(Suit)
_PHASES = (*Move.PHASES, "over")


class ShelemEncoder(Encoder[View]):
    """After the cards come the ways to discard, and then the bids, shelem and the pass."""

    def __init__(self, rules: TableRules) -> None:
        scoring = ShelemScoring(rules)
        self._total = scoring.total
        self._calls = Bidding(scoring.lowest_bid, scoring.total).moves()
        self.actions = CARDS + WAYS_TO_DISCARD + len(self._calls)

    def action_ids(self, view: View) -> Iterable[int]:
        if view.phase == "bid":
            return range(self.actions - len(view.legal_moves), self.actions)
        if view.phase == "discard":
            return range(CARDS, CARDS + WAYS_TO_DISCARD)
        return [place_of(move.cards[0]) for move in view.legal_moves]

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        plays, flags = plays_in(view), seat_flags(SEATS, seat)
        lead = next((card.suit for _, card in view.trick), None)
        lacking = from_seat(seat, voids(plays, SEATS))
        fives = [points // BID_STEP for points in from_seat(seat, view.taken)]
        # Each bid is made at most once, so this is the whole of the bidding.
        made_by = {move: bidder for bidder, move in view.history if not move.cards}
        return {
            "hand": Field(card_flags(view.hand)),
            "widow": Field(card_flags(view.widow)),
            "discards": Field(card_flags(view.discards)),
            "played": Field(card_flags(*from_seat(seat, cards_by_seat(plays, SEATS)))),
            "trick": Field(card_flags(*from_seat(seat, cards_by_seat(view.trick, SEATS)))),
            "play_order": Field(card_order(tuple(card for _, card in plays)), SEATS * HAND_SIZE),
            "voids": Field(bytes(suit in suits for suits in lacking for suit in _SUITS)),
            "lead": Field(which(lead, _SUITS)),
            "trump": Field(which(view.trump, _SUITS)),
            "phase": Field(which(view.phase, _PHASES)),
            "bidders": Field(b"".join(flags[made_by.get(call)] for call in self._calls[:-1])),
            "passed": Field(
                bytes(other in view.passed for other in from_seat(seat, (*range(SEATS),)))
            ),
            "hakem": Field(flags[view.hakem]),
            "tricks": Field(bytes(from_seat(seat, view.tricks)), HAND_SIZE),
            "taken": Field(bytes(fives), self._total // BID_STEP),
            "hand_sizes": Field(bytes(from_seat(seat, view.hand_sizes)), HAND_SIZE + WIDOW_SIZE),
        }
