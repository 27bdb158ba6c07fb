"""A match as a row of deals: opening one, moving on to the next, and going back."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from .._contract.layout import Deal
from .._contract.moves import Move
from .._contract.round import AnyRound, AnyStart, Start
from .._contract.view import RoundResult
from .dealer import Dealer
from .reading import stored_move
from .versions import Versions

_MOST_UNPLAYED = 1000


class PastDeal(NamedTuple):
    """A deal as it is stored. Its moves are one text, so that a long match stays small."""

    start: AnyStart
    moves: str
    outcomes: bytes
    """What chance gave in it, apart from the cards."""

    def move_texts(self) -> list[str]:
        return self.moves.splitlines()


def stored(round: AnyRound) -> PastDeal:
    return PastDeal(round.start, round._moves_as_text(), bytes(round._drawn))


def _ends_its_match(round: AnyRound) -> bool:
    """Whether a round that has been scored is the last."""
    rules = round.rules
    return round.start.round == rules.max_rounds or round.is_won(rules, round.scores())


class Stop(NamedTuple):
    """A match was ended in the middle of a deal. For versions and undo, that counts as a move."""

    resigned: int | None
    """`None` if the match was abandoned."""
    winners: tuple[int, ...]
    settlement: RoundResult | None = None
    """What the resignation paid, in a game where it does."""


NO_WINNERS = Stop(resigned=None, winners=())


def stop_of(round: AnyRound, resigned: int | None) -> Stop:
    """All who are not on the side of a seat that resigns win. An abandoned match has no winners."""
    if resigned is None:
        return NO_WINNERS
    losers = round.side_of(resigned)
    winners = tuple(seat for seat in range(round.rules.players) if seat not in losers)
    return Stop(resigned, winners, round._as_shown(round.settle_resignation(resigned)))


class Timeline:
    """The deals before the one in play, and the dealer that gives them all."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.past: list[PastDeal] = []
        self.versions = Versions()
        self.stop: Stop | None = None
        self.deals_seen = 0
        """How many deals the match has reached, those that were undone too."""
        self.narrated = False
        """Whether the rounds that it opens keep their events."""
        self.scripts: dict[int, bytes] = {}
        """What chance must give in deals yet to be opened, by their numbers."""
        self.lowest_suits: list[int] = []
        """By deal: how many of its moves come from format 1 or 2, where ranks took low suits."""
        self.auto: list[int] = []
        """The numbers of the match's moves that were made for an absent player, from 1."""

    @property
    def is_export(self) -> bool:
        """Once an export has stepped back, it is a game like any other, with a seed of its own."""
        return not (self.dealer.is_seeded or self.versions.skips)

    def copy(self) -> Self:
        twin = type(self)(self.dealer)
        twin.past = self.past.copy()
        twin.versions = Versions(self.versions.skips)
        twin.stop = self.stop
        twin.deals_seen = self.deals_seen
        twin.narrated = self.narrated
        twin.lowest_suits = self.lowest_suits
        twin.auto = self.auto.copy()
        return twin

    def deal_for(self, start: AnyStart) -> Deal:
        dealer = self.dealer
        layout = dealer.round_type.layout(dealer.rules, dealer.round_type.opener(start))
        return layout.deal(dealer.cards(start.deal))

    def open(self, start: AnyStart) -> AnyRound:
        """A deal before its first move."""
        script = self.scripts.pop(start.deal, b"") or self.dealer.exported_chance_in(start.deal)
        return self.open_with(start, script)

    def open_with(self, start: AnyStart, script: bytes) -> AnyRound:
        """The same, with the outcomes that its chance is to have."""
        dealer = self.dealer
        deal = self.deal_for(start)
        round = dealer.round_type(dealer.rules, start, deal, dealer.key, script, self.narrated)
        round._has_copies = dealer.has_copies
        if (place := start.deal - dealer.first_deal) < len(self.lowest_suits):
            round.old_format_moves = self.lowest_suits[place]
        return round

    def replay(
        self, start: AnyStart, moves: Iterable[Move | str], outcomes: bytes | bytearray
    ) -> AnyRound:
        """A deal after some moves that it once accepted, given as they were or as text."""
        round = self.open_with(start, bytes(outcomes))
        for move in moves:
            seat = round.to_move
            assert seat is not None
            round._make(seat, stored_move(round, seat, move) if type(move) is str else move)
        # Any outcomes left over belong to moves that have been taken back.
        round._script = self.dealer.exported_chance_in(start.deal)
        return round

    def deal_on(self, round: AnyRound) -> AnyRound:
        """The round in play: `round`, or a later one if it has ended and the match has not."""
        closed: list[PastDeal] = []
        while round.to_move is None and (start := self._start_after(round)):
            if len(closed) == _MOST_UNPLAYED:
                raise ValueError(
                    f"the shuffler gave {_MOST_UNPLAYED:,} deals in a row with no move to make"
                )
            closed.append(stored(round))
            round = self.open(start)
        self.past += closed
        self.deals_seen = max(self.deals_seen, len(self.past) + 1)
        return round

    def _start_after(self, round: AnyRound) -> AnyStart | None:
        """The start of the deal after a finished one, or `None` if the match is over."""
        start = round.start
        made = start.moves_before + len(round.moves)
        if round.result is None:
            return replace(
                start,
                deal=start.deal + 1,
                redeals=start.redeals + 1,
                moves_before=made,
                lot_cards=(),
            )
        last_deal = self.dealer.last_deal
        if _ends_its_match(round) or (last_deal is not None and start.deal >= last_deal):
            return None
        return Start(
            first=round.next_first(),
            scores=round.scores(),
            last_round=round.result,
            round=start.round + 1,
            deal=start.deal + 1,
            moves_before=made,
        )

    def go_back_to(self, version: int, round: AnyRound) -> AnyRound:
        """`round` as it was at `version`, which is the game's, before a move that failed."""
        made = self.versions.moves_at(version) - round.start.moves_before
        earlier = self.replay(round.start, round.moves[:made], round._drawn)
        self._forget_all_after(earlier)
        return earlier

    def _forget_all_after(self, round: AnyRound) -> None:
        del self.past[round.start.deal - self.dealer.first_deal :]
        del self.auto[bisect_right(self.auto, round.start.moves_before + len(round.moves)) :]

    def before_last_step(self, round: AnyRound) -> AnyRound:
        """The deal as it was before the last move or stop. This changes nothing."""
        if self.stop is not None:
            if not self.is_export:
                # Its export and its pledge's secret may have shown every hand.
                raise ValueError("a match that was resigned or abandoned cannot be taken up again")
            return round
        if round.moves:
            return self.replay(round.start, round.moves[:-1], round._drawn)
        last = next((deal for deal in reversed(self.past) if deal.moves), None)
        if last is None:
            raise ValueError("there is no move to undo")
        return self.replay(last.start, last.move_texts()[:-1], last.outcomes)

    def step_back_to(self, earlier: AnyRound, version: int) -> None:
        """Takes up what `before_last_step` gave, at `version`. Doing it twice does no harm."""
        self.stop = None
        self._forget_all_after(earlier)
        # An export has shown every hand already, and must give the same game again.
        if len(self.past) < len(self.lowest_suits) and not self.dealer.exported_chance:
            earlier.old_format_moves = min(earlier.old_format_moves, len(earlier.moves))
            self.lowest_suits = [*self.lowest_suits[: len(self.past)], earlier.old_format_moves]
        self.versions.undo(self.steps(earlier) + 1, version)

    def steps(self, round: AnyRound) -> int:
        """How many moves the match has had, counting a stop as one."""
        moves = round.start.moves_before + len(round.moves)
        return moves if self.stop is None else moves + 1

    def scores(self, round: AnyRound) -> tuple[int, ...]:
        """The match's scores, with what a resignation paid."""
        return round._scores_with(self.stop.settlement) if self.stop else round.scores()

    def finished_round(self, number: int, round: AnyRound) -> AnyRound:
        """The last deal of round `number`, or a `ValueError` if that round has no result."""
        if number < round.start.round:
            last = self.past[bisect_right(self.past, number, key=lambda deal: deal.start.round) - 1]
            return self.replay(last.start, last.move_texts(), last.outcomes)
        if number > round.start.round or not (round.result or (self.stop and self.stop.settlement)):
            raise ValueError(f"round {number} is not finished")
        return round

    def winners(self, round: AnyRound) -> tuple[int, ...]:
        """Empty until the match is over, and for an export that stops short of its end."""
        if self.stop is not None:
            return self.stop.winners
        return round.winners(round.scores()) if self.has_ended(round) else ()

    def has_ended(self, round: AnyRound) -> bool:
        """Whether the match was stopped or played out. An export may be over before that."""
        return self.stop is not None or (round.result is not None and _ends_its_match(round))

    def end(self, round: AnyRound) -> Stop | None:
        """How the match ended, in whatever way. `None` while it goes on."""
        if self.stop is None and round.to_move is None:
            return Stop(resigned=None, winners=self.winners(round))
        return self.stop

    def first_start(self, round: AnyRound) -> AnyStart:
        return self.past[0].start if self.past else round.start
