"""Random rounds played wholly in native code."""

from functools import partial

from cardrules import simulate
from harness import Pass, Peer, Row

ROUNDS = 100_000
OPENSPIEL_ROUNDS = 1000


def native_rounds(name: str, threads: int = 1, **options: str) -> Pass:
    return lambda: simulate(name, ROUNDS, seed=1, threads=threads, **options).rounds


def openspiel_rounds() -> Pass:
    import pyspiel

    game = pyspiel.load_game("dou_dizhu")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(3)]

    def run() -> int:
        for seed in range(OPENSPIEL_ROUNDS):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return OPENSPIEL_ROUNDS

    return run


doudizhu_rounds = partial(native_rounds, "doudizhu", rules="openspiel")

ROWS = [
    Row(
        "native_doudizhu",
        "a native random DouDizhu round",
        doudizhu_rounds,
        peers=[Peer("OpenSpiel", openspiel_rounds, target=15)],
    ),
    Row(
        "native_two_threads",
        "the same on two threads",
        partial(doudizhu_rounds, threads=2),
        peers=[Peer("one thread", doudizhu_rounds, target=1.8)],
    ),
    Row("native_hokm", "a native random Hokm round", partial(native_rounds, "hokm")),
    Row("native_pasur", "a native random Pasur round", partial(native_rounds, "pasur")),
]
