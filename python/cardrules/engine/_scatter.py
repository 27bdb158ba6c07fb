"""Deals hidden cards to their places, so that every deal which fits is equally likely."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TypeAlias

from .._native import Card
from ._layout import Pile

Room: TypeAlias = tuple[int, ...]
"""How many places each group has free."""


def _less_one(room: Room, group: int) -> Room:
    return (*room[:group], room[group] - 1, *room[group + 1 :])


class Scatter:
    """Places that bar the same cards form a group. Each card goes to a group by chance, in
    proportion to the number of ways in which the rest can then be dealt.
    """

    def __init__(
        self, cards: Pile, places: Iterable[int], barred: Mapping[int, frozenset[Card]]
    ) -> None:
        groups: dict[frozenset[Card], list[int]] = {}
        for place in places:
            groups.setdefault(barred.get(place, frozenset()), []).append(place)
        self._cards = cards
        self._groups = list(groups.values())
        self._allowed = [
            [group for group, bars in enumerate(groups) if card not in bars] for card in cards
        ]
        self._choices: dict[Room, dict[int, int]] = {}

    def deal(self, random: Random) -> dict[int, Card]:
        """The card at each place. Some deal must fit."""
        free = [random.sample(places, len(places)) for places in self._groups]
        card_at = {}
        for card in reversed(self._cards):
            ways = self._ways_by_group(tuple(map(len, free)))
            [group] = random.choices(list(ways), weights=list(ways.values()))
            card_at[free[group].pop()] = card
        return card_at

    def _ways_by_group(self, room: Room) -> dict[int, int]:
        """For each group that the last card left may go to, the ways to deal those before it."""
        if room not in self._choices:
            open_groups = [group for group in self._allowed[sum(room) - 1] if room[group]]
            self._choices[room] = {
                group: self._ways(_less_one(room, group)) for group in open_groups
            }
        return self._choices[room]

    def _ways(self, room: Room) -> int:
        return sum(self._ways_by_group(room).values()) if any(room) else 1
