"""Measures the bots: `python benches/strength.py [ROW ...]`. docs/strength.md has the results."""

import argparse
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from cardrules import Card, Move, Rank, Suit, View, compare, doudizhu, hokm, pasur
from cardrules.bots import Bot, RandomBot, RuleBot, SearchBot, for_level

Worth = tuple[float, ...]
"""What a move is worth to `Greedy`, the weightiest part first."""

RANKS_IN_A_SUIT = 13
PASUR_PRIZES = {Card("Td"): 3, Card("2c"): 2}
WORTH_OF_A_CLUB = 0.5
SUR_POINTS = 5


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


class Greedy:
    """Takes the most that it can now: the most cards out, the trick, or the most points."""

    def __init__(self, seed: int) -> None:
        """`compare` gives every bot a seed, and this one needs none."""

    def choose(self, view: View) -> Move:
        worth = {"doudizhu": doudizhu_worth, "hokm": hokm_worth, "pasur": pasur_worth}[view.game]
        return max(view.legal_moves, key=partial(worth, view))


def doudizhu_worth(view: doudizhu.View, move: doudizhu.Move) -> Worth:
    """Any play before a pass; then no bomb, the most cards, and the lowest."""
    if move.play is None:
        return ()
    pattern = move.play.pattern
    keeps_bombs = pattern.kind not in ("bomb", "rocket")
    return keeps_bombs, len(move.cards), -pattern.weight


def hokm_worth(view: hokm.View, move: hokm.Move) -> Worth:
    """The longest suit as trump; the highest card that wins, or else the lowest."""
    if move.kind == "trump":
        return (sum(card.suit == move.trump for card in view.hand),)
    [card] = move.cards
    strength = hokm.sort_key(card) % RANKS_IN_A_SUIT
    if card.suit == view.trump:
        strength += RANKS_IN_A_SUIT
    wins = hokm.trick_winner([*view.trick, (view.seat, card)], view.trump) == view.seat
    return wins, strength if wins else -strength


def pasur_points(card: Card) -> float:
    points = 1 if card.rank in (Rank.ACE, Rank.JACK) else PASUR_PRIZES.get(card, 0)
    return points + WORTH_OF_A_CLUB if card.suit is Suit.CLUBS else points


def pasur_worth(view: pasur.View, move: pasur.Move) -> Worth:
    """The most points, then the most cards, then the lowest card."""
    [card] = move.cards
    taken = [card, *move.captured] if move.captured else []
    points = sum(map(pasur_points, taken))
    if taken and len(move.captured) == len(view.table) and card.rank is not Rank.JACK:
        points += SUR_POINTS
    return points, len(taken), -pasur.sort_key(card)


@dataclass(frozen=True)
class Contest:
    game: str
    bot: Callable[..., Bot]
    rival: Callable[..., Bot]
    table: str | None = None
    """One of `doudizhu.TABLES`, in place of the game's usual options."""


OPTIONS = {"doudizhu": {"rules": "rlcard", "landlord": 0}, "hokm": {}, "pasur": {}}
ROWS = {
    "search-doudizhu": Contest("doudizhu", bot=SearchBot, rival=RlcardRuleAgent),
    **{
        f"{level}-{game}": Contest(game, partial(for_level, level), partial(for_level, below))
        for below, level in pairwise(["easy", "medium", "hard", "expert"])
        for game in OPTIONS
    },
    "rule-rlcard": Contest("doudizhu", bot=RuleBot, rival=RlcardRuleAgent),
    **{
        f"rule-{game}-{rival.__name__.lower()}": Contest(game, bot=RuleBot, rival=rival)
        for game in OPTIONS
        for rival in (Greedy, RandomBot)
    },
    **{
        f"{level}-{table}": Contest("doudizhu", bot=bot, rival=rival, table=table)
        for level, bot, rival in [("rule", RuleBot, RandomBot), ("search", SearchBot, RuleBot)]
        for table in doudizhu.TABLES
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"from {', '.join(ROWS)}")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="held out", help="tune on any seed but the default")
    parser.add_argument("--playouts", type=int, help="instead of 50 ms a move")
    given = parser.parse_args()
    for name in given.rows or ROWS:
        contest = ROWS[name]
        bot = contest.bot
        if bot is SearchBot:
            bot = partial(SearchBot, playouts=given.playouts)
        options = doudizhu.TABLES[contest.table] if contest.table else OPTIONS[contest.game]
        comparison = compare(
            contest.game, bot, contest.rival, deals=given.deals, seed=given.seed, **options
        )
        print(name, comparison, flush=True)


if __name__ == "__main__":
    main()
