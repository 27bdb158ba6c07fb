"""The `Game` class: turn authority, versions, verdicts, views, undo and copies."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import attrgetter
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, Self, TypeVar

from .._basics.arguments import whole
from .._basics.enums import Reason
from .._basics.errors import IllegalMove
from .._basics.shuffling import Shuffler
from .._basics.types import Seed
from .._native import Card, Play, Verdict, fold_text, is_among, make_verdict, seed_key
from .events import Event
from .round import Refusal, Round, Start
from .setup import dealer_for, start_for
from .timeline import Timeline
from .values import Move, MoveT, View, builder

ViewT = TypeVar("ViewT", bound=View[Any, Any])


class _BeingDealt:
    """Stands in for the round while a caller's shuffler runs."""

    def __getattr__(self, name: str) -> NoReturn:
        raise RuntimeError("a shuffler may not call back into the game that it is dealing")


_BEING_DEALT: Any = _BeingDealt()


class Game(Generic[MoveT, ViewT]):
    """A whole match. It knows every card, so it stays on the server. It is thread-safe.

    >>> game = new_game("hokm", seed=7, first=0)
    >>> print(game.play(0, "trump ♥"))
    trump h
    """

    _round_type: ClassVar[type[Round[Any, Any]]]

    def __init__(
        self,
        *,
        seed: Seed = None,
        shuffler: Shuffler | None = None,
        first: int | None = None,
        scores: Iterable[int] | None = None,
        deal: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        if type(self) is Game:
            raise TypeError(
                "start a game with new_game(name), or a game's own class such as hokm.Game"
            )
        dealer = dealer_for(self._round_type, options, seed_key(seed), shuffler)
        start = start_for(dealer, first, scores)
        if deal is not None:
            dealer.fix_first(deal, start.first)
        self._begin(Timeline(dealer), start)

    def _begin(self, timeline: Timeline, start: Start) -> None:
        self._take_up(timeline, timeline.settle(timeline.open(start)), 0)

    def _take_up(self, timeline: Timeline, round: Round[Any, MoveT], version: int) -> None:
        self._lock = RLock()
        self._timeline = timeline
        self._players: int = round.rules.players
        self._show(round, version)

    def _show(self, round: Round[Any, MoveT], version: int) -> None:
        self._round = round
        self._version = version
        self._to_move = seat = round.to_move
        self._is_over = seat is None
        self._legal: tuple[MoveT, ...] = () if seat is None else round.legal_moves(seat)

    @property
    def name(self) -> str:
        return self._round_type.name

    @property
    def players(self) -> int:
        return self._players

    @property
    def version(self) -> int:
        """0 at the start, and one more after each `play` and each `undo`."""
        return self._version

    if TYPE_CHECKING:

        @property
        def to_move(self) -> int | None: ...
        @property
        def is_over(self) -> bool: ...

    else:
        # Read at every move, and a getter in C takes half the time.
        to_move = property(attrgetter("_to_move"), doc="`None` when the match is over.")
        is_over = property(attrgetter("_is_over"))

    @property
    def scores(self) -> tuple[int, ...]:
        """One for each seat. Partners share theirs."""
        with self._lock:
            return self._round.scores()

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the match is over."""
        with self._lock:
            round = self._round
            return round.winners(round.scores()) if round.to_move is None else ()

    def legal_moves(self) -> tuple[MoveT, ...]:
        """The moves of the seat to move."""
        return self._legal

    def check(
        self, seat: int, move: Move | str | Card | Play, *, version: int | None = None
    ) -> Verdict[MoveT]:
        """Whether `play` would accept the move. Any text gets a verdict."""
        seat = self._seat(seat)
        with self._lock:
            legal = self._judge(seat, move, version)
            if isinstance(legal, Verdict):
                return legal
            return make_verdict(None, legal, lambda: f"{legal} is legal.", self._options(seat))

    def play(
        self, seat: int, move: Move | str | Card | Play, *, version: int | None = None
    ) -> MoveT:
        """Makes the whole move and returns it, or raises `IllegalMove` and changes nothing."""
        with self._lock:
            # A listed move is legal as it stands. This is the path that bots run millions of times.
            if seat is self._to_move and version is None and is_among(move, self._legal):
                legal: MoveT = move  # type: ignore[assignment]
            else:
                seat = self._seat(seat)
                judged = self._judge(seat, move, version)
                if isinstance(judged, Verdict):
                    raise IllegalMove(judged)
                legal = judged
            round, before = self._round, self._version
            made = len(round.moves)
            try:
                round.seats.append(seat)
                round.moves.append(legal)
                round.apply(seat, legal)
                following = round.to_move
                if following is None:
                    self._round = _BEING_DEALT
                    self._show(self._timeline.settle(round), before + 1)
                else:
                    self._legal = round.legal_moves(following)
                    self._version = before + 1
                    self._to_move = following
            except BaseException:
                del self._timeline.past[round.start.deal :]
                self._show(self._timeline.open(round.start, round.moves[:made]), before)
                raise
            return legal

    def _judge(self, seat: int, move: Any, version: int | None) -> MoveT | Verdict[MoveT]:
        """The move as resolved, or its refusal, which then has no traceback into the round."""
        try:
            return self._resolve(seat, move, version)
        except Refusal as refusal:
            options = refusal.options or self._options(seat)
            return make_verdict(refusal.reason, None, refusal.message, options)

    def _resolve(self, seat: int, move: Any, version: int | None) -> MoveT:
        before = self._version
        if version is not None and whole(version, "version", None, None) != before:
            raise Refusal(Reason.STALE_VERSION, f"The game has moved on to version {before}.")
        round = self._round
        if seat != round.to_move:
            if round.to_move is None:
                raise Refusal(Reason.GAME_OVER, "The match is over.")
            raise Refusal(Reason.NOT_YOUR_TURN, f"It is seat {round.to_move}'s turn.")
        legal = round.judge(seat, move if type(move) is round.move_type else read_move(round, move))
        if self._version != before:
            raise RuntimeError("the game changed while its move was being read")
        return legal

    def _options(self, seat: int) -> tuple[MoveT, ...]:
        return self._legal if seat == self._to_move else ()

    def _seat(self, seat: Any) -> int:
        return whole(seat, "seat", 0, self._players - 1)

    def view(self, seat: int | None) -> ViewT:
        """What `seat` may know now. `None` is a spectator."""
        if seat is not self._to_move and seat is not None:
            seat = self._seat(seat)
        with self._lock:
            round = self._round
            start, to_move = round.start, round.to_move
            view: ViewT = builder(round.view_type)(
                round.name,
                seat,
                "over" if to_move is None else round.phase,
                self._version,
                to_move,
                () if seat is None else round.hands[seat],
                tuple(map(len, round.hands)),
                self._legal if seat == to_move else (),
                round.scores() if to_move is None else start.scores,
                self.winners if to_move is None else (),
                start.round,
                round.opener,
                round.result or start.last_round,
                round.rules,
                round.history(seat),
                *round.facts(seat),
            )
            return view

    def events(self, seat: int | None, since: int | None = None) -> tuple[Event, ...]:
        """What has happened, as `seat` may see it. `since` keeps those of later versions."""
        seat = None if seat is None else self._seat(seat)
        since = -1 if since is None else whole(since, "since", None, None)
        with self._lock:
            return tuple(self._timeline.events(self._round, seat, since))

    def undo(self) -> None:
        """Takes back the last move. The version still goes up."""
        with self._lock:
            version = self._version + 1
            self._show(self._timeline.step_back(self._round, version), version)

    def copy(self) -> Self:
        """An independent game that will be dealt the same cards."""
        twin = object.__new__(type(self))
        with self._lock:
            twin._take_up(self._timeline.copy(), self._round.copy(), self._version)
        return twin

    def to_json(self) -> str:
        """A record for `load_game`. It holds every secret of the game."""
        from .record import write_record

        with self._lock:
            return write_record(self._timeline, self._round)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        with self._lock:
            return self._timeline.copy(), self._round.copy(), self._version

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._take_up(*state)

    def __repr__(self) -> str:
        turn = "over" if self._to_move is None else f"seat {self._to_move} to move"
        return f"<{self.name} game: {self._players} players, version {self._version}, {turn}>"


def read_move(round: Round[Any, Any], move: Any) -> Any:
    """What the round's `judge` takes for a move that is not one of its own `Move`s."""
    if isinstance(move, str):
        text = fold_text(move)
        if text is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "Move text is limited to 4,096 characters.")
        if not text.strip(" "):
            raise Refusal(Reason.UNREADABLE_MOVE, "No move was given.")
        return round.read(text.strip(" "))
    if isinstance(move, Card | Play):
        return round.adopt(move)
    if isinstance(move, Move):
        raise Refusal(Reason.UNREADABLE_MOVE, f"That is not a move of {round.name}.")
    raise TypeError(f"a move must be a Move, text, a Card or a Play, not {type(move).__name__}")
