"""`cardrules check`: is this play legal?"""

import argparse
import json

from .. import doudizhu, guandan, hokm, pasur
from .._describe.sentences import option_sentence, verdict_sentence
from .._native import Verdict, parse_cards
from .._text import Sentence
from ._options import Commands, add_json, add_lang, add_rules, add_wild
from ._terminal import Screen

_MOST_OPTIONS_SHOWN = 30


def register(commands: Commands) -> None:
    statuses = "The exit status is 0 if it is legal, 1 if it is refused, 2 for bad input."
    check = commands.add_parser("check", help="say whether a play is legal", epilog=statuses)
    games = check.add_subparsers(required=True, metavar="GAME")

    def game(name: str, summary: str) -> argparse.ArgumentParser:
        parser = games.add_parser(name, help=summary, epilog=statuses)
        add_json(parser)
        add_lang(parser)
        return parser

    parser = game("doudizhu", "lead or answer with some cards")
    parser.add_argument("hand", help='such as "3334455 LJ"')
    parser.add_argument("cards", help="the cards to play")
    parser.add_argument("--to-beat", metavar="CARDS", help="the play on the table")
    add_rules(parser)
    add_wild(parser)
    parser.set_defaults(run=_doudizhu)

    parser = game("guandan", "lead or answer with some cards")
    parser.add_argument("hand", help='such as "3c 3d 7h 9s LJ"')
    parser.add_argument("cards", help="the cards to play")
    parser.add_argument("--to-beat", metavar="CARDS", help="the play on the table")
    parser.add_argument("--level", default="2", metavar="RANK", help="from 2 (default) to A")
    parser.set_defaults(run=_guandan)

    parser = game("hokm", "add a card to a trick")
    parser.add_argument("hand", help='such as "2h Ks As"')
    parser.add_argument("card", help="the card to play")
    parser.add_argument("--trick", default="", metavar="CARDS", help="the cards so far, lead first")
    parser.add_argument("--players", type=int, default=4, help="2, 3 or 4 (default)")
    parser.set_defaults(run=_hokm)

    parser = game("pasur", "capture with a card, or lay it down")
    parser.add_argument("card", help="the card to play")
    parser.add_argument("table", help='such as "Ac 3d 4s"')
    parser.add_argument("selection", nargs="?", default="", help="the table cards to capture")
    parser.set_defaults(run=_pasur)


def _doudizhu(given: argparse.Namespace) -> int:
    verdict = doudizhu.check_play(
        given.hand, given.cards, given.to_beat, rules=given.rules, wild=given.wild
    )
    return _report(verdict, given)


def _guandan(given: argparse.Namespace) -> int:
    return _report(
        guandan.check_play(given.hand, given.cards, given.to_beat, level=given.level), given
    )


def _hokm(given: argparse.Namespace) -> int:
    trick = list(enumerate(parse_cards(given.trick)))
    return _report(hokm.check_play(given.hand, given.card, trick, players=given.players), given)


def _pasur(given: argparse.Namespace) -> int:
    return _report(pasur.check_capture(given.card, given.table, given.selection), given)


def _report(verdict: Verdict[object], given: argparse.Namespace) -> int:
    screen = Screen(given.lang)
    if given.json:
        print(json.dumps(verdict.to_dict(max_moves=None)))
    else:
        key = "cli.check.legal" if verdict else "cli.check.refused"
        screen.show(key, reason=verdict.reason, why=verdict_sentence(verdict))
        options = [option_sentence(option) for option in verdict.options[:_MOST_OPTIONS_SHOWN]]
        if more := len(verdict.options) - len(options):
            options.append(Sentence("cli.check.more", {"count": more}))
        screen.show("cli.check.options" if options else "cli.check.no_options", options=options)
    return 0 if verdict else 1
