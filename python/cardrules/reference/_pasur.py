"""What a card can capture in Pasur."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._basics.enums import Rank
from .._native import Card
from ._text import PLAIN_CARDS, is_drawn_from, read_cards, require_plain

if TYPE_CHECKING:
    from .._basics.types import Cards

Capture = tuple[Card, ...]

_CAPTURE_SUM = 11
_RANK_VALUES = {Rank(name): value for value, name in enumerate("A23456789T", 1)}
# A court card is worth too much to be part of any sum.
_VALUES = {card: _RANK_VALUES.get(card.rank, _CAPTURE_SUM) for card in PLAIN_CARDS}
_SWEPT_BY_JACK = {card for card in PLAIN_CARDS if card.rank not in (Rank.QUEEN, Rank.KING)}
_ALL_BUT = {card: PLAIN_CARDS - {card} for card in PLAIN_CARDS}


def capture_options(card: Card | str, table: Cards) -> tuple[Capture, ...]:
    """Every set of table cards that `card` can capture."""
    played = card if type(card) is Card else Card(card)
    if played in PLAIN_CARDS and is_drawn_from(table, _ALL_BUT[played]):
        lying = table
    else:
        lying = read_cards(table)
        require_plain([played, *lying])
    wanted = _CAPTURE_SUM - _VALUES[played]
    if wanted:
        return _sums(lying, wanted)
    rank = played.rank
    if rank is Rank.JACK:
        swept = [other for other in lying if other in _SWEPT_BY_JACK]
        return (tuple(swept),) if swept else ()
    return tuple([(other,) for other in lying if other.rank is rank])


def _sums(cards: Sequence[Card], wanted: int) -> tuple[Capture, ...]:
    """Each choice of `cards` whose values add up to `wanted`, in the order of the table."""
    found = []
    unfinished: list[tuple[Capture, int]] = [((), wanted)]
    for card in reversed(cards):
        value = _VALUES[card]
        if value > wanted:
            continue
        for chosen, lacking in unfinished.copy():
            if value < lacking:
                unfinished.append(((card, *chosen), lacking - value))
            elif value == lacking:
                found.append((card, *chosen))
    found.reverse()
    return tuple(found)
