"""`cardrules compare`: two bots on paired deals."""

import argparse
import json

from ._arena import BOT_HELP, add_arena, open_arena
from ._options import Commands, add_game, add_json, game_options, options_as_input
from ._progress import progress_bar


def register(commands: Commands) -> None:
    parser = commands.add_parser("compare", help="measure one bot against another")
    add_game(parser)
    parser.add_argument("a", help=BOT_HELP)
    parser.add_argument("b", help="its opponent")
    add_arena(parser)
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    # Imported here, so that the other commands start sooner.
    from .._analysis.compare import compare

    with (
        options_as_input(),
        open_arena(given) as arena,
        progress_bar(given.deals, "deals") as progress,
    ):
        result = compare(
            given.game,
            arena.entrant(given.a),
            arena.entrant(given.b),
            deals=given.deals,
            executor=arena.executor,
            progress=progress,
            **game_options(given),
        )
    if given.json:
        print(json.dumps(result.to_dict()))
        return 0
    (least, most), (low, high) = result.win_rate_interval, result.mean_score_interval
    print(f"{given.a} against {given.b}: {given.deals:,} deals, {result.games:,} games")
    print(f"Won {result.win_rate:.1%} (95% interval {least:.1%} to {most:.1%})")
    print(f"Mean margin {result.mean_score:+.2f} (95% interval {low:+.2f} to {high:+.2f})")
    return 0
