"""`cardrules solve`: best play with every card open."""

import argparse
import json
from pathlib import Path
from typing import Any

from .. import doudizhu, pasur
from ._files import load
from ._options import Commands, add_json, add_rules, add_seed, options_as_input
from ._progress import moving_bar


def register(commands: Commands) -> None:
    solve = commands.add_parser("solve", help="find best play with every card open")
    games = solve.add_subparsers(required=True, metavar="GAME")

    first = games.add_parser("doudizhu", help="two or three hands, the first to move")
    first.add_argument("hands", nargs="+", metavar="HAND")
    first.add_argument("--to-beat", metavar="CARDS")
    first.add_argument("--played-by", type=int, metavar="SEAT", help="default: the last seat")
    first.add_argument("--landlord", type=int, default=0, metavar="SEAT")
    add_rules(first)
    first.set_defaults(run=_run, solve=_doudizhu)

    second = games.add_parser("pasur", help="a stored game, or a fresh two-player deal")
    second.add_argument("file", nargs="?", type=Path, help="a record")
    add_seed(second)
    second.set_defaults(run=_run, solve=_pasur)

    for parser in first, second:
        parser.add_argument("--max-nodes", type=int, help="give up after this many positions")
        add_json(parser)


def _doudizhu(given: argparse.Namespace) -> tuple[Any, str]:
    seats = {"played_by": given.played_by, "landlord": given.landlord}
    found = doudizhu.solve(
        given.hands, given.to_beat, **seats, rules=given.rules, max_nodes=given.max_nodes
    )
    return found, f"Seat 0's side {'wins' if found.value > 0 else 'loses'}."


def _pasur(given: argparse.Namespace) -> tuple[Any, str]:
    game = load(given.file) if given.file else pasur.Game(seed=given.seed)
    found = pasur.solve(game, max_nodes=given.max_nodes)
    return found, f"The round is worth {found.value:+} to seat {game.to_move}'s side."


def _run(given: argparse.Namespace) -> int:
    with options_as_input(), moving_bar("solving"):
        solution, verdict = given.solve(given)
    if given.json:
        print(json.dumps(solution.to_dict()))
    else:
        print(
            verdict, *["Play one of:", ", ".join(map(str, solution.moves))] * bool(solution.moves)
        )
    return 0
