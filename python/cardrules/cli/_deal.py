"""`cardrules deal`: shuffle and deal."""

import argparse
import json

from .. import doudizhu
from .._native import FisherYates
from .._plain import plain
from ._options import Commands, add_json, add_seed
from ._terminal import spaced


def register(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="shuffle and deal")
    add_seed(parser)
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    *hands, kitty = doudizhu.deal(FisherYates(given.seed))
    if given.json:
        print(json.dumps({"hands": plain(hands), "kitty": plain(kitty)}))
        return 0
    for seat, hand in enumerate(hands):
        print(f"seat {seat}: {spaced(sorted(hand, key=doudizhu.sort_key))}")
    print(f"kitty: {spaced(kitty)}")
    return 0
