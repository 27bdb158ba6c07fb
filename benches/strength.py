"""Measures the bots: `python benches/strength.py [ROW ...]`. docs/bots.md has the results."""

import argparse
import random
from functools import partial

import numpy as np
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from cardrules import compare, doudizhu, hokm, pasur
from cardrules.bots import RandomBot, RuleBot, SearchBot


class RlcardRuleAgent:
    """RLCard's rule agent, given the state that its own game would give it."""

    def __init__(self, seed):
        self.agent, self.rng = DouDizhuRuleAgentV1(), random.Random(seed)

    def choose(self, view):
        def text(cards):
            return doudizhu.to_notation(cards, "rlcard") or "pass"

        moves = {text(move.cards): move for move in view.legal_moves}
        state = {
            "trace": [(seat, text(move.cards)) for seat, move in view.history],
            "current_hand": text(view.hand),
            "actions": list(moves),
            "landlord": view.landlord,
            "self": view.seat,
        }
        # The agent draws from NumPy's global generator.
        np.random.seed(self.rng.getrandbits(32))
        return moves[self.agent.step({"raw_obs": state})]


class Greedy:
    """Takes the most that it can now: the most cards out, the trick, or the most points."""

    def __init__(self, seed):
        pass

    def choose(self, view):
        return max(view.legal_moves, key=partial(getattr(self, view.game), view))

    def doudizhu(self, view, move):
        if move.play is None:
            return (0,)
        return (
            1,
            move.play.pattern.kind not in ("bomb", "rocket"),
            len(move.cards),
            -move.play.pattern.weight,
        )

    def hokm(self, view, move):
        if move.kind == "trump":
            return sum(card.suit == move.trump for card in view.hand)
        [card] = move.cards
        strength = hokm.sort_key(card) % 13 + 13 * (card.suit == view.trump)
        wins = hokm.trick_winner([*view.trick, (view.seat, card)], view.trump) == view.seat
        return wins, strength if wins else -strength

    def pasur(self, view, move):
        taken = [str(card) for card in move.cards + move.captured] if move.captured else []
        points = sum({"Td": 3, "2c": 2}.get(it, it[0] in "AJ") + (it[1] == "c") / 2 for it in taken)
        sur = len(taken) == len(view.table) + 1 > 1 and taken[0][0] != "J"
        return points + 5 * sur, len(taken), -pasur.sort_key(move.cards[0])


AS_RLCARD = {"rules": "rlcard", "landlord": 0}
# Each row: the game, its options, the bot, and its opponent.
ROWS = {
    "search-doudizhu": ("doudizhu", AS_RLCARD, SearchBot, RlcardRuleAgent),
    "search-hokm": ("hokm", {}, SearchBot, RuleBot),
    "search-pasur": ("pasur", {}, SearchBot, RuleBot),
    "rule-rlcard": ("doudizhu", AS_RLCARD, RuleBot, RlcardRuleAgent),
    **{
        f"rule-{game}-{rival.__name__.lower()}": (game, options, RuleBot, rival)
        for game, options in [("doudizhu", AS_RLCARD), ("hokm", {}), ("pasur", {})]
        for rival in (Greedy, RandomBot)
    },
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"from {', '.join(ROWS)}")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="held out", help="tune on any seed but the default")
    parser.add_argument("--playouts", type=int, help="instead of 50 ms a move")
    given = parser.parse_args()
    for name in given.rows or ROWS:
        game, options, bot, rival = ROWS[name]
        if bot is SearchBot:
            bot = partial(SearchBot, playouts=given.playouts)
        print(
            name,
            compare(game, bot, rival, deals=given.deals, seed=given.seed, **options),
            flush=True,
        )


if __name__ == "__main__":
    main()
