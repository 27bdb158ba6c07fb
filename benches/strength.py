"""Measures the bots: `python benches/strength.py [ROW ...]`. docs/strength.md has the results."""

import argparse
import random
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise, product
from pathlib import Path

import numpy as np
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from cardrules import Card, compare, doudizhu, new_game
from cardrules.bots import Bot, RandomBot, RuleBot, for_level
from douzero_bot import douzero_bot

LEVELS = "easy", "medium", "hard", "expert"
CARD_PLAY = {
    "doudizhu": {"rules": "rlcard", "landlord": 0},
    "hokm": {},
    "pasur": {},
    "shelem": {},
    "guandan": {"level": "lot"},
}
DOUZEROS_TABLE = {"rules": "douzero", "landlord": 0, "spring": 1}


def rlcard_text(cards: tuple[Card, ...]) -> str:
    return doudizhu.to_notation(cards, "rlcard") or "pass"


class RlcardRuleAgent:
    """RLCard's rule agent, given the state that its own game would give it."""

    def __init__(self, seed: int) -> None:
        self.agent, self.rng = DouDizhuRuleAgentV1(), random.Random(seed)

    def choose(self, view: doudizhu.View) -> doudizhu.Move:
        moves = {rlcard_text(move.cards): move for move in view.legal_moves}
        state = {
            "trace": [(seat, rlcard_text(move.cards)) for seat, move in view.history],
            "current_hand": rlcard_text(view.hand),
            "actions": list(moves),
            "landlord": view.landlord,
            "self": view.seat,
        }
        # The agent draws from NumPy's global generator.
        np.random.seed(self.rng.getrandbits(32))
        return moves[self.agent.step({"raw_obs": state})]


@dataclass(frozen=True)
class Contest:
    game: str
    level: str
    rival: Callable[..., Bot]
    options: Mapping[str, object] = field(default_factory=dict)


def contests(douzero: Path | None) -> dict[str, Contest]:
    """By name. Those against DouZero are left out unless its weights are given."""
    rows = {}
    if douzero:
        for level in LEVELS[1:]:
            rival = partial(douzero_bot, douzero)
            rows[f"{level}-douzero"] = Contest("doudizhu", level, rival, DOUZEROS_TABLE)
    rows["hard-rlcard"] = Contest("doudizhu", "hard", RlcardRuleAgent, CARD_PLAY["doudizhu"])
    for below, level in pairwise(LEVELS):
        for game, options in CARD_PLAY.items():
            rows[f"{level}-{game}"] = Contest(game, level, partial(for_level, below), options)
    for level, name, rival in ("medium", "random", RandomBot), ("expert", "medium", RuleBot):
        rows[f"{level}-{name}-guandan"] = Contest("guandan", level, rival, CARD_PLAY["guandan"])
    for table, options in doudizhu.TABLES.items():
        rows[f"hard-{table}"] = Contest("doudizhu", "hard", partial(for_level, "medium"), options)
    return rows


def share_passed_out(level: str, table: str, deals: int, seed: str) -> float:
    passed_out = 0
    for deal in range(deals):
        game = new_game("doudizhu", seed=f"{seed} {deal}", **doudizhu.TABLES[table])
        bot = for_level(level, deal)
        while (view := game.view(game.turn)).landlord is None:
            game.play(game.turn, bot.choose(view))
        # Each deal that is thrown in takes its moves out of the history.
        passed_out += game.version > len(view.history)
    return passed_out / deals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="such as hard-hokm or passed-out")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="held out", help="tune on any seed but the default")
    parser.add_argument("--douzero", type=Path, help="the folder of its weights")
    parser.add_argument("--workers", type=int, default=1, help="at most one for each core")
    given = parser.parse_args()
    rows = contests(given.douzero)
    if unknown := set(given.rows) - {*rows, "passed-out"}:
        parser.error(f"no row {min(unknown)}: give --douzero, or choose from {', '.join(rows)}")
    with ProcessPoolExecutor(given.workers) as workers:
        for name in given.rows or [*rows, "passed-out"]:
            if name == "passed-out":
                for table, level in product(doudizhu.TABLES, ["medium", "hard"]):
                    share = share_passed_out(level, table, given.deals, given.seed)
                    print(f"{level} passes out {share:.1%} at {table}", flush=True)
                continue
            row, common = rows[name], {"deals": given.deals, "seed": given.seed}
            bot = partial(for_level, row.level)
            result = compare(row.game, bot, row.rival, executor=workers, **common, **row.options)
            print(name, result, flush=True)


if __name__ == "__main__":
    main()
