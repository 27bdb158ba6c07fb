"""Turns a witness to a view into whole games, each with other hidden cards."""

from dataclasses import replace
from random import Random
from typing import Any

from ._chance import KEY_BYTES, script_of
from ._dealer import Dealer
from ._game import AnyGame
from ._refusal import Refusal
from ._registry import game_type
from ._round import AnyRound, Start
from ._scatter import Scatter
from ._timeline import Timeline
from ._versions import Skip, Versions
from ._witness import Witness

_MOST_TRIES = 5000


class Sampler:
    """Deals the hidden cards afresh, and replays the view's history through the rules."""

    def __init__(self, witness: Witness[Any, Any], random: Random) -> None:
        self._witness, self._view, self._random = witness, witness.view, random
        unseen = tuple(witness.card_at[place] for place in witness.hidden_places)
        self._scatter = Scatter(unseen, witness.hidden_places, witness.barred)
        self._start = self._first_start()

    def game(self) -> AnyGame:
        for _ in range(_MOST_TRIES):
            timeline = self._timeline()
            try:
                round = self._replay(timeline)
            except Refusal:
                # Such as a hand that passed, though the rules would have made it bid.
                continue
            return self._game_at(timeline, round)
        raise ValueError("no deal of the unseen cards fits view.history")

    def _first_start(self) -> Start[Any]:
        witness, view = self._witness, self._view
        start = witness.start(witness.sampled_redeals())
        # Ids number the deals. With the view's own, a sample takes the view's moves as they are.
        ids = [card.id for card in witness.card_at.values() if card.id is not None]
        deal = ids[0] // len(witness.deck) if ids else view.round - 1 + start.redeals
        return replace(start, deal=deal, last_round=None if witness.result else view.last_round)

    def _timeline(self) -> Timeline:
        witness, random = self._witness, self._random
        card_at = witness.card_at | self._scatter.deal(random)
        places = witness.unordered_places()
        shuffled = random.sample([card_at[place] for place in places], len(places))
        card_at.update(zip(places, shuffled, strict=True))
        dealer = Dealer(witness.round_type, self._view.rules, random.randbytes(KEY_BYTES), None)
        dealer.given, dealer.first_deal = ("first", "deal"), self._start.deal
        dealer.keep(tuple(card_at[place] for place in range(len(witness.deck))))
        timeline = Timeline(dealer)
        timeline.scripts[self._start.deal] = script_of(witness.sampled_chance(random))
        return timeline

    def _replay(self, timeline: Timeline) -> AnyRound:
        witness, round = self._witness, timeline.open(self._start)
        for seen in self._view.history:
            move = witness.resolve(round, witness.sampled_turn(seen, self._random))
            round.judge(seen.seat, move)
            round._make(seen.seat, move)
        return round

    def _game_at(self, timeline: Timeline, round: AnyRound) -> AnyGame:
        view = self._view
        timeline.stop = self._witness.stop_in(round)
        if round.to_move is None and not view.winners:
            # As in an export that stops short of the match's end.
            timeline.dealer.last_deal = self._start.deal
        steps = timeline.steps(round)
        if view.version > steps:
            # The moves of earlier deals count as undone ones do, which keeps the view's version.
            timeline.versions = Versions([Skip(first_move=1, extra=view.version - steps)])
        game = object.__new__(game_type(view.game))
        game._take_up(timeline, timeline.deal_on(round), timeline.versions.current(steps))
        return game
