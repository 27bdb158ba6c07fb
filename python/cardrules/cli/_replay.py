"""`cardrules replay`: tells a stored game."""

import argparse
from pathlib import Path

from .._describe.describe import described
from ._files import load
from ._options import Commands, add_lang
from ._terminal import Screen


def register(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="show a stored game")
    parser.add_argument("file", type=Path)
    parser.add_argument("--seat", type=int, help="show only what this seat saw")
    parser.add_argument("--no-color", action="store_true")
    add_lang(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    game = load(given.file)
    screen = Screen(given.lang, colour=not given.no_color, you=given.seat)
    screen.take_up(game)
    seats = range(game.players) if given.seat is None else [given.seat]
    tellings = [game.events(seat) for seat in [None, *seats]]
    print(screen.tell(screen.title(game)))
    for public, *private in zip(*tellings, strict=True):
        # A seat's own telling differs from the spectator's only where it shows more cards.
        fullest = next((event for event in private if event != public), public)
        print(described(fullest, screen))
    if not game.is_over:
        screen.show("cli.record_ends", seat=game.to_move)
    return 0
