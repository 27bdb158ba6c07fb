"""The Rust core. `scripts/sync_stub.py` copies the docstrings here from the built module."""

from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from types import GenericAlias
from typing import (
    Any,
    Generic,
    Literal,
    NotRequired,
    Protocol,
    Self,
    TypeAlias,
    TypedDict,
    TypeVar,
    final,
    overload,
    type_check_only,
)

from typing_extensions import disjoint_base

from ._basics.effort import Effort
from ._basics.enums import Rank, Reason, Suit
from ._basics.kinds import Kind
from ._basics.learning import Encoded, Features, Fields, SavedTable, Setting, Tally
from ._text import Sentence

_T = TypeVar("_T")
_Move_co = TypeVar("_Move_co", covariant=True)

_Seed: TypeAlias = int | str | bytes | None
_Pile: TypeAlias = tuple[Card, ...]
_Cards: TypeAlias = str | Card | Iterable[Card | str]
_Ranks: TypeAlias = str | Card | Rank | Play | Iterable[Card | Rank | str]
_KickerRules: TypeAlias = str | Rules | Mapping[str, bool | int]
_Slots: TypeAlias = str | Card | Iterable[Card | str | None]
_Trick: TypeAlias = Iterable[tuple[int, Card | str]]
_Forms: TypeAlias = dict[type, JsonForm | Callable[[object, bool, bool, int | None], object]]
# Data ready for JSON. As with `json.loads`, only the caller knows its shape.
_Json: TypeAlias = Any

__version__: str
__all__ = [
    "Batch",
    "Card",
    "Chance",
    "ClumpedShuffle",
    "DoudizhuChoice",
    "DoudizhuPosition",
    "DoudizhuScore",
    "DoudizhuSeen",
    "DoudizhuSeenInBidding",
    "DoudizhuStake",
    "FisherYates",
    "GuandanPattern",
    "GuandanPlay",
    "GuandanPosition",
    "GuandanSeen",
    "GuandanStanding",
    "HokmPosition",
    "HokmScore",
    "HokmScoring",
    "HokmSeen",
    "InsertionShuffle",
    "JsonForm",
    "NoOpeningPairs",
    "PasurClaim",
    "PasurOutcome",
    "PasurPosition",
    "PasurSeen",
    "PasurSolution",
    "Pattern",
    "Play",
    "Playouts",
    "Position",
    "Rules",
    "SeededShuffler",
    "ShelemAuction",
    "ShelemHolding",
    "ShelemPosition",
    "ShelemScore",
    "ShelemScoring",
    "ShelemSeen",
    "Verdict",
    "WrittenPlay",
    "__version__",
    "arranged",
    "beats",
    "capture_options",
    "cards_at",
    "check_capture",
    "check_held",
    "check_one_held",
    "copy_fields",
    "count_piles",
    "doudizhu_batch",
    "doudizhu_check_play",
    "doudizhu_kitty_bonus",
    "doudizhu_playouts",
    "empty_call",
    "fold_text",
    "guandan_beats",
    "guandan_burden",
    "guandan_check_play",
    "guandan_legal_plays",
    "guandan_level",
    "guandan_parse",
    "guandan_patterns",
    "guandan_pick",
    "guandan_read",
    "guandan_restore_play",
    "guandan_to_notation",
    "hokm_batch",
    "hokm_check_play",
    "hokm_choose_discard",
    "hokm_encode_calls",
    "hokm_keeps",
    "hokm_longest_suit",
    "hokm_playouts",
    "hokm_rate_calls",
    "hokm_rate_redeal",
    "is_among",
    "legal_cards",
    "legal_plays",
    "make_verdict",
    "mint",
    "normalize",
    "parse",
    "parse_cards",
    "parse_move_cards",
    "pasur_batch",
    "pasur_opening",
    "pasur_playouts",
    "patterns",
    "places_in",
    "plain_cards",
    "rank_counts",
    "read_deck",
    "read_max_moves",
    "read_po",
    "read_written_play",
    "require_ordered",
    "restore_card",
    "restore_play",
    "seed_key",
    "simulate",
    "solve_doudizhu",
    "to_notation",
    "trace",
    "trick_winner",
    "without",
    "write_canonical_json",
    "write_json",
]

@final
class Card:
    """A playing card: `Card("7h")` or `Card(Rank.SEVEN, Suit.HEARTS)`.

    Cards are equal when their faces are. One that came from a deck also has an `id`.
    """

    def __new__(cls, rank: Rank | Card | str, suit: Suit | str | None = None) -> Self: ...
    @property
    def rank(self) -> Rank:
        """The card's rank. Each joker has its own."""
    @property
    def suit(self) -> Suit | None:
        """The card's suit, or `None` for a joker."""
    @property
    def id(self) -> int | None:
        """The number that a deck gave this very card, or `None` if it came from no deck."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @classmethod
    def __get_pydantic_core_schema__(cls, hint: object, handler: object, /) -> object: ...

def parse_cards(cards: _Cards) -> tuple[Card, ...]:
    """The cards in a text or an iterable, in order. Repeats are kept.

    >>> parse_cards("As, K♦ 10c")
    (Card('As'), Card('Kd'), Card('Tc'))
    """

def parse_move_cards(cards: _Cards) -> tuple[Card, ...] | Sentence:
    """As `parse_cards`, but cards that cannot be read give the `Sentence` to tell the player."""

def read_deck(cards: _Cards) -> tuple[Card, ...]:
    """As `parse_cards`, but with the limit of a deck definition, and without ids."""

def mint(cards: tuple[Card, ...], first_id: int) -> tuple[Card, ...]:
    """Fresh instances of `cards`, whose ids count up from `first_id`."""

def restore_card(text: str, id: int | None) -> Card:
    """A card from its text and id, for pickles."""

def without(cards: tuple[Card, ...], removed: tuple[Card, ...]) -> tuple[Card, ...]:
    """`cards` less one copy for each of `removed`. An id tells which copy, where there are several."""

def places_in(deck: tuple[Card, ...], cards: tuple[Card, ...]) -> bytes:
    """The place in `deck` of each of `cards`. Each copy of a face has a place of its own."""

def cards_at(cards: tuple[Card, ...], places: bytes) -> tuple[Card, ...]:
    """The cards at `places`."""

def arranged(cards: tuple[Card, ...], keys: bytes) -> tuple[Card, ...]:
    """`cards` sorted by `keys`, which has a number for each face of the standard deck."""

def count_piles(piles: tuple[tuple[Card, ...], ...], slots: bytes, width: int) -> bytes:
    """For each pile, `width` counts. A card adds one to the count that `slots` has for its face."""

def is_among(item: object, items: tuple[object, ...]) -> bool:
    """Whether that very object is among `items`. Unlike `in`, it calls no `__eq__`."""

def empty_call(_argument: object) -> None:
    """Does nothing. The benchmarks time it as the least that any call can cost."""

def read_po(source: str) -> tuple[dict[str, str], list[tuple[str, str, list[str]]]]:
    """A .po file's header fields, and the context, key and forms of each translated entry."""

def require_ordered(items: object, name: str) -> None:
    """Refuses a set or a mapping, for an argument whose order decides the result."""

def fold_text(text: str) -> str | None:
    """Text with its characters in their plain forms, or `None` past the limit on its length."""

@type_check_only
class _VerdictDict(TypedDict):
    ok: bool
    reason: str | None
    move: _Json
    message: str
    options: list[_Json] | None

@final
class Verdict(Generic[_Move_co]):
    """Whether a move is legal, and if not, why. It is true when the move is legal."""

    @property
    def ok(self) -> bool:
        """Whether the move is legal."""
    @property
    def reason(self) -> Reason | None:
        """Why the move is refused, or `None` when it is legal."""
    @property
    def move(self) -> _Move_co | None:
        """What was accepted, as resolved, or `None` when the move is refused."""
    @property
    def message(self) -> str:
        """A sentence for the player."""
    @property
    def details(self) -> dict[str, _Json]:
        """What the message is made from, ready for JSON, as in `{"card": "Ks", "suit": "h"}`."""
    @property
    def _sentence(self) -> Sentence:
        """The message as data: its key in the catalogue, and its parameters."""
    @property
    def options(self) -> tuple[_Move_co, ...]:
        """What was legal in the state that was checked."""
    def _moves_up_to(self, most: int | None, /) -> tuple[_Move_co, ...] | None:
        """The options, or `None` if they are more than `most`."""
    def to_dict(self, *, max_moves: int | None = 1000) -> _VerdictDict:
        """`ok`, `reason`, `move`, `message` and `options`, ready for JSON.

        More options than `max_moves` are written as `None`. With `None` they are always listed.
        """
    def __bool__(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @classmethod
    def __get_pydantic_core_schema__(cls, hint: object, handler: object, /) -> object: ...
    @classmethod
    def __class_getitem__(cls, key: object) -> GenericAlias: ...

@type_check_only
class _LaterMoves(Protocol[_Move_co]):
    def up_to(self, most: int | None) -> tuple[_Move_co, ...] | None: ...

@final
class JsonForm:
    """The keys of a class's `to_dict`, in order. Each is an attribute, unless a keyword names it."""

    def __new__(
        cls,
        names: Sequence[str],
        *,
        text: str | None = None,
        growing: Sequence[str] | None = None,
        moves: str | None = None,
    ) -> Self: ...

def read_max_moves(given: int | None, /) -> int | None:
    """Checks the argument `max_moves`."""

def write_canonical_json(value: object, forms: _Forms, /) -> str:
    """What `json.dumps` gives with sorted keys and no spaces. `forms` is as for `write_json`."""

def write_json(
    value: object,
    forms: _Forms,
    history: bool,
    max_moves: int | None,
    /,
) -> str:
    """`forms[type]` is a `JsonForm`, or else a function of the value, whether it lies in a field, and
    the two options, which gives something to write in its place.
    """

def make_verdict(
    reason: Reason | None,
    accepted: _T | None,
    sentence: Sentence,
    options: tuple[_T, ...] | _LaterMoves[_T] | None,
    /,
) -> Verdict[_T]:
    """A game's verdict. It accepts the move when `reason` is `None`."""

def check_held(
    hand: tuple[Card, ...], cards: _Cards | None, game: str
) -> Verdict[tuple[Card, ...]]:
    """Whether `hand` holds all of `cards`. The move is the hand's own cards, in the hand's order.

    A joker that the hand does not hold is refused as a card that `game` lacks.
    """

def check_one_held(hand: tuple[Card, ...], cards: _Cards | None, game: str) -> Verdict[Card]:
    """As `check_held`, for exactly one card. The move is the hand's own card."""

def plain_cards(value: object, /) -> object:
    """A scalar, card, rank, suit or `Play`, or tuples of them, as JSON. Else `NotImplemented`."""

def copy_fields(instance: object, names: tuple[str, ...], into: dict[str, Any]) -> tuple[str, ...]:
    """Copies each named field to `into`, as `plain_cards` gives it. It returns the names of those
    that it had to copy as they were.
    """

@final
class Chance:
    """A seeded shuffler that adds each order to `drawn`, with a byte for each item.

    Where `script` has an order of the right size at that point, it is given in place of the seed's.
    """

    def __new__(cls, seed: bytes, script: bytes, drawn: bytearray) -> Self: ...
    def shuffle(self, items: MutableSequence[_T], /) -> None:
        """Shuffles a mutable sequence in place."""

def seed_key(seed: _Seed) -> bytes:
    """The 32-byte key for a seed, or a fresh one for `None`."""

@disjoint_base
class SeededShuffler:
    """What the shufflers share: one stream that goes on from call to call."""

    def shuffle(self, items: MutableSequence[_T], /) -> None:
        """Shuffles a mutable sequence in place."""
    @property
    def calls(self) -> int:
        """How many shuffles this instance has made."""
    def __setstate__(self, saved: tuple[bytes, int, bool], /) -> None: ...

@final
class FisherYates(SeededShuffler):
    """An unbiased backward Fisher-Yates shuffle on ChaCha12.

    A seed (int, str or bytes) gives the same orders everywhere. `None` takes a key from the system.
    """

    def __new__(cls, seed: _Seed = None) -> Self: ...
    @staticmethod
    def dotnet(seed: int) -> FisherYates:
        """The orders C# gives with `new Random(seed)` and `Next(i + 1)`. Easy to predict."""

@final
class InsertionShuffle(SeededShuffler):
    """Inserts each item at a random place in a new list, then moves the first item again."""

    def __new__(cls, seed: _Seed = None) -> Self: ...

@final
class ClumpedShuffle(SeededShuffler):
    """Orders DouDizhu's cards as "no shuffle" rooms do: ranks stay together, so bombs are common.

    It takes the 54 cards for three hands, or the 46 for two, and expects a round-robin deal.
    """

    def __new__(cls, seed: _Seed = None) -> Self: ...

@final
class NoOpeningPairs(SeededShuffler):
    """Orders cards so that a round-robin deal to `players` hands gives none of them a pair."""

    def __new__(cls, players: int, *, pairs: str = "color", seed: _Seed = None) -> Self: ...

@final
class Rules:
    """Which kickers and wild plays a table allows. The defaults are the "open" preset."""

    def __new__(
        cls,
        *,
        own_rank: bool = True,
        both_jokers: bool = True,
        max_repeat: int = 4,
        adjacent_trio: bool = True,
        twin_pairs: bool = True,
        four_with_two: bool = True,
        mixed_wilds: bool = False,
    ) -> Self: ...
    @staticmethod
    def preset(name: str | Rules) -> Rules:
        """The rules of a preset: open, classic, douzero, rlcard, openspiel or pagat."""
    @property
    def own_rank(self) -> bool:
        """A plane's single kicker may be the fourth card of one of its trios."""
    @property
    def both_jokers(self) -> bool:
        """Both jokers may be single kickers."""
    @property
    def max_repeat(self) -> int:
        """The most single kickers of one rank."""
    @property
    def adjacent_trio(self) -> bool:
        """Exactly three single kickers may be of a rank, 3 to A, next to the plane."""
    @property
    def twin_pairs(self) -> bool:
        """Two kicker pairs may be of one rank."""
    @property
    def four_with_two(self) -> bool:
        """The two `four_two` kinds may be played."""
    @property
    def mixed_wilds(self) -> bool:
        """Two or three cards of both wild ranks alone are a pair or a trio of the higher rank."""
    def to_dict(self) -> dict[str, _Json]:
        """The fields, ready for JSON or for `Rules(**fields)`."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, _Json]]: ...

@final
class Pattern:
    """One reading of some cards: a kind, and the place of its body's lowest rank (3 is 0)."""

    __match_args__ = ("kind", "weight")
    def __new__(cls, kind: Kind | str, weight: int) -> Self: ...
    @property
    def kind(self) -> Kind:
        """The shape of the play, such as a trio with a pair."""
    @property
    def weight(self) -> int:
        """The place of the body's lowest rank, from 0 for the 3. Within a kind, the higher wins."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __getnewargs__(self) -> tuple[str, int]: ...

_BombSort: TypeAlias = Literal["soft", "hard", "mixed", "pure"]

@type_check_only
class _PlayDict(TypedDict):
    text: str
    ranks: list[str]
    kind: str
    weight: int
    stands_for: NotRequired[list[str]]
    bomb: NotRequired[_BombSort | None]

@final
class Play:
    """Some ranks, read as one pattern: `Play("33344")`, `Play("KKKKQQQQ as four_two_pair")`,
    `Play("4567Q as solo_chain_5 from 3", wild="Q")`.
    """

    def __new__(
        cls, cards: _Ranks, *, rules: _KickerRules = "open", wild: _Ranks | None = None
    ) -> Self: ...
    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The rank of each card, high to low."""
    @property
    def stands_for(self) -> tuple[Rank, ...]:
        """The rank that each of `ranks` stands for. Only a wild card's can differ from its own."""
    @property
    def reading(self) -> str | None:
        """What its text says after "as", such as "trio_pair from 4". `None` if it needs no such words."""
    @property
    def bomb(self) -> _BombSort | None:
        """ "soft", "hard", "mixed" or "pure" if the kind is "bomb", and else `None`."""
    @property
    def wild(self) -> tuple[Rank, ...]:
        """The wild ranks that the cards were read under, high to low."""
    @property
    def pattern(self) -> Pattern:
        """The kind and weight that the cards are read as."""
    @overload
    def take(self, hand: Iterable[Card]) -> tuple[Card, ...]:
        """The first cards of `hand` that make this play, in the hand's order.

        They are cards if the hand has suits, and ranks if it has none.
        """
    @overload
    def take(self, hand: _Ranks) -> tuple[Card | Rank, ...]:
        """The first cards of `hand` that make this play, in the hand's order.

        They are cards if the hand has suits, and ranks if it has none.
        """
    def indices(self, hand: _Ranks) -> tuple[int, ...]:
        """The positions in `hand` of the cards that `take` gives."""
    def to_dict(self) -> _PlayDict:
        """`text`, `ranks`, `kind` and `weight`, ready for JSON.

        A play that was read under wild ranks also has `stands_for` and `bomb`.
        """
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @classmethod
    def __get_pydantic_core_schema__(cls, hint: object, handler: object, /) -> object: ...

@final
class WrittenPlay:
    """What some text or cards say of a DouDizhu play, before any rule is consulted.

    The checks take it in place of those cards.
    """

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that were named with their suits, in that order, and any jokers beside them."""
    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The rank of each card, high to low. It raises `InvalidCards` where `normalize` does."""
    @property
    def kind(self) -> str | None:
        """The name of the kind that the text declares, if it declares one."""
    @property
    def weights(self) -> bytes:
        """The weights that the text allows that kind to have, a byte for each."""

def read_written_play(cards: _Ranks, wild: _Ranks | None = None) -> WrittenPlay | Sentence:
    """Reads the cards of a play. Those that cannot be read give the `Sentence` to tell the player."""

def restore_play(
    cards: _Ranks,
    pattern: Pattern,
    names_kind: bool,
    names_weight: bool = False,
    wild: _Ranks | None = None,
    stands_for: _Ranks | None = None,
) -> Play:
    """A play from its parts, with no rule consulted: for pickles and the reference.

    Its text ends in " as KIND" if `names_kind`, and in " as KIND from RANK" if `names_weight`.
    `stands_for` has a rank for each of the cards, which are taken high to low.
    """

def patterns(
    cards: _Ranks, *, rules: _KickerRules = "open", wild: _Ranks | None = None
) -> tuple[Pattern, ...]:
    """Every reading of `cards`; empty if they are no play. `wild` is one or two wild ranks.

    >>> doudizhu.patterns("33344")
    (Pattern('trio_pair', 0),)
    """

def beats(
    cards: _Ranks, other: _Ranks, *, rules: _KickerRules = "open", wild: _Ranks | None = None
) -> bool:
    """Whether any kind of `cards` wins against `other`. False if either is no pattern.

    >>> doudizhu.beats("4444", "22")
    True
    """

def legal_plays(
    hand: _Ranks,
    to_beat: _Ranks | None = None,
    *,
    rules: _KickerRules = "open",
    wild: _Ranks | None = None,
) -> list[Play]:
    """Every play of `hand` that leads, or that beats `to_beat`: weakest first in a kind, bombs last.

    >>> doudizhu.legal_plays("3399KK", "88")
    [Play('9-9'), Play('K-K')]
    """

def doudizhu_check_play(
    hand: _Ranks,
    cards: _Ranks | WrittenPlay | None,
    to_beat: _Ranks | None = None,
    *,
    rules: _KickerRules = "open",
    wild: _Ranks | None = None,
) -> Verdict[Play]:
    """Whether `hand` may lead `cards`, or answer `to_beat` with them.

    >>> doudizhu.check_play("3399KK", "33", "88").message
    '3-3 does not beat 8-8.'
    """

def rank_counts(items: tuple[tuple[Card, ...] | Play | None, ...]) -> bytes:
    """For each item, 15 counts from the 3 to the big joker. An item is a tuple of cards, a `Play`,
    or `None` for no cards.
    """

def normalize(cards: _Ranks) -> str:
    """The normal form: no suits, high to low.

    >>> doudizhu.normalize("3c 10h 3d")
    'T-3-3'
    """

def parse(cards: str | Iterable[str | int], notation: str) -> tuple[Card, ...] | tuple[Rank, ...]:
    """Reads cards in order, in the notation "rlcard", "douzero", "onestraw", "botzone" or "chat".

    >>> doudizhu.parse("3D", "douzero")
    (Rank.THREE, Rank.BIG_JOKER)
    """

@overload
def to_notation(cards: _Ranks, notation: Literal["botzone"]) -> list[int]:  # type: ignore[overload-overlap]
    """Writes cards as text for "rlcard", "douzero", "onestraw" or "chat", or ints for "botzone".

    >>> doudizhu.to_notation("BJ 10 3", "rlcard")
    '3TR'
    """

@overload
def to_notation(cards: _Ranks, notation: str) -> str:
    """Writes cards as text for "rlcard", "douzero", "onestraw" or "chat", or ints for "botzone".

    >>> doudizhu.to_notation("BJ 10 3", "rlcard")
    '3TR'
    """

def legal_cards(hand: _Slots, lead_suit: Suit | str | None = None) -> tuple[Card, ...]:
    """The cards of `hand` that may be played when `lead_suit` was led, in the hand's order.

    >>> hokm.legal_cards("2h Ks As", "h")
    (Card('2h'),)
    """

def hokm_check_play(
    hand: _Slots,
    card: _Cards | None,
    trick: _Trick = (),
    seat: int | None = None,
    *,
    players: int = 4,
) -> Verdict[Card]:
    """Whether `card` may be added to `trick` from `hand`. It knows nothing of turns.

    >>> hokm.check_play("2h Ks As", "Ks", [(0, "9h")]).reason
    <Reason.MUST_FOLLOW_SUIT: 'must_follow_suit'>
    """

def trick_winner(trick: _Trick, trump: Suit | str) -> int:
    """The seat whose card wins `trick`. `trump` is a suit, "saras", "naras" or "taknaras".

    >>> hokm.trick_winner([(0, "Ah"), (1, "2c")], "c")
    1
    """

def capture_options(card: Card | str, table: _Cards) -> tuple[tuple[Card, ...], ...]:
    """Every set of table cards that `card` can capture, each in the table's order.

    >>> pasur.capture_options("7h", "Ac 3d 4s")
    ((Card('Ac'), Card('3d')), (Card('4s'),))
    """

def check_capture(
    card: _Cards | None, table: _Cards, selection: _Cards | None
) -> Verdict[tuple[Card, ...]]:
    """Whether playing `card` on `table` may capture `selection`, which is empty to lay it down.

    >>> pasur.check_capture("7h", "4c 9d", "").reason
    <Reason.MUST_CAPTURE: 'must_capture'>
    """

@final
class Position(Generic[_T]):
    """A round's card play with every card in it, for a search. `Game.position` gives one.

    It keeps no history and tells no events. Unlike a game, it is for one thread at a time.
    """

    @property
    def to_move(self) -> int | None:
        """The seat to move, or `None` once the round is over."""
    @property
    def points(self) -> tuple[int, ...] | None:
        """What each seat scores, or `None` until the round is over."""
    def legal_moves(self) -> tuple[_T, ...]:
        """The moves of the seat to move, in the game's order."""
    def play(self, move: _T, /) -> None:
        """Makes one of the game's `Move`s, or raises `IllegalMove` and changes nothing."""
    def copy(self) -> Self:
        """A position that goes on independently of this one."""
    @classmethod
    def __class_getitem__(cls, key: object) -> GenericAlias: ...
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, _memo: object, /) -> Self: ...

@final
class Playouts:
    """A game and its options, from which rounds can be played at random."""

    @property
    def seats(self) -> int:
        """How many scores a round gives."""

def doudizhu_playouts(
    *,
    rules: Rules,
    stake: DoudizhuStake,
    players: int,
    wild_ranks: int,
    wild: Sequence[Rank],
    kitty_bonus: bool,
    clumped: bool = False,
    deal: Sequence[Card] | None,
) -> Playouts:
    """DouDizhu with seat 0 as landlord. Of the `wild_ranks`, those that `wild` does not fix are
    drawn for each round.
    """

def hokm_playouts(hakem: int, scoring: HokmScoring, deal: Sequence[Card] | None) -> Playouts:
    """Rounds of four players, with a random suit as trump."""

def pasur_playouts(
    *, rules: _PasurRules, scores: Sequence[int], first: int, deal: Sequence[Card] | None
) -> Playouts:
    """Rounds of Pasur that the seats begin on `scores`."""

def doudizhu_batch(playouts: Playouts, setting: Setting) -> Batch:
    """Tables that are dealt as these `playouts` are."""

def pasur_batch(playouts: Playouts, setting: Setting) -> Batch:
    """Tables that are dealt as these `playouts` are."""

def hokm_batch(
    setting: Setting,
    *,
    players: int,
    hakem: int,
    scoring: HokmScoring,
    no_trump: bool,
    deal: Sequence[Card] | None,
) -> Batch:
    """Hokm for three or four, with the trump call. A fixed `deal` is each seat's cards in turn."""

def simulate(
    playouts: Playouts,
    key: bytes,
    first_round: int,
    rounds: int,
    threads: int,
    progress: Callable[[int], object] | None,
) -> tuple[bytes, int]:
    """The scores of `rounds` rounds from `first_round` on as 32-bit ints, and the number of moves.
    `progress` is told the number of the round that has been reached.
    """

def trace(playouts: Playouts, key: bytes, round: int) -> tuple[list[_Pile], list[str]]:
    """The piles and the move texts of one round of `simulate`, so that it can be replayed."""

_Array: TypeAlias = Any
"""A NumPy array. NumPy need not be installed, so its own types are not named here."""

@final
class Batch:
    """Tables that step together. There are none until `resume` is called."""

    @property
    def fields(self) -> Fields:
        """The fields of each kind of row."""
    @property
    def hand_width(self) -> int:
        """How many flags tell a hand."""
    @property
    def size(self) -> int:
        """How many tables are in play."""
    def saved(self) -> list[SavedTable]:
        """What `resume` takes to set the tables up as they stand."""
    def resume(self, saved: Sequence[SavedTable]) -> Tally:
        """Sets up each of the `saved` tables."""
    def check(self, choices: _Array) -> None:
        """Raises `ValueError` unless `step` would take these choices."""
    def step(self, choices: _Array, key: bytes, rewards: _Array, ended: _Array) -> Tally:
        """Makes a choice at every table. `rewards` and `ended` must come as zeros."""
    def write(
        self,
        seats: _Array,
        offsets: _Array,
        observation: _Array,
        moves: _Array,
        history: _Array | None,
    ) -> None:
        """Fills the arrays, whatever they held."""
    def deal_at(self, table: int) -> bytes:
        """The `given_deal` that would deal a table's cards again."""
    def write_hands(self, flags: _Array) -> None:
        """Sets the flags of every hand in an array of zeros."""
    def write_choices_of(self, bot: str, choices: _Array) -> None:
        """Fills `choices` with those of the bot of that name."""
    def trace(self, table: int) -> tuple[list[_Pile], list[str]]:
        """The piles and the move texts of a table's episode, so that it can be replayed."""

@final
class DoudizhuScore:
    """How a round ended."""

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scores."""
    @property
    def landlord_won(self) -> bool:
        """Whether the landlord went out first."""
    @property
    def bombs(self) -> int:
        """How many bombs and rockets were played."""
    @property
    def spring(self) -> bool:
        """Whether it was a spring or an anti-spring."""
    @property
    def stake(self) -> int:
        """The product of every factor but the seats' own, with no cap."""

@final
class DoudizhuStake:
    """What a round is played for. `bomb_factors` are the soft, hard, wild, long and rocket ones.
    `peasant_factors` has each peasant's own factor at its seat, and `landlord_factors` the
    landlord's against it. `bombs` has the factor of each bomb played so far.
    """

    def __new__(
        cls,
        *,
        bid: int,
        spring: int,
        base: int = 1,
        show: int = 1,
        kitty_bonus: int = 1,
        bombs: Sequence[int] | None = None,
        bomb_factors: Sequence[int] | None = None,
        peasant_factors: Sequence[int] | None = None,
        landlord_factors: Sequence[int] | None = None,
        max_stake: int | None = None,
        holdings: Sequence[int] | None = None,
    ) -> Self: ...
    @property
    def stake(self) -> int:
        """The product of the factors that count for every seat."""
    def factors_of_bombs(self, plays: Sequence[Play | None], /) -> tuple[int, ...]:
        """The factor of each bomb and rocket among `plays`, in which `None` is a pass."""
    def highest_for(self, seat: int, *, seats: int, landlord: int) -> int:
        """What the cap and the holdings leave `seat` of the highest stake."""
    def stakes(self, *, seats: int, landlord: int) -> tuple[int, ...]:
        """What each seat wins or pays, with the seats' own factors, the cap and the holdings."""

def doudizhu_kitty_bonus(kitty: tuple[Card, ...], /) -> int:
    """What a kitty multiplies the stake by, at a table that has the bonus."""

@final
class DoudizhuChoice:
    """A hand that is to lead, or to answer `to_beat`."""

    def __new__(
        cls, hand: _Pile, to_beat: Play | None, rules: Rules, wild: Sequence[Rank]
    ) -> Self: ...
    def legal_moves(
        self, moves: dict[Play, _T], passing: _T, most: int | None, /
    ) -> tuple[_T, ...] | None:
        """As the position's `legal_moves`, or `None` if there are more than `most`."""
    def plays_of(self, cards: _Pile, /) -> list[Play]:
        """The legal plays of exactly these cards of the hand."""
    def addable(self, chosen: _Pile, others: _Pile, /) -> _Pile:
        """Those of the hand's `others` that can join its `chosen` cards in a legal play."""

@final
class DoudizhuPosition:
    """A round's card play. The landlord's hand includes the kitty. The peasant of a table of two goes
    out on holding `spared` cards or fewer.
    """

    def __new__(
        cls,
        hands: Sequence[tuple[Card, ...]],
        *,
        landlord: int,
        stake: DoudizhuStake,
        rules: Rules,
        wild: Sequence[Rank] | None = None,
        spared: int = 0,
    ) -> Self: ...
    def legal_moves(self, moves: dict[Play, _T], passing: _T, /) -> tuple[_T, ...]:
        """`moves[play]` for each legal play of the seat to move, then `passing` unless it leads."""
    def choice(self) -> DoudizhuChoice:
        """What the seat to move has to choose from. It holds no other seat's cards."""
    def play(self, play: Play | None, /) -> tuple[int | None, bool]:
        """Makes a move that has been judged legal. `None` passes.

        It gives the next seat, and whether that one leads.
        """
    def for_search(
        self, moves: dict[Play, _T], passing: _T, to_beat: Play | None, /
    ) -> Position[_T]:
        """A copy for a search, which gives its moves as `legal_moves` does."""
    def score(self) -> DoudizhuScore:
        """The score of a round that is over."""
    @property
    def bombs(self) -> int:
        """How many bombs and rockets have been played."""
    def __copy__(self) -> Self: ...

@type_check_only
class _Challenge(Protocol):
    @property
    def seat(self) -> int: ...
    @property
    def stake(self) -> int: ...
    @property
    def spared(self) -> int: ...

@type_check_only
class _Offer(Protocol):
    @property
    def landlord(self) -> int | None: ...
    @property
    def stake(self) -> int: ...
    @property
    def spared(self) -> int: ...
    @property
    def challenges(self) -> Sequence[_Challenge]: ...

@final
class DoudizhuSeenInBidding:
    """What the seat to speak knows before the card play. `hands` has its own and any that are open.
    `stances` has, by seat, what its words say about its hand. With an `effort`, playouts correct
    the model's estimates.
    """

    def __new__(
        cls,
        *,
        seat: int,
        hands: Sequence[tuple[Card, ...]],
        kitty: tuple[Card, ...],
        bidder: int | None,
        is_bidding_over: bool,
        stances: Sequence[str],
        stake: DoudizhuStake,
        spared: int,
        rules: Rules,
        wild: Sequence[Rank],
        wild_ranks: int,
        clumped: bool,
    ) -> Self: ...
    def must_open(self) -> bool:
        """Whether the hand is too good to pass, where that may throw the deal in."""
    def factor_as_landlord(self) -> float:
        """What bombs and springs can be expected to multiply the stake by, if this seat is landlord."""
    def outlook(self, effort: Effort | None) -> tuple[float, float]:
        """After the bidding: the points to expect for each point of the seat's stake, and what bombs
        and springs can be expected to multiply that stake by.
        """
    def points_of(self, offers: Sequence[_Offer], effort: Effort | None) -> list[float]:
        """In the bidding: the points to expect from each of `offers`."""

@final
class DoudizhuSeen:
    """What the seat to move knows during the card play. A move is given as its `Play`, or as `None`
    for a pass. `history` runs from the landlord's first lead. `shown` has, by seat, the cards of
    each open hand.
    """

    def __new__(
        cls,
        *,
        seat: int,
        hand: tuple[Card, ...],
        hand_sizes: Sequence[int],
        landlord: int,
        kitty: tuple[Card, ...],
        played: Sequence[tuple[Card, ...]],
        to_beat: Play | None,
        played_by: int | None,
        history: Sequence[Play | None],
        stake: DoudizhuStake,
        rules: Rules,
        wild: Sequence[Rank] | None = None,
        spared: int = 0,
        shown: Sequence[tuple[Card, ...]] = ...,
        clumped: bool = False,
        was_bid: bool = False,
    ) -> Self: ...
    def beginner(self, moves: Sequence[Play | None]) -> Play | None:
        """The beginner's choice among `moves`, which may be a pass."""
    def encode(self, moves: Sequence[Play | None], features: Features) -> Encoded:
        """The rows that a batch would give for this position and these `moves`."""
    def hint_order(self, moves: Sequence[Play | None]) -> list[int]:
        """The places of `moves`, in the order that a hint button should offer them."""

    def rule_bot(self, moves: Sequence[Play | None]) -> Play | None:
        """The rule bot's choice among `moves`. It may pass even if they leave the pass out."""
    def search(self, moves: Sequence[Play | None], effort: Effort) -> list[float]:
        """The value of each of `moves`: points, or from about -1 for a sure loss to 1 for a sure win."""

def solve_doudizhu(
    hands: Sequence[_Ranks],
    *,
    to_beat: _Ranks | None,
    played_by: int,
    landlord: int,
    rules: _KickerRules,
    wild: _Ranks | None,
    spared: int,
    all_moves: bool,
    max_nodes: int,
    threads: int,
) -> list[bool]:
    """Whether each legal move of seat 0 wins, in the order of `legal_plays`, with a pass last."""

@final
class HokmScore:
    """The result of a round that is over."""

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scores."""
    @property
    def kot(self) -> bool:
        """Whether one side took the first seven tricks."""
    @property
    def bam(self) -> bool:
        """Whether it played on and took every trick."""

class _HokmRules(Protocol):
    """What is read from `hokm.TableRules`."""

    @property
    def target(self) -> int: ...
    @property
    def kot_points(self) -> tuple[int, int]: ...
    @property
    def bam(self) -> bool: ...

@final
class HokmScoring:
    """What each way of winning is worth in a round that the seats begin on `scores`."""

    def __new__(cls, rules: _HokmRules, scores: Sequence[int], /) -> Self: ...

@final
class HokmPosition:
    """A round's card play, from the Hakem's first lead. It takes two, three or four hands."""

    def __new__(
        cls, hands: Sequence[_Pile], *, hakem: int, trump: Suit | str, scoring: HokmScoring
    ) -> Self: ...
    def legal_moves(self, moves: tuple[_T, ...], /) -> tuple[_T, ...]:
        """The items of `moves` for the legal cards, in the order of `hokm.sort_key`.
        `moves` has an item for each face, in the standard deck's order.
        """
    def play(self, card: Card, /) -> tuple[int | None, int | None]:
        """Plays a card that was judged legal. It gives the next seat, and any trick's winner."""
    def for_search(self, moves: tuple[_T, ...], /) -> Position[_T]:
        """A copy for a search, which gives its moves as `legal_moves` does."""
    def score(self) -> HokmScore:
        """The result, once the round is over."""
    def solve(self, *, all_moves: bool, max_nodes: int, threads: int) -> list[int]:
        """The cards with which the side to move wins the round, by their places in the standard deck."""
    def __copy__(self) -> Self: ...
    @property
    def tricks(self) -> tuple[int, ...]:
        """The tricks taken by each seat itself."""

@final
class HokmSeen:
    """What the seat to move knows during card play. `played` is every seat's cards, in order."""

    def __new__(
        cls,
        *,
        players: int,
        hakem: int,
        trump: Suit | str,
        scoring: HokmScoring,
        hand: _Pile,
        discards: _Pile,
        played: Sequence[Card],
    ) -> Self: ...
    def encode(self, choices: Sequence[Card], features: Features) -> Encoded:
        """The rows that a batch would give for this position and these `choices`."""
    def order_cards(self, choices: Sequence[Card]) -> list[int]:
        """The places of some legal cards, from the rule bot's first choice to its last."""
    def beginner(self, choices: Sequence[Card]) -> int:
        """The beginner's choice among some legal cards."""
    def choose_card(self, choices: Sequence[Card]) -> int:
        """The rule bot's choice among some legal cards."""
    def estimate_cards(self, choices: Sequence[Card], effort: Effort) -> list[float]:
        """The search's value for each of some legal cards."""

def hokm_rate_calls(choices: Sequence[Suit | str], *, hand: _Pile, players: int) -> list[float]:
    """The points that the rule bot expects of each call, for a Hakem who holds `hand`."""

def hokm_rate_redeal(choices: Sequence[Suit | str], *, players: int) -> float:
    """The points that the rule bot expects of a redeal, at a table with these calls."""

def hokm_choose_discard(choices: Sequence[_Pile], *, trump: Suit | str) -> int:
    """The rule bot's discard before the two-player draw."""

def hokm_encode_calls(
    choices: Sequence[Suit | str], features: Features, *, hand: _Pile, players: int
) -> Encoded:
    """The rows that a batch would give for a Hakem who holds `hand`, and has these calls."""

def hokm_longest_suit(choices: Sequence[Suit | str], *, hand: _Pile) -> int:
    """The place of the call that a beginner who holds `hand` makes."""

def hokm_keeps(offered: Card, *, trump: Suit | str) -> bool:
    """Whether the rule bot keeps the card that the two-player draw offers."""

@type_check_only
class _PasurRules(Protocol):
    """What is read from `pasur.TableRules`."""

    @property
    def players(self) -> int: ...
    @property
    def sur_points(self) -> int: ...
    @property
    def sur_limit(self) -> int | None: ...
    @property
    def cancel_surs(self) -> bool: ...
    @property
    def jack_sur(self) -> int: ...
    @property
    def last_deal_surs(self) -> bool: ...

@type_check_only
class _PasurMove(Protocol):
    """What is read from `pasur.Move`."""

    @property
    def cards(self) -> _Pile: ...
    @property
    def captured(self) -> _Pile: ...

@final
class PasurPosition:
    """A round of Pasur with every card's place known."""

    def __new__(
        cls,
        dealt: Sequence[_Pile],
        table: _Pile,
        *,
        first: int,
        scores: Sequence[int],
        rules: _PasurRules,
    ) -> Self: ...
    def legal_moves(
        self,
        hand: _Pile,
        table: _Pile,
        lays: tuple[_T, ...],
        capture: Callable[[Card, _Pile], _T],
        /,
    ) -> tuple[_T, ...]:
        """For each card of `hand`, `capture(card, captured)` for each of its captures from `table`,
        or else its item of `lays`, which is in the standard deck's order.
        """
    def play(self, card: Card, captured: _Pile, /) -> PasurOutcome:
        """Makes a move that was judged legal. `captured` is empty to lay the card down."""
    def for_search(
        self, table: _Pile, lays: tuple[_T, ...], capture: Callable[[Card, _Pile], _T], /
    ) -> Position[_T]:
        """A copy for a search, which gives its moves as `legal_moves` does."""
    def claim(self, scores: Sequence[int], target: int, /) -> PasurClaim:
        """Counts a claim by the seat to move. `scores` are the seats' as the round began."""
    def tallies(self) -> tuple[dict[str, int], ...]:
        """The fields of the tally of each seat's side. In mid-round it has what a claim counts."""
    def solve(
        self, moves: Sequence[_PasurMove], *, all_moves: bool, max_nodes: int, threads: int
    ) -> PasurSolution:
        """The position's value with best play, and which of the legal `moves` reach it."""
    def __copy__(self) -> Self: ...
    @property
    def surs(self) -> tuple[int, ...]:
        """How many surs each seat's side holds."""
    @property
    def jack_surs(self) -> tuple[int, ...]:
        """How many jack surs each seat's side has made."""
    @property
    def last_capture(self) -> int | None:
        """The seat that captured last."""
    @property
    def stock_size(self) -> int:
        """How many cards are still to be dealt."""

@final
class PasurOutcome:
    """What a move led to."""

    @property
    def to_move(self) -> int | None:
        """The seat to move next, or `None` when the round is over."""
    @property
    def sur(self) -> bool:
        """It was a sur, which counted or cancelled one."""
    @property
    def cancels(self) -> bool:
        """It removed one of the other side's surs instead of counting."""
    @property
    def jack_sur(self) -> bool:
        """It was a jack sur, and so not a plain one."""
    @property
    def deals(self) -> bool:
        """New hands were dealt after it."""
    @property
    def leftovers_to(self) -> int | None:
        """The seat that took what was left on the table at the round's end, if anything was."""

@final
class PasurClaim:
    """How a claim by the seat to move would be counted."""

    @property
    def total(self) -> int:
        """Its side's score with the points so far this round."""
    @property
    def needed(self) -> int:
        """The least total that wins the match now."""
    @property
    def shortfall(self) -> int:
        """How many points it lacks. The claim holds if that is 0."""

@final
class PasurSolution:
    """What best play makes of a position."""

    @property
    def value(self) -> int:
        """The round's points for the side to move, less the other's."""
    @property
    def is_best(self) -> list[bool]:
        """For each move asked about, whether it reaches that value."""

@final
class PasurSeen:
    """What the seat to move knows of a round of Pasur."""

    def __new__(
        cls,
        *,
        rules: _PasurRules,
        scores: Sequence[int],
        seat: int,
        hand: _Pile,
        table: _Pile,
        captured: Sequence[_Pile],
        surs: Sequence[int],
        last_capture: int | None,
        jack_surs: Sequence[int],
        target: int,
        claims: bool,
        is_last_round: bool,
    ) -> Self: ...
    def encode(
        self, moves: Sequence[_PasurMove], features: Features, *, history: Sequence[_PasurMove]
    ) -> Encoded:
        """The rows that a batch would give for these `moves`, after the round's `history`."""
    def beginner(self, moves: Sequence[_PasurMove]) -> int:
        """The place in `moves` of the beginner's choice."""
    def rule_bot(self, moves: Sequence[_PasurMove]) -> int:
        """The place in `moves` of the rule bot's choice."""
    def search(
        self,
        moves: Sequence[_PasurMove],
        *,
        history: Sequence[_PasurMove],
        final_lead: int | None,
        effort: Effort,
    ) -> list[float]:
        """The search's value for each of `moves`. `history` is the round's moves so far. If the match
        ends with this round, `final_lead` is how far the seat's side was ahead as it began.
        """

def pasur_opening(cards: list[Card], players: int) -> list[Card] | None:
    """The deck with a lone jack on its table moved under the stock, or `None` if the table is spoiled."""

class _ShelemRules(Protocol):
    """What is read from `shelem.TableRules`."""

    @property
    def ace_points(self) -> int: ...
    @property
    def score(self) -> str: ...
    @property
    def double_loss(self) -> bool: ...

@final
class ShelemScoring:
    """What cards and contracts are worth at a table."""

    def __new__(cls, rules: _ShelemRules, /) -> Self: ...
    @property
    def total(self) -> int:
        """All that a round has to take."""
    @property
    def lowest_bid(self) -> int:
        """The least that a seat may bid."""
    def playouts(self, hakem: int, deal: Sequence[Card] | None) -> Playouts:
        """Rounds in which `hakem` has bid the least, and made the rule bot's discard."""
    def batch(self, setting: Setting, hakem: int, deal: Sequence[Card] | None) -> Batch:
        """Tables that are dealt as `playouts` are."""

@final
class ShelemScore:
    """The result of a round that is over."""

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scores."""
    @property
    def taken(self) -> tuple[int, ...]:
        """By seat: what its side took, with the discards."""
    @property
    def made(self) -> bool:
        """Whether the Hakem's side made its bid."""
    @property
    def shelem(self) -> bool:
        """Whether it took every trick."""
    @property
    def doubled(self) -> bool:
        """Whether its loss was doubled."""

@final
class ShelemPosition:
    """A round's card play, from the Hakem's first lead."""

    def __new__(
        cls,
        scoring: ShelemScoring,
        *,
        hakem: int,
        bid: int,
        hands: Sequence[_Pile],
        discards: _Pile,
    ) -> Self: ...
    def legal_moves(self, moves: tuple[_T, ...], /) -> tuple[_T, ...]:
        """The items of `moves` for the legal cards, in the order of `shelem.sort_key`.
        `moves` has an item for each face, in the standard deck's order.
        """
    def for_search(self, moves: tuple[_T, ...], /) -> Position[_T]:
        """A copy for a search, which gives its moves as `legal_moves` does."""
    def play(self, card: Card, /) -> tuple[int | None, int | None]:
        """Plays a card that was judged legal. It gives the next seat, and any trick's winner."""
    def score(self) -> ShelemScore:
        """The result, once the round is over."""
    @property
    def tricks(self) -> tuple[int, ...]:
        """The tricks taken by each seat itself."""
    @property
    def taken(self) -> tuple[int, ...]:
        """By seat: the points of its side's tricks, without the discards."""
    def __copy__(self) -> Self: ...

@final
class ShelemAuction:
    """What the seat to bid knows. `bids` has each seat's highest, or 0."""

    def __new__(
        cls, scoring: ShelemScoring, *, seat: int | None, hand: _Pile, bids: Sequence[int]
    ) -> Self: ...
    def limit(self) -> float:
        """The most that the rule bot would bid."""
    def beginners_limit(self) -> float:
        """The most that the beginner would bid."""
    def estimate(self, bids: Sequence[int | None], effort: Effort) -> list[float]:
        """The search's value for each of some `bids`, where `None` is a pass."""

@final
class ShelemHolding:
    """The Hakem's sixteen cards, before the discard."""

    def __new__(
        cls, scoring: ShelemScoring, *, hakem: int | None, bid: int | None, hand: _Pile
    ) -> Self: ...
    def discard(self) -> _Pile:
        """The cards that the rule bot discards."""
    def beginners_discard(self) -> _Pile:
        """The cards that the beginner discards."""
    def rate(self, discards: Sequence[_Pile]) -> list[int]:
        """The rule bot's rating of each of some `discards`."""
    def estimate(self, discards: Sequence[_Pile], effort: Effort) -> list[float]:
        """The search's value for each of some `discards`."""

@final
class ShelemSeen:
    """What the seat to move knows, and some legal cards that it has as `choices`.
    `played` is every seat's cards, in order.
    """

    def __new__(
        cls,
        scoring: ShelemScoring,
        *,
        hakem: int | None,
        bid: int | None,
        hand: _Pile,
        discards: _Pile,
        played: Sequence[Card],
        choices: Sequence[Card],
    ) -> Self: ...
    def rule_bot(self) -> int:
        """The place among the choices of the rule bot's."""
    def beginner(self) -> int:
        """The same for the beginner."""
    def rate(self) -> list[float]:
        """The rule bot's rating of each choice."""
    def estimate(self, effort: Effort) -> list[float]:
        """The search's value for each choice."""
    def encode(self, features: Features) -> Encoded:
        """The rows that a batch would give for this position."""

_Level: TypeAlias = Rank | str | int
_GuandanCards: TypeAlias = str | Card | Rank | GuandanPlay | Iterable[Card | Rank | str]

@final
class GuandanPattern:
    """One reading of some cards: a kind and a weight."""

    __match_args__ = ("kind", "weight")
    def __new__(cls, kind: str, weight: int) -> Self: ...
    @property
    def kind(self) -> str:
        """The shape of the play, such as "full_house"."""
    @property
    def weight(self) -> int:
        """Its strength within its kind, from 0."""
    def __getnewargs__(self) -> tuple[str, int]: ...

@final
class GuandanPlay:
    """Some cards, read as one pattern: `Play("3s 4s 5s 6s 7h as straight from 2", level="7")`."""

    def __new__(cls, cards: _GuandanCards, *, level: _Level) -> Self: ...
    @property
    def cards(self) -> tuple[Card, ...]:
        """Its cards, in the order of `sort_key`."""
    @property
    def pattern(self) -> GuandanPattern:
        """The kind and weight that the cards are read as."""
    @property
    def level(self) -> Rank:
        """The level that the cards were read at."""
    @property
    def reading(self) -> str | None:
        """What its text says after "as", such as "straight from 2". `None` if it needs no such words."""
    def take(self, hand: _Cards) -> tuple[Card, ...]:
        """The first cards of `hand` that make this play, in the hand's order."""
    def indices(self, hand: _Cards) -> tuple[int, ...]:
        """The positions in `hand` of the cards that `take` gives."""
    def to_dict(self) -> dict[str, Any]:
        """`text`, `cards`, `kind`, `weight` and `level`, ready for JSON."""
    def to_sentence(self) -> Sentence:
        """What `describe` says for it."""
    @classmethod
    def __get_pydantic_core_schema__(cls, hint: object, handler: object, /) -> object: ...

def guandan_patterns(cards: _GuandanCards, *, level: _Level) -> tuple[GuandanPattern, ...]:
    """Every reading of `cards`; empty if they are no play.

    >>> guandan.patterns("3c 3d 4c 4d 7h 7h", level="7")
    (Pattern('tube', 1), Pattern('tube', 2), Pattern('plate', 2))
    """

def guandan_beats(cards: _GuandanCards, other: _GuandanCards, *, level: _Level) -> bool:
    """Whether any kind of `cards` wins against `other`. False if either is no pattern.

    >>> guandan.beats("7s", "As", level="7")
    True
    """

def guandan_legal_plays(
    hand: _Cards, to_beat: _GuandanCards | None = None, *, level: _Level
) -> list[GuandanPlay]:
    """Every play of `hand` that leads, or that beats `to_beat`: weakest first in a kind, bombs last.

    >>> guandan.legal_plays("3c 9d 9s 7h", "8c 8d", level="7")[0]
    Play('9d 9s', level='7')
    """

def guandan_check_play(
    hand: _Cards,
    cards: _GuandanCards | None,
    to_beat: _GuandanCards | None = None,
    *,
    level: _Level,
) -> Verdict[GuandanPlay]:
    """Whether `hand` may lead `cards`, or answer `to_beat` with them.

    >>> guandan.check_play("3c 9d 9s 7h", "99", "Kc Kd", level="7").message
    '9d 9s does not beat Kc Kd.'
    """

def guandan_pick(
    hand: _Pile, chosen: _Pile, to_beat: GuandanPlay | None, *, level: _Level
) -> tuple[list[GuandanPlay], _Pile]:
    """The legal plays of just the `chosen` cards, and the faces that can join them."""

def guandan_level(level: _Level) -> Rank:
    """The rank that a caller gave as a level."""

def guandan_read(
    cards: _GuandanCards | None, level: _Level
) -> tuple[tuple[Card | Rank, ...], list[str], Rank | None] | Sentence:
    """The cards and bare ranks of a move, with any kinds and lowest rank that its words declare.
    Cards that cannot be read give the `Sentence` to tell the player.
    """

def guandan_parse(cards: str | Iterable[str], notation: str) -> tuple[Card, ...]:
    """The cards in text, or in a list of texts, of the notation "njupt".

    >>> guandan.parse(["H2", "ST", "SB"], "njupt")
    (Card('2h'), Card('Ts'), Card('LJ'))
    """

def guandan_to_notation(cards: _Cards | GuandanPlay, notation: str) -> list[str]:
    """A text for each card in the notation "njupt", in the order given.

    >>> guandan.to_notation("2h Ts BJ", "njupt")
    ['H2', 'ST', 'HR']
    """

def guandan_restore_play(cards: _Cards, pattern: GuandanPattern, level: _Level) -> GuandanPlay:
    """A play from its parts, with no rule consulted: for pickles and the reference."""

def guandan_burden(hand: _Pile, level: _Level) -> int:
    """How hard a hand is to get rid of. The rule bot gives away the card that leaves the least."""

@final
class GuandanStanding:
    """`first` is the seat whose side's level the round is played at. The others are by seat."""

    def __new__(
        cls,
        *,
        first: int,
        scores: Sequence[int],
        ace_failures: Sequence[int],
        ace_tries: int | None,
    ) -> Self: ...
    def playouts(self, level: _Level | None, deal: Sequence[Card] | None) -> Playouts:
        """Rounds that `first` leads, with no tribute. With no `level`, each draws its own."""
    @staticmethod
    def batch(playouts: Playouts, setting: Setting) -> Batch:
        """Tables that are dealt as these `playouts` are."""

@final
class GuandanPosition:
    """A round's card play, from the first lead."""

    def __new__(
        cls, standing: GuandanStanding, *, level: _Level, leader: int, hands: Sequence[_Pile]
    ) -> Self: ...
    def for_search(self, move_of: Callable[[GuandanPlay], _T], passing: _T, /) -> Position[_T]:
        """A copy for a search. `move_of` makes the `Move` of a `Play`."""
    def play(self, play: GuandanPlay | None, /) -> tuple[int | None, bool]:
        """Makes a play that was judged legal, or with `None` a pass. It gives the next seat, and
        whether that leads.
        """
    def score(self) -> list[tuple[int, ...]]:
        """By seat, once the round is over: its points, and how often its side has now failed at the ace."""
    def __copy__(self) -> Self: ...

@final
class GuandanSeen:
    """What the seat to move knows during the card play, and some legal moves that it has as
    `choices`. `None` is a pass. `received` has the cards that each seat got in the tribute and kept.
    """

    def __new__(
        cls,
        standing: GuandanStanding,
        *,
        level: _Level,
        leader: int | None,
        hand: _Pile,
        received: Sequence[_Pile],
        history: Sequence[GuandanPlay | None],
        choices: Sequence[GuandanPlay | None],
    ) -> Self: ...
    def rule_bot(self) -> int:
        """The place among the choices of the rule bot's."""
    def beginner(self) -> int:
        """The same for the beginner."""
    def hint_order(self) -> list[int]:
        """The places of the choices, in the order of hints."""
    def estimate(self, effort: Effort) -> list[float]:
        """The search's value for each choice."""
    def encode(self, features: Features) -> Encoded:
        """The rows that a batch would give for this position."""
