"""Spades as one seat sees it. The engine works out the voids, so only the bags are left to tell."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardrules.engine import Observer, between

from .options import SEATS, SIDES
from .round import SpadesRound
from .scoring import BAGS_IN_A_PENALTY, score_side
from .view import RoundResult, View


class SpadesObserver(Observer[SpadesRound]):
    facts = ("bags",)

    def keywords_for(self, view: View) -> dict[str, Any]:
        if not isinstance(result := self.result, RoundResult):
            return {"bags": view.bags}
        # The last view of a match has only the bags that its round left.
        gained = [
            score_side(result.bids[side::SIDES], result.tricks[side::SIDES], old_bags=0).bags
            for side in range(SIDES)
        ]
        bags = zip(result.bags, gained, strict=True)
        return {"bags": [(now - new) % BAGS_IN_A_PENALTY for now, new in bags]}

    def set_up(self, seen: Mapping[str, Any]) -> None:
        check = between(0, BAGS_IN_A_PENALTY - 1)
        bags = tuple(check(count, "a side's bags") for count in seen.get("bags", (0,) * SIDES))
        if len(bags) != SIDES:
            raise ValueError("bags must have a number for each side")
        if any(bags) and self.start.last_round is None:
            # A round takes its bags from the result before it.
            nothing = (0,) * SEATS
            carried = RoundResult(nothing, bids=nothing, tricks=nothing, bags=bags)
            self.start = replace(self.start, last_round=carried, round=max(self.start.round, 2))
        super().set_up(seen)
