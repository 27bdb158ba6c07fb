"""The levels in a batch, and a caller's own bots at one table."""

import pickle
import threading

import numpy as np
import pytest

from cardrules import IllegalMove
from cardrules.bots import RuleBot, for_level
from cardrules.envs import gymnasium_env, vector_env
from support import run_python

GAMES = ["doudizhu", "hokm", "pasur"]


def first_rewards(env, bot):
    """Seat 0's, in each table's first round, if `bot` makes the learners' moves."""
    env.reset()
    rewards, ended = np.zeros(env.num_envs), np.zeros(env.num_envs, bool)
    while not ended.all():
        _, paid, terminated, _, _ = env.step(env.bot_choices(bot))
        rewards, ended = np.where(ended, rewards, paid[:, 0]), ended | terminated
    return rewards


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("game", GAMES)
def test_the_levels_that_do_not_search_choose_as_their_bots_do(game, level):
    env = vector_env(game, 8, seed=1)
    env.reset()
    for _ in range(30):
        for table, choice in enumerate(env.bot_choices(level)):
            played = env.game(table)
            view = played.view(played.turn)
            assert view.legal_moves[choice] == for_level(level).choose(view)
        env.step(env.bot_choices("random"))


def test_among_three_the_batchs_rule_bot_names_the_same_trump():
    env = vector_env("hokm", 60, seed=5, players=3)
    env.reset()
    for table, choice in enumerate(env.bot_choices("rule")):
        view = env.game(table).view(0)
        assert view.legal_moves[choice] == RuleBot().choose(view)


@pytest.mark.parametrize("game", GAMES)
def test_hard_is_a_harder_opponent_than_easy(game):
    def against(level):
        rivals = {"doudizhu": (1, 2), "hokm": (1, 3), "pasur": (1,)}[game]
        env = vector_env(game, 40, seed=1, opponents=dict.fromkeys(rivals, level), reward="win")
        return first_rewards(env, "medium").mean()

    assert against("hard") < against("easy") - 0.2


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(
    ("game", "options"), [*[(game, {}) for game in GAMES], ("doudizhu", {"wild_ranks": 2})]
)
def test_a_search_repeats_itself_on_any_threads_and_in_a_copy(game, options, level):
    def run(threads):
        env = vector_env(game, 2, seed=1, opponents={1: level}, threads=threads, **options)
        env.reset()
        env.step([0, 0])
        env = pickle.loads(pickle.dumps(env)) if threads > 1 else env
        choices = env.bot_choices(level)
        return choices.tolist(), env.step(choices)[0]["observation"].tolist()

    assert run(threads=1) == run(threads=2)


def test_a_batch_that_searches_answers_ctrl_c():
    shown = run_python("""
import signal, threading
from cardrules import envs
env = envs.vector_env("hokm", 20_000, opponents={0: "expert", 1: "expert"})
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    env.reset()
except KeyboardInterrupt:
    print("stopped")
""")
    assert shown == "stopped\n"


def test_a_call_of_no_trump_changes_a_batchs_scoring_as_a_games():
    hands = [f"{' '.join(rank + suit for rank in 'AKQJT98765432')}" for suit in "cdhs"]
    for no_trump_kot, points in (True, 2), (False, 1):
        options = {"no_trump": True, "no_trump_kot": no_trump_kot, "deal": {"hands": hands}}
        env = vector_env("hokm", 1, **options)
        env.reset()
        _, rewards, ended, _, _ = env.step([4])
        while not ended[0]:
            _, rewards, ended, _, _ = env.step([0])
        assert rewards[0, 0] == points


class Watched(RuleBot):
    """It cannot be copied, as a network that is being trained should not be."""

    def __init__(self):
        super().__init__()
        self.views, self.lock = [], threading.Lock()

    def choose(self, view):
        self.views.append(view)
        return super().choose(view)


def episodes(env, count):
    steps = []
    for seed in range(count):
        (obs, _), is_over = env.reset(seed=seed), False
        while not is_over:
            steps.append(obs["observation"].tobytes())
            obs, reward, is_over, _, _ = env.step(0)
            steps.append(reward)
    return steps


@pytest.mark.parametrize(
    ("game", "seat", "options"),
    [
        ("doudizhu", 2, {"pad": 2}),
        ("doudizhu", 1, {"wild_ranks": 1, "pad": 8, "skip_forced": True}),
        ("hokm", 1, {}),
        ("pasur", 0, {"players": 3}),
    ],
)
def test_a_bot_object_plays_as_its_native_twin_and_sees_only_its_own_seat(game, seat, options):
    pytest.importorskip("gymnasium")
    bot = Watched()
    hosted, native = (gymnasium_env(game, seat, each, **options) for each in (bot, "rule"))
    assert episodes(hosted, 4) == episodes(native, 4)
    assert bot.views and all(view.seat == view.to_move != seat for view in bot.views)


def test_a_guests_illegal_move_is_named_and_the_table_can_be_reset():
    pytest.importorskip("gymnasium")
    bot = Watched()
    env = gymnasium_env("doudizhu", 1, {0: bot, 2: "easy"})
    bot.choose = lambda view: "pass"
    with pytest.raises(IllegalMove, match=r"(?s)may not pass.*opponent in seat 0"):
        env.reset()
    del bot.choose
    assert env.reset()[1]["action_mask"].any()


def test_a_bot_object_needs_one_table_and_is_no_class():
    with pytest.raises(TypeError, match="needs gymnasium_env"):
        vector_env("hokm", 2, opponents={1: RuleBot()})
    with pytest.raises(TypeError, match=r"such as RuleBot\(\)"):
        vector_env("hokm", 1, opponents={1: RuleBot})
