"""`cardrules replay`: tells a stored game."""

import argparse
from pathlib import Path

from ._files import load
from ._options import Commands
from ._terminal import Screen


def register(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="show a stored game")
    parser.add_argument("file", type=Path)
    parser.add_argument("--seat", type=int, help="show only what this seat saw")
    parser.add_argument("--no-color", action="store_true")
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    game, screen = load(given.file), Screen(given.seat, not given.no_color)
    seats = range(game.players) if given.seat is None else [given.seat]
    tellings = [game.events(seat) for seat in [None, *seats]]
    screen.say(f"{game.name.title()}, {game.players} players.")
    for public, *private in zip(*tellings, strict=True):
        # A seat's own telling differs from the spectator's only where it shows more cards.
        fullest = next((event for event in private if event != public), public)
        screen.say(str(fullest))
    if not game.is_over:
        screen.say(f"The record ends with Seat {game.to_move} to move.")
    return 0
