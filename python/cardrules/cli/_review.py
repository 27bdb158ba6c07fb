"""`cardrules review`: a stored game's moves beside the best ones."""

import argparse
import json
from pathlib import Path

from .._basics.arguments import whole
from .._describe.wording import Wording
from ..engine._retracing import decisions
from ._destination import STANDARD_OUTPUT, add_picture, check_destination, deliver
from ._files import load
from ._options import Commands, add_json, add_lang
from ._progress import progress_bar
from ._terminal import Screen


def register(commands: Commands) -> None:
    parser = commands.add_parser("review", help="find the mistakes in a stored game")
    parser.add_argument("file", type=Path, help="a record")
    parser.add_argument("--seat", type=int, help="review only this seat's moves")
    parser.add_argument("--names", nargs="+", metavar="NAME", help="a name for each seat")
    add_json(parser)
    add_picture(parser, "--html", "a page with a chart")
    parser.add_argument("--no-color", action="store_true")
    add_lang(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    # Imported here, so that the other commands start sooner.
    from .._analysis.review import review
    from ._review_page import page
    from ._review_text import show
    from ._review_words import Entry

    game = load(given.file)
    seat = None if given.seat is None else whole(given.seat, "--seat", 0, game.players - 1)
    if given.names and len(given.names) != game.players:
        raise ValueError(f"--names needs a name for each of the {game.players} seats")
    check_destination(given.html, given.json)
    if given.html and Path(given.html).exists() and given.file.samefile(given.html):
        raise ValueError(f"--html would overwrite the record {given.file}")
    screen = Screen(given.lang, colour=not given.no_color, names=given.names)
    views = [decision.view for decision in decisions(game, seat)]
    with progress_bar(len(views), "moves") as progress:
        result = review(game, seat=seat, progress=progress)
    entries, title = list(map(Entry, result.moves, views)), screen.title(game)
    if given.html is not None:
        deliver(page(title, entries, Wording(given.lang, given.names)), given.html)
    if given.json:
        print(json.dumps(result.to_dict()))
    elif given.html != STANDARD_OUTPUT:
        show(title, entries, screen)
    return 0
