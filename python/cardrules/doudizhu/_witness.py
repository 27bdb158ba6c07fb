"""Makes up a deal of DouDizhu that leads to a loaded view."""

from dataclasses import replace
from random import Random

from .._native import without
from ..engine import Pile, Turn
from ..engine._round import AnyRound
from ..engine._view_checks import require, require_by_seat, require_seats
from ..engine._witness import Witness
from ._deck import LANDLORDS_HAND_SIZE
from ._moves import DOUBLE, HIDDEN, PASS, Move, named_cards
from ._prelude import MOST_DEALS_IN_A_ROUND
from ._round import DoudizhuRound
from ._view import View
from ._wild import draw_wild, order_that_draws, read_wild


class DoudizhuWitness(Witness[View, Move]):
    round_type = DoudizhuRound

    def place_cards(self) -> None:
        view = self.view
        require_by_seat(view, played=view.played, shown=view.shown)
        if view.last_round is not None:
            require_seats(view, **{"last_round.landlord": view.last_round.landlord})
        kitty_places = self.layout.piles["kitty"]
        self.put(view.kitty, kitty_places, "the kitty")
        for seat, places in enumerate(self.layout.hands):
            cards = view.played[seat] + self.held_by(seat)
            if seat == view.landlord:
                cards, places = without(cards, view.kitty), places + kitty_places[len(view.kitty) :]
            self.put(cards, places, f"seat {seat}")

    def _could_be_observed(self) -> bool:
        return self.view.version == len(self.view.history) and self.view.to_move is not None

    def _compare(self, round: AnyRound) -> None:
        assert isinstance(round, DoudizhuRound)
        view = self.view
        # A view from `observe` has only as much of the kitty as its seat knew.
        if self._could_be_observed() and not view.rules.kitty_bonus:
            round.kitty = round.kitty[: len(view.kitty)]
        super()._compare(round)

    def held_by(self, seat: int) -> Pile:
        return super().held_by(seat) or self.view.shown[seat]

    def redeals(self) -> int:
        """A deal in which all passed is in a view only if it was the round's last."""
        return MOST_DEALS_IN_A_ROUND - 1

    def chance(self) -> list[list[int]]:
        rules = self.view.rules
        wild = read_wild(rules, self.view.wild) if self.view.wild else ()
        return [order_that_draws(rules, wild)] if rules.wild_ranks else []

    def resolve(self, round: AnyRound, turn: Turn[Move]) -> Move:
        assert isinstance(round, DoudizhuRound)
        seat, move = turn
        require(move.kind == "play" or not move.cards, "view.history gives cards to a word")
        if move == PASS and round.phase == "bid" and not self.held_by(seat):
            # The cards that stand in for this hand might have to bid.
            return PASS
        if move == HIDDEN:
            move = PASS
        elif move.kind == "play" and not named_cards(move):
            cards = self.view.played[seat][len(round.ledger.played[seat]) :][: len(move.cards)]
            require(
                sorted(str(card.rank) for card in cards) == sorted(map(str, move.cards)),
                f"view.played[{seat}] lacks the cards of that seat's {move} in the history",
            )
            move = replace(move, cards=cards)
            if self._could_be_observed():
                # A stored view from `observe` need not have the cards of a play in order.
                return replace(round.judge(seat, move), cards=cards)
        return round.judge(seat, move)

    def sampled_redeals(self) -> int:
        """A view does not count them, so there are none unless all passed for the last time."""
        return self.redeals() if self.result and self.view.landlord is None else 0

    def sampled_chance(self, random: Random) -> list[list[int]]:
        rules, shown = self.view.rules, self.view.wild
        if not rules.wild_ranks:
            return []
        # A rank that is drawn again counts once, which leaves the others equally likely.
        return [order_that_draws(rules, shown + draw_wild(rules, random))]

    def sampled_turn(self, turn: Turn[Move], random: Random) -> Turn[Move]:
        return Turn(turn.seat, random.choice([PASS, DOUBLE])) if turn.move == HIDDEN else turn

    def unordered_places(self) -> bytes:
        """Any of the landlord's cards may be the part of the kitty that `observe` was not told."""
        view, landlord = self.view, self.view.landlord
        if landlord is None:
            return b""
        if view.hand_sizes[landlord] + len(view.played[landlord]) < LANDLORDS_HAND_SIZE:
            return b""
        return self.layout.hands[landlord] + self.layout.piles["kitty"][len(view.kitty) :]
