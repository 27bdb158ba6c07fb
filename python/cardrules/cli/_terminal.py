"""Text for a terminal, or for a pipe that may have no colour and no Unicode."""

import io
import os
import re
import shlex
import sys
import unicodedata
from collections.abc import Collection, Sequence

from .._basics.enums import Rank, Suit
from .._describe.wording import Wording
from .._native import Card
from .._text import Sentence
from ..engine._game import AnyGame

_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
# ANSI codes: green, yellow, red and cyan for the suits, and magenta for a joker.
_COLOURS = {Suit.CLUBS: "32", Suit.DIAMONDS: "33", Suit.HEARTS: "31", Suit.SPADES: "36", None: "35"}
_BOLD, _FAINT = "1", "2;90"
_ANSI_CODE = re.compile("\x1b\\[[0-9;]*m")


class Screen(Wording):
    """The players' words, with cards in colour and seat `you` called "You"."""

    def __init__(
        self,
        language: str,
        *,
        colour: bool = False,
        you: int | None = None,
        names: Sequence[str] | None = None,
        first_number: int = 1,
    ) -> None:
        super().__init__(language, names)
        self._you, self.first_number = you, first_number
        self._suits_matter = True
        terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        # The old Windows console prints escape codes as they are.
        capable = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
        self._colour = colour and terminal and capable and not os.environ.get("NO_COLOR")
        self._symbols = terminal and "utf" in (sys.stdout.encoding or "").lower()
        self._barred: Collection[Card] = ()

    def show(self, key: str, /, **details: object) -> None:
        print(self.say(key, **details))

    def show_hand(self, hand: Sequence[Card], barred: Collection[Card]) -> None:
        """The cards that cannot be played are dimmed or, without colour, in parentheses."""
        self._barred = barred
        self.show("view.hand", cards=hand)
        self._barred = ()

    def word(self, group: str, name: str, otherwise: str) -> Sentence:
        """An outside game, and its piles, have no word in the catalogue."""
        key = f"cli.{group}.{name}"
        is_known = key in self.catalogue
        return Sentence(key, {}) if is_known else Sentence.verbatim(otherwise)

    def take_up(self, game: AnyGame) -> None:
        """From now on, suits are spelled out only if they matter in this game."""
        self._suits_matter = game.view(None).SUITS_MATTER

    def title(self, game: AnyGame) -> Sentence:
        name = self.word("game", game.name, game.name.title())
        return Sentence("cli.title", {"game": name, "players": game.players})

    def tell(self, sentence: Sentence) -> str:
        """In Persian a verb changes for "you"."""
        own = f"{sentence.key}.you"
        is_own = own in self.catalogue and sentence.details["seat"] == self._you
        return super().tell(Sentence(own, {}) if is_own else sentence)

    def seat(self, seat: int, key: str = "Seat") -> str:
        if seat != self._you:
            return super().seat(seat, key)
        return self.name(self.say("cli.you" if key == "Seat" else "cli.you.mid_sentence"))

    def name(self, name: str) -> str:
        return self._paint(super().name(name), _BOLD)

    def card(self, card: Card | Rank) -> str:
        said = card if self._suits_matter or isinstance(card, Rank) else card.rank
        face = self._as_typed(card) if self.language == "en" else super().card(said)
        if isinstance(card, Rank):
            return face
        if card in self._barred:
            return self._paint(face, _FAINT) if self._colour else f"({face})"
        return self._paint(face, f"{_BOLD};{_COLOURS[card.suit]}")

    def _as_typed(self, card: Card | Rank) -> str:
        """In English a card is shown as it is typed, which needs no Unicode."""
        if self._symbols and isinstance(card, Card) and card.suit:
            return f"{card.rank}{_SYMBOLS[card.suit]}"
        return str(card)

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._colour else text


def use_utf8(stream: object, errors: str) -> None:
    """In a pipe Windows would use its code page. A terminal keeps the encoding that it has."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=errors)


def for_the_shell(word: str) -> str:
    """Quoted so that it can be pasted as one argument. Windows' cmd knows no single quotes."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


def columns(text: str) -> int:
    """How wide `text` is on a terminal, where a Chinese character takes two columns."""
    shown = _ANSI_CODE.sub("", text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)
