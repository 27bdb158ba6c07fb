"""Replays a deal of Hokm for `observe`, lending the other seats hands of unseen cards."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import combinations

from .._basics.arguments import whole
from .._basics.enums import Reason, Suit
from .._basics.types import Ranks
from ..engine import Layout, Move, Observer, Pile, Refusal, Start
from ..engine._timeline import Timeline
from ._round import MOST_REDEALS, HokmRound, without_honours
from ._view import RoundResult


class HokmObserver(Observer[HokmRound]):
    piles = ("stock",)
    _facts = ("redeals",)

    def __init__(
        self, seat: int, timeline: Timeline, start: Start[RoundResult], seen: Mapping[str, Ranks]
    ) -> None:
        redeals = whole(seen.get("redeals", 0), "redeals", 0, MOST_REDEALS)
        super().__init__(seat, timeline, replace(start, redeals=redeals), seen)

    @cached_property
    def _voids(self) -> list[set[Suit | None]]:
        """The suits that each seat has failed to follow."""
        return [set() for _ in self.round.hands]

    def _seen_places(self, layout: Layout, pile: str, first: int) -> bytes:
        places = super()._seen_places(layout, pile, first)
        if pile != "stock":
            return places
        # The players take turns to see two cards each, the Hakem first.
        pairs = [places[start : start + 2] for start in range(0, len(places), 2)]
        return b"".join(pairs[0::2] if self.seat == first else pairs[1::2])

    def _order_matters(self, pile: str) -> bool:
        return True

    def on_show(self) -> dict[str, Pile]:
        round = self.round
        offered = round.offered_to(self.seat)
        drawn = round.drawn[self.seat]
        return {"stock": drawn if offered is None else (*drawn, offered)}

    def hand_for(self, mover: int, move: Move) -> Pile:
        round, size = self.round, len(self.round.hands[mover])
        if move.kind == "redeal":
            return without_honours(self.unseen)[:size]
        if move.kind != "play" or round.phase != "play" or len(move.cards) != 1:
            return self.unseen[:size]
        self.see(move.cards)
        [card], voids = move.cards, self._voids[mover]
        if card.suit in voids:
            raise Refusal(Reason.NOT_IN_HAND, "observed.suit_was_void", seat=mover)
        if round.trick:
            _, lead = round.trick[0]
            if card.suit != lead.suit:
                voids.add(lead.suit)
        self._require_a_deal(mover)
        return (card, *(other for other in self.unseen if other.suit not in voids))[:size]

    def _require_a_deal(self, mover: int) -> None:
        """Every group of seats needs enough unseen cards that one of them may hold."""
        sizes = [len(hand) for hand in self.round.hands]
        sizes[mover] -= 1
        others = [seat for seat in range(len(sizes)) if seat != self.seat]
        for count in range(1, len(others) + 1):
            for group in combinations(others, count):
                barred = set.intersection(*(self._voids[seat] for seat in group))
                available = sum(card.suit not in barred for card in self.unseen)
                if available < sum(sizes[seat] for seat in group):
                    raise Refusal(Reason.MUST_FOLLOW_SUIT, "observed.no_deal_fits")

    def lend(self, seat: int, hand: Pile) -> None:
        super().lend(seat, hand)
        if self.round.position is not None:
            self.round.position.set_hand(seat, hand)

    def _spell_out(self, mover: int, move: Move) -> Move:
        if mover != self.seat and move.kind == self.round.phase == "discard":
            if move.cards:
                raise Refusal(Reason.INVALID_MOVE, "observed.discard_is_hidden", seat=mover)
            return replace(move, cards=self.round.legal_moves(mover)[0].cards)
        return move
