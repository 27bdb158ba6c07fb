"""Pasur for learning agents."""

from functools import cache

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank
from .._game import encoding
from .._game.encoding import FACES, from_seat, planes, seat_flags
from .._native import Card, capture_options, without
from ._values import TableRules, View


@cache
def _capture_ids() -> dict[tuple[Card, frozenset[Card]], int]:
    """Every capture but a jack's, which has no choice to make. Ids under 52 are the cards alone."""
    deck = DeckDefinition.standard().cards
    captures = [
        (card, frozenset(option))
        for card in deck
        if card.rank is not Rank.JACK
        for option in capture_options(card, without(deck, (card,)))
    ]
    return {capture: number for number, capture in enumerate(captures, 52)}


class Encoder(encoding.Encoder[View]):
    def __init__(self, rules: TableRules) -> None:
        seats, self._captures = rules.players, _capture_ids()
        self.actions = 52 + len(self._captures)
        self.fields = {"hand": 52, "table": 52, "captured": 52 * seats, "played": 52 * seats}
        self.fields |= dict.fromkeys(
            ["last_capture", "to_move", "first", "hand_sizes", "surs"], seats
        )
        self.fields |= {"stock_size": 1, "scores": seats}

    def action_ids(self, view: View) -> list[int]:
        return [
            self._captures.get((move.cards[0], frozenset(move.captured)), FACES[move.cards[0]])
            for move in view.legal_moves
        ]

    def small(self, view: View) -> tuple[bytes, ...]:
        seats = view.rules.players
        turns = view.history[len(view.history) - len(view.history) % (4 * seats) :]
        played = tuple(
            tuple(move.cards[0] for by, move in turns if by == it) for it in range(seats)
        )
        return (
            planes(
                view.hand, view.table, *from_seat(view, view.captured), *from_seat(view, played)
            ),
            seat_flags(view, view.last_capture, view.to_move, view.first),
            bytes(
                (*from_seat(view, view.hand_sizes), *from_seat(view, view.surs), view.stock_size)
            ),
        )
