"""A round of Guandan: the tribute, and then card play on the native position."""

from copy import copy
from functools import partial
from typing import Any, Self

from ..._basics.arguments import LARGEST
from ..._basics.deck import DeckDefinition
from ..._basics.enums import Rank, Reason
from ..._basics.shuffling import Shuffler
from ..._native import Card, GuandanPosition, GuandanStanding, Position, guandan_level
from ..._native import Play as DoudizhuPlay
from ...engine import CommonFields, Deal, Layout, MoveLister, Pile, Refusal, Round, packets, without
from . import tribute
from .events import CardGiven, LevelSet, PartnerLeads, SeatOut, TributeResisted
from .judging import card_given, judge_play, read_move, written
from .moves import PASS, WORDS, Move, list_moves, move_of
from .options import BY_LOT, SEATS, TableRules
from .order import LEVELS, ORDER, level_at, wild_card
from .play import Play
from .result import NOTHING_YET, RoundResult
from .tribute import Gift
from .view import View

HAND_SIZE = 27
WINNING_SCORE = len(LEVELS)
_DECKS = DeckDefinition.standard(jokers=2).cards * 2


def order_that_draws(level: Rank) -> list[int]:
    """The outcome of the shuffle in `begin` that gives `level`."""
    return sorted(range(len(LEVELS)), key=lambda place: LEVELS[place] is not level)


class GuandanRound(Round[TableRules, Move, RoundResult]):
    move_type = Move
    order = ORDER
    words = WORDS
    first_by_lot = True
    lowest_score = 0

    @classmethod
    def deck(cls, rules: TableRules) -> Pile:
        return _DECKS

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        return packets(SEATS, first, [1] * HAND_SIZE)

    @classmethod
    def complete_deal(
        cls, rules: TableRules, deal: dict[str, Any], chance: Shuffler
    ) -> list[list[int]]:
        if "level" not in deal:
            return []
        if rules.level != BY_LOT:
            raise ValueError('a deal has a "level" only with the option level="lot"')
        return [order_that_draws(guandan_level(deal.pop("level")))]

    def deal_extras(self) -> dict[str, object]:
        return {"level": str(self.level)} if self.rules.level == BY_LOT else {}

    @classmethod
    def sides(cls, rules: TableRules) -> int:
        return 2

    @classmethod
    def is_won(cls, rules: TableRules, scores: tuple[int, ...]) -> bool:
        return max(scores) >= WINNING_SCORE

    def next_first(self) -> int:
        return self.out[0]

    def begin(self, deal: Deal) -> None:
        self._take_over(self.start.last_round)
        self.level = self._settle_level()
        self.tell(LevelSet, level=self.level)
        for seat in self.turn_order(self.first):
            self.give(seat, deal.hands[seat])
        self.resisted = tribute.resists(self.hands, self.givers)
        self.offered: tuple[tuple[int, Card], ...] = ()
        """Each giver so far, and its card."""
        self.gifts: tuple[Gift, ...] = ()
        self.position: GuandanPosition | None = None
        """`None` until the card play begins."""
        self.to_beat: Play | None = None
        self.played_by: int | None = None
        self.played: list[Pile] = [()] * SEATS
        self.out: tuple[int, ...] = ()
        if self.resisted:
            self.tell(TributeResisted, seats=self.givers)
        if self.givers and not self.resisted:
            self.phase, self.to_move = "tribute", self.givers[0]
        else:
            self._begin_play(self.first)

    def _take_over(self, last: RoundResult | None) -> None:
        """A record of one round brings the result before it, which no replay has checked."""
        self.givers = last.givers if last else ()
        self.ace_failures = failures = last.ace_failures if last else NOTHING_YET
        tribute.require_givers(self.givers, self.first, self.rules)
        if len(failures) != SEATS or not all(0 <= count <= LARGEST for count in failures):
            raise ValueError("ace_failures must have a count for each seat")

    def _settle_level(self) -> Rank:
        """`first` was the first seat out, so the level is that of the side that won last."""
        if self.rules.level != BY_LOT:
            return Rank(self.rules.level or level_at(self.start.scores[self.first]))
        levels = list(LEVELS)
        self.chance().shuffle(levels)
        return levels[0]

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.phase == "play":
            return list_moves(self.hands[seat], self.to_beat, self.level, most=None) or ()
        return tuple(Move("give", cards=(card,)) for card in self._cards_to_give(seat))

    def _cards_to_give(self, seat: int) -> Pile:
        rule = tribute.cards_to_give if self.phase == "tribute" else tribute.cards_to_return
        return rule(self.hands[seat], self.level)

    def move_lister(self, seat: int) -> MoveLister[Move] | None:
        return (
            partial(list_moves, self.hands[seat], self.to_beat, self.level)
            if self.phase == "play"
            else None
        )

    def position_for_search(self) -> Position[Move] | None:
        return None if self.position is None else self.position.for_search(move_of, PASS)

    # Reading and judging a move.

    def read(self, text: str) -> Move:
        return read_move(text, self.level, self.phase)

    def adopt(self, given: Card | DoudizhuPlay) -> Move:
        if not isinstance(given, Card):
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
        return self.adopt_listed((given,))

    def adopt_listed(self, cards: tuple[Card | Rank, ...]) -> Move:
        return written("play" if self.phase == "play" else "give", cards)

    def judge(self, seat: int, move: Move) -> Move:
        if move.kind not in Move.KINDS:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
        if move.kind == "give":
            return self._judge_gift(seat, move)
        self.require_phase("play")
        if move.kind == "play":
            return judge_play(
                move, self.hands[seat], self.to_beat, self.level, self.in_secret_order
            )
        if self.to_beat is None:
            raise Refusal(Reason.MUST_LEAD, "must_lead")
        return PASS

    def _judge_gift(self, seat: int, move: Move) -> Move:
        if self.phase == "play":
            self.require_phase("tribute")
        card = card_given(move, self.hands[seat], self.level, self.in_secret_order)
        if card in (allowed := self._cards_to_give(seat)):
            return Move("give", cards=(card,))
        if self.phase == "return":
            key = "guandan.not_returnable"
        else:
            key = "guandan.wild_tribute" if card == wild_card(self.level) else "guandan.not_highest"
        raise Refusal(Reason.INVALID_MOVE, key, card=card, cards=allowed)

    # Making a move.

    def apply(self, seat: int, move: Move) -> None:
        self.hands[seat] = without(self.hands[seat], move.cards)
        if self.position is not None:
            self._play(self.position, seat, move)
        elif self.phase == "tribute":
            self._offer(seat, move.cards[0])
        else:
            self._give_back(seat, move.cards[0])

    def _offer(self, seat: int, card: Card) -> None:
        self.offered += ((seat, card),)
        if len(self.offered) < len(self.givers):
            self.to_move = self.givers[len(self.offered)]
            return
        for gift in tribute.share_out(self.offered, self.first, self.level):
            self._hand_over(gift)
        self.phase, self.to_move = "return", self.first

    def _give_back(self, seat: int, card: Card) -> None:
        tributes = self.gifts[: len(self.givers)]
        self._hand_over(Gift(seat, next(gift.seat for gift in tributes if gift.to == seat), card))
        if len(self.gifts) < 2 * len(tributes):
            self.to_move = tributes[-1].to
        else:
            self._begin_play(leader=tributes[0].seat)

    def _hand_over(self, gift: Gift) -> None:
        # All have seen this copy, so it is played before another of its face.
        self.hands[gift.to] = ORDER.sorted((gift.card, *self.hands[gift.to]))
        self.gifts += (gift,)
        self.tell(CardGiven, seat=gift.seat, to=gift.to, card=gift.card)

    def _begin_play(self, leader: int) -> None:
        standing = GuandanStanding(
            first=self.first,
            scores=self.start.scores,
            ace_failures=self.ace_failures,
            ace_tries=self.rules.ace_tries,
        )
        self.position = GuandanPosition(standing, level=self.level, leader=leader, hands=self.hands)
        self.phase, self.to_move = "play", leader

    def _play(self, position: GuandanPosition, seat: int, move: Move) -> None:
        self.to_move, leads = position.play(move.play)
        if move.play is not None:
            self.to_beat, self.played_by = move.play, seat
            self.played[seat] += move.cards
            if not self.hands[seat]:
                self.out += (seat,)
                self.tell(SeatOut, seat=seat, place=len(self.out))
        if self.to_move is None:
            self._score(position)
        elif leads:
            if self.to_move != self.played_by:
                self.tell(PartnerLeads, seat=self.to_move)
            self.to_beat = self.played_by = None

    def _score(self, position: GuandanPosition) -> None:
        points, ace_failures = position.score()
        winner = self.out[0]
        result = RoundResult(
            points=points,
            level=self.level,
            out=self.out,
            givers=tribute.givers_after(self.out) if self.rules.tribute else (),
            ace_failures=ace_failures,
            passed_ace=self.start.scores[winner] + points[winner] == WINNING_SCORE,
        )
        self.finish(result)

    # What each seat knows.

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        return View(
            **common,
            level=self.level,
            levels=tuple(map(level_at, common["scores"])),
            to_beat=self.to_beat,
            played_by=self.played_by,
            played=tuple(self.played),
            out=self.out,
            givers=self.givers,
            resisted=self.resisted,
            gifts=self.gifts,
            ace_failures=self.ace_failures,
        )

    def copy(self) -> Self:
        twin = super().copy()
        twin.position = copy(self.position)
        return twin
