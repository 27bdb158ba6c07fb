"""`cardrules play`: a person against bots."""

import argparse
import contextlib
import sys
from pathlib import Path

from .._basics.arguments import whole
from .._records.loading import load_game
from ..bots import Bot, RandomBot, RuleBot, SearchBot
from ..engine._game import AnyGame
from ._files import SaveFile, read_record
from ._levels import LEVELS
from ._options import Commands, add_game, add_lang, game_from, game_options
from ._session import Session
from ._terminal import Screen, use_utf8

_HINT_MS = 300


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help="play against bots")
    add_game(parser, required=False)
    parser.add_argument("--seat", type=int, default=0, help="your seat (default 0)")
    level = "how well the bots play (default: medium)"
    parser.add_argument("--level", choices=LEVELS, default="medium", help=level)
    parser.add_argument("--watch", action="store_true", help="let bots play every seat")
    parser.add_argument("--save", type=Path, metavar="FILE", help="store the game after each move")
    resume = "go on with a stored game, and keep storing it (default: the --save file)"
    parser.add_argument("--resume", nargs="?", const="", metavar="FILE", help=resume)
    parser.add_argument("--no-color", action="store_true")
    add_lang(parser)
    parser.set_defaults(run=_run)


def _open(given: argparse.Namespace) -> tuple[AnyGame, SaveFile | None]:
    """The game to play, and where to store it."""
    source = None
    if given.resume is not None:
        source = Path(given.resume) if given.resume else given.save
        if source is None:
            raise ValueError("--resume needs a file")
    if given.save and given.save.exists() and not (source and given.save.samefile(source)):
        raise ValueError(f"{given.save} exists: go on with it by --resume, or choose another file")
    if source is None:
        if given.game is None:
            raise ValueError("name a game to play, or --resume one")
        return game_from(given), SaveFile(given.save) if given.save else None
    record = read_record(source)
    game = load_game(record)
    if given.game not in (None, game.name):
        raise ValueError(f"{source} holds a game of {game.name}, not {given.game}")
    if game_options(given):
        print(Screen(given.lang).say("cli.keeps_options"), file=sys.stderr)
    return game, SaveFile(given.save or source, record)


def _run(given: argparse.Namespace) -> int:
    game, file = _open(given)
    seat = None if given.watch else whole(given.seat, "--seat", 0, game.players - 1)
    use_utf8(sys.stdin, errors="replace")
    if sys.stdin and sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives input() its line editing)
    session = Session(
        game=game,
        seat=seat,
        screen=Screen(given.lang, colour=not given.no_color, you=seat),
        bot=LEVELS[given.level](given.seed),
        adviser=_adviser(game, given.seed),
        file=file,
    )
    session.run()
    return 0


def _adviser(game: AnyGame, seed: int | str | None) -> Bot:
    """The strongest bot that knows the game."""
    if game.spec.search:
        return SearchBot(seed, think_ms=_HINT_MS)
    return RuleBot(seed) if game.spec.rule_bot else RandomBot(seed)
