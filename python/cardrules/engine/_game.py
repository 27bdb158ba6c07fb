"""The `Game` class: turn authority, versions, verdicts, views, undo and copies."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from threading import RLock
from typing import (
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    NoReturn,
    Self,
    TypeAlias,
    cast,
)

from .._basics.arguments import flag, whole
from .._basics.enums import Reason
from .._basics.errors import IllegalMove
from .._basics.shuffling import Shuffler, require_shuffler
from .._basics.types import Seed
from .._native import Card, Position, Verdict, is_among, make_verdict, seed_key
from .._text import Sentence
from ._contract.events import Event
from ._contract.layout import Deal, Pile
from ._contract.listing import LaterMoves, Offered
from ._contract.moves import Move, MoveT
from ._contract.options import FixedDeal
from ._contract.refusal import Refusal
from ._contract.round import AnyRound, AnyStart, Round
from ._contract.view import ViewT
from ._match.dealer import Dealer
from ._match.reading import GivenMove, fitted_to_the_deck, read_move, with_fitting_advice
from ._match.retelling import Ending, ending_of, retell
from ._match.setup import first_start, fix_first_deal
from ._match.snapshot import take_view
from ._match.timeline import NO_WINNERS, Stop, Timeline, stop_of
from ._spec import AnySpec, rules_for
from ._storing.export import write_export
from ._storing.records import write_record


class _BeingDealt:
    """Stands in for the round while a caller's shuffler runs."""

    def __getattr__(self, name: str) -> NoReturn:
        raise RuntimeError("a shuffler may not call back into the game that it is dealing")


_BEING_DEALT = cast(AnyRound, _BeingDealt())


def _in_full(change: Callable[[], None]) -> None:
    """Makes a change that is safe to repeat, and finishes it even if Ctrl-C comes half way."""
    try:
        change()
    except BaseException:
        change()
        raise


class _Pickled(NamedTuple):
    timeline: Timeline
    start: AnyStart
    moves: list[Move]
    outcomes: bytes
    version: int


class Game(Generic[MoveT, ViewT]):
    """A whole match. It knows every card, so it stays on the server. It is thread-safe.

    Start one with `new_game`, or with a game's own class. Every game takes these options:

    - `players`: how many seats there are.
    - `seed`: an int, str or bytes that all chance comes from. Leave it out in production.
    - `shuffler`: orders each deal in place of the seed.
    - `first`: the seat that the first round starts from.
    - `scores`: one for each seat, to start from.
    - `max_rounds`: ends the match after this many rounds.
    - `reveal_hands`: shows in each round's result the cards that every seat still held.
    - `deal`: fixes the first deal, as `{"hands": [...]}` and the game's piles.

    >>> game = new_game("hokm", seed=7, first=0)
    >>> print(game.play(0, "trump ♥"))
    trump h
    """

    spec: ClassVar[AnySpec]
    """What the game offers. A subclass sets it."""
    _legal: tuple[MoveT, ...]
    """Empty until they have been asked for."""
    _later: LaterMoves[MoveT] | None

    def __init__(
        self,
        *,
        seed: Seed = None,
        shuffler: Shuffler | None = None,
        first: int | None = None,
        scores: Iterable[int] | None = None,
        deal: FixedDeal | None = None,
        **options: object,
    ) -> None:
        if not hasattr(self, "spec"):
            raise TypeError(
                "start a game with new_game(name), or a game's own class such as hokm.Game"
            )
        if shuffler is not None:
            require_shuffler(shuffler)
        rules = rules_for(self.spec, options)
        dealer = Dealer(self.spec.round, rules, seed_key(seed), shuffler)
        timeline, start = Timeline(dealer), first_start(dealer, first, scores)
        if first is not None:
            dealer.given += ("first",)
        if deal is not None:
            dealer.given += ("deal",)
            fix_first_deal(timeline, start, deal)
        dealer.use_shuffler(shuffler)
        self._begin(timeline, start)

    def _begin(self, timeline: Timeline, start: AnyStart) -> None:
        self._take_up(timeline, timeline.deal_on(timeline.open(start)), version=0)

    def _take_up(self, timeline: Timeline, round: Round[Any, MoveT, Any], version: int) -> None:
        self._lock = RLock()
        self._timeline = timeline
        self._round: Round[Any, MoveT, Any] = round
        self._players: int = round.rules.players
        self._ending: Ending | None = None
        self._move_to(round, version)

    @property
    def name(self) -> str:
        """The game's name, as `new_game` takes it."""
        return self.spec.name

    @property
    def players(self) -> int:
        """How many seats there are. They are numbered from 0."""
        return self._players

    @property
    def version(self) -> int:
        """0 at the start, and one more after each `play` and each `undo`."""
        return self._version

    @property
    def to_move(self) -> int | None:
        """The seat to move, or `None` when the match is over."""
        return self._to_move

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self._to_move is None

    @property
    def turn(self) -> int:
        """The seat to move, as a plain int. It is a `ValueError` when the match is over."""
        seat = self._to_move
        if seat is None:
            raise ValueError("the match is over, so it is nobody's turn")
        return seat

    @property
    def scores(self) -> tuple[int, ...]:
        """One for each seat. Partners share theirs."""
        with self._lock:
            return self._timeline.scores(self._round)

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. Empty until the match is over."""
        with self._lock:
            return self._timeline.winners(self._round)

    @property
    def resigned(self) -> int | None:
        """The seat that ended the match by resigning, if one did."""
        stop = self._timeline.stop
        return None if stop is None else stop.resigned

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that play together with `seat` in this deal, itself among them, in order."""
        seat = self._read_seat(seat)
        with self._lock:
            return tuple(sorted(self._round.side_of(seat)))

    def legal_moves(self) -> tuple[MoveT, ...]:
        """The moves of the seat to move."""
        with self._lock:
            if not self._legal and (seat := self._to_move) is not None:
                later = self._later
                self._legal = later.all() if later else self._round.legal_moves(seat)
            return self._legal

    def _offered_to(self, seat: int | None) -> Offered[MoveT]:
        """The moves for a view or a verdict, which are not listed yet if the round can wait."""
        if seat is None or seat != self._to_move:
            return ()
        if not (self._legal or self._later) and (lister := self._round.move_lister(seat)):
            self._later = LaterMoves(lister)
        return self._later or self.legal_moves()

    def check(self, seat: int, move: GivenMove, *, version: int | None = None) -> Verdict[MoveT]:
        """Whether `play` would accept the move. Any text gets a verdict."""
        seat = self._read_seat(seat)
        with self._lock:
            judged = self._move_or_refusal(seat, move, version)
            if isinstance(judged, Verdict):
                return judged
            sentence = Sentence("legal_move", {"move": str(judged)})
            return make_verdict(None, judged, sentence, self._offered_to(seat))

    def play(
        self, seat: int, move: GivenMove, *, version: int | None = None, auto: bool = False
    ) -> MoveT:
        """Makes the whole move and returns it, or raises `IllegalMove` and changes nothing.

        `move` is a `Move`, its text, a `Card` or a `Play`. DouDizhu and Guandan also take any
        iterable of `Card`s or `Rank`s. `auto` marks it as made for an absent player, in events and
        records.
        """
        with self._lock:
            # A bot hands back one of `legal_moves` itself, which needs no second judging.
            listed = self._later.listed if self._later else self._legal
            is_listed = seat is self._to_move and version is None and is_among(move, listed)
            legal: MoveT = move if is_listed else self._accept(seat, move, version)  # type: ignore[assignment]
            if auto is not False and flag(auto, "auto"):
                self._timeline.auto.append(self._timeline.steps(self._round) + 1)
            self._move_on(legal)
            return legal

    def _accept(self, seat: int, move: object, version: int | None) -> MoveT:
        judged = self._move_or_refusal(self._read_seat(seat), move, version)
        if isinstance(judged, Verdict):
            raise IllegalMove(judged)
        return judged

    def _move_or_refusal(
        self, seat: int, move: object, version: int | None
    ) -> MoveT | Verdict[MoveT]:
        """The move as resolved, or its refusal, which then has no traceback into the round."""
        try:
            return self._resolve(seat, move, version)
        except Refusal as raised:
            deck = self._timeline.dealer.deck
            refusal = fitted_to_the_deck(raised, deck)
            offered = cast("tuple[MoveT, ...]", refusal.options) or self._offered_to(seat)
            sentence = with_fitting_advice(refusal, offered, deck)
            return make_verdict(refusal.reason, None, sentence, offered)

    def _resolve(self, seat: int, move: object, version: int | None) -> MoveT:
        current, round = self._version, self._round
        self._require_in_play(version)
        if seat != round.to_move:
            raise Refusal(Reason.NOT_YOUR_TURN, "not_your_turn", seat=round.to_move)
        legal = round.judge(seat, read_move(round, move))
        if self._version != current:
            raise RuntimeError("the game changed while its move was being read")
        return legal

    def _require_in_play(self, version: int | None) -> None:
        if version is not None and whole(version, "version", None, None) != self._version:
            raise Refusal(Reason.STALE_VERSION, "stale_version", version=self._version)
        if self._round.to_move is None or self.is_over:
            raise Refusal(Reason.GAME_OVER, "game_over")

    def _move_on(self, move: MoveT) -> None:
        round, version = self._round, self._version
        try:
            assert round.to_move is not None
            round._make(round.to_move, move)
            self._move_to(self._deal_after(round) if round.to_move is None else round, version + 1)
        except BaseException:
            # A shuffler failed, or Ctrl-C came half way.
            self._ending = None
            self._move_to(self._timeline.go_back_to(version, round), version)
            raise

    def _deal_after(self, ended: AnyRound) -> AnyRound:
        self._round = _BEING_DEALT
        self._ending = ending_of(ended) if ended.is_narrated else None
        return self._timeline.deal_on(ended)

    def _move_to(self, round: Round[Any, MoveT, Any], version: int) -> None:
        self._round = round
        self._version = version
        self._to_move = round.to_move if self._timeline.stop is None else None
        self._legal, self._later = (), None

    def resign(self, seat: int, *, version: int | None = None) -> None:
        """Ends the match at once, on anyone's turn. All who are not on `seat`'s side win.

        The scores stay those of the last finished round, unless the game makes it pay, as DouDizhu
        does once there is a landlord. It is final: `undo` refuses.
        """
        self._stop(self._read_seat(seat), version)

    def abandon(self, *, version: int | None = None) -> None:
        """Ends the match at once, as `resign` does, but with no winners."""
        self._stop(None, version)

    def _stop(self, resigned: int | None, version: int | None) -> None:
        with self._lock:
            try:
                self._require_in_play(version)
            except Refusal as refusal:
                verdict: Verdict[MoveT] = make_verdict(refusal.reason, None, refusal._sentence, ())
            else:
                _in_full(partial(self._stop_at, stop_of(self._round, resigned), self._version + 1))
                return
        # Raised out here, so that it has no traceback into the game.
        raise IllegalMove(verdict)

    def _stop_at(self, stop: Stop, version: int) -> None:
        self._timeline.stop = stop
        self._move_to(self._round, version)

    def _read_seat(self, seat: object) -> int:
        return whole(seat, "seat", 0, self._players - 1)

    def view(self, seat: int | None, *, round: int | None = None) -> ViewT:
        """What `seat` may know now, or knew as that finished `round` ended. `None` is a spectator.

        A finished round's view has its last trick or play, its result, and the phase "over".
        """
        if seat is not self._to_move and seat is not None:
            seat = self._read_seat(seat)
        with self._lock:
            if round is not None:
                return self._view_at_end_of(round, seat)
            end = self._timeline.end(self._round) if self._to_move is None else None
            moves = self._offered_to(seat)
            return take_view(self._round, seat, self.spec.name, self._version, moves, end)  # type: ignore[return-value]

    def _view_at_end_of(self, number: int, seat: int | None) -> ViewT:
        timeline = self._timeline
        number = whole(number, "round", timeline.first_start(self._round).round)
        ended = timeline.finished_round(number, self._round)
        if ended is self._round:
            return self.view(seat)
        version = timeline.versions.of_move(ended.start.moves_before + len(ended.moves))
        return cast(ViewT, take_view(ended, seat, self.spec.name, version, (), NO_WINNERS))

    def events(self, seat: int | None, since: int | None = None) -> tuple[Event, ...]:
        """What has happened, as `seat` may see it. `since` keeps those of later versions."""
        seat = None if seat is None else self._read_seat(seat)
        since = -1 if since is None else whole(since, "since", None, None)
        with self._lock:
            if not self._round.is_narrated:
                self._timeline.narrated = True
                round = self._round
                self._round = self._timeline.replay(round.start, round.moves, round._drawn)
            return tuple(retell(self._timeline, self._round, self._ending, seat, since))

    def undo(self) -> None:
        """Takes back the last move. The version still goes up.

        It takes back a resignation or an abandonment only if that was loaded from an export.
        """
        with self._lock:
            earlier = self._timeline.before_last_step(self._round)
            _in_full(partial(self._step_back_to, earlier, self._version + 1))

    def _step_back_to(self, earlier: AnyRound, version: int) -> None:
        self._timeline.step_back_to(earlier, version)
        self._ending = None
        self._move_to(earlier, version)

    def copy(self) -> Self:
        """An independent game that will be dealt the same cards."""
        twin = object.__new__(type(self))
        with self._lock:
            twin._take_up(self._timeline.copy(), self._round.copy(), self._version)
        return twin

    def position(self) -> Position[MoveT]:
        """The card play as it stands, with every card in it, for a search.

        It is a `ValueError` outside that phase, and in a game that has no native position.
        """
        with self._lock:
            if self._to_move is None:
                raise ValueError("the match is over, so there is no position to search")
            position, phase = self._round.position_for_search(), self._round.phase
        if position is not None:
            return position
        if self.spec.round.position_for_search is Round.position_for_search:
            raise ValueError(f"{self.name} has no native position: search on game.copy()")
        raise ValueError(f'a position is of the card play, and the phase is "{phase}"')

    def to_json(self) -> str:
        """A record for `load_game`. It holds every secret of the game."""
        with self._lock:
            return write_record(self.spec.name, self._timeline, self._round)

    def export(self, round: int | None = None) -> str:
        """A record that is safe to publish: the finished rounds, or that one, with no seed.

        Once the match is over, a deal left unfinished is in it too. `load_game` opens it as a
        match that is over. With nothing to export it is a `ValueError`.
        """
        with self._lock:
            return write_export(self.spec.name, self._timeline, self._round, round)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> _Pickled:
        with self._lock:
            round, timeline = self._round, self._timeline.copy()
            outcomes = bytes(round._drawn)
            return _Pickled(timeline, round.start, [*round.moves], outcomes, self._version)

    def __setstate__(self, state: _Pickled) -> None:
        round = state.timeline.replay(state.start, state.moves, state.outcomes)
        self._take_up(state.timeline, round, state.version)

    def __repr__(self) -> str:
        turn = "over" if self._to_move is None else f"seat {self._to_move} to move"
        return f"<{self.name} game: {self._players} players, version {self._version}, {turn}>"


AnyGame: TypeAlias = Game[Any, Any]


def round_of(game: Game[MoveT, Any]) -> Round[Any, MoveT, Any]:
    """A copy of the round in play, with every card in it: for solvers and tests."""
    with game._lock:
        round = game._round.copy()
        round.to_move = game.to_move
        return round


def first_deal(game: AnyGame) -> Deal:
    """The cards that each seat and pile got in the match's first deal."""
    with game._lock:
        return game._timeline.deal_for(game._timeline.first_start(game._round))


def first_cards(game: AnyGame) -> Pile:
    """The same as a shuffled deck."""
    return game._timeline.dealer.cards(game._timeline.dealer.first_deal)


def starting_scores(game: AnyGame) -> tuple[int, ...]:
    """Each seat's score before the match's first round."""
    with game._lock:
        return game._timeline.first_start(game._round).scores


def fixed_cards(game: AnyGame, deal: object) -> tuple[list[Card] | None, dict[str, object]]:
    """For the `deal` option that a game was given: the cards, hands first, and its other keys."""
    if not isinstance(deal, Mapping):
        return None, {}
    dealt = first_deal(game)
    cards = [card for pile in (*dealt.hands, *dealt.piles.values()) for card in pile]
    return cards, {key: deal[key] for key in deal if key != "hands" and key not in dealt.piles}
