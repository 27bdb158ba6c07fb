"""DouDizhu's moves."""

from dataclasses import KW_ONLY, field
from functools import lru_cache
from typing import cast

from .. import engine
from .._basics.enums import Rank
from .._native import Card, Play, Rules, normalize, parse_cards, patterns
from .._text import spaced
from ..engine import Pile, value

# Longer plays are too many to keep a move for each, and rare.
_LONGEST_KEPT = 12
_MOST_TEXTS_KEPT = 4096


@value
class Move(engine.Move):
    """A play, or a word. Suits do not count in equality.

    `kind` is "play", "pass", "bid", "call", "rob", "show", "double", "super" or "redouble". It is
    "hidden" for another seat's double or pass that is still secret.
    """

    _: KW_ONLY
    cards: tuple[Card, ...] | tuple[Rank, ...] = field(default=(), compare=False)
    """Ranks, or the very cards if the player named their suits."""
    play: Play | None = None
    """What the cards count as, for the kind "play"."""
    bid: int | None = None
    """The points, for the kind "bid"."""

    def __post_init__(self) -> None:
        if self.kind != "play":
            return
        if type(self.play) is not Play:
            raise TypeError("a play's move needs play=, a Play; or give the game its text")
        ranks = self.play.ranks
        if not self.cards or self.cards == ranks:
            object.__setattr__(self, "cards", ranks)
            return
        cards = parse_cards(cast(Pile, self.cards))
        if normalize(cards) != normalize(self.play):
            raise ValueError(f"those are not the cards of {self.play}")
        object.__setattr__(self, "cards", cards)

    def __str__(self) -> str:
        if self.play is None:
            return self.kind if self.bid is None else f"bid {self.bid}"
        if not self.cards or type(self.cards[0]) is not Card:
            return str(self.play)
        _, separator, reading = str(self.play).partition(" as ")
        return spaced(self.cards) + separator + reading


@value
class WrittenMove(Move):
    """Text that is no word of the game, and so must be cards. Only the hand can resolve it."""

    text: str = ""


@value
class ListedMove(Move):
    """Cards or ranks that a caller listed as a play. Only the hand can resolve them."""

    listed: tuple[Card | Rank, ...] = ()


def named_cards(move: Move) -> Pile:
    """The very cards of a play whose suits were named, and else none."""
    cards = move.cards
    return cards if cards and type(cards[0]) is Card else ()


class _MovesOfPlays(dict[Play, Move]):
    """The `Move` of each `Play`, made on first use and shared by all games."""

    def __missing__(self, play: Play) -> Move:
        move = Move("play", play=play)
        # The text of cards with several readings depends on the table's rules.
        if not play.wild and len(move.cards) <= _LONGEST_KEPT and len(patterns(move.cards)) == 1:
            self[play] = move
        return move


MOVE_OF_PLAY = _MovesOfPlays()
PASS = Move("pass")
CALL = Move("call")
ROB = Move("rob")
SHOW = Move("show")
DOUBLE = Move("double")
SUPER = Move("super")
REDOUBLE = Move("redouble")
HIDDEN = Move("hidden")
BIDS = tuple(Move("bid", bid=points) for points in (1, 2, 3))

WORDS = {move.kind: move for move in (PASS, CALL, ROB, SHOW, DOUBLE, SUPER, REDOUBLE)}
WORD_OF_TEXT = {str(move): move for move in (*WORDS.values(), *BIDS)}
PHASE_OF_KIND = {
    "show": "show",
    "bid": "bid",
    "call": "bid",
    "rob": "bid",
    "double": "double",
    "super": "double",
    "redouble": "double",
}
"""A pass belongs to every phase."""


@lru_cache(_MOST_TEXTS_KEPT)
def move_written_as(text: str, rules: Rules, wild: tuple[Rank, ...]) -> Move | None:
    """The play that is written just as `text` at such a table, if there is one."""
    try:
        move = MOVE_OF_PLAY[Play(text, rules=rules, wild=wild)]
    except ValueError:
        return None
    return move if str(move) == text else None
