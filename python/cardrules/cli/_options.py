"""Arguments that several commands share."""

import argparse
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from .._basics.arguments import choice
from .._basics.lazy import GAMES
from .._basics.plain import JsonObject
from ..engine._game import AnyGame
from ..engine._registry import game_names, game_type, games_with, spec_of, start_game

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

GAME_HELP = f"{', '.join(GAMES)}, or a game that another package adds"
# The keywords of the functions that the commands call, which `--option` must not reach.
_NOT_OPTIONS = "game", "bots", "rounds", "deals", "threads", "executor", "progress"


def _seed(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?\d{1,4000}", text) else text


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=_seed, help="a number or any text, to repeat a run")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_lang(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", default="en", help="the language: en (default), zh or fa")


def add_rules(parser: argparse.ArgumentParser, default: str | None = "open") -> None:
    presets = "DouDizhu's kickers: open (default), classic, douzero, rlcard, openspiel or pagat"
    parser.add_argument("--rules", default=default, metavar="PRESET", help=presets)


def add_wild(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--wild", metavar="RANKS", help="one or two wild ranks, such as Q or Q7")


def _option(text: str) -> tuple[str, object]:
    name, equals, given = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write an option as NAME=VALUE")
    try:
        return name, json.loads(given.lower() if given in ("True", "False") else given)
    except (ValueError, RecursionError):
        return name, given


def _game(name: str) -> str:
    try:
        game_type(name)
    except (ValueError, ImportError) as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return name


def add_game(
    parser: argparse.ArgumentParser, *, required: bool = True, default: str | None = None
) -> None:
    parser.add_argument(
        "game",
        type=_game,
        nargs=None if required else "?",
        default=default,
        help=GAME_HELP,
    )
    tables = "a DouDizhu table: app, wild, double_wild, no_shuffle, contest or two_player"
    parser.add_argument("--table", metavar="NAME", help=tables)
    parser.add_argument("--players", type=int)
    add_rules(parser, default=None)
    parser.add_argument(
        "-o",
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="one of the game's options, such as target=3 or bidding=rob",
    )
    add_seed(parser)


def game_options(given: argparse.Namespace) -> JsonObject:
    flags = {"players": given.players, "seed": given.seed, "rules": given.rules}
    for name, _ in given.option:
        if name in _NOT_OPTIONS:
            raise ValueError(f"{name} is not one of a game's options: see --help")
    flagged = {name: value for name, value in flags.items() if value is not None}
    return table_options(given) | dict(given.option) | flagged


def table_options(given: argparse.Namespace) -> dict[str, object]:
    """The options that `--table` stands for. Any other flag overrides them."""
    if given.table is None:
        return {}
    games = game_names() if given.game is None else [given.game]
    tables = next(filter(None, (spec_of(game).tables for game in games)), None)
    if tables is None:
        raise ValueError(f"--table is for {games_with('tables')}, not {given.game}")
    return dict(tables[choice(given.table, "table", tables)])


def game_from(given: argparse.Namespace) -> AnyGame:
    with options_as_input():
        return start_game(given.game, game_options(given))


@contextmanager
def options_as_input() -> Iterator[None]:
    """An option of the wrong type is bad input here, where in a program it would be a bug."""
    try:
        yield
    except TypeError as error:
        raise ValueError(str(error)) from None
