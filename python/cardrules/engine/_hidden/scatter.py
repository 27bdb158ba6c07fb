"""Deals hidden cards to their places, so that every deal which fits is equally likely."""

from random import Random
from typing import TypeAlias

from .places import Places

Room: TypeAlias = tuple[int, ...]
"""How many places each group has free."""


def _less_one(room: Room, group: int) -> Room:
    return (*room[:group], room[group] - 1, *room[group + 1 :])


class Scatter:
    """Places that allow the same cards form a group. Each card goes to a group by chance, in
    proportion to the number of ways in which the rest can then be dealt.
    """

    def __init__(self, places: Places) -> None:
        groups: dict[frozenset[int], list[int]] = {}
        for place, allowed in enumerate(places.allowed):
            if len(allowed) > 1:
                groups.setdefault(allowed, []).append(place)
        self._order = places.order
        self._groups = list(groups.values())
        self._cards = sorted(places.order[place] for group in self._groups for place in group)
        self._allowed = [
            [group for group, allowed in enumerate(groups) if card in allowed]
            for card in self._cards
        ]
        self._choices: dict[Room, dict[int, int]] = {}

    def deal(self, random: Random) -> list[int]:
        """The card at each place."""
        free = [random.sample(places, len(places)) for places in self._groups]
        order = self._order.copy()
        for card in reversed(self._cards):
            ways = self._ways_by_group(tuple(map(len, free)))
            [group] = random.choices(list(ways), weights=list(ways.values()))
            order[free[group].pop()] = card
        return order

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
