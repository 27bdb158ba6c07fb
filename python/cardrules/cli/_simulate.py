"""`cardrules simulate`: random rounds in bulk."""

import argparse
import json
import time

from ._options import Commands, add_game, add_json, game_options, options_as_input
from ._progress import progress_bar


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help="play many random rounds")
    add_game(parser)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--threads", type=int, help="default: one for each core")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    from .._analysis.simulate import simulate

    began, options = time.perf_counter(), game_options(given)
    with options_as_input(), progress_bar(given.rounds, "rounds") as progress:
        result = simulate(
            given.game, given.rounds, threads=given.threads, progress=progress, **options
        )
    seconds, flat = time.perf_counter() - began, result.scores.cast("B").cast("i")
    seats = len(flat) // result.rounds
    means = [sum(flat[seat::seats]) / result.rounds for seat in range(seats)]
    if given.json:
        totals = {"rounds": result.rounds, "moves": result.moves, "seconds": seconds}
        print(json.dumps({**totals, "mean_scores": means}))
    else:
        print(f"{result.rounds:,} rounds and {result.moves:,} moves in {seconds:.2f} s")
        print(
            "Mean scores:", ", ".join(f"seat {seat} {mean:+.3f}" for seat, mean in enumerate(means))
        )
    return 0
