"""The bot that searches."""

import dataclasses
import os
import pickle
import time
from functools import partial

import pytest

from cardrules import compare, new_game, observe, pasur
from cardrules.bots import RandomBot, RuleBot, SearchBot
from games import TABLES, play_on, start, table_id
from support import run_python, slow


@pytest.mark.parametrize("table", TABLES[:10], ids=table_id)
def test_it_values_every_legal_move_of_every_phase(table):
    game, bot = start(table, 1), SearchBot(seed=1, playouts=20)
    while not game.is_over:
        view = game.view(game.to_move)
        moves, values = zip(*bot.evaluate(view), strict=True)
        assert sorted(map(str, moves)) == sorted(map(str, view.legal_moves))
        assert list(values) == sorted(values, reverse=True)
        # Careless moves too, since it has to make sense of any history.
        game.play(view.seat, moves[0] if game.version % 3 else moves[-1])


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur"])
@pytest.mark.parametrize("moves", [0, 12, 35])
def test_a_seed_and_a_playout_count_repeat_on_any_threads(name, moves):
    game = play_on(new_game(name, seed=2), moves)
    view = game.view(game.to_move)
    bots = [SearchBot(seed=5, playouts=300, threads=threads) for threads in (1, 1, 3)]
    first, *others = (pickle.loads(pickle.dumps(bot)).evaluate(view) for bot in bots)
    assert others == [first, first]


def test_it_thinks_for_the_time_that_it_is_given():
    view = new_game("doudizhu", seed=1, landlord=0).view(0)
    began = time.perf_counter()
    SearchBot(think_ms=120).evaluate(view)
    assert time.perf_counter() - began > 0.1
    assert SearchBot(think_ms=1e-6).choose(view) in view.legal_moves


def test_pasurs_last_deal_is_played_exactly():
    for seed in range(15):
        game = play_on(new_game("pasur", seed=seed), 40 + seed % 5, seed)
        (move, value), *_ = SearchBot(playouts=1).evaluate(game.view(game.to_move))
        assert round(value) == pasur.solve(game).value and move in pasur.solve(game).moves


def test_it_sets_no_trap_when_best_play_loses_a_pasur_match():
    game = play_on(new_game("pasur", seed=309, max_rounds=1), 40, 309)
    solution = pasur.solve(game)
    assert solution.value == -12 and SearchBot(playouts=1).choose(game.view(0)) in solution.moves


@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_no_time_it_plays_pasur_as_the_rule_bot_does(players):
    hurried = SearchBot(think_ms=1e-9)
    for seed in range(12):
        game = new_game("pasur", players=players, seed=seed)
        for _ in range(48 - 4 * players):
            view = game.view(game.to_move)
            values, move = dict(hurried.evaluate(view)), RuleBot().choose(view)
            assert values[move] == pytest.approx(max(values.values()), abs=1e-6)
            game.play(view.seat, move if seed % 2 else view.legal_moves[0])


@pytest.mark.parametrize("players", [slow(2), slow(3), 4])
def test_with_no_time_its_policy_alone_beats_the_rule_bot_at_hokm(players):
    hurried = partial(SearchBot, think_ms=1e-9)
    assert compare("hokm", hurried, RuleBot, deals=250, seed=1, players=players).win_rate > 0.5


def test_with_no_time_its_policy_alone_beats_the_rule_bot_at_doudizhu():
    hurried = partial(SearchBot, think_ms=1e-9)
    result = compare("doudizhu", hurried, RuleBot, deals=200, seed=1, landlord=0)
    assert result.win_rate_interval[0] > 0.5


def test_it_beats_the_rule_bot_at_pasur():
    search = partial(SearchBot, playouts=200)
    assert compare("pasur", search, RuleBot, deals=60, seed=1).mean_score_interval[0] > 0


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("scores", [(0, 45), (45, 0)])
def test_a_settled_pasur_match_leaves_little_to_play_for(players, scores):
    game = new_game("pasur", players=players, seed=3, max_rounds=1, scores=scores * (players // 2))
    values = [value for _, value in SearchBot(1, playouts=200).evaluate(game.view(game.to_move))]
    assert all(abs(value) < 1 for value in values) and values[0] > values[-1]


def test_it_bids_on_a_strong_hand_alone_and_names_its_long_suit():
    bot = SearchBot(seed=1, playouts=500)
    assert str(bot.choose(observe("doudizhu", 0, "BJ LJ 2222 AAA KKK 56789"))) == "bid 3"
    assert str(bot.choose(observe("doudizhu", 0, "33 44 55 6 88 99 TT QQ K A"))) == "pass"
    assert str(bot.choose(observe("hokm", 0, "As Ks 9s 4s 2d"))) == "trump s"


@pytest.mark.parametrize(("kitty", "doomed"), [("3 4 BJ", True), ("3 4 5", False)])
def test_it_counts_the_kitty(kitty, doomed):
    # The landlord has one card left. If that must be the big joker, no single card gets past it.
    moves = "3456789TJQKA,pass,pass,34567,pass,pass,8,9,pass,pass,T,pass,J,2,pass,pass".split(",")
    view = observe("doudizhu", 1, "33 44 55 66 88 9 T QQ K 2 LJ", moves, landlord=0, kitty=kitty)
    values = {str(move): value for move, value in SearchBot(seed=1, playouts=2000).evaluate(view)}
    assert view.hand_sizes[0] == 1 and (values["LJ"] <= -1) == doomed


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur"])
@pytest.mark.parametrize("playouts", [8, slow(40)])
def test_each_level_beats_random_play(name, playouts):
    assert compare(name, RuleBot, RandomBot, deals=40, seed=1).win_rate_interval[0] > 0.5
    search = partial(SearchBot, playouts=playouts)
    assert compare(name, search, RandomBot, deals=30, seed=1).win_rate_interval[0] > 0.5


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur"])
def test_a_view_that_was_tampered_with_gets_an_error(name):
    game = play_on(new_game(name, seed=2), 14)
    view = game.view(game.to_move)
    for change in {"hand": view.hand[1:]}, {"history": view.history * 2}, {"hand": ()}:
        with pytest.raises(ValueError, match="do not fit"):
            SearchBot(playouts=5).evaluate(dataclasses.replace(view, **change))


@pytest.mark.parametrize(
    "options",
    [
        {"think_ms": 0},
        {"think_ms": float("nan")},
        {"playouts": 0},
        {"threads": 0},
        {"think_ms": 1, "playouts": 1},
    ],
)
def test_bad_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        SearchBot(**options)


LONG_WORK = [
    "simulate('pasur', 10**8, threads=2)",
    "bots.SearchBot(think_ms=10**6, threads=2).choose(new_game('pasur').view(0))",
    "doudizhu.solve(['3345667889TJQQKA2', '34455779TTJJKKA2LJ', '3456678899TJQQKAA22BJ'])",
]


@pytest.mark.parametrize("work", LONG_WORK)
def test_long_work_frees_the_interpreter_and_answers_ctrl_c(work):
    shown = run_python(f"""
import signal, threading
from cardrules import *
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    while True:
        {work}
except KeyboardInterrupt:
    print("stopped")
""")
    assert shown == "stopped\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_can_search_after_a_threaded_search_in_its_parent():
    lines = run_python("""
import os
from cardrules import *
def search():
    bot, view = bots.SearchBot(1, playouts=500, threads=2), new_game("pasur", seed=1).view(0)
    print(bot.evaluate(view), simulate("hokm", 9000, seed=1, threads=2).moves, flush=True)
search()
if os.fork() == 0:
    search()
else:
    os.wait()
""").splitlines()
    assert len(lines) == 2 and lines[0] == lines[1]


def test_values_stay_on_their_scale_and_with_their_moves():
    view, bot = new_game("doudizhu", seed=0, landlord=0).view(0), SearchBot(seed=1, playouts=8000)
    values = dict(bot.evaluate(view))
    assert all(-1.05 < value <= 1 for value in values.values())
    shortlist = view.legal_moves[::-7]
    of_the_shortlist = dict(bot.evaluate(dataclasses.replace(view, legal_moves=shortlist)))
    assert of_the_shortlist == pytest.approx({move: values[move] for move in shortlist}, abs=0.4)
    with pytest.raises(ValueError, match="do not fit"):
        bot.evaluate(dataclasses.replace(view, landlord=-1))
