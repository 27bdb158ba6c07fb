"""Checks a loaded view of Joker, by taking its draws back one by one.

An `Observer` settles where each card was dealt. Here most cards change hands unseen, again and
again, so only the sizes of the other hands can be followed.
"""

from ..engine.checks import require, require_distinct, require_seats
from ._rules.moves import Move
from ._rules.round import DRAWS, GROUPS, JokerRound, drawer_and_source
from ._rules.view import Draw, View, shows_card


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


def draws_in(view: View) -> tuple[Move, ...]:
    require_seats(view, source=view.source)
    return () if view.source is None else DRAWS[: view.hand_sizes[view.source]]


class _Table:
    """What the seat knows of the hands, at some point of the round."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.sizes = list(view.hand_sizes)
        self.hand = list(view.hand)
        self.discarded = list(view.discarded)
        self.deck = JokerRound.deck(view.rules)
        self.dealt = list(map(len, JokerRound.layout(view.rules, view.first).hands))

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
        view, (drawer, source) = self.view, self._turn_before(len(self.view.draws))
        is_lost = drawer == source
        fault = "does not fit its hand_sizes and history"
        require(view.source == (None if is_lost else source), f"view.source {fault}")
        if view.to_move is None:
            self._check_ending(source if is_lost else None)
            return
        is_due = view.phase == "draw" and view.to_move == drawer != source
        require(is_due, f"view.phase or view.to_move {fault}")
        if view.seat == view.to_move:
            fault = f"view.legal_moves must be a draw of each card of seat {source}"
            require(view.legal_moves == draws_in(view), fault)

    def _check_ending(self, loser: int | None) -> None:
        view, result, seats = self.view, self.view.last_round, range(len(self.sizes))
        if loser is None:
            winners = tuple(seat for seat in seats if view.resigned not in (None, seat))
        else:
            points = tuple(-1 if seat == loser else 0 for seat in seats)
            is_own = result is not None and (result.loser, result.points) == (loser, points)
            fault = "view.last_round must be this round's, which the last card's holder lost"
            require(is_own and view.resigned is None, fault)
            # An export may stop short of the match's end.
            winners = JokerRound.winners(view.scores) if view.round == view.rules.max_rounds else ()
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
        require(
            seat == draw.seat != draw.source and (seat, draw.source) == self._turn_before(index),
            f"{path} is out of turn, going by view.hand_sizes and the history",
        )
        is_held = move in DRAWS[: self.sizes[draw.source]]
        require(is_held, f"view.history[{index}] draws no card that was held")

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

    def _turn_before(self, index: int) -> tuple[int, int]:
        """Who was to make the draw with this index and from whom, with hands of these sizes."""
        view = self.view
        require(max(self.sizes) > 0, "view.hand_sizes leaves nobody the odd card")
        due = (view.history[index - 1].seat + 1) % len(self.sizes) if index else view.first
        return drawer_and_source(list(map(range, self.sizes)), due)
