"""`cardrules solve`: best play with every card open."""

import argparse
import json
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from .. import doudizhu, hokm, pasur
from .._describe.sentences import option_sentence
from .._text import Sentence
from ..bots import RuleBot
from ..engine._solution import Solution
from ._files import load
from ._options import Commands, add_json, add_lang, add_rules, add_seed, add_wild, options_as_input
from ._progress import moving_bar
from ._terminal import Screen


class _Answer(NamedTuple):
    solution: Solution[Any]
    outcome: Sentence


class _Effort(TypedDict):
    max_nodes: int | None
    all_moves: bool
    threads: int


def register(commands: Commands) -> None:
    solve = commands.add_parser("solve", help="find best play with every card open")
    games = solve.add_subparsers(required=True, metavar="GAME")

    hands = games.add_parser("doudizhu", help="two or three hands, the first to move")
    hands.add_argument("hands", nargs="+", metavar="HAND")
    hands.add_argument("--to-beat", metavar="CARDS")
    hands.add_argument("--played-by", type=int, metavar="SEAT", help="default: the last seat")
    hands.add_argument("--landlord", type=int, default=0, metavar="SEAT")
    spared = "with two hands, the peasant wins on holding this many cards"
    hands.add_argument("--spared", type=int, default=0, metavar="CARDS", help=spared)
    add_rules(hands)
    add_wild(hands)
    hands.set_defaults(run=_run, solve=_doudizhu)

    stored = games.add_parser("pasur", help="a stored game, or a fresh two-player deal")
    stored.add_argument("file", nargs="?", type=Path, help="a record")
    add_seed(stored)
    stored.set_defaults(run=_run, solve=_pasur)

    tricks = games.add_parser("hokm", help="a stored game, or a fresh four-player deal")
    tricks.add_argument("file", nargs="?", type=Path, help="a record")
    add_seed(tricks)
    tricks.set_defaults(run=_run, solve=_hokm)

    for parser in hands, stored, tricks:
        parser.add_argument("--max-nodes", type=int, help="give up after this many positions")
        first = "stop at the first best move"
        parser.add_argument("--first-move", dest="all_moves", action="store_false", help=first)
        parser.add_argument("--threads", type=int, default=1, help="threads that judge the moves")
        add_json(parser)
        add_lang(parser)


def _effort(given: argparse.Namespace) -> _Effort:
    return _Effort(max_nodes=given.max_nodes, all_moves=given.all_moves, threads=given.threads)


def _win_or_loss(found: Solution[Any], seat: int) -> _Answer:
    key = "cli.solve.wins" if found.value > 0 else "cli.solve.loses"
    return _Answer(found, Sentence(key, {"seat": seat}))


def _doudizhu(given: argparse.Namespace) -> _Answer:
    found = doudizhu.solve(
        given.hands,
        given.to_beat,
        played_by=given.played_by,
        landlord=given.landlord,
        rules=given.rules,
        wild=given.wild,
        spared=given.spared,
        **_effort(given),
    )
    return _win_or_loss(found, seat=0)


def _pasur(given: argparse.Namespace) -> _Answer:
    game = load(given.file) if given.file else pasur.Game(seed=given.seed)
    found = pasur.solve(game, **_effort(given))
    return _Answer(found, Sentence("cli.solve.worth", {"value": found.value, "seat": game.turn}))


def _hokm(given: argparse.Namespace) -> _Answer:
    game = load(given.file) if given.file else hokm.Game(seed=given.seed)
    if not given.file:
        game.play(game.turn, RuleBot().choose(game.view(game.turn)))
    found = hokm.solve(game, **_effort(given))
    return _win_or_loss(found, seat=game.turn)


def _run(given: argparse.Namespace) -> int:
    screen = Screen(given.lang, first_number=0)
    with options_as_input(), moving_bar("solving"):
        solution, outcome = given.solve(given)
    if given.json:
        print(json.dumps(solution.to_dict()))
    elif solution.moves:
        moves = [option_sentence(move) for move in solution.moves]
        screen.show("cli.solve.moves", outcome=outcome, moves=moves)
    else:
        print(screen.tell(outcome))
    return 0
