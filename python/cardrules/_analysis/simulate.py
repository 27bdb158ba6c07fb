"""Random rounds in bulk, played in Rust."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .._basics.arguments import MOST_THREADS, require_progress, whole
from .._basics.types import Seed
from .._native import Playouts, seed_key
from .._native import simulate as simulate_natively
from ..engine._game import first_deal
from ..engine._registry import game_type

_MOST_ROUNDS = 10**12
_BYTES_IN_A_SCORE = 4
_SETTLED_BY_THE_SIMULATION = (
    *("shuffler", "max_rounds", "target", "no_trump"),
    *("bidding", "landlord", "all_pass", "must_bid", "doubling", "open_hands"),
)


@dataclass(frozen=True)
class Simulation:
    """What `simulate` played."""

    rounds: int
    """How many rounds there were."""
    moves: int
    """How many were made in the card play of all the rounds, passes included."""
    _scores: bytes = field(repr=False)

    @property
    def scores(self) -> memoryview:
        """A rounds x seats buffer of 32-bit ints. `numpy.asarray` wraps it without a copy."""
        seats = len(self._scores) // _BYTES_IN_A_SCORE // self.rounds
        return memoryview(self._scores).cast("i", (self.rounds, seats))


def playouts_for(game: str, options: dict[str, Any]) -> Playouts:
    """Checks the options as a game would, and sets up its native rounds."""
    simulator = game_type(game).spec.simulator
    if simulator is None:
        raise ValueError(f"{game} has no native rounds: choose from doudizhu, hokm, pasur")
    for name in _SETTLED_BY_THE_SIMULATION:
        if name in options:
            raise ValueError(f"simulate plays one round's cards, so it takes no {name}")
    first = options.pop("first", None)
    table = game_type(game)(seed=0, first=0 if first is None else first, **options)
    if (given := options.get("deal")) is None:
        return simulator(table.view(None), None)
    dealt = first_deal(table)
    cards = [card for pile in (*dealt.hands, *dealt.piles.values()) for card in pile]
    others = {key: given[key] for key in given if key != "hands" and key not in dealt.piles}
    return simulator(table.view(None), cards, **others)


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
    playouts, key = playouts_for(game, options), seed_key(seed)
    scores, moves = simulate_natively(playouts, key, rounds, threads, progress)
    if progress:
        progress(rounds)
    return Simulation(rounds, moves, scores)
