"""Makes up a deal of Pasur that leads to a loaded view."""

from itertools import permutations

from .._native import without
from ..engine import Pile
from ..engine._view_checks import require, require_by_seat, require_distinct, require_seats
from ..engine._witness import Witness
from ._moves import Move
from ._round import PasurRound
from ._view import View


class PasurWitness(Witness[View, Move]):
    round_type = PasurRound

    def place_cards(self) -> None:
        view = self.view
        require_by_seat(view, captured=view.captured)
        if view.last_round is not None:
            require_seats(view, **{"last_round.claimed_by": view.last_round.claimed_by})
            require_by_seat(view, **{"last_round.tallies": view.last_round.tallies})
        for seat, places in enumerate(self.layout.hands):
            played = [card for mover, move in view.history if mover == seat for card in move.cards]
            self.put((*played, *self.held_by(seat)), places, f"seat {seat}")
        self.put(self._opening_table(), self.layout.piles["table"], "the table")

    def _opening_table(self) -> Pile:
        """The face-up cards that nobody played, in an order that every capture agrees with."""
        view, size = self.view, len(self.layout.piles["table"])
        captured = sum(view.captured, ())
        require_distinct(view.hand + view.table + captured, self.deck)
        played = tuple(card for _, move in view.history for card in move.cards)
        opening = without(view.table + captured, played)
        fault = f"the view has {len(opening)} cards face up or captured that nobody played"
        require(len(opening) == size, f"{fault}, but the table starts with {size}")
        captures = [move.captured for _, move in view.history]
        leftovers = without(captured, tuple(card for cards in captures for card in cards))
        runs = [without(cards, played) for cards in [*captures, leftovers, view.table]]
        for order in permutations(opening):
            if all(tuple(card for card in order if card in run) == run for run in runs):
                return order
        # The replay will name the capture that does not fit.
        return opening
