"""Native rounds."""

import pyspiel

from cardrules import simulate
from harness import OURS, row

ROUNDS = 100_000


def native_rounds(game, threads=1, **options):
    return lambda: simulate(game, ROUNDS, seed=1, threads=threads, **options).rounds


@row("a native random DouDizhu round", {"OpenSpiel": 15})
def doudizhu_rounds():
    game = pyspiel.load_game("dou_dizhu")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(3)]

    def openspiel():
        for seed in range(1000):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return 1000

    return {OURS: native_rounds("doudizhu", rules="openspiel"), "OpenSpiel": openspiel}


@row("the same on two threads", {"one thread": 1.8})
def two_threads():
    return {
        OURS: native_rounds("doudizhu", 2, rules="openspiel"),
        "one thread": native_rounds("doudizhu", rules="openspiel"),
    }


for name in "hokm", "pasur":
    row(f"a native random {name.title()} round")(lambda name=name: {OURS: native_rounds(name)})
