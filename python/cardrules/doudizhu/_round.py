"""A round of DouDizhu: the bidding, and then card play on the native position."""

import re
from collections.abc import Sequence
from copy import copy
from typing import Self

from .._basics.deck import DeckDefinition
from .._basics.enums import Reason
from .._native import (
    Card,
    DoudizhuPosition,
    DoudizhuStake,
    Play,
    Verdict,
    filled,
    read_written_play,
)
from .._native import doudizhu_check_play as check_play
from ..engine import CommonFields, Deal, Layout, Pile, Refusal, Round, accepted, listed, packets
from ..engine._refusal import refusal_for
from ._bidding import Auction, PointsBidding, RobBidding
from ._events import CardsPlayed, LandlordChosen
from ._ledger import Ledger
from ._moves import BIDS, CALL, MOVE_OF_PLAY, PASS, ROB, Move, WrittenMove, named_cards
from ._options import TableRules
from ._order import ORDER
from ._view import RoundResult, View

_DECK = DeckDefinition.standard(jokers=2).cards
_ONE_AT_A_TIME = (1,) * 17
_MOST_DEALS_IN_A_ROUND = 10
_WORDS = {move.kind: move for move in (PASS, CALL, ROB)}
# Python refuses to read an int of some thousands of digits.
_BID = re.compile(r"bid *([+-]?[0-9]{1,600})")


class DoudizhuRound(Round[TableRules, Move, RoundResult]):
    move_type = Move
    order = ORDER

    @classmethod
    def deck(cls, rules: TableRules) -> Pile:
        return _DECK

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        return packets(rules.players, first, _ONE_AT_A_TIME, kitty=3)

    @classmethod
    def winners(cls, scores: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(scores) if score > 0)

    @classmethod
    def teams(cls, rules: TableRules) -> list[frozenset[int]]:
        return super().teams(rules) if rules.landlord is None else [frozenset([rules.landlord])]

    @property
    def ledger(self) -> Ledger:
        """A bot that only picks from the legal moves never needs it, so it is filled in late."""
        ledger = self._ledger
        while ledger.entered < len(self.moves):
            ledger.enter(self._movers[ledger.entered], self.moves[ledger.entered])
        return ledger

    @property
    def hands(self) -> list[Pile]:
        return self.ledger.hands

    @hands.setter
    def hands(self, hands: list[Pile]) -> None:
        """Only `Round.__init__` sets them all at once, and that opens the ledger."""
        self._ledger = Ledger(hands, played=[()] * len(hands))

    @property
    def to_beat(self) -> Play | None:
        return None if self._is_lead else self.ledger.last_play

    def begin(self, deal: Deal) -> None:
        for seat in self.turn_order(self.first):
            self.give(seat, deal.hands[seat])
        self.kitty = deal.piles["kitty"]
        self.landlord: int | None = None
        self.position: DoudizhuPosition | None = None
        """`None` until the card play begins."""
        self._is_lead = True
        self.phase = "bid"
        self.auction: Auction
        if self.rules.landlord is not None:
            self._go_on_bidding(PointsBidding(to_speak=None, bidder=self.rules.landlord, stake=1))
        elif self.rules.bidding == "rob":
            self._go_on_bidding(RobBidding(self.first))
        else:
            self._go_on_bidding(PointsBidding(self.first))

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.position is None:
            return self.auction.moves()
        return self.position.legal_moves(MOVE_OF_PLAY, PASS)

    # Reading and judging a move.

    def read(self, text: str) -> Move:
        word = text.lower()
        if word in _WORDS:
            return _WORDS[word]
        if not word.startswith("bid"):
            return WrittenMove("written", text)
        bid = _BID.fullmatch(word)
        if bid is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "doudizhu.unreadable_bid")
        return Move("bid", bid=int(bid[1]))

    def adopt(self, given: Card | Play) -> Move:
        if isinstance(given, Play):
            return MOVE_OF_PLAY[given]
        return Move("play", cards=(given,), play=Play(given))

    def judge(self, seat: int, move: Move) -> Move:
        hand = self.hands[seat]
        if isinstance(move, WrittenMove):
            return self._judge_text(hand, move.text)
        if move.kind != "play":
            return self._judge_word(move)
        self.require_phase("play")
        named = named_cards(move)
        # Are those very cards held? Which reading counts is asked next, of the `Play`.
        if named and (held := check_play(hand, named)).reason is not Reason.AMBIGUOUS_PATTERN:
            accepted(held)
        verdict = check_play(hand, move.play, self.to_beat, rules=self.rules.rules)
        return _resolved(verdict, hand, named)

    def _judge_text(self, hand: Pile, text: str) -> Move:
        verdict = check_play(hand, text, self.to_beat, rules=self.rules.rules)
        if verdict.reason is Reason.INVALID_CARD:
            raise refusal_for(verdict, Reason.UNREADABLE_MOVE)
        self.require_phase("play")
        return _resolved(verdict, hand, read_written_play(text).cards if verdict else ())

    def _judge_word(self, move: Move) -> Move:
        if move.kind == "pass" and self.phase == "play":
            if self._is_lead:
                raise Refusal(Reason.MUST_LEAD, "must_lead")
            return PASS
        if move.kind != "bid" and move.kind not in _WORDS:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
        self.require_phase("bid")
        moves = self.auction.moves()
        if move not in moves and move in BIDS and self.rules.bidding == "points":
            raise Refusal(Reason.BID_TOO_LOW, "bid_too_low", stake=self.auction.stake)
        return listed(move, moves)

    # Making a move.

    def apply(self, seat: int, move: Move) -> None:
        if self.position is None:
            self._go_on_bidding(self.auction.after(seat, move))
            return
        outcome = self.position.play(move.play)
        self.to_move = outcome.to_move
        self._is_lead = outcome.lead_returned
        if self._told is not None and move.play is not None:
            self.tell(CardsPlayed, seat=seat, cards=self.ledger.last_cards)
        if outcome.to_move is None:
            self._score(self.position)

    def _go_on_bidding(self, auction: Auction) -> None:
        self.auction = auction
        if auction.to_speak is not None:
            self.to_move = auction.to_speak
        elif auction.bidder is not None:
            self._crown(auction.bidder)
        elif self.start.redeals + 1 < _MOST_DEALS_IN_A_ROUND:
            self.finish(None)
        else:
            self.finish(RoundResult(points=(0,) * self.rules.players))

    def _crown(self, landlord: int) -> None:
        self.landlord = landlord
        hands = self.hands
        hands[landlord] = ORDER.sorted(hands[landlord] + self.kitty)
        self.tell(LandlordChosen, seat=landlord, stake=self.auction.stake, kitty=self.kitty)
        self.position = DoudizhuPosition(
            hands,
            landlord=landlord,
            stake=DoudizhuStake(bid=self.auction.stake, spring=self.rules.spring),
            rules=self.rules.rules,
        )
        self.phase, self.to_move = "play", landlord

    def _declined_at(self, place: int) -> str:
        is_pass_of_bidding = self._phases[place] == "bid" and self.moves[place] == PASS
        has_been_called = is_pass_of_bidding and CALL in self.moves[:place]
        return "rob" if has_been_called else ""

    def _score(self, position: DoudizhuPosition) -> None:
        score = position.score()
        result = RoundResult(
            points=score.points,
            landlord=self.landlord,
            landlord_won=score.landlord_won,
            bid=self.auction.stake,
            bombs=score.bombs,
            spring=score.spring,
            stake=score.stake,
        )
        self.finish(result)

    # What each seat knows.

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        position, ledger, is_lead = self.position, self.ledger, self._is_lead
        return filled(
            View,
            **common,
            landlord=self.landlord,
            bidder=self.auction.bidder,
            stake=self.auction.stake if position is None else position.stake,
            bombs=0 if position is None else position.bombs,
            kitty=() if self.landlord is None else self.kitty,
            to_beat=None if is_lead else ledger.last_play,
            table=() if is_lead else ledger.last_cards,
            played_by=None if is_lead else ledger.last_player,
            played=tuple(ledger.played),
        )

    def visible_cards(self, seat: int | None) -> Pile:
        hand = () if seat is None else self.hands[seat]
        kitty = () if self.landlord is None else self.kitty
        return sum(self.ledger.played, hand + kitty)

    def copy(self) -> Self:
        twin = super().copy()
        twin.position = copy(self.position)
        twin._ledger = self._ledger.copy()
        return twin


def _resolved(verdict: Verdict[Play], hand: Pile, named: Pile) -> Move:
    """The move that a check accepted, with the hand's own cards if their suits were named."""
    if verdict.reason is Reason.AMBIGUOUS_PATTERN:
        refusal = refusal_for(verdict, Reason.AMBIGUOUS_PATTERN)
        refusal.options = tuple(MOVE_OF_PLAY[play] for play in verdict.options)
        raise refusal
    play = accepted(verdict)
    # Jokers alone are the same with suits or without.
    if not any(card.suit for card in named):
        return MOVE_OF_PLAY[play]
    return Move("play", cards=tuple(card for card in hand if card in named), play=play)
