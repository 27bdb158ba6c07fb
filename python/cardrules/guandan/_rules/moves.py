"""Guandan's moves."""

from dataclasses import KW_ONLY

from ... import engine
from ..._basics.enums import Rank
from ..._native import Card, guandan_legal_plays
from ..._text import spaced
from ...engine import Pile, Sentence, value
from .play import Play

WORDS = {"give": "进贡 上贡 贡 还贡 回贡 还 给 دادن باج"}


@value
class Move(engine.Move):
    """`kind` is "play", "pass" or "give"."""

    KINDS = "play", "pass", "give"
    PHASES = "tribute", "return", "play"

    _: KW_ONLY
    cards: tuple[Card, ...] = ()
    """The cards played, or the one given."""
    play: Play | None = None
    """What the cards count as, for the kind "play"."""

    def __str__(self) -> str:
        if self.kind != "play":
            return spaced([self.kind, *self.cards])
        if self.play is None:
            return spaced(self.cards)
        return str(self.play)

    def to_sentence(self, occasion: str = "") -> Sentence:
        if self.kind == "pass":
            return Sentence("move.pass.play", {})
        if self.kind == "give":
            key = "guandan.move.return" if occasion == "return" else "guandan.move.give"
            return Sentence(key, {"cards": self.cards})
        return self.play.to_sentence() if self.play else Sentence("cards", {"cards": self.cards})


@value
class Written(Move):
    """A move as a player put it, perhaps with bare ranks. Only the hand can say what it is."""

    said: str | tuple[Card | Rank, ...] = ()


PASS = Move("pass")


def move_of(play: Play) -> Move:
    return Move("play", cards=play.cards, play=play)


def list_moves(
    hand: Pile, to_beat: Play | None, level: Rank, most: int | None
) -> tuple[Move, ...] | None:
    """With the hand's own cards. `None` if they are more than `most`."""
    plays, passes = guandan_legal_plays(hand, to_beat, level=level), [PASS] if to_beat else []
    if most is not None and len(plays) + len(passes) > most:
        return None
    return (*[Move("play", cards=play.take(hand), play=play) for play in plays], *passes)
