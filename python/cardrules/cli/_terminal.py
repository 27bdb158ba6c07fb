"""Text for a terminal, or for a pipe that may have no colour and no Unicode."""

import os
import re
import sys

_CARD = re.compile(r"\b(?:(?P<rank>[2-9TJQKA])(?P<suit>[cdhs])|[LB]J)\b")
_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
# ANSI codes: green, yellow, red and cyan for the suits, and magenta for a joker.
_COLOURS = {"c": "32", "d": "33", "h": "31", "s": "36", None: "35"}
_BOLD, _FAINT = "1", "2;90"


class Screen:
    """Prints the game's sentences, with cards in colour and one seat called "You"."""

    def __init__(self, seat: int | None, colour: bool) -> None:
        terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        # The old Windows console prints escape codes as they are.
        capable = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
        self._colour = colour and terminal and capable and not os.environ.get("NO_COLOR")
        self._symbols = terminal and "utf" in (sys.stdout.encoding or "").lower()
        self._seat = seat

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._colour else text

    def _face(self, card: re.Match[str]) -> str:
        if card["suit"] and self._symbols:
            return card["rank"] + _SYMBOLS[card["suit"]]
        return card.group()

    def _painted_face(self, card: re.Match[str]) -> str:
        return self._paint(self._face(card), f"{_BOLD};{_COLOURS[card['suit']]}")

    def dim(self, text: str) -> str:
        face = _CARD.sub(self._face, text)
        return self._paint(face, _FAINT) if self._colour else f"({face})"

    def style(self, text: str) -> str:
        text = _CARD.sub(self._painted_face, text)
        return text.replace(f"Seat {self._seat}", self._paint("You", _BOLD))

    def say(self, text: str = "") -> None:
        print(self.style(text))
