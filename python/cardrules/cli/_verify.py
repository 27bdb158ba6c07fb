"""`cardrules verify`: did a match's deals come from its pledge?"""

import argparse
from pathlib import Path

from .._basics.errors import InvalidRecord
from .._records.loading import load_game
from .._records.verify import verify
from .._text import spaced
from ._files import read_record
from ._options import Commands


def register(commands: Commands) -> None:
    statuses = "The exit status is 0 if the deals fit, 1 if they do not, 2 for bad input."
    parser = commands.add_parser("verify", help="check a match against its pledge", epilog=statuses)
    parser.add_argument("record", type=Path, help="the match's export")
    parser.add_argument("--commitment", required=True, metavar="HEX", help="published before it")
    parser.add_argument("--secret", required=True, metavar="HEX", help="published after it")
    parser.add_argument(
        "--word",
        dest="words",
        required=True,
        action="extend",
        nargs="+",
        metavar="TEXT",
        help="each seat's word, in seat order",
    )
    parser.add_argument(
        "--partial", action="store_true", help="also pass a part of a match, and say which"
    )
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    record = read_record(given.record)
    # A file that is no record is bad input, and says nothing about the deals.
    load_game(record)
    try:
        covered = verify(record, given.commitment, given.secret, given.words, partial=given.partial)
    except InvalidRecord as error:
        print(f"does not fit: {error}")
        return 1
    print("verified: the deals are those of this commitment, secret and words")
    if given.partial:
        rounds = f"rounds {covered.rounds[0]} to {covered.rounds[-1]}"
        print(f"only for {rounds}, from the scores {spaced(covered.scores)}")
    return 0
