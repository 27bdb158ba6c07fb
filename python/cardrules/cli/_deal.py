"""`cardrules deal`: the first deal that a game with these options would get."""

import argparse
import json

from .._native import plain
from .._text import spaced
from ..engine._game import first_deal
from ._options import Commands, add_game, add_json, game_from


def register(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="shuffle and deal")
    add_game(parser, required=False, default="doudizhu")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    deal = first_deal(game_from(given))
    if given.json:
        print(json.dumps(plain({"hands": deal.hands, **deal.piles})))
        return 0
    for seat, hand in enumerate(deal.hands):
        print(f"seat {seat}: {spaced(hand)}")
    for name, pile in deal.piles.items():
        print(f"{name}: {spaced(pile)}")
    return 0
