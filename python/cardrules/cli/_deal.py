"""`cardrules deal`: the first deal that a game with these options would get."""

import argparse
import json

from .._basics.plain import plain
from ..engine._game import first_deal, round_of
from ._options import Commands, add_game, add_json, add_lang, game_from
from ._terminal import Screen


def register(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="shuffle and deal")
    add_game(parser, required=False, default="doudizhu")
    add_json(parser)
    add_lang(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    screen, game = Screen(given.lang, first_number=0), game_from(given)
    deal = first_deal(game)
    if given.json:
        print(
            json.dumps(plain({"hands": deal.hands, **deal.piles, **round_of(game).deal_extras()}))
        )
        return 0
    for seat, hand in enumerate(deal.hands):
        screen.show("cli.deal.hand", seat=seat, cards=hand)
    for name, pile in deal.piles.items():
        screen.show("cli.deal.pile", pile=screen.word("pile", name, name), cards=pile)
    return 0
