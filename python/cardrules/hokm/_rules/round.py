"""A round of Hokm: naming trump, two players' draw, and then card play on the native position."""

import re
from copy import copy
from itertools import combinations
from typing import Self, cast

from ..._basics.deck import DeckDefinition
from ..._basics.enums import Rank, Reason, Suit
from ..._basics.shuffling import Shuffler
from ..._native import Card, HokmPosition, HokmScoring, Play, Position, without
from ..._native import hokm_check_play as check_play
from ...engine import (
    CommonFields,
    Deal,
    Layout,
    Lot,
    Pile,
    Refusal,
    Round,
    Start,
    Turn,
    accepted,
    held_cards,
    listed,
    one_card_moves,
    packets,
    read_cards,
)
from ...engine.encoding import place_of
from ...engine.tricks import Trick
from .events import CardOffered, HakemDrawn, RedealCalled, StockDrawn, TrickWon
from .moves import (
    DRAWS,
    HIDDEN_DISCARD,
    KEEP,
    NO_TRUMP_CALLS,
    REDEAL,
    SKIP,
    SUIT_CALLS,
    Move,
    Trump,
)
from .options import TableRules
from .order import ORDER
from .view import RoundResult, View

_DECK = DeckDefinition.standard().cards
_DECK_FOR_THREE = without(_DECK, (Card("2d"),))
_FIRST_PACKET = 5
_HONOURS = frozenset([Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK])
MOST_REDEALS = 2
LARGEST_HAND = 17
STOCK_SIZE = 42
"""With two players."""
_PHASE_OF_KIND = {
    "trump": "trump",
    "redeal": "trump",
    "discard": "discard",
    "keep": "draw",
    "skip": "draw",
    "play": "play",
}
_WORDS = {move.kind: move for move in (KEEP, SKIP, REDEAL)}
_TRUMP = re.compile(r"trump(?: +|(?=[♣♦♥♠]))(.+)", re.IGNORECASE)
_DISCARD = re.compile(r"discard(.*)", re.IGNORECASE)
_SUIT_NAMES = {
    name: suit
    for suit, symbol in zip(Suit, "♣♦♥♠", strict=True)
    for name in (symbol, suit.name.lower(), suit.name.lower().removesuffix("s"))
}


def cards_to_discard(is_hakem: bool) -> int:
    return 3 if is_hakem else 2


class HokmRound(Round[TableRules, Move, RoundResult]):
    move_type = Move
    order = ORDER
    first_by_lot = True
    lowest_score = 0

    @classmethod
    def deck(cls, rules: TableRules) -> Pile:
        return _DECK_FOR_THREE if rules.players == 3 else _DECK

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        if rules.players == 2:
            return packets(2, first, [_FIRST_PACKET], stock=STOCK_SIZE)
        later = [4, 4] if rules.players == 4 else [4, 4, 4]
        return packets(rules.players, first, [_FIRST_PACKET, *later])

    @classmethod
    def draw_first(cls, rules: TableRules, chance: Shuffler) -> Lot:
        if rules.first_hakem != "ace":
            return super().draw_first(rules, chance)
        cards = list(cls.deck(rules))
        chance.shuffle(cards)
        place = next(place for place, card in enumerate(cards) if card.rank is Rank.ACE)
        return Lot(seat=place % rules.players, cards=tuple(cards[: place + 1]))

    @classmethod
    def opener(cls, start: Start[RoundResult]) -> int:
        """The Hakem stays through a redeal."""
        return start.first

    @classmethod
    def sides(cls, rules: TableRules) -> int:
        return 3 if rules.players == 3 else 2

    @classmethod
    def is_won(cls, rules: TableRules, scores: tuple[int, ...]) -> bool:
        return max(scores) >= rules.target

    def next_first(self) -> int:
        hakem_won = self.result is not None and self.result.points[self.hakem] > 0
        return self.hakem if hakem_won else (self.hakem + 1) % self.rules.players

    def begin(self, deal: Deal) -> None:
        self.hakem = self.first
        if self.start.lot_cards:
            self.tell(HakemDrawn, seat=self.hakem, cards=self.start.lot_cards)
        self.give(self.hakem, deal.hands[self.hakem][:_FIRST_PACKET])
        self.dealt = deal.hands
        """Each seat's cards, in the order received."""
        self.undealt = list(deal.hands)
        self.undealt[self.hakem] = deal.hands[self.hakem][_FIRST_PACKET:]
        self.stock = deal.piles.get("stock", ())
        self.discards: list[Pile] = [()] * self.rules.players
        self.drawn: list[Pile] = [()] * self.rules.players
        """The stock cards that each seat has seen and dealt with."""
        self.trump: Trump | None = None
        self.position: HokmPosition | None = None
        """`None` until the card play begins."""
        self.trick: Trick = ()
        self.last_trick: Trick = ()
        self._plays = one_card_moves(Move("play"), deal)
        """The move that plays each card, in the standard deck's order."""
        self.phase, self.to_move = "trump", self.hakem

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.position is not None:
            return self.position.legal_moves(self._plays)
        if self.phase == "trump":
            calls = SUIT_CALLS + NO_TRUMP_CALLS if self.rules.no_trump else SUIT_CALLS
            return (*calls, REDEAL) if self.rules.redeal and not self._bar_to_redeal() else calls
        if self.phase == "discard":
            choices = combinations(self.hands[seat], cards_to_discard(is_hakem=seat == self.hakem))
            return tuple(Move("discard", cards=cards) for cards in choices)
        return DRAWS

    def position_for_search(self) -> Position[Move] | None:
        return None if self.position is None else self.position.for_search(self._plays)

    def _bar_to_redeal(self) -> Refusal | None:
        """At a table with redeals, why there can be none now, if anything bars one."""
        if self.start.redeals >= MOST_REDEALS:
            return Refusal(Reason.INVALID_MOVE, "hokm.redeal.too_many")
        if any(card.rank in _HONOURS for card in self.hands[self.hakem]):
            return Refusal(Reason.INVALID_MOVE, "hokm.redeal.honour")
        return None

    # Reading and judging a move.

    def read(self, text: str) -> Move:
        if word := _WORDS.get(text.lower()):
            return word
        if call := _TRUMP.fullmatch(text):
            name = call[1].lower()
            return Move("trump", trump=cast(Trump, _SUIT_NAMES.get(name, name)))
        if discard := _DISCARD.fullmatch(text):
            return Move("discard", cards=read_cards(discard[1]))
        return Move("play", cards=read_cards(text))

    def adopt(self, given: Card | Play) -> Move:
        return Move("play", cards=(given,)) if isinstance(given, Card) else self.read(str(given))

    def judge(self, seat: int, move: Move) -> Move:
        if move.kind not in _PHASE_OF_KIND:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
        if move.kind == "redeal" and not self.rules.redeal:
            raise Refusal(Reason.UNREADABLE_MOVE, "hokm.redeal.not_played")
        self.require_phase(_PHASE_OF_KIND[move.kind])
        if move.kind == "play":
            hand, players = self.hands[seat], self.rules.players
            card = accepted(check_play(hand, move.cards, self.trick, players=players))
            return self._plays[place_of(card)]
        if move.kind == "discard":
            return self._judge_discard(seat, read_cards(move.cards, Reason.INVALID_CARD))
        if move.kind == "redeal" and (bar := self._bar_to_redeal()):
            raise bar
        return listed(move, self.legal_moves(seat))

    def _judge_discard(self, seat: int, cards: Pile) -> Move:
        wanted = cards_to_discard(is_hakem=seat == self.hakem)
        if len(cards) != wanted:
            reason = Reason.INVALID_MOVE if cards else Reason.NO_CARD
            raise Refusal(reason, "hokm.discard_count", wanted=wanted, given=len(cards))
        return Move("discard", cards=held_cards(self.hands[seat], cards, "Hokm"))

    # Making a move.

    def apply(self, seat: int, move: Move) -> None:
        self.hands[seat] = without(self.hands[seat], move.cards)
        if self.position is not None:
            self._play_card(self.position, seat, move.cards[0])
        elif move.kind == "trump":
            self._name_trump(move.trump)
        elif move.kind == "redeal":
            self.tell(RedealCalled, seat=seat, cards=self.hands[seat])
            self.finish(None)
        elif move.kind == "discard":
            self._discard(seat, move.cards)
        else:
            self._draw(seat, keeps=move.kind == "keep")

    def _name_trump(self, trump: Trump | None) -> None:
        self.trump = trump
        for seat in self.turn_order(self.hakem):
            if self.undealt[seat]:
                self.give(seat, self.undealt[seat])
        if self.stock:
            self.phase = "discard"
        else:
            self._begin_play()

    def _discard(self, seat: int, cards: Pile) -> None:
        self.discards[seat] = cards
        if seat == self.hakem:
            self.to_move = 1 - seat
        else:
            self._offer(self.hakem)

    def _offer(self, seat: int) -> None:
        self.phase, self.to_move = "draw", seat
        self.tell(CardOffered, seat=seat, card=self.stock[0])

    def _draw(self, seat: int, keeps: bool) -> None:
        offered, following = self.stock[:2]
        taken, discarded = (offered, following) if keeps else (following, offered)
        self.stock = self.stock[2:]
        self.hands[seat] = ORDER.sorted((*self.hands[seat], taken))
        self.discards[seat] += (discarded,)
        self.drawn[seat] += (offered, following)
        self.tell(StockDrawn, seat=seat, taken=taken, discarded=discarded)
        if self.stock:
            self._offer(1 - seat)
        else:
            self._begin_play()

    def _begin_play(self) -> None:
        assert self.trump is not None
        scoring = HokmScoring(self.rules, self.start.scores)
        self.position = HokmPosition(
            self.hands, hakem=self.hakem, trump=self.trump, scoring=scoring
        )
        self.phase, self.to_move = "play", self.hakem

    def _play_card(self, position: HokmPosition, seat: int, card: Card) -> None:
        self.to_move, winner = position.play(card)
        self.trick += ((seat, card),)
        if winner is not None:
            self.tell(TrickWon, seat=winner, trick=self.trick)
            self.last_trick, self.trick = self.trick, ()
            if self.to_move is None:
                self._score(position)

    def _score(self, position: HokmPosition) -> None:
        assert self.trump is not None
        score = position.score()
        result = RoundResult(
            points=score.points,
            hakem=self.hakem,
            trump=self.trump,
            tricks=position.tricks,
            kot=score.kot,
            bam=score.bam,
        )
        self.finish(result)

    # What each seat knows.

    def history(self, seat: int | None) -> tuple[Turn[Move], ...]:
        turns = super().history(seat)
        if self.rules.players > 2:
            return turns
        # Trump is named first, and then each of the two discards.
        discards = [
            turn if turn.seat == seat else Turn(turn.seat, HIDDEN_DISCARD) for turn in turns[1:3]
        ]
        return (*turns[:1], *discards, *turns[3:])

    def offered_to(self, seat: int | None) -> Card | None:
        return self.stock[0] if self.phase == "draw" and seat == self.to_move else None

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        return View(
            **common,
            hakem=self.hakem,
            trump=self.trump,
            trick=self.trick,
            last_trick=self.last_trick,
            tricks=(0,) * self.rules.players if self.position is None else self.position.tricks,
            stock_size=len(self.stock),
            offered=self.offered_to(seat),
            discards=() if seat is None else self.discards[seat],
            redeals=self.start.redeals,
        )

    def visible_cards(self, seat: int | None) -> Pile:
        cards = [move.cards[0] for move in self.moves if move.kind == "play"]
        cards += self.start.lot_cards
        if REDEAL in self.moves[:1]:
            cards += self.hands[self.hakem]
        if seat is not None:
            cards += self.hands[seat] + self.discards[seat]
        if offered := self.offered_to(seat):
            cards.append(offered)
        return tuple(cards)

    def copy(self) -> Self:
        twin = super().copy()
        twin.position = copy(self.position)
        return twin
