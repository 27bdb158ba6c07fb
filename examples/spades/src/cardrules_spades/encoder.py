"""Views and moves as numbers, for PettingZoo."""

from cardrules.engine import Encoder
from cardrules.engine.encoding import (
    CARDS,
    Field,
    card_flags,
    card_order,
    from_seat,
    place_of,
    which,
)
from cardrules.engine.tricks import cards_by_seat

from .moves import BIDS, TRICKS
from .options import SEATS, SIDES, TableRules
from .scoring import BAGS_IN_A_PENALTY
from .view import View


class SpadesEncoder(Encoder[View]):
    """Actions 0 to 51 play a card, and 52 to 65 bid."""

    actions = CARDS + len(BIDS)

    def __init__(self, rules: TableRules) -> None:
        """Every table has the same layout."""

    def action_ids(self, view: View) -> list[int]:
        return [
            place_of(move.cards[0]) if move.bid is None else CARDS + move.bid
            for move in view.legal_moves
        ]

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        plays = [(mover, card) for mover, move in view.history for card in move.cards]
        bids = (which(bid, range(len(BIDS))) for bid in from_seat(seat, view.bids))
        return {
            "hand": Field(card_flags(view.hand)),
            "played": Field(card_flags(*from_seat(seat, cards_by_seat(plays, SEATS)))),
            "trick": Field(card_flags(*from_seat(seat, cards_by_seat(view.trick, SEATS)))),
            "play_order": Field(card_order(view.cards_out_of_play()), CARDS),
            "bids": Field(b"".join(bids)),
            "tricks": Field(from_seat(seat, view.tricks), TRICKS),
            "bags": Field(from_seat(seat % SIDES, view.bags), BAGS_IN_A_PENALTY - 1),
            "spades_broken": Field([view.spades_broken]),
        }
