"""A round of Shelem: the bidding, the discard, and then card play on the native position."""

from copy import copy
from functools import partial
from itertools import combinations
from math import comb
from typing import Self

from ..._basics.enums import Reason, Suit
from ..._native import Card, Play, Position, ShelemPosition, ShelemScoring
from ...engine import (
    CommonFields,
    Deal,
    Layout,
    MoveLister,
    Pile,
    Refusal,
    Round,
    Turn,
    held_card,
    held_cards,
    listed,
    one_card_moves,
    packets,
    read_cards,
    without,
)
from ...engine.encoding import place_of
from ...engine.tricks import Trick, require_following
from .bidding import Bidding
from .events import HakemChosen, TrickWon, TrumpNamed, WidowTaken
from .moves import HIDDEN_DISCARD, WORDS, Move, read_move
from .options import SEATS, TableRules
from .order import ORDER
from .view import NOTHING_YET, WIDOW_SIZE, RoundResult, View

HAND_SIZE = 12
WAYS_TO_DISCARD = comb(HAND_SIZE + WIDOW_SIZE, WIDOW_SIZE)
MOST_DEALS_IN_A_ROUND = 10
_PACKETS = 4, 4, 4
_PHASE_OF_KIND = {
    "bid": "bid",
    "shelem": "bid",
    "pass": "bid",
    "discard": "discard",
    "play": "play",
}


def _discards_from(hand: Pile, most: int | None) -> tuple[Move, ...] | None:
    if most is not None and most < WAYS_TO_DISCARD:
        return None
    return tuple([Move("discard", cards=cards) for cards in combinations(hand, WIDOW_SIZE)])


class ShelemRound(Round[TableRules, Move, RoundResult]):
    move_type = Move
    order = ORDER
    words = WORDS

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        return packets(SEATS, first, _PACKETS, widow=WIDOW_SIZE)

    @classmethod
    def sides(cls, rules: TableRules) -> int:
        return 2

    @classmethod
    def is_won(cls, rules: TableRules, scores: tuple[int, ...]) -> bool:
        return max(scores) >= rules.target and min(scores) < max(scores)

    def begin(self, deal: Deal) -> None:
        for seat in self.turn_order(self.first):
            self.give(seat, deal.hands[seat])
        self.widow = ORDER.sorted(deal.piles["widow"])
        self.scoring = ShelemScoring(self.rules)
        self.bidding = Bidding(self.scoring.lowest_bid, self.scoring.total)
        self.hakem: int | None = None
        self.discards: Pile = ()
        self.trump: Suit | None = None
        self.position: ShelemPosition | None = None
        """`None` until the card play begins."""
        self.trick: Trick = ()
        self.last_trick: Trick = ()
        self.taken: tuple[int, ...] = NOTHING_YET
        self._plays = one_card_moves(Move("play"), deal)
        """The move that plays each card, in the standard deck's order."""
        self.phase, self.to_move = "bid", self.first

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.position is not None:
            return self.position.legal_moves(self._plays)
        if self.phase == "bid":
            return self.bidding.moves()
        return _discards_from(self.hands[seat], most=None) or ()

    def move_lister(self, seat: int) -> MoveLister[Move] | None:
        return partial(_discards_from, self.hands[seat]) if self.phase == "discard" else None

    def position_for_search(self) -> Position[Move] | None:
        return None if self.position is None else self.position.for_search(self._plays)

    # Reading and judging a move.

    def read(self, text: str) -> Move:
        move = read_move(text)
        # Cards alone can mean nothing else while the Hakem must discard.
        is_discard = self.phase == "discard" and move.kind == "play"
        return Move("discard", cards=move.cards) if is_discard else move

    def adopt(self, given: Card | Play) -> Move:
        return Move("play", cards=(given,)) if isinstance(given, Card) else self.read(str(given))

    def judge(self, seat: int, move: Move) -> Move:
        if move.kind not in _PHASE_OF_KIND:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
        self.require_phase(_PHASE_OF_KIND[move.kind])
        hand = self.hands[seat]
        if move.kind == "play":
            card = held_card(hand, move.cards, "Shelem")
            require_following(hand, card, self.trick)
            return self._plays[place_of(card)]
        if move.kind == "discard":
            cards = read_cards(move.cards, Reason.INVALID_CARD)
            if len(cards) != WIDOW_SIZE:
                reason = Reason.INVALID_MOVE if cards else Reason.NO_CARD
                raise Refusal(reason, "shelem.discard_count", wanted=WIDOW_SIZE, given=len(cards))
            return Move("discard", cards=held_cards(hand, cards, "Shelem"))
        if move.kind == "bid" and isinstance(move.bid, int):
            self.bidding.require_open(move.bid)
        return listed(move, self.bidding.moves())

    # Making a move.

    def apply(self, seat: int, move: Move) -> None:
        self.hands[seat] = without(self.hands[seat], move.cards)
        if self.position is not None:
            self._play_card(self.position, seat, move.cards[0])
        elif move.kind == "discard":
            self.discards, self.phase = move.cards, "play"
            self.position = ShelemPosition(
                self.scoring,
                hakem=seat,
                bid=max(self.bidding.bids),
                hands=self.hands,
                discards=move.cards,
            )
        else:
            self._bid(seat, move)

    def _bid(self, seat: int, move: Move) -> None:
        bidding = self.bidding = self.bidding.after(seat, move)
        if not bidding.is_over:
            self.to_move = next(
                other for other in self.turn_order(seat)[1:] if other not in bidding.passed
            )
        elif (hakem := bidding.bidder) is not None:
            self.tell(HakemChosen, seat=hakem, bid=bidding.bids[hakem])
            self.tell(WidowTaken, seat=hakem, cards=self.widow)
            self.hands[hakem] = ORDER.sorted(self.hands[hakem] + self.widow)
            self.phase, self.hakem, self.to_move = "discard", hakem, hakem
        else:
            is_last = self.start.redeals + 1 >= MOST_DEALS_IN_A_ROUND
            self.finish(RoundResult(NOTHING_YET) if is_last else None)

    def _play_card(self, position: ShelemPosition, seat: int, card: Card) -> None:
        if self.trump is None and card.suit is not None:
            self.trump = card.suit
            self.tell(TrumpNamed, trump=card.suit)
        self.to_move, winner = position.play(card)
        self.trick += ((seat, card),)
        if winner is None:
            return
        before, self.taken = self.taken[winner], position.taken
        self.tell(TrickWon, seat=winner, trick=self.trick, points=self.taken[winner] - before)
        self.last_trick, self.trick = self.trick, ()
        if self.to_move is None:
            self.finish(self._result_of(position))

    def _result_of(self, position: ShelemPosition) -> RoundResult:
        score = position.score()
        return RoundResult(
            points=score.points,
            hakem=self.hakem,
            bid=self.bidding.bid,
            trump=self.trump,
            taken=score.taken,
            tricks=position.tricks,
            discards=self.discards,
            made=score.made,
            shelem=score.shelem,
            doubled=score.doubled,
        )

    # What each seat knows.

    def history(self, seat: int | None) -> tuple[Turn[Move], ...]:
        turns = super().history(seat)
        if seat == self.hakem or not self.discards:
            return turns
        return tuple(
            [
                Turn(turn.seat, HIDDEN_DISCARD) if turn.move.kind == "discard" else turn
                for turn in turns
            ]
        )

    def _is_hakem(self, seat: int | None) -> bool:
        return seat is not None and seat == self.hakem

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        return View(
            **common,
            hakem=self.hakem,
            bid=self.bidding.bid,
            bids=self.bidding.bids,
            passed=self.bidding.passed,
            trump=self.trump,
            trick=self.trick,
            last_trick=self.last_trick,
            tricks=NOTHING_YET if self.position is None else self.position.tricks,
            taken=self.taken,
            widow=self.widow if self._is_hakem(seat) else (),
            discards=self.discards if self._is_hakem(seat) else (),
        )

    def visible_cards(self, seat: int | None) -> Pile:
        played = tuple(move.cards[0] for move in self.moves if move.kind == "play")
        discards = self.discards if self._is_hakem(seat) or self.result else ()
        return played + discards + (() if seat is None else self.hands[seat])

    def copy(self) -> Self:
        twin = super().copy()
        twin.position = copy(self.position)
        return twin
