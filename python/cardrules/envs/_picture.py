"""Draws a view as a small picture, for the tools that record an episode."""

import numpy as np
from numpy.typing import NDArray

from .._arrays import episodes_of
from .._native import Card
from ..engine._contract.view import AnyView

# Three by five dots, a row to each octal digit. L and B are the jokers.
_GLYPHS = {
    "2": "71747",
    "3": "71717",
    "4": "55711",
    "5": "74717",
    "6": "74757",
    "7": "71111",
    "8": "75757",
    "9": "75717",
    "T": "72222",
    "J": "11157",
    "Q": "75573",
    "K": "55655",
    "A": "25755",
    "L": "44447",
    "B": "65656",
    "c": "07470",
    "d": "11757",
    "h": "44755",
    "s": "03260",
}
_FELT, _PAPER, _BLACK, _RED = (20, 100, 60), (255, 255, 255), (0, 0, 0), (200, 0, 0)
_CARD_WIDTH, _CARD_HEIGHT = 6, 14
_CARDS_IN_A_ROW = 28
_ROWS = 2
_PIXELS_IN_A_DOT = 4


def picture_of(view: AnyView | None) -> NDArray[np.uint8]:
    """The cards in play above the seat's hand. With no view, the table is bare."""
    dots = np.full((_ROWS * _CARD_HEIGHT, _CARDS_IN_A_ROW * _CARD_WIDTH, 3), _FELT, np.uint8)
    if view is not None:
        for row, cards in enumerate([episodes_of(view.game).cards_in_play(view), view.hand]):
            for place, card in enumerate(cards[:_CARDS_IN_A_ROW]):
                _draw(card, dots[row * _CARD_HEIGHT :, place * _CARD_WIDTH :])
    return dots.repeat(_PIXELS_IN_A_DOT, axis=0).repeat(_PIXELS_IN_A_DOT, axis=1)


def _draw(card: Card, corner: NDArray[np.uint8]) -> None:
    """Its two letters, one above the other."""
    corner[: _CARD_HEIGHT - 1, : _CARD_WIDTH - 1] = _PAPER
    ink = _RED if card.suit in ("d", "h") or str(card) == "BJ" else _BLACK
    rows = "0".join(_GLYPHS[letter] for letter in str(card))
    is_inked = np.array([[dot == "1" for dot in f"{int(row):03b}"] for row in rows])
    corner[1 : 1 + len(rows), 1:4][is_inked] = ink
