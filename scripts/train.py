"""A little of every native job, for profile-guided optimisation. Code left out counts as cold."""

import random
from functools import partial

from cardrules import compare, doudizhu, hokm, new_game, pasur, simulate
from cardrules.bots import RuleBot, SearchBot
from cardrules.cli import _workloads as work
from cardrules.cli import main

main(["bench"])

calls = zip(work.answers(), work.hokm_follows(), work.pasur_tables(8), strict=True)
for (hand, to_beat), (cards, _), (card, table) in list(calls) * 30:
    doudizhu.check_play(hand, hand[:1], to_beat)
    doudizhu.check_play(doudizhu.normalize(hand), to_beat)
    hokm.check_play(cards[1:], cards[-1], [(0, cards[0])], 1)
    pasur.check_capture(card, table, table[:1])
    pasur.check_capture(str(card), " ".join(map(str, table)), "")

for name in "doudizhu", "hokm", "pasur":
    simulate(name, 20_000, seed=1, threads=1)
    compare(name, partial(SearchBot, playouts=200), RuleBot, deals=3, seed=1)

rng = random.Random(1)
for seed, (hand,) in enumerate(work.leads()[:300]):
    doudizhu.solve([hand[:8], hand[8:16]])
    if seed < 30:
        pasur.solve(pasur.Game(seed=seed))
    for name in "doudizhu", "hokm", "pasur", "joker":
        game = new_game(name, seed=seed, max_rounds=1)
        while not game.is_over:
            game.play(game.to_move, rng.choice(game.legal_moves()))
