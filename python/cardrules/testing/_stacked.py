"""Deals a chosen order of the cards."""

import json
from collections.abc import MutableSequence
from dataclasses import dataclass

from .._native import Card, parse_cards
from ..engine._game import AnyGame


@dataclass(frozen=True)
class Stacked:
    """A shuffler that always gives one order."""

    order: list[Card]

    def shuffle(self, cards: MutableSequence[Card]) -> None:
        places = {card: place for place, card in enumerate(self.order)}
        cards[:] = sorted(cards, key=places.__getitem__)


def first_order(game: AnyGame) -> list[Card]:
    return list(parse_cards(json.loads(game.to_json())["deals"][0]))
