"""Times `load_game` on valid records of just under 16 MiB, by process time.

Short moves make the slowest records, since the most of them fit. So each match is played for
length: it passes, plays single cards, or draws at random. To play 16 MiB with wild ranks takes a
quarter of an hour or more, so try those with `--mib 1`.
"""

import argparse
import hashlib
import json
import random
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardrules import Game, Move, doudizhu, load_game, new_game

MEBIBYTE = 2**20
ENDLESS = 10**9
MOVES_IN_A_TRIAL = 2000
# Each stretch of play fills this much of the room that is left, so the last stops just short.
SHARE_OF_THE_ROOM = 0.9
LEAST_FULLNESS = 0.995
FORMAT_1_KEYS = "format game options seed first scores deals moves skips".split()
CHANCE = random.Random(1)


def any_move(moves: tuple[Move, ...]) -> Move:
    return CHANCE.choice(moves)


def always_pass(moves: tuple[Move, ...]) -> Move:
    return next(move for move in moves if move.kind == "pass")


def first_move(moves: tuple[Move, ...]) -> Move:
    """In DouDizhu's card play it is a single card, if one can be played."""
    return moves[0]


class Match(NamedTuple):
    game: str
    options: Mapping[str, object]
    choose: Callable[[tuple[Move, ...]], Move]
    is_format_1: bool = False


MATCHES = {
    "doudizhu, singles": Match("doudizhu", {"landlord": 0}, first_move),
    "doudizhu, redeals": Match("doudizhu", {}, always_pass),
    "doudizhu, app": Match("doudizhu", doudizhu.TABLES["app"], any_move),
    "doudizhu, two wild ranks": Match("doudizhu", {"landlord": 0, "wild_ranks": 2}, first_move),
    "doudizhu, one wild rank": Match("doudizhu", doudizhu.TABLES["wild"], any_move),
    "hokm, two players": Match("hokm", {"players": 2, "target": ENDLESS}, any_move),
    "hokm, four players": Match("hokm", {"target": ENDLESS}, any_move),
    "pasur": Match("pasur", {"target": ENDLESS}, any_move),
    "joker, two players": Match("joker", {"players": 2}, any_move),
    "joker, eight players": Match("joker", {"players": 8}, any_move),
    "joker, format 1": Match("joker", {"players": 8}, any_move, is_format_1=True),
}


def play(game: Game, match: Match, moves: int) -> None:
    for _ in range(moves):
        game.play(game.turn, match.choose(game.legal_moves()))


def written(game: Game, match: Match) -> str:
    """Format 1 stores no chance but the deals, so more of Joker's moves fit in it."""
    if not match.is_format_1:
        return game.to_json()
    record = json.loads(game.to_json())
    record = {key: record[key] for key in FORMAT_1_KEYS} | {"format_version": 1}
    content = json.dumps(record, sort_keys=True, separators=(",", ":"))
    record["checksum"] = hashlib.sha256(content.encode()).hexdigest()
    return json.dumps(record, separators=(",", ":"))


def record_of(match: Match, size: int) -> str:
    game = new_game(match.game, seed=1, max_rounds=ENDLESS, **match.options)
    play(game, match, MOVES_IN_A_TRIAL)
    while len(record := written(game, match)) < size * LEAST_FULLNESS:
        room_in_moves = (size - len(record)) * game.version / len(record)
        play(game, match, max(int(room_in_moves * SHARE_OF_THE_ROOM), 1))
    return record


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-k", default="", help="only the matches with this in their names")
    parser.add_argument("--mib", type=float, default=16, help="the size of each record")
    given = parser.parse_args()
    for name, match in MATCHES.items():
        if given.k in name:
            record = record_of(match, int(given.mib * MEBIBYTE))
            began = time.process_time()
            moves = load_game(record).version
            seconds, size = time.process_time() - began, len(record) / MEBIBYTE
            print(f"{name}: {size:.2f} MiB and {moves:,} moves load in {seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main()
