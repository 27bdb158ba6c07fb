"""A match as a row of deals: moving on, going back, and retelling it as events."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple, Self

from .._native import cards_at
from .dealer import Dealer
from .events import Event, MatchEnded, Moved, RoundEnded, RoundStarted
from .round import Hand, Round, Start

AnyRound = Round[Any, Any]

_MOST_UNPLAYED = 1000


class Past(NamedTuple):
    """A finished deal. Its moves are kept as one text, so that a long match stays small."""

    start: Start
    moves: str

    def texts(self) -> list[str]:
        return self.moves.splitlines()


class Timeline:
    """The deals before the one in play, and the versions that undone moves used up."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.past: list[Past] = []
        self.deals_seen = 0
        self.skips: list[tuple[int, int]] = []
        """Pairs (n, extra): from the nth move on, a move's version is its number plus extra."""

    def copy(self) -> Self:
        twin = type(self)(self.dealer)
        twin.past, twin.skips, twin.deals_seen = self.past[:], self.skips[:], self.deals_seen
        return twin

    def open(self, start: Start, moves: Iterable[Any] = ()) -> AnyRound:
        """A deal after some moves that it once accepted, given as they were or as text."""
        dealer = self.dealer
        round = dealer.game(dealer.rules, start, dealer.cards(start.deal), dealer.key)
        for move in moves:
            seat = round.to_move
            assert seat is not None
            if isinstance(move, str):
                move = round.judge(seat, round.read(move))
            round.make(seat, move)
        return round

    def settle(self, round: AnyRound) -> AnyRound:
        """Deals on until a seat is to move or the match is over."""
        closed: list[Past] = []
        while round.to_move is None and (start := _following(round)):
            if len(closed) == _MOST_UNPLAYED:
                raise ValueError(
                    f"the shuffler gave {_MOST_UNPLAYED:,} deals in a row with no move to make"
                )
            closed.append(Past(round.start, "\n".join(map(str, round.moves))))
            round = self.open(start)
        self.past += closed
        self.deals_seen = max(self.deals_seen, round.start.deal + 1)
        return round

    def step_back(self, round: AnyRound, version: int) -> AnyRound:
        """The deal as it was before the last move, now at `version`."""
        made = round.start.moves_before + len(round.moves)
        if not made:
            raise ValueError("there is no move to undo")
        if round.moves:
            earlier = self.open(round.start, round.moves[:-1])
        else:
            last = next(past for past in reversed(self.past) if past.moves)
            earlier = self.open(last.start, last.texts()[:-1])
        del self.past[earlier.start.deal :]
        self.skips[bisect_right(self.skips, (made, -1)) :] = [(made, version + 1 - made)]
        return earlier

    def version_of(self, number: int) -> int:
        """The version that the match's nth move brought."""
        at = bisect_right(self.skips, (number + 1, -1))
        return number + (self.skips[at - 1][1] if at else 0)

    def first_piles(self, round: AnyRound) -> dict[int | str, Hand]:
        """The cards that each seat and pile got in the first deal, in the order received."""
        first, cards = (
            (self.past[0].start if self.past else round.start).first,
            self.dealer.cards(0),
        )
        layout = round.layout(round.rules.players, first)
        return {place: cards_at(cards, places) for place, places in layout.items()}

    def move_texts(self, round: AnyRound) -> list[str]:
        return [text for past in self.past for text in past.texts()] + list(map(str, round.moves))

    def events(self, round: AnyRound, seat: int | None, since: int) -> Iterator[Event]:
        rounds = [round]
        for past in reversed(self.past):
            if self.version_of(rounds[-1].start.moves_before) <= since:
                break
            rounds.append(self.open(past.start, past.texts()))
        while rounds:
            yield from self._events_of(rounds.pop(), seat, since)

    def _events_of(self, round: AnyRound, seat: int | None, since: int) -> Iterator[Event]:
        start, made = round.start, len(round.moves)
        notes: list[tuple[Any, ...]] = [(0, RoundStarted, start.round, round.opener)]
        notes += [
            (count, Moved, *turn) for count, turn in enumerate(round.history(seat), 1)
        ] + round.notes
        if round.result:
            notes.append((made, RoundEnded, round.result, round.scores()))
        if round.to_move is None and not _following(round):
            notes.append((made, MatchEnded, round.winners(round.scores()), round.scores()))
        counts = range(start.moves_before, start.moves_before + made + 1)
        known = bisect_right(counts, since, key=self.version_of)
        for count, event, *parts in sorted(
            (it for it in notes if it[0] >= known), key=itemgetter(0)
        ):
            yield event(self.version_of(counts[count]), *parts)._seen_by(seat)


def _following(round: AnyRound) -> Start | None:
    """The start of the deal after a finished one, or `None` if the match is over."""
    start = round.start
    made = start.moves_before + len(round.moves)
    if round.result is None:
        return start._replace(deal=start.deal + 1, redeals=start.redeals + 1, moves_before=made)
    scores = round.scores()
    if start.round == round.rules.max_rounds or round.is_won(round.rules, scores):
        return None
    return Start(round.next_first(), scores, round.result, start.round + 1, start.deal + 1, 0, made)
