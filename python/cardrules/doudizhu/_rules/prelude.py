"""All of a round of DouDizhu that comes before the card play.

The steps are in the order of this file: the blind show, the deal, the bidding, a contest's
doubles, the kitty, the landlord's show and an app's doubles. Each passes on to the next.
"""

from abc import abstractmethod
from collections.abc import Iterable

from ..._basics.enums import Rank, Reason
from ..._native import doudizhu_kitty_bonus
from ...engine import Deal, Refusal, Round, Turn, listed
from .bidding import Auction, PointsBidding, forces_a_bid, opening_auction
from .events import DoublesShown, HandShown, KittyShown, LandlordChosen, WildShown
from .moves import BIDS, CALL, DOUBLE, HIDDEN, PASS, SHOW, Move
from .options import TableRules
from .order import ORDER
from .polls import Poll, Question
from .result import RoundResult
from .terms import OPENING_TERMS
from .wild import draw_wild

MOST_DEALS_IN_A_ROUND = 10
_NO_BIDDING_YET = PointsBidding(to_speak=None)


class Prelude(Round[TableRules, Move, RoundResult]):
    def begin(self, deal: Deal) -> None:
        rules = self.rules
        self._dealt = deal.hands
        self.kitty = deal.piles["kitty"]
        self.is_kitty_shown = False
        self._drawn_wild = draw_wild(rules, self.chance()) if rules.wild_ranks else ()
        self.wild: tuple[Rank, ...] = ()
        """The wild ranks that have been shown."""
        self.landlord: int | None = None
        self.terms = OPENING_TERMS[rules.players]
        self.auction: Auction = _NO_BIDDING_YET
        self.poll: Poll | None = None
        """`None` unless the phase is "show" or "double"."""
        self._secret_move: int | None = None
        """The place among the moves of a contest's first double or pass."""
        if rules.open_hands:
            self._ask(Question.BLIND_SHOW, self.turn_order(self.first))
        else:
            self._deal_hands()

    # The moves.

    def words_for(self, seat: int) -> tuple[Move, ...]:
        """What the seat to move may say."""
        if self.poll is not None:
            return self.poll.moves()
        moves = self.auction.moves()
        if self.rules.must_bid and self._must_bid(seat):
            return tuple(move for move in moves if move != PASS)
        return moves

    def _must_bid(self, seat: int) -> bool:
        return self.auction.bidder is None and forces_a_bid(self.hands[seat])

    def judge_word(self, seat: int, move: Move) -> Move:
        """Judges a word that belongs to the phase in play."""
        words = self.words_for(seat)
        if move == PASS and PASS not in words:
            raise Refusal(Reason.MUST_BID, "doudizhu.must_bid")
        if move not in words and move in BIDS and self.rules.bidding != "rob":
            raise Refusal(Reason.BID_TOO_LOW, "bid_too_low", stake=self.auction.stake)
        return listed(move, words)

    def speak(self, seat: int, move: Move) -> None:
        if self.poll is None:
            self._go_on_bidding(self.auction.after(seat, move))
            return
        self.poll = poll = self.poll.after(seat, move)
        self.terms = poll.entered_in(self.terms)
        if poll.secrets:
            self._secret_move = len(self.moves) - 1
        if move == SHOW and poll.question is Question.LANDLORD_SHOW:
            self.tell(HandShown, seat=seat, cards=self.hands[seat])
        if poll.waiting:
            self.to_move = poll.waiting[0]
        else:
            self._close(poll)

    def _ask(self, question: Question, seats: Iterable[int]) -> None:
        self.poll = poll = Poll(question, waiting=tuple(seats))
        self.phase, self.to_move = poll.phase, poll.waiting[0]

    def _close(self, poll: Poll) -> None:
        self.poll = None
        if poll.question is Question.BLIND_SHOW:
            self._deal_hands()
            return
        assert self.landlord is not None
        if poll.question is Question.SECRET_DOUBLE:
            self._show_doubles(self.landlord, poll)
        elif poll.question is Question.REDOUBLE:
            self._give_kitty(self.landlord)
        elif poll.question is Question.LANDLORD_SHOW:
            self._ask_for_open_doubles(self.landlord)
        else:
            self.begin_play(self.landlord)

    def offer_declined_by(self, move: Move) -> str:
        """A pass after a call declines to rob, which players have their own word for."""
        return "rob" if self.phase == "bid" and move == PASS and CALL in self.moves else ""

    # The steps.

    def _deal_hands(self) -> None:
        for seat in self.turn_order(self.first):
            self.give(seat, self._dealt[seat])
        shown = self.terms.shown
        for seat in shown:
            self.tell(HandShown, seat=seat, cards=self.hands[seat])
        # The last wild rank waits for the kitty, so only the first of two is shown now.
        if len(self._drawn_wild) == 2:
            self._show_next_wild()
        self.phase = "bid"
        self._go_on_bidding(opening_auction(self.rules, shown[0] if shown else self.first))

    def _go_on_bidding(self, auction: Auction) -> None:
        self.auction = auction
        if auction.to_speak is not None:
            self.to_move = auction.to_speak
        elif auction.bidder is not None:
            self._crown(auction.bidder)
        elif self.terms.shown or self.rules.all_pass == "opener":
            opener = self.terms.shown[0] if self.terms.shown else self.first
            self._go_on_bidding(PointsBidding(to_speak=None, bidder=opener, stake=1))
        elif self.start.redeals + 1 < MOST_DEALS_IN_A_ROUND:
            self.finish(None)
        else:
            nothing = (0,) * self.rules.players
            self.finish(RoundResult(points=nothing, stakes=nothing))

    def _crown(self, landlord: int) -> None:
        self.landlord = landlord
        if self.rules.doubling == "contest":
            self.tell(LandlordChosen, seat=landlord, stake=self.auction.stake, kitty=())
            self._ask(Question.SECRET_DOUBLE, self.turn_order(landlord)[1:])
        else:
            self.tell(LandlordChosen, seat=landlord, stake=self.auction.stake, kitty=self.kitty)
            self._give_kitty(landlord)

    def _show_doubles(self, landlord: int, poll: Poll) -> None:
        self.tell(DoublesShown, turns=poll.answers)
        if any(turn.move == DOUBLE for turn in poll.answers):
            self._ask(Question.REDOUBLE, [landlord])
        else:
            self._give_kitty(landlord)

    def _give_kitty(self, landlord: int) -> None:
        rules, hands = self.rules, self.hands
        hands[landlord] = ORDER.sorted(hands[landlord] + self.kitty)
        self.is_kitty_shown = True
        if rules.kitty_bonus:
            self.terms = self.terms._replace(kitty_bonus=doudizhu_kitty_bonus(self.kitty))
        if rules.doubling == "contest":
            self.tell(KittyShown, seat=landlord, kitty=self.kitty)
        if self._drawn_wild:
            self._show_next_wild()
        if rules.open_hands and landlord not in self.terms.shown:
            self._ask(Question.LANDLORD_SHOW, [landlord])
        else:
            self._ask_for_open_doubles(landlord)

    def _show_next_wild(self) -> None:
        self.wild = self._drawn_wild[: len(self.wild) + 1]
        self.tell(WildShown, rank=self.wild[-1])

    def _ask_for_open_doubles(self, landlord: int) -> None:
        if self.rules.doubling == "app":
            self._ask(Question.OPEN_DOUBLE, self.turn_order(landlord))
        else:
            self.begin_play(landlord)

    @abstractmethod
    def begin_play(self, landlord: int) -> None:
        """Starts the card play."""

    # A contest's secret.

    def history(self, seat: int | None) -> tuple[Turn[Move], ...]:
        turns = Round.history(self, seat)
        if self.poll is not None and self.poll.secrets:
            return self._with_secret_hidden(turns, seat)
        return turns

    def witnessed(self, seat: int | None) -> tuple[Turn[Move], ...]:
        return self._with_secret_hidden(Round.history(self, seat), seat)

    def _with_secret_hidden(
        self, turns: tuple[Turn[Move], ...], seat: int | None
    ) -> tuple[Turn[Move], ...]:
        place = self._secret_move
        if place is None or turns[place].seat == seat:
            return turns
        return (*turns[:place], Turn(turns[place].seat, HIDDEN), *turns[place + 1 :])

    def doubling_seen_by(self, seat: int | None) -> tuple[str | None, ...]:
        terms = self.terms
        for speaker, move in () if self.poll is None else self.poll.secrets:
            terms = terms.with_doubling(speaker, move.kind if speaker == seat else HIDDEN.kind)
        return terms.doubling
