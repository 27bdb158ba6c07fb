"""`Round`: one deal of one game, and all that a game has to supply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Concatenate, Generic, NamedTuple, ParamSpec, Self, TypeAlias

from ..._basics.arguments import LARGEST
from ..._basics.deck import DeckDefinition
from ..._basics.enums import Rank, Reason
from ..._basics.ordering import CardOrder
from ..._basics.shuffling import Shuffler, shuffled
from ..._native import Card, Chance, FisherYates, Play, Position
from ..._text import spaced
from .events import CardsDealt, Event
from .layout import Deal, Layout, Pile
from .listing import MoveLister
from .moves import Move, MoveT, Turn
from .options import RulesT
from .refusal import Refusal
from .view import CommonFields, ResultT, RoundResult, View

Fields = ParamSpec("Fields")


@dataclass(frozen=True)
class Start(Generic[ResultT]):
    """What a deal takes over from the match before it."""

    first: int
    """The seat that this round starts from."""
    scores: tuple[int, ...]
    """Each seat's score before the round."""
    last_round: ResultT | None = None
    """How the round before was scored."""
    round: int = 1
    """The round's number, from 1."""
    deal: int = 0
    """How many deals came before this one, redeals included."""
    redeals: int = 0
    """How many times this round has been dealt again."""
    moves_before: int = 0
    """How many moves the earlier deals took."""
    lot_cards: Pile = ()
    """In a match's first deal, any cards that were turned up to pick `first`."""


class Lot(NamedTuple):
    """How the first seat of a match was picked."""

    seat: int
    """The seat that starts."""
    cards: Pile = ()
    """Any cards that were turned up to pick it."""


_SEAT_0 = Lot(0)


class WrittenMoves(NamedTuple):
    """The first moves of a deal as they are stored, with a line for each."""

    how_many: int
    text: str


class Round(ABC, Generic[RulesT, MoveT, ResultT]):
    """A deal in play. A game subclasses it, and fills in the abstract methods.

    The engine undoes, loads and retells a game by replaying its moves, so a round takes chance
    only from `chance()`. Keep its state in immutable values, or in flat lists, sets and dicts.
    Only the engine builds one, so set that state up in `begin`, and write no `__init__`.
    """

    # Python is quick with an object's other attributes only while they are fewer than about 25.
    __slots__ = (
        "__dict__",
        "_declined",
        "_drawn",
        "_key",
        "_movers",
        "_phases",
        "_script",
        "_told",
        "_turns",
        "first",
        "hands",
        "moves",
        "phase",
        "result",
        "rules",
        "start",
        "to_move",
    )

    move_type: type[MoveT]
    """The game's own `Move`."""
    order: ClassVar[CardOrder] = CardOrder.by_suit("23456789TJQKA")
    """How a hand is sorted."""
    first_by_lot: ClassVar[bool] = False
    """Whether chance picks the first seat of a match. If not, it is seat 0."""
    lowest_score: ClassVar[int] = -LARGEST
    """The least that a match may be started from."""
    words: ClassVar[Mapping[str, str]] = {}
    """By the first word of a move's text: the game's own words for it in other languages.

    Spaces part them. Each may stand first or last in a move, and `read` gets the English.
    """

    phase: str
    """What the seat to move is asked to do, such as "bid" or "play"."""
    to_move: int | None
    """The seat to move. `finish` sets it to `None`."""
    _written = WrittenMoves(how_many=0, text="")
    _has_copies = False
    old_format_moves = 0
    """How many of the first moves come from a record of format 1 or 2."""

    def __init__(
        self,
        rules: RulesT,
        start: Start[ResultT],
        deal: Deal,
        _key: bytes,
        _script: bytes,
        _narrated: bool,
    ) -> None:
        self.rules = rules
        """The match's options."""
        self.start = start
        """What this deal took over from the match."""
        self.first = self.opener(start)
        """The seat that the cards were dealt from."""
        self.hands: list[Pile] = [()] * rules.players
        """The cards that each seat holds."""
        self.moves: list[MoveT] = []
        """The moves made so far."""
        self._movers: list[int] = []
        self.result: ResultT | None = None
        """Set by `finish`."""
        self._key = _key
        # The orders that chance must give, and those that it has given, with a byte for each item.
        self._script, self._drawn = _script, bytearray()
        self._turns: list[Turn[MoveT]] = []
        # Most bots never ask for events, so they are kept only once somebody has.
        self._told: list[Event] | None = [] if _narrated else None
        self._phases: list[str] = []
        self._declined: list[str] = []
        self.begin(deal)

    # The cards.

    @classmethod
    def deck(cls, rules: RulesT) -> Pile:
        """The cards of one deal: up to 256, with any copies. By default the standard 52."""
        return DeckDefinition.standard().cards

    @classmethod
    @abstractmethod
    def layout(cls, rules: RulesT, first: int) -> Layout:
        """Who gets each card of the shuffled deck, when dealing starts from `first`."""

    @classmethod
    def opener(cls, start: Start[ResultT]) -> int:
        """The seat that the cards are dealt from. By default each redeal moves it on."""
        return (start.first + start.redeals) % len(start.scores)

    @classmethod
    def default_shuffler(cls, rules: RulesT, seed: bytes) -> Shuffler:
        """Orders one deal when the caller gave no shuffler."""
        return FisherYates(seed)

    @classmethod
    def prepare(cls, rules: RulesT, cards: list[Card]) -> list[Card] | None:
        """The order to deal from a shuffled one, or `None` to shuffle again."""
        return cards

    @classmethod
    def draw_first(cls, rules: RulesT, chance: Shuffler) -> Lot:
        """Picks the first seat of a match whose caller named none."""
        if not cls.first_by_lot:
            return _SEAT_0
        seats = list(range(rules.players))
        chance.shuffle(seats)
        return Lot(seats[0])

    @classmethod
    def complete_deal(
        cls, rules: RulesT, deal: dict[str, object], chance: Shuffler
    ) -> list[list[int]]:
        """Takes the game's own keys out of a copy of the `deal` option, before the engine reads it.

        `chance` makes up what was left out. It gives the orders that the shuffles by `chance()` in
        `begin` must then have.
        """
        return []

    def deal_extras(self) -> dict[str, object]:
        """The game's own keys of the `deal` option that would give this deal again."""
        return {}

    # The play.

    @abstractmethod
    def begin(self, deal: Deal) -> None:
        """Sets up the round, `phase` and `to_move` included, and `give`s the seats their cards."""

    @abstractmethod
    def legal_moves(self, seat: int) -> tuple[MoveT, ...]:
        """The moves of `seat`, which is to move, each as `judge` would resolve it."""

    def move_lister(self, seat: int) -> MoveLister[MoveT] | None:
        """Where the list can be long: a function with which a view or a verdict makes it on demand.

        They keep that function, so it may hold only what `seat` knows, and must not change.
        """
        return None

    def position_for_search(self) -> Position[MoveT] | None:
        """For `Game.position`, in a game that has a native one. `None` outside the card play."""
        return None

    @abstractmethod
    def read(self, text: str) -> MoveT:
        """The move that some text names, legal or not, or a `Refusal` if it is unreadable.

        The text is not empty, and has had its digits, spaces and symbols made plain.
        """

    def adopt(self, given: Card | Play) -> MoveT:
        """The move that a bare `Card` or `Play` stands for."""
        move = self.read(str(given))
        # Only its id tells a card from another copy of its face.
        return (
            replace(move, cards=(given,)) if self._has_copies and move.cards == (given,) else move
        )

    def adopt_listed(self, cards: tuple[Card | Rank, ...]) -> MoveT | None:
        """The move that a list of cards or ranks stands for, in a game that takes those."""
        return None

    @abstractmethod
    def judge(self, seat: int, move: MoveT) -> MoveT:
        """The move as resolved, with the hand's own cards, or a `Refusal`. It changes nothing."""

    @abstractmethod
    def apply(self, seat: int, move: MoveT) -> None:
        """Makes a legal move, which is already the last of `moves`, and passes the turn on."""

    def offer_declined_by(self, move: MoveT) -> str:
        """What a move that is about to be made turns down, for `Moved.declined`."""
        return ""

    # What each seat knows.

    @abstractmethod
    def view(
        self, seat: int | None, common: CommonFields[RulesT, MoveT, ResultT]
    ) -> View[RulesT, MoveT]:
        """The game's view for `seat`: `common`, and the facts that this seat may know."""

    def seat_that_made(self, place: int) -> int:
        """The seat that made `moves[place]`."""
        return self._movers[place]

    def history(self, seat: int | None) -> tuple[Turn[MoveT], ...]:
        """The moves so far, as `seat` saw them. A game whose moves hold secrets hides them here."""
        turns = self._turns
        while (known := len(turns)) < len(self.moves):
            turns.append(Turn(self._movers[known], self.moves[known]))
        return tuple(turns)

    def witnessed(self, seat: int | None) -> tuple[Turn[MoveT], ...]:
        """The moves as `seat` saw each when it was made, which is how events tell them.

        It differs from `history` only in a game that later reveals a hidden move.
        """
        return self.history(seat)

    def visible_cards(self, seat: int | None) -> Pile:
        """Every card that the rules let `seat` see now: by default its hand and the cards played.

        `check_game` holds views and events to this, so it must not be worked out from them.
        """
        played = tuple(card for move in self.moves for card in move.cards)
        return played if seat is None else self.hands[seat] + played

    # The match.

    @classmethod
    def sides(cls, rules: RulesT) -> int:
        """How many sides keep a score. A seat plays for side `seat % sides`."""
        return rules.players

    @classmethod
    def teams(cls, rules: RulesT) -> list[frozenset[int]]:
        """The seats that are known, before the deal, to play together."""
        sides = cls.sides(rules)
        return [frozenset(range(side, rules.players, sides)) for side in range(sides)]

    @classmethod
    def is_won(cls, rules: RulesT, scores: tuple[int, ...]) -> bool:
        """Whether these scores end the match before `max_rounds` does."""
        return False

    @classmethod
    def winners(cls, scores: Sequence[int]) -> tuple[int, ...]:
        """The seats that win a match which ends on these scores: by default the highest."""
        best = max(scores)
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    def side_of(self, seat: int) -> frozenset[int]:
        """The seats on `seat`'s side in this deal, itself among them."""
        sides = self.sides(self.rules)
        return frozenset(range(seat % sides, self.rules.players, sides))

    def settle_resignation(self, seat: int) -> ResultT | None:
        """What `seat` pays for giving the match up now. By default nothing. It changes nothing."""
        return None

    def next_first(self) -> int:
        """The seat that the next round starts from."""
        return (self.start.first + 1) % self.rules.players

    # Helpers for the games.

    @property
    def is_narrated(self) -> bool:
        """Whether `tell` keeps events yet. Ask before you do costly work for one."""
        return self._told is not None

    def tell(
        self,
        event: Callable[Concatenate[int, Fields], Event],
        /,
        *args: Fields.args,
        **fields: Fields.kwargs,
    ) -> None:
        """Reports an event, from its class and all its fields but `version`."""
        if self._told is not None:
            self._told.append(event(self.start.moves_before + len(self.moves), *args, **fields))

    def give(self, seat: int, cards: Pile) -> None:
        """Deals `cards` to a seat, and sorts its hand."""
        hands = self.hands
        hands[seat] = self.order.sorted(hands[seat] + cards)
        if self._told is not None:
            self.tell(CardsDealt, seat=seat, count=len(cards), cards=cards)

    def turn_order(self, first: int) -> list[int]:
        """Every seat, from `first` on."""
        return [*range(first, self.rules.players), *range(first)]

    def chance(self) -> Shuffler:
        """A shuffler for this move alone. Ask once a move. Records keep what it gives."""
        seed = b"%bmove %d %d" % (self._key, self.start.deal, len(self.moves))
        return Chance(seed, self._script, self._drawn)

    def in_secret_order(self, cards: Pile) -> Pile:
        """`cards` in an order that no seat can foresee, which is the same throughout a turn.

        With it `judge` can pick the suits of a move, and so tell nothing of the cards kept.
        Records do not keep it, so the move that `judge` gives must name those cards.
        """
        seed = b"%bsuits %d %d" % (self._key, self.start.deal, len(self.moves))
        return tuple(shuffled(cards, FisherYates(seed)))

    def require_phase(self, phase: str) -> None:
        """Refuses a move that belongs to `phase` unless the round is in it."""
        if self.phase != phase:
            raise Refusal(Reason.WRONG_PHASE, "wrong_phase", phase=self.phase, tried=phase)

    def finish(self, result: ResultT | None) -> None:
        """Ends the round with a result, or with `None` to deal it again."""
        self.result = self._as_shown(result)
        self.to_move = None

    def _as_shown(self, result: ResultT | None) -> ResultT | None:
        if result is not None and self.rules.reveal_hands:
            return replace(result, hands=tuple(self.hands))
        return result

    def scores(self) -> tuple[int, ...]:
        """The match's scores, with this round's points once it has a result."""
        return self._scores_with(self.result)

    def _scores_with(self, result: RoundResult | None) -> tuple[int, ...]:
        if result is None:
            return self.start.scores
        return tuple(map(sum, zip(self.start.scores, result.points, strict=True)))

    def copy(self) -> Self:
        """An independent round. Extend it for state that is nested or is an object of its own."""
        twin = object.__new__(type(self))
        twin.rules, twin.start = self.rules, self.start
        twin.first, twin._key = self.first, self._key
        twin.phase, twin.to_move, twin.result = self.phase, self.to_move, self.result
        twin.hands, twin._script, twin._drawn = self.hands.copy(), self._script, self._drawn.copy()
        twin.moves, twin._movers = self.moves.copy(), self._movers.copy()
        twin._turns = self._turns.copy()
        twin._phases, twin._declined = self._phases.copy(), self._declined.copy()
        twin._told = None if self._told is None else self._told.copy()
        twin.__dict__ = own = vars(self).copy()
        for name, part in own.items():
            if type(part) in _COPIED:
                own[name] = part.copy()
        return twin

    def _moves_as_text(self) -> str:
        """A line for each move. A server stores after every move, so each is written only once."""
        written = self._written
        lines = [written.text] if written.how_many else []
        lines += map(_with_ids if self._has_copies else str, self.moves[written.how_many :])
        text = "\n".join(lines)
        self._written = WrittenMoves(len(self.moves), text)
        return text

    def _make(self, seat: int, move: MoveT) -> None:
        if self._told is not None:
            self._phases.append(self.phase)
            self._declined.append(self.offer_declined_by(move))
        self._movers.append(seat)
        self.moves.append(move)
        self.apply(seat, move)


def _with_ids(move: Move) -> str:
    """Where a deck has copies, a move's text does not say which of them it took."""
    ids = [card.id for card in move.cards if isinstance(card, Card)]
    return f"{move}{IDS_SIGN}{spaced(ids)}" if ids and None not in ids else str(move)


IDS_SIGN = " #"
_COPIED = frozenset([list, set, dict])

AnyRound: TypeAlias = Round[Any, Any, Any]
AnyStart: TypeAlias = Start[RoundResult]
