"""Hokm as one seat sees it."""

from dataclasses import replace
from itertools import combinations
from typing import Any

from .._basics.enums import Reason, Suit
from .._game import observe
from .._game.round import Hand, Layout, Refusal
from ._values import Move, StockDrawn


class Witness(observe.Witness):
    piles = ("stock",)

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.voids: list[set[Suit | None]] = [set() for _ in self.round.hands]

    def seen_places(self, layout: Layout, place: Any, first: int) -> bytes:
        places = layout.get(place, b"")
        if place != "stock":
            return places
        # The players take turns to see two cards each, the Hakem first.
        return bytes(it for at, it in enumerate(places) if at // 2 % 2 == (self.seat != first))

    def on_show(self) -> dict[str, Hand]:
        round = self.round
        offered = round.stock[:1] if round.phase == "draw" and round.to_move == self.seat else ()
        drawn = [
            card
            for note in round.notes
            if note[1:3] == (StockDrawn, self.seat)
            for card in note[3:]
        ]
        return {"stock": (*drawn, *offered)}

    def lend(self, mover: int, move: Move, size: int) -> Hand:
        round = self.round
        if move.kind != "play" or round.phase != "play" or len(move.cards) != 1:
            return self.unseen[:size]
        self.require_unseen(move.cards)
        [card], voids = move.cards, self.voids[mover]
        if card.suit in voids:
            raise Refusal(
                Reason.NOT_IN_HAND, f"Seat {mover} has already failed to follow that suit."
            )
        if round.trick and card.suit != round.trick[0][1].suit:
            voids.add(round.trick[0][1].suit)
        self.unseen = tuple(other for other in self.unseen if other != card)
        self._require_a_deal(mover)
        return (card, *(other for other in self.unseen if other.suit not in voids))[:size]

    def _require_a_deal(self, mover: int) -> None:
        """Every group of seats needs enough unseen cards that one of them may hold."""
        sizes = [len(hand) - (seat == mover) for seat, hand in enumerate(self.round.hands)]
        others = [seat for seat in range(len(sizes)) if seat != self.seat]
        for group in (it for count in (1, 2, 3) for it in combinations(others, count)):
            barred = set.intersection(*(self.voids[seat] for seat in group))
            if sum(card.suit not in barred for card in self.unseen) < sum(
                sizes[it] for it in group
            ):
                why = "No deal of the unseen cards fits the suits that were not followed."
                raise Refusal(Reason.MUST_FOLLOW_SUIT, why)

    def spell_out(self, mover: int, move: Move) -> Move:
        if mover != self.seat and move.kind == self.round.phase == "discard":
            return replace(move, cards=self.round.legal_moves(mover)[0].cards)
        return move
