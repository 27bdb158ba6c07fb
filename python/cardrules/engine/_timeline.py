"""A match as a row of deals: opening one, moving on to the next, and going back."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from ._dealer import Dealer
from ._layout import Deal
from ._moves import Move
from ._round import AnyRound, Start
from ._versions import NO_UNDOS

_MOST_UNPLAYED = 1000


class PastDeal(NamedTuple):
    """A finished deal. Its moves are kept as one text, so that a long match stays small."""

    start: Start[Any]
    moves: str

    def move_texts(self) -> list[str]:
        return self.moves.splitlines()


class Timeline:
    """The deals before the one in play, and the dealer that gives them all."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.past: list[PastDeal] = []
        self.versions = NO_UNDOS
        self.deals_seen = 0
        """How many deals the match has reached, those that were undone too."""
        self.narrated = False
        """Whether the rounds that it opens keep their events."""

    def copy(self) -> Self:
        twin = type(self)(self.dealer)
        twin.past = self.past.copy()
        twin.versions = self.versions
        twin.deals_seen = self.deals_seen
        twin.narrated = self.narrated
        return twin

    def deal_for(self, start: Start[Any]) -> Deal:
        dealer = self.dealer
        layout = dealer.round_type.layout(dealer.rules, dealer.round_type.opener(start))
        return layout.deal(dealer.cards(start.deal))

    def open(self, start: Start[Any], moves: Iterable[Move | str] = ()) -> AnyRound:
        """A deal after some moves that it once accepted, given as they were or as text."""
        dealer = self.dealer
        deal = self.deal_for(start)
        round = dealer.round_type(dealer.rules, start, deal, dealer.key, self.narrated)
        for move in moves:
            seat = round.to_move
            assert seat is not None
            round._make(seat, round.judge(seat, round.read(move)) if type(move) is str else move)
        return round

    def deal_on(self, round: AnyRound) -> AnyRound:
        """The round in play: `round`, or a later one if it has ended and the match has not."""
        closed: list[PastDeal] = []
        while round.to_move is None and (start := start_after(round)):
            if len(closed) == _MOST_UNPLAYED:
                raise ValueError(
                    f"the shuffler gave {_MOST_UNPLAYED:,} deals in a row with no move to make"
                )
            closed.append(PastDeal(round.start, "\n".join(map(str, round.moves))))
            round = self.open(start)
        self.past += closed
        self.deals_seen = max(self.deals_seen, round.start.deal + 1)
        return round

    def go_back_to(self, version: int, round: AnyRound) -> AnyRound:
        """`round` as it was at `version`, which is the game's, before a move that failed."""
        made = self.versions.moves_at(version) - round.start.moves_before
        return self._reopen(round.start, round.moves[:made])

    def _reopen(self, start: Start[Any], moves: Iterable[Move | str]) -> AnyRound:
        """Opens an earlier position, and forgets the deals after it."""
        round = self.open(start, moves)
        del self.past[start.deal :]
        return round

    def undo(self, round: AnyRound, version: int) -> AnyRound:
        """The deal as it was before the last move, with the game now at `version`."""
        made = round.start.moves_before + len(round.moves)
        if not made:
            raise ValueError("there is no move to undo")
        if round.moves:
            earlier = self._reopen(round.start, round.moves[:-1])
        else:
            last = next(deal for deal in reversed(self.past) if deal.moves)
            earlier = self._reopen(last.start, last.move_texts()[:-1])
        self.versions = self.versions.after_undo(made, version)
        return earlier

    def first_start(self, round: AnyRound) -> Start[Any]:
        return self.past[0].start if self.past else round.start

    def move_texts(self, round: AnyRound) -> list[str]:
        """Every move of the match, up to those of the round in play."""
        texts = []
        for deal in self.past:
            texts += deal.move_texts()
        texts += map(str, round.moves)
        return texts


def start_after(round: AnyRound) -> Start[Any] | None:
    """The start of the deal after a finished one, or `None` if the match is over."""
    start = round.start
    made = start.moves_before + len(round.moves)
    if round.result is None:
        return start._replace(deal=start.deal + 1, redeals=start.redeals + 1, moves_before=made)
    if start.round == round.rules.max_rounds or round.is_won(round.rules, round.scores()):
        return None
    return Start(
        first=round.next_first(),
        scores=round.scores(),
        last_round=round.result,
        round=start.round + 1,
        deal=start.deal + 1,
        moves_before=made,
    )
