"""One deal of one game: all that a game's folder has to supply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from .._basics.enums import Reason
from .._basics.errors import InvalidCards
from .._basics.shuffling import Shuffler
from .._native import Card, FisherYates, Verdict, arranged, cards_at, parse_cards
from .events import CardsDealt, Event
from .values import MoveT, RoundResult, RulesT, Turn

T = TypeVar("T")
Hand = tuple[Card, ...]
Layout = Mapping[int | str, bytes]
"""For each seat, and each pile such as "kitty", the places in the deck of the cards it gets."""


class Start(NamedTuple):
    """What a deal takes over from the match before it."""

    first: int
    scores: tuple[int, ...]
    last_round: RoundResult | None = None
    round: int = 1
    deal: int = 0
    redeals: int = 0
    moves_before: int = 0

    @property
    def opener(self) -> int:
        """The seat that the cards are dealt from: a redeal moves it on."""
        return (self.first + self.redeals) % len(self.scores)


class Refusal(Exception):
    """Raised by `Round.judge`. `options` replaces the legal moves in the verdict."""

    def __init__(
        self,
        reason: Reason,
        message: str | Callable[[], str],
        options: tuple[Any, ...] | None = None,
    ) -> None:
        self.reason, self.message, self.options = reason, message, options


def accepted(verdict: Verdict[T]) -> T:
    """What a rule check accepted, or its refusal."""
    if (reason := verdict.reason) is not None:
        raise Refusal(reason, lambda: verdict.message)
    return cast(T, verdict.move)


def listed(move: MoveT, moves: Sequence[MoveT]) -> MoveT:
    """The one of a few `moves` that equals `move`, or a refusal that names them all."""
    if move not in moves:
        raise Refusal(Reason.INVALID_MOVE, f"The choices are: {', '.join(map(str, moves))}.")
    return moves[moves.index(move)]


def read_cards(cards: Any, reason: Reason = Reason.UNREADABLE_MOVE) -> Hand:
    try:
        return parse_cards(cards)
    except InvalidCards as error:
        raise Refusal(reason, f"That is not a move: {error}.") from None


def packets(players: int, first: int, sizes: Iterable[int], **piles: int) -> Layout:
    """Deals a packet of each size to every seat from `first` on, and then the piles."""
    layout: dict[int | str, list[int]] = {seat: [] for seat in range(players)}
    order: list[tuple[int | str, int]] = [
        ((first + step) % players, size) for size in sizes for step in range(players)
    ]
    dealt = 0
    for place, size in [*order, *piles.items()]:
        layout.setdefault(place, []).extend(range(dealt, dealt + size))
        dealt += size
    return {place: bytes(places) for place, places in layout.items()}


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


class Round(ABC, Generic[RulesT, MoveT]):
    """A deal in play.

    It ends by setting `to_move` to `None`: with a `result`, or without one to be dealt again.
    Its attributes are immutable values or flat lists of them, so a shallow copy is exact.
    """

    name: ClassVar[str]
    rules_type: type[RulesT]
    move_type: type[MoveT]
    view_type: ClassVar[Any]
    first_by_lot: ClassVar[bool] = False
    lowest_score: ClassVar[int] = -(10**9)

    phase: str
    to_move: int | None

    def __init__(self, rules: RulesT, start: Start, cards: Hand, key: bytes) -> None:
        self.rules = rules
        self.start = start
        self.opener = start.opener
        self.key = key
        self.hands: list[Hand] = [()] * rules.players
        self.seats: list[int] = []
        self.moves: list[MoveT] = []
        self._turns: list[Turn[MoveT]] = []
        self.notes: list[tuple[Any, ...]] = []
        self.result: RoundResult | None = None
        layout = self.layout(rules.players, self.opener)
        self.deal({place: cards_at(cards, places) for place, places in layout.items()})

    # The cards.

    @staticmethod
    @abstractmethod
    def deck(rules: RulesT) -> Hand:
        """The cards of one deal, each face once."""

    @staticmethod
    @abstractmethod
    def layout(players: int, first: int) -> Layout: ...

    @staticmethod
    def default_shuffler(rules: RulesT, seed: bytes) -> Shuffler:
        return FisherYates(seed)

    @staticmethod
    def prepare(rules: RulesT, cards: list[Card]) -> list[Card] | None:
        """The order to deal from a shuffled one, or `None` to shuffle again."""
        return cards

    # The play.

    @abstractmethod
    def deal(self, piles: dict[int | str, Hand]) -> None:
        """Sets up the round, `phase` and `to_move` included, from the cards of each place."""

    @abstractmethod
    def legal_moves(self, seat: int) -> tuple[MoveT, ...]:
        """The moves of `seat`, which is to move, each as `judge` would resolve it."""

    @abstractmethod
    def read(self, text: str) -> Any:
        """What `judge` takes for some folded text, or a `Refusal` if it is unreadable."""

    def adopt(self, given: Any) -> Any:
        """What `judge` takes for a `Card` or a `Play`."""
        return self.read(str(given))

    @abstractmethod
    def judge(self, seat: int, move: Any) -> MoveT:
        """The move as resolved, or a `Refusal`. It changes nothing."""

    @abstractmethod
    def apply(self, seat: int, move: MoveT) -> None:
        """Makes a move that `judge` gave. It is already the last of `moves`."""

    # What each seat knows.

    @abstractmethod
    def facts(self, seat: int | None) -> tuple[Any, ...]:
        """The fields that this game adds to a view, in order."""

    def history(self, seat: int | None) -> tuple[Turn[MoveT], ...]:
        """The moves so far. A game whose moves hold secrets hides them here."""
        turns = self._turns
        while (at := len(turns)) < len(self.moves):
            turns.append(tuple.__new__(Turn, (self.seats[at], self.moves[at])))
        return tuple(turns)

    # The match.

    @staticmethod
    def sides(rules: RulesT) -> int:
        """A seat plays for side `seat % sides`."""
        return rules.players

    @staticmethod
    def is_won(rules: RulesT, scores: tuple[int, ...]) -> bool:
        """Whether these scores end the match before `max_rounds` does."""
        return False

    winners = staticmethod(leaders)

    def next_first(self) -> int:
        return (self.start.first + 1) % self.rules.players

    @classmethod
    def teams(cls, rules: RulesT) -> list[frozenset[int]]:
        """The seats that are known, before the deal, to play together."""
        sides = cls.sides(rules)
        return [frozenset(range(side, rules.players, sides)) for side in range(sides)]

    # Helpers for the games.

    def make(self, seat: int, move: MoveT) -> None:
        self.seats.append(seat)
        self.moves.append(move)
        self.apply(seat, move)

    def note(self, event: type[Event], *parts: Any) -> None:
        """Keeps an event's parts, less its version, to be built if anyone asks."""
        self.notes.append((len(self.moves), event, *parts))

    def give(self, seat: int, cards: Hand, order: bytes) -> None:
        self.hands[seat] = arranged(self.hands[seat] + cards, order)
        self.note(CardsDealt, seat, len(cards), cards)

    def turn_order(self, first: int) -> list[int]:
        return [*range(first, self.rules.players), *range(first)]

    def chance(self) -> FisherYates:
        """A shuffler for this move alone, so that undo and loading repeat it."""
        return FisherYates(b"%bmove %d %d" % (self.key, self.start.deal, len(self.moves)))

    def require_phase(self, phase: str) -> None:
        if self.phase != phase:
            raise Refusal(Reason.WRONG_PHASE, f"It is time to {self.phase}, not to {phase}.")

    def finish(self, result: RoundResult | None) -> None:
        self.result, self.to_move = result, None

    def scores(self) -> tuple[int, ...]:
        if self.result is None:
            return self.start.scores
        return tuple(map(sum, zip(self.start.scores, self.result.points, strict=True)))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, part in vars(self).items():
            setattr(twin, name, part.copy() if type(part) is list else part)
        return twin
