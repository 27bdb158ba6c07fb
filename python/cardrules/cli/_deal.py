"""`cardrules deal`: the first deal that a game with these options would get."""

import argparse
import json

from .._game.events import spaced
from .._native import plain
from ._options import Commands, add_game, add_json, game_from


def register(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="shuffle and deal")
    add_game(parser, nargs="?", default="doudizhu")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    game = game_from(given)
    piles = game._timeline.first_piles(game._round)
    if given.json:
        hands = [plain(piles.pop(seat)) for seat in range(game.players)]
        print(json.dumps({"hands": hands} | {str(name): plain(it) for name, it in piles.items()}))
        return 0
    for place, pile in piles.items():
        print(f"{place if isinstance(place, str) else f'seat {place}'}: {spaced(pile)}")
    return 0
