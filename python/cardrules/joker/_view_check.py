"""Checks a loaded view of Joker, by taking its draws back one by one.

Most drawn cards stay secret, so no whole deal is made up for it, as one is in the other games.
"""

from ..engine import Start
from ..engine._chance import UNUSED_KEY, Outcomes
from ..engine._timeline import stop_of
from ..engine._view_checks import require, require_distinct, require_seats
from ._round import GROUPS, JokerRound
from ._view import Draw, RoundResult, View, shows_card


def check_view(view: View) -> None:
    """Raises `ValueError` if the view's cards, draws and turns do not fit together."""
    require(len(view.draws) == len(view.history), "view.draws must be as long as its history")
    in_draws = tuple(seat for draw in view.draws for seat in (draw.seat, draw.source))
    require_seats(view, source=view.source, draws=in_draws)
    if view.last_round is not None:
        require_seats(view, **{"last_round.loser": view.last_round.loser})
    table = _Table(view)
    table.check_cards()
    table.check_turn()
    for index in reversed(range(len(view.draws))):
        table.take_back(index)
    table.check_opening()


class _Table:
    """What the seat knows of the hands, at some point of the round."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.sizes = list(view.hand_sizes)
        self.hand = list(view.hand)
        self.discarded = list(view.discarded)
        self.deck = JokerRound.deck(view.rules)
        deal = JokerRound.layout(view.rules, view.first).deal(self.deck)
        self.dealt = [len(hand) for hand in deal.hands]
        start = Start[RoundResult](view.first, view.scores)
        self.round = JokerRound(view.rules, start, deal, UNUSED_KEY, Outcomes(), _narrated=False)
        """Stands in for the real one, to say whose turn it is."""

    def check_cards(self) -> None:
        view, groups = self.view, GROUPS[self.view.rules.pairs]
        require_distinct(view.hand + view.discarded, self.deck)
        gone = [groups[card] for card in view.discarded]
        require(gone[0::2] == gone[1::2], "view.discarded must be pairs")
        require(len({groups[card] for card in view.hand}) == len(view.hand), "view.hand has a pair")
        require(
            sum(self.sizes) + len(gone) == sum(self.dealt),
            f"view.hand_sizes and view.discarded must add up to {sum(self.dealt)} cards",
        )

    def check_turn(self) -> None:
        view, round = self.view, self._round_before(len(self.view.draws))
        source = None if round.to_move is None else round.source
        require(view.source == source, "view.source does not fit its hand_sizes and history")
        if view.to_move is None:
            self._check_ending(round)
            return
        require(
            view.phase == round.phase and view.to_move == round.to_move,
            "view.phase and view.to_move do not fit its hand_sizes and history",
        )
        if view.seat == view.to_move:
            fault = f"view.legal_moves must be a draw of each card of seat {view.source}"
            require(view.legal_moves == round.legal_moves(view.to_move), fault)

    def _check_ending(self, round: JokerRound) -> None:
        view, winners = self.view, round.winners(self.view.scores)
        if round.to_move is None:
            fault = "view.last_round must be this round's, which the last card's holder lost"
            require(view.last_round == round.result and view.resigned is None, fault)
            if view.round != view.rules.max_rounds:
                # An export that stops short of the match's end.
                winners = ()
        else:
            winners = stop_of(round, view.resigned).winners
        require(view.winners == winners, f"view.winners must be {list(winners)}")

    def take_back(self, index: int) -> None:
        draw, (seat, move) = self.view.draws[index], self.view.history[index]
        path = f"view.draws[{index}]"
        fault = f"{path}.card must be given just if it paired or this seat took part"
        require((draw.card is not None) == shows_card(draw, self.view.seat), fault)
        self._return_cards(draw, path)
        self.sizes[draw.source] += 1
        self.sizes[draw.seat] += 1 if draw.paired else -1
        require(min(self.sizes) >= 0, f"{path} does not fit view.hand_sizes")
        round = self._round_before(index)
        require(
            seat == draw.seat == round.to_move and draw.source == round.source,
            f"{path} is out of turn, going by view.hand_sizes and the history",
        )
        require(
            move in round.legal_moves(seat), f"view.history[{index}] draws no card that was held"
        )

    def _return_cards(self, draw: Draw, path: str) -> None:
        card, is_own = draw.card, draw.seat == self.view.seat
        if card is None:
            return
        if draw.paired:
            pair, self.discarded = self.discarded[-2:], self.discarded[:-2]
            require(card in pair, f"{path} paired {card}, but view.discarded does not show that")
            if is_own:
                self.hand += [other for other in pair if other != card]
        elif is_own:
            require(card in self.hand, f"{path} gave this seat {card}, which it did not keep")
            self.hand.remove(card)
        if draw.source == self.view.seat:
            self.hand.append(card)
        require_distinct((*self.hand, *self.discarded), self.deck)

    def check_opening(self) -> None:
        """Before the first draw, each seat had only put pairs down."""
        put_down = [dealt - size for dealt, size in zip(self.dealt, self.sizes, strict=True)]
        require(
            all(count >= 0 and count % 2 == 0 for count in put_down),
            "view.hand_sizes do not fit the deal and view.draws",
        )

    def _round_before(self, index: int) -> JokerRound:
        """The stand-in round with hands of the present sizes, before the draw with this index."""
        view, round = self.view, self.round
        require(any(self.sizes), "view.hand_sizes leaves nobody the odd card")
        round.hands = [self.deck[:size] for size in self.sizes]
        round.pass_turn(
            (view.history[index - 1].seat + 1) % len(self.sizes) if index else view.first
        )
        return round
