"""Random rounds in bulk."""

import pickle
import sys

import numpy as np
import pytest

from cardrules import _native, new_game, simulate
from cardrules._analysis.simulate import playouts_for
from cardrules.doudizhu import TABLES, Rules
from games import PAPER_DEAL, play, play_on
from support import DECK, run_python

BY_RANK = sorted(DECK, key=lambda card: str(card.rank))
BOMBS = {"hands": [BY_RANK[:17], BY_RANK[17:34], BY_RANK[34:51]], "kitty": BY_RANK[51:]}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("doudizhu", {}),
        ("doudizhu", {"rules": "rlcard", "first": 1}),
        ("doudizhu", {"rules": Rules(max_repeat=2), "spring": 3, "deal": BOMBS}),
        ("hokm", {"first": 0}),
        ("hokm", {"first": 3}),
        ("pasur", {}),
        ("pasur", {"deal": PAPER_DEAL, "first": 1}),
        ("pasur", {"players": 3, "first": 2, "sur_points": 10}),
        ("pasur", {"players": 4, "cancel_surs": False, "scores": [50, 0, 50, 0]}),
    ],
)
def test_native_rounds_replay_to_the_same_scores(game, options):
    result, moves = simulate(game, 150, seed=3, **options), 0
    playouts, extra = playouts_for(game, dict(options)), {"doudizhu": "kitty", "pasur": "table"}
    for round, scores in enumerate(result.scores.tolist()):
        piles, texts = _native.trace(playouts, _native.seed_key(3), round)
        deal = {extra[game]: piles.pop()} if game in extra else {}
        fixed = {"deal": {"hands": piles, **deal}, "max_rounds": 1}
        table = new_game(game, **options | fixed, **({"landlord": 0} if game == "doudizhu" else {}))
        assert list(play(table, *texts).view(None).last_round.points) == scores
        moves += len(texts) - (game == "hokm")
    assert result.moves == moves


@pytest.mark.parametrize("game", ["doudizhu", "hokm", "pasur", "shelem", "guandan"])
def test_a_seed_gives_one_result_on_any_number_of_threads(game):
    one, *others = (simulate(game, 5000, seed=1, threads=threads) for threads in (1, 2, 7))
    assert others == [one, one] and pickle.loads(pickle.dumps(one)) == one
    assert simulate(game, 5000, seed=2) != one


def test_numpy_wraps_the_scores():
    scores = np.asarray(simulate("doudizhu", 100, seed=1).scores)
    assert (scores.shape, scores.dtype, scores.flags.owndata) == ((100, 3), np.int32, False)
    assert not scores.sum(axis=1).any()


def test_random_play_on_the_papers_deal():
    scores = np.asarray(simulate("pasur", 200_000, seed=1, deal=PAPER_DEAL).scores)
    assert (scores[:, 0] - scores[:, 1]).mean() == pytest.approx(12.2, abs=0.1)


def test_native_rounds_are_as_random_as_python_ones():
    lengths = [
        play_on(new_game("doudizhu", seed=seed, landlord=0), seed=seed).version
        for seed in range(1500)
    ]
    native = simulate("doudizhu", 50_000, seed=1).moves / 50_000
    assert abs(np.mean(lengths) - native) < 4 * np.std(lengths) / 1500**0.5


@pytest.mark.parametrize(
    ("game", "options", "error", "cause"),
    [
        ("joker", {}, ValueError, "doudizhu, hokm, pasur"),
        ("hokm", {"players": 3}, ValueError, "must be 4"),
        ("hokm", {"rules": "open"}, ValueError, "unknown option"),
        ("doudizhu", {"landlord": 1}, ValueError, "no landlord"),
        ("hokm", {"thread": 1}, ValueError, "'thread': choose from threads"),
        ("doudizhu", {"bidding": "loud"}, ValueError, "unknown bidding"),
        ("pasur", {"rounds": 0}, ValueError, "rounds"),
        ("pasur", {"rounds": 10**30}, ValueError, "rounds"),
        ("pasur", {"threads": 0}, ValueError, "threads"),
        ("pasur", {"deal": {"hands": ["", ""], "table": ""}}, ValueError, "24 cards"),
    ],
)
def test_bad_options(game, options, error, cause):
    with pytest.raises(error, match=cause):
        simulate(game, **{"rounds": 10} | options)


def test_progress_is_told_and_may_stop_the_work():
    def enough(done):
        assert 0 <= done < 10**7
        raise InterruptedError

    told = []
    simulate("pasur", 10, progress=told.append)
    assert told[-1] == 10
    with pytest.raises(InterruptedError):
        simulate("pasur", 10**7, progress=enough)


@pytest.mark.parametrize("table", TABLES)
def test_a_named_table_gives_its_card_play(table):
    before_the_play = "bidding", "doubling", "open_hands"
    card_play = {name: part for name, part in TABLES[table].items() if name not in before_the_play}
    expected = simulate("doudizhu", 50, seed=1, **card_play)
    assert simulate("doudizhu", 50, seed=1, **TABLES[table]) == expected


def test_the_result_does_not_depend_on_the_size_of_a_batch(monkeypatch):
    whole, told = simulate("pasur", 2500, seed=1), []
    monkeypatch.setattr("cardrules._analysis.simulate._ROUNDS_IN_A_BATCH", 1100)
    assert simulate("pasur", 2500, seed=1, progress=told.append) == whole
    assert told == sorted(told) and {1100, 2200, 2500} <= set(told)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory from /proc")
def test_ctrl_c_does_not_wait_for_the_scores_memory_to_be_filled():
    peak_kib = run_python("""
import re, signal, cardrules
simulate = cardrules.simulate
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    simulate("hokm", rounds=10**8, threads=1)
except KeyboardInterrupt:
    print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
""")
    assert int(peak_kib) < 200 * 1024


def test_the_scores_are_a_real_memoryview():
    scores = simulate("pasur", 3, seed=1).scores
    assert type(scores) is memoryview and scores.readonly and scores.shape == (3, 2)
    assert scores[2, 1] == scores.tolist()[2][1]
