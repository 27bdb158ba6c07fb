"""Pasur as one seat sees it."""

from itertools import permutations
from typing import Any

from ..engine import Observer, Pile, without
from ..engine.checks import require, require_by_seat, require_distinct, require_seats
from ._rules.round import PasurRound
from ._rules.view import View


class PasurObserver(Observer[PasurRound]):
    piles = ("table",)
    ordered = ("hand",)

    def keywords_for(self, view: View) -> dict[str, Any]:
        require_by_seat(view, captured=view.captured)
        if view.last_round is not None:
            require_seats(view, **{"last_round.claimed_by": view.last_round.claimed_by})
            require_by_seat(view, **{"last_round.tallies": view.last_round.tallies})
        return {"table": self._opening_table(view)}

    def on_show(self) -> dict[str, Pile]:
        return {} if self.round.moves else {"table": self.round.table}

    def _opening_table(self, view: View) -> Pile:
        """The face-up cards that nobody played, in an order that every capture agrees with."""
        captured, size = sum(view.captured, ()), len(self.layout.piles["table"])
        require_distinct(view.hand + view.table + captured, PasurRound.deck(view.rules))
        played = tuple(card for _, move in view.history for card in move.cards)
        opening = without(view.table + captured, played)
        fault = f"the view has {len(opening)} cards face up or captured that nobody played"
        require(len(opening) == size, f"{fault}, but the table starts with {size}")

        captures = [move.captured for _, move in view.history]
        leftovers = without(captured, sum(captures, ()))
        runs = [without(cards, played) for cards in [*captures, leftovers, view.table]]
        for order in permutations(opening):
            if all(tuple(card for card in order if card in run) == run for run in runs):
                return order
        # The replay will name the capture that does not fit.
        return opening
