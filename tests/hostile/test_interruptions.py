"""Ctrl-C, forks and rival threads, in the middle of long native work."""

import copy
import gc
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cardrules import doudizhu, hints, hokm, new_game, pasur, review, sample_games, simulate
from cardrules.bots import SearchBot, for_level
from cardrules.envs import encode, vector_env
from games import everything, play_on

needs_unix = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and CPU timers")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")

CPU_SECONDS_BEFORE_CTRL_C = 0.02
SECONDS_FOR_A_CHILD = 60
HARD_HANDS = ["3456789TJQQQQ7772KA", "33444556688899TTT", "356JJJKKKAAA222 LJ BJ"]


def interrupt(work):
    """Presses Ctrl-C early in `work`, and gives the CPU seconds that it had taken in all."""
    earlier = signal.signal(signal.SIGPROF, signal.default_int_handler)
    began = time.process_time()
    # Python drops an interrupt that lands in a finaliser, such as those of other tests' garbage.
    gc.disable()
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_BEFORE_CTRL_C)
            work()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, earlier)
        gc.enable()
    return time.process_time() - began


def slow_batch(tables, threads=1):
    """Rule bots that lead with two wild ranks take about a millisecond a table."""
    opponents = {0: "rule", 1: "rule"}
    return vector_env(
        "doudizhu", tables, seed=1, threads=threads, opponents=opponents, pad=4, wild_ranks=2
    )


def view_after(moves, name, **options):
    game = play_on(new_game(name, seed=2, **options), moves)
    return game.view(game.turn)


def endless_search(view):
    return lambda: SearchBot(playouts=10**9, threads=2).evaluate(view)


LONG_CALLS = {
    "reset": lambda: slow_batch(65_536).reset,
    "simulate": lambda: lambda: simulate("doudizhu", 10**6, threads=8, wild_ranks=2),
    "solve": lambda: lambda: doudizhu.solve(HARD_HANDS, wild="Q7", threads=2),
    "bidding": lambda: endless_search(view_after(0, "doudizhu", wild_ranks=1)),
    "wild play": lambda: endless_search(view_after(0, "doudizhu", landlord=0, wild_ranks=1)),
    "hokm": lambda: endless_search(view_after(2, "hokm")),
    "pasur": lambda: endless_search(view_after(0, "pasur", players=3)),
}


@needs_unix
@pytest.mark.parametrize("prepare", LONG_CALLS.values(), ids=LONG_CALLS)
def test_ctrl_c_stops_a_long_call(prepare):
    # Each would run for many times as long. The limit is on work done, so load does not move it.
    assert interrupt(prepare()) < 3


@needs_unix
@pytest.mark.parametrize("threads", [1, 3])
def test_an_interrupted_batch_asks_for_a_reset_and_is_then_as_good_as_new(threads):
    env = slow_batch(70, threads)
    first, _ = env.reset()
    interrupt(lambda: [env.step(np.zeros(70, int)) for _ in range(10**6)])
    for stopped in env, copy.copy(env):
        with pytest.raises(ValueError, match="did not finish: call reset"):
            stopped.step(np.zeros(70, int))
    again, _ = env.reset(seed=1)
    assert all(np.array_equal(first[name], again[name]) for name in first)


def in_a_fork(work):
    """Whether `work` gives something true in a child process, and does not hang there."""
    if (child := os.fork()) == 0:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(SECONDS_FOR_A_CHILD)
            os._exit(0 if work() else 1)
        finally:
            os._exit(2)
    return os.waitpid(child, 0)[1] == 0


@needs_unix
def test_a_fork_while_another_thread_steps_gets_a_whole_batch():
    env, done = vector_env("hokm", 2000, threads=2), threading.Event()
    env.reset()

    def step():
        return len(env.step(np.zeros(2000, int)))

    def keep_stepping():
        while not done.is_set():
            step()

    with ThreadPoolExecutor(1) as pool:
        stepping = pool.submit(keep_stepping)
        try:
            assert all(in_a_fork(step) for _ in range(4))
        finally:
            done.set()
        stepping.result()


def studies():
    """Each gives the same answer every time, from objects that all its calls share."""
    trick, table = play_on(new_game("hokm", seed=1), 25), play_on(new_game("pasur", seed=1), 36)
    wild = view_after(3, "doudizhu", landlord=0, wild_ranks=1)
    bot, beginner = SearchBot(1, playouts=50, threads=2), for_level("easy", 1)
    opening = play_on(new_game("pasur", seed=1), 1)
    return [
        lambda: hokm.solve(trick, threads=2),
        lambda: pasur.solve(table, threads=2),
        lambda: doudizhu.solve(["3455KQ", "345522"], wild="Q", threads=2),
        lambda: [bot.evaluate(view) for view in (wild, trick.view(trick.turn))],
        lambda: (hints(wild), beginner.choose(wild), encode([wild])["moves"].tobytes()),
        lambda: everything(sample_games(wild, 1, seed=1)[0]),
        lambda: review(opening, bot=bot),
    ]


def test_threads_that_share_games_views_and_bots_get_the_answers_of_one_thread():
    expected = [study() for study in studies()]
    with ThreadPoolExecutor(6) as pool:
        answers = [pool.submit(study) for study in studies() for _ in range(3)]
    assert [answer.result() for answer in answers] == [one for one in expected for _ in range(3)]


@needs_unix
def test_searches_that_have_used_threads_work_after_a_fork():
    calls = studies()
    expected = [study() for study in calls]
    assert in_a_fork(lambda: [study() for study in calls] == expected)


def test_threads_that_share_a_batch_take_turns():
    shared, alone = (vector_env("pasur", 70, seed=1, threads=2) for _ in range(2))
    shared.reset(), alone.reset()
    firsts = np.zeros(70, int)

    def step_and_look(_):
        shared.step(firsts), shared.bot_choices(), shared.game(3), copy.copy(shared)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(step_and_look, range(60)))
    for _ in range(60):
        alone.step(firsts)
    assert np.array_equal(shared.state(), alone.state())
