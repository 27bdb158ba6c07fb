"""Guandan as one seat sees it. Only the hands are hidden."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from .._basics.arguments import LARGEST, at_most, flag, whole
from .._basics.enums import Reason
from ..engine import Move, Observer, Refusal
from ..engine.checks import require, require_by_seat, require_seats
from ._rules.moves import Written
from ._rules.options import BY_LOT, SEATS
from ._rules.order import LEVELS
from ._rules.result import NOTHING_YET, RoundResult
from ._rules.round import GuandanRound, order_that_draws
from ._rules.tribute import require_givers
from ._rules.view import View


class GuandanObserver(Observer[GuandanRound]):
    facts = ("givers", "resisted")

    def keywords_for(self, view: View) -> dict[str, Any]:
        require(view.level in LEVELS, "view.level cannot be a joker")
        require_by_seat(view, ace_failures=view.ace_failures)
        require(
            all(0 <= count <= LARGEST for count in view.ace_failures),
            "view.ace_failures are no counts",
        )
        if (last := view.last_round) is not None:
            require_seats(view, **{"last_round.out": last.out, "last_round.givers": last.givers})
            require_by_seat(view, **{"last_round.ace_failures": last.ace_failures})
        if self.start.last_round is not None and last is not None:
            fits = (last.givers, last.ace_failures) == (view.givers, view.ace_failures)
            require(fits, "view.givers and view.ace_failures must be those of view.last_round")
        if view.rules.level == BY_LOT:
            self.fixed_chance = [order_that_draws(view.level)]
        return {"givers": view.givers, "resisted": view.resisted}

    def set_up(self, seen: Mapping[str, Any]) -> None:
        if self.rules.level == BY_LOT and self.view is None:
            raise ValueError("give the level that was drawn")
        givers = self._read_givers(seen.get("givers", ()))
        self._resisted = flag(seen.get("resisted", False), "resisted")
        require(bool(givers) or not self._resisted, "only givers can have resisted")
        failures = NOTHING_YET if self.view is None else self.view.ace_failures
        if self.start.last_round is None and (givers or any(failures)):
            # This is all that a round takes over from the one before it.
            last = RoundResult(NOTHING_YET, givers=givers, ace_failures=failures)
            self.start = replace(self.start, last_round=last, round=max(self.start.round, 2))
        super().set_up(seen)

    def _read_givers(self, given: Sequence[int]) -> tuple[int, ...]:
        if not isinstance(given, list | tuple):
            raise TypeError(f"givers must be a list of seats, not {type(given).__name__}")
        seats = {whole(seat, "a giver", 0, SEATS - 1) for seat in at_most(given, SEATS, "givers")}
        givers = tuple(sorted(seats, key=lambda seat: (seat - self.start.first) % SEATS))
        require_givers(givers, self.start.first, self.rules)
        return givers

    def begins_right(self, round: GuandanRound) -> bool:
        return round.resisted == self._resisted

    def fit_move(self, mover: int, move: Move) -> Move:
        if isinstance(move, Written) and move.said and not move.cards:
            raise Refusal(Reason.INVALID_CARD, "observed.needs_suits")
        return super().fit_move(mover, move)
