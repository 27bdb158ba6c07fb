"""Hokm as one seat sees it. With two players, most of the stock and the discards stay hidden."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .._basics.arguments import whole
from .._basics.enums import Reason
from ..engine import Move, Observer, Pile, Refusal
from ..engine.checks import require, require_by_seat, require_seats
from ._rules.moves import HIDDEN_DISCARD
from ._rules.round import MOST_REDEALS, HokmRound, cards_to_discard
from ._rules.view import View


class HokmObserver(Observer[HokmRound]):
    piles = ("stock",)
    facts = ("redeals",)
    ordered = ("hand", "stock")

    def keywords_for(self, view: View) -> dict[str, Any]:
        if view.last_round is not None:
            require_seats(view, **{"last_round.hakem": view.last_round.hakem})
            require_by_seat(view, **{"last_round.tricks": view.last_round.tricks})
        most = MOST_REDEALS if view.rules.redeal else 0
        require(0 <= view.redeals <= most, f"view.redeals must be from 0 to {most}")
        return {"redeals": view.redeals}

    def set_up(self, seen: Mapping[str, Any]) -> None:
        redeals = whole(seen.get("redeals", 0), "redeals", 0, MOST_REDEALS)
        self.start = replace(self.start, redeals=redeals)
        super().set_up(seen)

    def seen_places(self, pile: str) -> bytes:
        places = super().seen_places(pile)
        if pile != "stock":
            return places
        # The players take turns to see two cards each, the Hakem first.
        pairs = [places[start : start + 2] for start in range(0, len(places), 2)]
        return b"".join(pairs[0::2] if self.seat == self.start.first else pairs[1::2])

    def on_show(self) -> dict[str, Pile]:
        offered = self.round.offered_to(self.seat)
        drawn = () if self.seat is None else self.round.drawn[self.seat]
        return {"stock": drawn if offered is None else (*drawn, offered)}

    def fit_move(self, mover: int, move: Move) -> Move:
        if mover != self.seat and move.kind == self.round.phase == "discard" and move.cards:
            raise Refusal(Reason.INVALID_MOVE, "observed.discard_is_hidden", seat=mover)
        return super().fit_move(mover, move)

    def spell_out(self, round: HokmRound, mover: int, move: Move) -> Move:
        if move != HIDDEN_DISCARD or mover == self.seat:
            return move
        count = cards_to_discard(is_hakem=mover == round.hakem)
        return replace(move, cards=round.order.sorted(round.dealt[mover][:count]))

    def fit_view(self, view: View) -> None:
        super().fit_view(view)
        if view.seat is not None:
            self.put(view.discards, self.places_of(self.round.discards[view.seat]), "its discards")
        if view.offered is not None:
            self.put((view.offered,), self.places_of(self.round.stock[:1]), "the stock")
