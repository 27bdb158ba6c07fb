"""A round of DouDizhu."""

import re
from functools import cache
from typing import Any

from .._basics.deck import DeckDefinition
from .._basics.enums import Reason
from .._game import match
from .._game.round import Hand, Layout, Refusal, Round, accepted, listed, packets
from .._native import (
    Card,
    Play,
    arranged,
    legal_plays,
    listed_moves,
    parse_cards,
    patterns,
    split_hand,
    without,
)
from .._native import doudizhu_check_play as check_play
from ._bidding import BIDS, CALL, PASS, ROB, PointsBidding, RobBidding
from ._order import ORDER
from ._values import CardsPlayed, LandlordChosen, Move, RoundResult, TableRules, View

_MOST_REDEALS = 10
_WORDS = {move.kind: move for move in (PASS, CALL, ROB)}
_BID = re.compile(r"bid *([+-]?[0-9]{1,600})")
DECLARED = re.compile(r" as +\S*[oi]\S*$", re.IGNORECASE)
_SUIT = re.compile("[cdhsCDHS♣♦♥♠]")
_BOMBS = frozenset(legal_plays(DeckDefinition.standard(2).cards, "2")) - {Play("LJ"), Play("BJ")}


class _Listed(dict[Play, Move]):
    """The `Move` of each `Play`. Long plays are too many to keep, and rare."""

    def __missing__(self, play: Play) -> Move:
        move = Move("play", play=play)
        # The text of cards with several readings depends on the table's rules.
        if len(move.cards) <= 12 and len(patterns(move.cards)) == 1:
            self[play] = move
        return move


_LISTED = _Listed()


def _with_suits(play: Play, hand: Hand, named: Hand) -> Move:
    """The move that plays those very cards. Jokers alone are the same with suits or without."""
    held = without(hand, without(hand, named))
    return Move("play", cards=held, play=play) if held[0].suit else _LISTED[play]


class DoudizhuRound(Round[TableRules, Move]):
    name = "doudizhu"
    rules_type, move_type, view_type = TableRules, Move, View

    @staticmethod
    def deck(rules: TableRules) -> Hand:
        return DeckDefinition.standard(jokers=2).cards

    @staticmethod
    @cache
    def layout(players: int, first: int) -> Layout:
        return packets(3, first, [1] * 17, kitty=3)

    @staticmethod
    def winners(scores: Any) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(scores) if score > 0)

    @classmethod
    def teams(cls, rules: TableRules) -> list[frozenset[int]]:
        return super().teams(rules) if rules.landlord is None else [frozenset([rules.landlord])]

    def deal(self, piles: dict[int | str, Hand]) -> None:
        opener = self.opener
        for seat in self.turn_order(opener):
            self.give(seat, piles[seat], ORDER)
        self.kitty = piles["kitty"]
        self.kickers = self.rules.rules
        self.landlord: int | None = None
        self.to_beat: Play | None = None
        self.played_by: int | None = None
        self.played: list[Hand] = [(), (), ()]
        self.bombs = 0
        self.phase, self.to_move = "bid", opener
        self.bidding: PointsBidding | RobBidding
        if self.rules.landlord is None:
            self.bidding = (RobBidding if self.rules.bidding == "rob" else PointsBidding)(opener)
        else:
            self.bidding = PointsBidding(None, self.rules.landlord, 1)
            self._end_bidding()

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.landlord is None:
            return self.bidding.moves()
        return listed_moves(self.hands[seat], self.to_beat, self.kickers, _LISTED, PASS)

    def read(self, text: str) -> Move | str:
        word = text.lower()
        if bid := _BID.fullmatch(word):
            return Move("bid", bid=int(bid[1]))
        if word.startswith("bid"):
            raise Refusal(Reason.UNREADABLE_MOVE, "Write a bid as in bid 2.")
        return _WORDS.get(word, text)

    def adopt(self, given: Card | Play) -> Move:
        if isinstance(given, Play):
            return _LISTED[given]
        return Move("play", cards=(given,), play=Play(given))

    def judge(self, seat: int, move: Move | str) -> Move:
        hand = self.hands[seat]
        if isinstance(move, str):
            return self._judge_text(hand, move)
        if move.kind != "play":
            return self._judge_word(move)
        self.require_phase("play")
        if type(move.cards[0]) is not Card:
            return _LISTED[self._accept(hand, move.play)]
        if (verdict := check_play(hand, move.cards)).reason is not Reason.AMBIGUOUS_PATTERN:
            accepted(verdict)
        return _with_suits(self._accept(hand, move.play), hand, move.cards)

    def _accept(self, hand: Hand, cards: Any) -> Play:
        verdict = check_play(hand, cards, self.to_beat, rules=self.kickers)
        if verdict.reason is Reason.AMBIGUOUS_PATTERN:
            readings = tuple(_LISTED[play] for play in verdict.options)
            raise Refusal(Reason.AMBIGUOUS_PATTERN, verdict.message, readings)
        return accepted(verdict)

    def _judge_text(self, hand: Hand, text: str) -> Move:
        if (verdict := check_play(hand, text)).reason is Reason.INVALID_CARD:
            raise Refusal(Reason.UNREADABLE_MOVE, lambda: verdict.message)
        self.require_phase("play")
        play, cards = self._accept(hand, text), DECLARED.sub("", text)
        return _with_suits(play, hand, parse_cards(cards)) if _SUIT.search(cards) else _LISTED[play]

    def _judge_word(self, move: Move) -> Move:
        if move.kind not in ("bid", *_WORDS):
            raise Refusal(Reason.UNREADABLE_MOVE, "That is not a move of doudizhu.")
        if move.kind == "pass" and self.phase == "play":
            if self.to_beat is None:
                raise Refusal(Reason.MUST_LEAD, "The seat that leads may not pass.")
            return PASS
        self.require_phase("bid")
        moves = self.bidding.moves()
        if move not in moves and move in BIDS and self.rules.bidding == "points":
            raise Refusal(Reason.BID_TOO_LOW, f"A bid must be higher than {self.bidding.stake}.")
        return listed(move, moves)

    def apply(self, seat: int, move: Move) -> None:
        play = move.play
        if play is not None:
            cards = move.cards
            if type(cards[0]) is Card:
                hand = without(self.hands[seat], cards)
            else:
                cards, hand = split_hand(self.hands[seat], play)
            self.hands[seat] = hand
            self.played[seat] += cards
            self.notes.append((len(self.moves), CardsPlayed, seat, cards))
            self.to_beat, self.played_by, self.to_move = play, seat, (seat + 1) % 3
            if play in _BOMBS:
                self.bombs += 1
            if not hand:
                self._settle(landlord_won=seat == self.landlord)
        elif self.landlord is not None:
            self.to_move = following = (seat + 1) % 3
            if following == self.played_by:
                self.to_beat = self.played_by = None
        else:
            self.bidding = self.bidding.after(seat, move)
            self.to_move = self.bidding.to_speak
            if self.to_move is None:
                self._end_bidding()

    def _end_bidding(self) -> None:
        seat = self.landlord = self.bidding.bidder
        if seat is None:
            self.finish(RoundResult((0, 0, 0)) if self.start.redeals + 1 == _MOST_REDEALS else None)
            return
        self.hands[seat] = arranged(self.hands[seat] + self.kitty, ORDER)
        self.note(LandlordChosen, seat, self.bidding.stake, self.kitty)
        self.phase, self.to_move = "play", seat

    def _settle(self, landlord_won: bool) -> None:
        assert self.landlord is not None
        opening = next(note[3] for note in self.notes if note[1] is CardsPlayed)
        only_one_played = sum(map(bool, self.played)) == 1
        spring = only_one_played if landlord_won else self.played[self.landlord] == opening
        bid = self.bidding.stake
        stake = (bid << self.bombs) * (self.rules.spring if spring else 1)
        won = stake if landlord_won else -stake
        points = tuple(2 * won if seat == self.landlord else -won for seat in range(3))
        self.finish(
            RoundResult(points, self.landlord, landlord_won, bid, self.bombs, spring, stake)
        )

    def facts(self, seat: int | None) -> tuple[Any, ...]:
        return (
            self.landlord,
            self.bidding.bidder,
            self.bidding.stake << self.bombs,
            self.bombs,
            () if self.landlord is None else self.kitty,
            self.to_beat,
            self.notes[-1][3] if self.to_beat else (),
            self.played_by,
            tuple(self.played),
        )


class Game(match.Game[Move, View]):
    """A match of DouDizhu. docs/doudizhu.md lists the options."""

    _round_type = DoudizhuRound
