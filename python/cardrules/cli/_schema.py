"""`cardrules schema`: the JSON Schema of a game's views, moves, events, verdicts and options."""

import argparse
import json

from ._options import GAME_HELP, Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("schema", help="print the JSON Schema of a game")
    parser.add_argument("game", help=GAME_HELP)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    # Imported here, so that the other commands do not wait for it.
    from .._json._schema import json_schema

    print(json.dumps(json_schema(given.game), indent=2))
    return 0
