"""Random rounds in bulk, played in Rust."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from mmap import mmap

from .._basics.arguments import MOST_THREADS, require_progress, whole
from .._basics.types import Seed
from .._native import Playouts, seed_key
from .._native import simulate as simulate_natively
from ..engine._contract.options import require_known_options
from ..engine._game import fixed_cards
from ..engine._registry import games_with, spec_of, start_game

_MOST_ROUNDS = 10**12
_BYTES_IN_A_SCORE = 4
# A batch's buffer is cleared before any signal is handled, so it must be small.
_ROUNDS_IN_A_BATCH = 2**20
_SETTLED_BY_THE_SIMULATION = "shuffler", "max_rounds", "target", "no_trump", "landlord"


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


def playouts_for(game: str, options: dict[str, object]) -> Playouts:
    """Checks the options as a game would, and sets up its native rounds."""
    simulator = spec_of(game).simulator
    if simulator is None:
        raise ValueError(f"{game} has no native rounds: choose from {games_with('simulator')}")
    for name in _SETTLED_BY_THE_SIMULATION:
        if name in options:
            raise ValueError(f"simulate plays one round's cards, so it takes no {name}")
    own, refused = ("threads", "progress"), _SETTLED_BY_THE_SIMULATION
    require_known_options(spec_of(game).options, options, own=own, refused=refused)
    first = options.pop("first", None)
    table = start_game(game, options, seed=0, first=0 if first is None else first)
    cards, others = fixed_cards(table, options.get("deal"))
    return simulator(table.view(None), cards, **others)


def simulate(
    game: str,
    rounds: int,
    *,
    seed: Seed = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
    **options: object,
) -> Simulation:
    """Plays `rounds` deals, each move uniform over the legal ones.

    A seed gives the same result for any number of `threads` (by default, one for each core).
    `progress` is called now and then with the number of rounds done. Only the cards are played, so
    DouDizhu's options for bidding, showing and doubling are taken but have no effect.

    >>> simulate("hokm", rounds=1000, seed=1).scores.shape
    (1000, 4)
    """
    rounds = whole(rounds, "rounds", 1, _MOST_ROUNDS)
    cores = min(os.cpu_count() or 1, MOST_THREADS)
    threads = cores if threads is None else whole(threads, "threads", 1, MOST_THREADS)
    require_progress(progress)
    playouts, key = playouts_for(game, options), seed_key(seed)
    scores, moves = _room_for_scores(rounds, playouts.seats), 0
    for first_round in range(0, rounds, _ROUNDS_IN_A_BATCH):
        count = min(_ROUNDS_IN_A_BATCH, rounds - first_round)
        batch, made = simulate_natively(playouts, key, first_round, count, threads, progress)
        scores.write(batch)
        moves += made
        if progress:
            progress(first_round + count)
    return Simulation(rounds, moves, scores.getvalue())


def _room_for_scores(rounds: int, seats: int) -> BytesIO:
    """The system gives zeroed memory only as it is written to, and `BytesIO` makes no copy."""
    size = rounds * seats * _BYTES_IN_A_SCORE
    try:
        if "free-threading" in sys.version:
            # Its allocator would fill the memory at once. So only ask for it, and grow into it.
            mmap(-1, size).close()
            return BytesIO()
        return BytesIO(bytes(size))
    except (MemoryError, OverflowError, OSError):
        raise MemoryError(f"no memory for the scores of {rounds} rounds") from None
