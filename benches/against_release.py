"""Plays today's bots against the released ones, which run from their own build.

`python benches/against_release.py [ROW ...]`. docs/strength.md has the results.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from cardrules import new_game
from cardrules._analysis.compare import Outcome, seatings_of, summary
from cardrules.bots import for_level

DEALS_BETWEEN_REPORTS = 100
CARD_PLAY = {"rules": "douzero", "landlord": 0, "spring": 1}


@dataclass(frozen=True)
class Contest:
    game: str
    level: str
    rival: str
    options: dict[str, object] = field(default_factory=dict)


ROWS = {
    "doudizhu": Contest("doudizhu", "expert", "SearchBot", CARD_PLAY),
    "bidding": Contest("doudizhu", "expert", "SearchBot"),
    "hokm": Contest("hokm", "expert", "SearchBot"),
    "pasur": Contest("pasur", "expert", "SearchBot"),
    "hard-doudizhu": Contest("doudizhu", "hard", "RuleBot", CARD_PLAY),
    "hard-hokm": Contest("hokm", "hard", "RuleBot"),
}


class Release:
    """The process in which the released bots think. It waits while ours do."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "cardrules").is_dir():
            sys.exit(f"{folder} does not hold cardrules: fill it with scripts/install-release")
        self.process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("release_player.py")],
            env=os.environ | {"PYTHONPATH": str(folder)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def tell(self, **order: object) -> None:
        print(json.dumps(order), file=self.process.stdin, flush=True)

    def move_after(self, moves: list[str]) -> str:
        self.tell(moves=moves)
        return self.process.stdout.readline().strip()


def play(contest: Contest, seed: str, our_seats: frozenset[int], release: Release) -> Outcome:
    options = {**contest.options, "max_rounds": 1}
    release.tell(game=contest.game, seed=seed, options=options, bot=contest.rival)
    game, moves = new_game(contest.game, seed=seed, **options), []
    bot = for_level(contest.level, f"{seed} ours")
    while (seat := game.to_move) is not None:
        ours = seat in our_seats
        moves.append(str(bot.choose(game.view(seat))) if ours else release.move_after(moves))
        game.play(seat, moves[-1])
    their_seats = set(range(game.players)) - our_seats
    ours, theirs = (
        fmean(game.scores[seat] for seat in seats) for seats in (our_seats, their_seats)
    )
    return Outcome(margin=ours - theirs, a_leads=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"from {', '.join(ROWS)}")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="unseen deals", help="tune on any seed but the default")
    parser.add_argument("--release", type=Path, default=".venv/a140849", help="its folder")
    given = parser.parse_args()
    release = Release(given.release)
    for name in given.rows or ROWS:
        contest, outcomes, began = ROWS[name], [], time.monotonic()
        seatings = seatings_of(contest.game, contest.options)
        for deal in range(1, given.deals + 1):
            seed = f"{given.seed} {deal}"
            outcomes.append([play(contest, seed, seats, release) for seats in seatings])
            if deal % DEALS_BETWEEN_REPORTS == 0 or deal == given.deals:
                print(f"{name}, {time.monotonic() - began:.0f} s:", summary(outcomes), flush=True)
    release.process.communicate()


if __name__ == "__main__":
    main()
