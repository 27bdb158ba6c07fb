"""A round of DouDizhu: its cards, the reading of its moves, and its card play."""

import re
from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import Self

from ..._basics.enums import Rank, Reason
from ..._basics.shuffling import Shuffler
from ..._basics.types import Ranks
from ..._native import (
    Card,
    ClumpedShuffle,
    DoudizhuPosition,
    FisherYates,
    Play,
    Position,
    WrittenPlay,
    arranged,
    read_written_play,
    require_ordered,
    without,
)
from ..._native import doudizhu_check_play as check_play
from ...engine import (
    CommonFields,
    Deal,
    Layout,
    MoveLister,
    Pile,
    Refusal,
    Sentence,
    accepted,
    held_cards,
    refusal_for,
)
from .bidding import cards_spared
from .deck import DECKS, layout_for
from .events import CardsPlayed
from .factors import Factors, Standing, holdings_of, native_stake, standing_of
from .given_cards import complete_deal
from .ledger import AS_HELD, Ledger, draw_suit_order
from .moves import (
    MOVE_OF_PLAY,
    PASS,
    PHASE_OF_KIND,
    WORDS,
    Move,
    Selection,
    named_cards,
)
from .options import TableRules
from .order import ORDER
from .prelude import Prelude
from .result import RoundResult, resignation
from .terms import factors_of
from .view import View
from .wild import miscounted, order_that_draws, read_wild

# Python refuses to read an int of some thousands of digits.
_BID = re.compile(r"bid *([+-]?[0-9]{1,600})")


class DoudizhuRound(Prelude):
    move_type = Move
    order = ORDER

    @classmethod
    def deck(cls, rules: TableRules) -> Pile:
        return DECKS[rules.players]

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        return layout_for(rules.players, first)

    @classmethod
    def default_shuffler(cls, rules: TableRules, seed: bytes) -> Shuffler:
        return ClumpedShuffle(seed) if rules.clumped else FisherYates(seed)

    @classmethod
    def complete_deal(
        cls, rules: TableRules, deal: dict[str, object], chance: Shuffler
    ) -> list[list[int]]:
        complete_deal(rules, deal, chance)
        if "wild" not in deal:
            return []
        require_ordered(deal["wild"], "wild")
        ranks = read_wild(rules, deal.pop("wild"))
        if len(ranks) != rules.wild_ranks:
            raise ValueError(miscounted(rules, ranks))
        if "hands" not in deal:
            raise ValueError("a deal cannot fix wild alone: give its hands too")
        return [order_that_draws(rules, ranks)] if ranks else []

    def deal_extras(self) -> dict[str, object]:
        return {"wild": self._drawn_wild} if self._drawn_wild else {}

    @classmethod
    def is_won(cls, rules: TableRules, scores: tuple[int, ...]) -> bool:
        holdings = holdings_of(rules, scores)
        return holdings is not None and min(holdings) <= 0

    @classmethod
    def winners(cls, scores: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(scores) if score > 0)

    @classmethod
    def teams(cls, rules: TableRules) -> list[frozenset[int]]:
        return super().teams(rules) if rules.landlord is None else [frozenset([rules.landlord])]

    def side_of(self, seat: int) -> frozenset[int]:
        if self.landlord in (None, seat):
            return frozenset([seat])
        return frozenset(range(self.rules.players)) - {self.landlord}

    @property
    def ledger(self) -> Ledger:
        """A bot that only picks from the legal moves never needs it, so it is filled in late."""
        ledger = self._ledger
        while (place := ledger.entered) < len(self.moves):
            suit_order = AS_HELD if place < self.old_format_moves else self.suit_order or AS_HELD
            ledger.enter(self.seat_that_made(place), self.moves[place], suit_order)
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
        self.position: DoudizhuPosition | None = None
        """`None` until the card play begins."""
        self._is_lead = True
        self.suit_order: bytes | None = None
        """Drawn at the first play, so that a deal which is thrown in stores none."""
        self._standing: Standing | None = None
        """Kept from one view to the next, until a word or a bomb changes it."""
        Prelude.begin(self, deal)

    def begin_play(self, landlord: int) -> None:
        self._opening_stake = native_stake(self._factors(), self.rules, self.start.scores)
        self.position = DoudizhuPosition(
            self.hands,
            landlord=landlord,
            stake=self._opening_stake,
            rules=self.rules.rules,
            wild=self.wild,
            spared=cards_spared(self.auction),
        )
        self.phase, self.to_move = "play", landlord

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.position is None:
            return self.words_for(seat)
        return self.position.legal_moves(MOVE_OF_PLAY, PASS)

    def move_lister(self, seat: int) -> MoveLister[Move] | None:
        if self.position is None:
            return None
        return partial(self.position.choice().legal_moves, MOVE_OF_PLAY, PASS)

    def position_for_search(self) -> Position[Move] | None:
        if self.position is None:
            return None
        return self.position.for_search(MOVE_OF_PLAY, PASS, self.to_beat)

    # Reading and judging a move.

    def read(self, text: str) -> Move:
        word = text.lower()
        if word in WORDS:
            return WORDS[word]
        if not word.startswith("bid"):
            written = read_written_play(text, self.wild)
            if isinstance(written, Sentence):
                raise Refusal(Reason.UNREADABLE_MOVE, written.key, **written.details)
            return Selection("selection", written, written.cards)
        bid = _BID.fullmatch(word)
        if bid is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "doudizhu.unreadable_bid")
        return Move("bid", bid=int(bid[1]))

    def adopt(self, given: Card | Play) -> Move:
        if isinstance(given, Play):
            return MOVE_OF_PLAY[given]
        return Move("play", cards=(given,), play=Play(given))

    def adopt_listed(self, cards: tuple[Card | Rank, ...]) -> Move:
        return Selection(
            "selection", cards, tuple(card for card in cards if isinstance(card, Card))
        )

    def judge(self, seat: int, move: Move) -> Move:
        if isinstance(move, Selection):
            return self._judge_cards(seat, move.picked, move.named)
        if move.play is None or move.kind != "play":
            return self._judge_word(seat, move)
        return self._judge_cards(seat, move.play, named_cards(move))

    def _judge_cards(self, seat: int, picked: Ranks | WrittenPlay, named: Pile) -> Move:
        self.require_phase("play")
        hand = self.hands[seat]
        # Jokers alone are the same with suits or without.
        named = named if any(card.suit for card in named) else ()
        if named and not isinstance(picked, WrittenPlay):
            held_cards(hand, named, "DouDizhu")
        verdict = check_play(hand, picked, self.to_beat, rules=self.rules.rules, wild=self.wild)
        if verdict.reason is Reason.AMBIGUOUS_PATTERN:
            refusal = refusal_for(verdict, Reason.AMBIGUOUS_PATTERN)
            refusal.options = tuple(MOVE_OF_PLAY[play] for play in verdict.options)
            raise refusal
        play = accepted(verdict)
        if not named:
            return MOVE_OF_PLAY[play]
        if len(named) < len(play.ranks):
            # A move keeps every suit or none, so chance picks the rest. Judging may use none up.
            order = draw_suit_order(self.copy().chance(), known=self.kitty)
            named = play.take(named + arranged(without(hand, named), order))
        return Move("play", cards=tuple(card for card in hand if card in named), play=play)

    def _judge_word(self, seat: int, move: Move) -> Move:
        if move.kind == "pass" and self.phase == "play":
            if self._is_lead:
                raise Refusal(Reason.MUST_LEAD, "must_lead")
            return PASS
        if move.kind != "pass":
            if move.kind not in PHASE_OF_KIND:
                raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
            self.require_phase(PHASE_OF_KIND[move.kind])
        return self.judge_word(seat, move)

    # Making a move.

    def apply(self, seat: int, move: Move) -> None:
        position = self.position
        if position is None:
            self._standing = None
            self.speak(seat, move)
            return
        if self.suit_order is None and len(self.moves) > self.old_format_moves:
            self.suit_order = draw_suit_order(self.chance(), known=self.kitty)
        self.to_move, self._is_lead = position.play(move.play)
        if move.play is not None and self.is_narrated:
            self.tell(CardsPlayed, seat=seat, cards=self.ledger.last_cards)
        if self.to_move is None:
            self._score(position)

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
            stakes=tuple(map(abs, score.points)),
            factors=self._factors(spring=self.rules.spring if score.spring else 1),
        )
        self.finish(result)

    def settle_resignation(self, seat: int) -> RoundResult | None:
        if self.landlord is None or not self.rules.resign_pays:
            return None
        holdings = holdings_of(self.rules, self.start.scores)
        return resignation(seat, self.landlord, self._stand(), holdings)

    def _factors(self, spring: int = 1) -> Factors:
        bombs: tuple[int, ...] = ()
        if self.position is not None and self.position.bombs:
            bombs = self._opening_stake.factors_of_bombs([move.play for move in self.moves])
        return factors_of(self.rules, self.terms, self.auction.stake, self.landlord, bombs, spring)

    # What each seat knows.

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        ledger, is_lead, (factors, stake, stakes) = self.ledger, self._is_lead, self._stand()
        return View(
            **common,
            landlord=self.landlord,
            bidder=self.auction.bidder,
            stake=stake,
            bombs=len(factors.bombs),
            kitty=self.kitty if self.is_kitty_shown else (),
            to_beat=None if is_lead else ledger.last_play,
            table=() if is_lead else ledger.last_cards,
            played_by=None if is_lead else ledger.last_player,
            played=tuple(ledger.played),
            wild=self.wild,
            shown=self._open_hands(),
            spared=cards_spared(self.auction),
            doubling=self.doubling_seen_by(seat),
            stakes=stakes,
            factors=factors,
        )

    def _stand(self) -> Standing:
        bombs = 0 if self.position is None else self.position.bombs
        if self._standing is None or len(self._standing.factors.bombs) != bombs:
            self._standing = standing_of(
                self._factors(), self.rules, self.start.scores, self.landlord
            )
        return self._standing

    def _open_hands(self) -> tuple[Pile, ...]:
        shown = self.terms.shown
        return tuple(hand if seat in shown else () for seat, hand in enumerate(self.hands))

    def visible_cards(self, seat: int | None) -> Pile:
        hand = () if seat is None else self.hands[seat]
        kitty = self.kitty if self.is_kitty_shown else ()
        return sum([*self.ledger.played, *self._open_hands()], hand + kitty)

    def copy(self) -> Self:
        twin = super().copy()
        twin.position = copy(self.position)
        twin._ledger = self._ledger.copy()
        return twin
