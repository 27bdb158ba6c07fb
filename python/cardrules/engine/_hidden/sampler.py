"""Deals the hidden cards afresh, and replays the moves that an `Observer` has seen."""

from random import Random

from .._contract.chance import KEY_BYTES, script_of
from .._contract.refusal import Refusal
from .._contract.round import AnyRound
from .._match.dealer import Dealer
from .._match.timeline import Timeline
from .observer import Observer
from .scatter import Scatter

_MOST_TRIES = 5000


class Sampler:
    def __init__(self, observer: Observer[AnyRound], random: Random) -> None:
        self._observer, self._random = observer, random
        self._scatter, self._start = Scatter(observer._places), observer._opening()

    def sample(self) -> tuple[Timeline, AnyRound]:
        for _ in range(_MOST_TRIES):
            timeline = self._timeline()
            round = timeline.open(self._start)
            if not self._observer.begins_right(round):
                continue
            try:
                for seat, move in self._observer._turns:
                    spelled = self._observer.spell_out(round, seat, move)
                    round.judge(seat, spelled)
                    round._make(seat, spelled)
            except Refusal:
                # Such as a hand that passed, though its cards together would have made it bid.
                continue
            return timeline, round
        raise ValueError("no deal of the unseen cards fits view.history")

    def _timeline(self) -> Timeline:
        observer, random = self._observer, self._random
        order = self._scatter.deal(random)
        observer.vary(order, random)
        dealer = Dealer(observer._round_type, observer.rules, random.randbytes(KEY_BYTES), None)
        dealer.given, dealer.first_deal = ("first", "deal"), self._start.deal
        dealer.orders.append(bytes(order))
        timeline = Timeline(dealer)
        timeline.scripts[self._start.deal] = script_of(observer.fixed_chance)
        return timeline
