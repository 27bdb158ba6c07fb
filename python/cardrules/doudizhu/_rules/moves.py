"""DouDizhu's moves."""

from dataclasses import KW_ONLY, field
from typing import cast

from ... import engine
from ..._basics.enums import Rank
from ..._native import Card, Play, WrittenPlay, normalize, parse_cards, patterns
from ..._text import spaced
from ..._text.plays import play_sentence
from ...engine import Pile, Sentence, value

# Longer plays are too many to keep a move for each, and rare.
_LONGEST_KEPT = 12


@value
class Move(engine.Move):
    """A play, or a word. Suits do not count in equality.

    `kind` is "play", "pass", "bid", "call", "rob", "show", "double", "super" or "redouble". It is
    "hidden" for another seat's double or pass that is still secret.
    """

    KINDS = "play", "pass", "bid", "call", "rob", "show", "double", "super", "redouble", "hidden"
    PHASES = "show", "bid", "double", "play"

    _: KW_ONLY
    cards: tuple[Card, ...] | tuple[Rank, ...] = field(default=(), compare=False)
    """Ranks, or the very cards if the player named their suits. Jokers alone are ranks."""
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
        object.__setattr__(self, "cards", cards if any(card.suit for card in cards) else ranks)

    def __str__(self) -> str:
        if self.play is None:
            return self.kind if self.bid is None else f"bid {self.bid}"
        if not self.cards or type(self.cards[0]) is not Card:
            return str(self.play)
        reading = self.play.reading
        return f"{spaced(self.cards)} as {reading}" if reading else spaced(self.cards)

    def to_sentence(self, occasion: str = "") -> Sentence:
        if self.play is not None:
            return play_sentence(self.play)
        if self.kind == "pass":
            return Sentence(f"move.pass.{occasion or 'any'}", {})
        return Sentence(f"move.{self.kind}", {"bid": self.bid})

    def wording_occasion(self) -> str:
        return self.kind if self.kind in ("play", "rob") else PHASE_OF_KIND.get(self.kind, "")


@value
class Selection(Move):
    """Cards that a player picked. Only the hand and the table can say which play they make."""

    picked: WrittenPlay | tuple[Card | Rank, ...] = ()
    named: Pile = ()
    """Those of them that came with their suits."""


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
