"""Random rounds in bulk, played in Rust."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._basics.arguments import MOST_THREADS, require_progress, whole
from ._basics.types import Seed
from ._game.registry import game_part, game_type

_MOST_ROUNDS = 10**12
_SETTLED_BY_THE_SIMULATION = "shuffler", "max_rounds", "target", "bidding", "landlord", "no_trump"


@dataclass(frozen=True)
class Simulation:
    rounds: int
    moves: int
    """How many were made in the card play of all the rounds, passes included."""
    _scores: bytes = field(repr=False)

    @property
    def scores(self) -> memoryview:
        """A rounds x seats buffer of 32-bit ints. `numpy.asarray` wraps it without a copy."""
        return memoryview(self._scores).cast(
            "i", (self.rounds, len(self._scores) // 4 // self.rounds)
        )


def playouts_for(game: str, options: dict[str, Any]) -> _native.Playouts:
    """Checks the options as a game would, and sets up its native rounds."""
    if (search := game_part(game, "_search")) is None:
        raise ValueError(f"{game} has no native rounds: choose from doudizhu, hokm, pasur")
    for name in _SETTLED_BY_THE_SIMULATION:
        if name in options:
            raise ValueError(f"simulate plays one round's cards, so it takes no {name}")
    first = options.pop("first", None)
    table = game_type(game)(seed=0, first=0 if first is None else first, **options)
    deal = None
    if options.get("deal") is not None:
        deal = [
            card for pile in table._timeline.first_piles(table._round).values() for card in pile
        ]
    playouts: _native.Playouts = search.playouts(table.view(None), deal)
    return playouts


def simulate(
    game: str,
    rounds: int,
    *,
    seed: Seed = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Any,
) -> Simulation:
    """Plays `rounds` deals, each move uniform over the legal ones.

    A seed gives the same result for any number of `threads` (by default, one for each core).
    `progress` is called now and then with the number of rounds done.

    >>> simulate("hokm", rounds=1000, seed=1).scores.shape
    (1000, 4)
    """
    rounds = whole(rounds, "rounds", 1, _MOST_ROUNDS)
    cores = min(os.cpu_count() or 1, MOST_THREADS)
    threads = cores if threads is None else whole(threads, "threads", 1, MOST_THREADS)
    require_progress(progress)
    playouts, key = playouts_for(game, options), _native.seed_key(seed)
    scores, moves = _native.simulate(playouts, key, rounds, threads, progress)
    if progress:
        progress(rounds)
    return Simulation(rounds, moves, scores)
