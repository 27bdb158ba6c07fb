"""`cardrules tournament`: every pair of several bots, with ratings."""

import argparse
import json
import math

from .._text import printable
from ._arena import BOT_HELP, add_arena, open_arena
from ._destination import STANDARD_OUTPUT, add_picture, check_destination, deliver
from ._options import Commands, add_game, add_json, game_options, options_as_input
from ._progress import progress_bar


def register(commands: Commands) -> None:
    parser = commands.add_parser("tournament", help="rate several bots against each other")
    add_game(parser)
    parser.add_argument("bots", nargs="+", metavar="BOT", help=BOT_HELP)
    add_arena(parser)
    add_json(parser)
    add_picture(parser, "--svg", "a picture of the results")
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    # Imported here, so that the other commands start sooner.
    from .._analysis.tournament import tournament
    from ._tournament_picture import picture
    from ._tournament_text import show

    check_destination(given.svg, given.json)
    if len(set(given.bots)) < len(given.bots):
        raise ValueError(f"{max(given.bots, key=given.bots.count)} is named twice")
    total = given.deals * math.comb(len(given.bots), 2)
    with options_as_input(), open_arena(given) as arena, progress_bar(total, "deals") as progress:
        result = tournament(
            given.game,
            {printable(name): arena.entrant(name) for name in given.bots},
            deals=given.deals,
            executor=arena.executor,
            progress=progress,
            **game_options(given),
        )
    if given.svg is not None:
        deliver(picture(result), given.svg)
    if given.json:
        print(json.dumps(result.to_dict()))
    elif given.svg != STANDARD_OUTPUT:
        show(result)
    return 0
