"""The batch environment agrees with the Python games, on any number of threads."""

import copy
import hashlib
import os
import pickle

import numpy as np
import pytest

from cardrules import new_game, observe, sample_games
from cardrules.bots import RuleBot
from cardrules.doudizhu import TABLES
from cardrules.envs import encode, vector_env
from games import PAPER_DEAL

SETUPS = [
    ("doudizhu", {"rules": "douzero", "spring": 3}),
    ("doudizhu", {"kitty_bonus": True, "max_stake": 4, **TABLES["no_shuffle"]}),
    ("doudizhu", TABLES["two_player"]),
    ("doudizhu", TABLES["wild"]),
    ("doudizhu", {"wild_ranks": 2, "players": 2, "bomb_factors": {"soft": 3}}),
    ("hokm", {"first": 2}),
    ("hokm", {"players": 3, "no_trump": True, "kot_points": (4, 5)}),
    ("hokm", {"bam": True, "scores": [3, 1, 3, 1], "no_trump": True}),
    ("pasur", {}),
    ("shelem", {}),
    ("guandan", {}),
    ("guandan", {"level": "7", "first": 2}),
    ("guandan", {"scores": [12, 11, 12, 11], "ace_tries": 1}),
    ("shelem", {"first": 3, "ace_points": 15, "score": "bid"}),
    ("pasur", {"deal": PAPER_DEAL, "first": 1}),
    ("pasur", {"players": 3, "first": 2, "jack_sur": 10, "last_deal_surs": True}),
    ("pasur", {"players": 4, "scores": [50, 0, 50, 0]}),
]
GAMES = ["doudizhu", "hokm", "pasur"]


def any_choices(obs, rng):
    shown = obs["action_mask"].sum(axis=1) if "action_mask" in obs else np.diff(obs["offsets"])
    return rng.integers(shown)


def assert_same(obs, other):
    assert obs.keys() == other.keys()
    for name, array in obs.items():
        assert array.dtype == other[name].dtype and np.array_equal(array, other[name]), name


def digest_of_steps(env, obs, steps=70):
    digest = hashlib.sha256()
    for step in range(steps):
        obs, rewards, terminated, _, _ = env.step(step * 7 % np.diff(obs["offsets"]))
        for array in (*obs.values(), rewards, terminated):
            digest.update(array.tobytes())
    return digest.hexdigest()[:16]


def digest_of_run(env):
    return digest_of_steps(env, env.reset()[0])


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_episodes_go_as_python_games_do(game, options):
    env, rng = vector_env(game, 4, seed=1, history=5, **options), np.random.default_rng(1)
    obs, _ = env.reset()
    games, finished = [env.game(table) for table in range(4)], 0
    while finished < 12:
        views = [one.view(one.to_move) for one in games]
        assert_same(obs, encode(views, history=5))
        assert all((obs[name] <= most).all() for name, most in env._highest_values().items())
        choices = any_choices(obs, rng)
        obs, rewards, terminated, truncated, _ = env.step(choices)
        for table, (one, view) in enumerate(zip(games, views, strict=True)):
            one.play(view.seat, view.legal_moves[choices[table]])
            assert terminated[table] == (one.to_move is None) and not truncated[table]
            points = one.view(None).last_round.points if terminated[table] else [0] * env.players
            assert rewards[table].tolist() == list(points)
            if terminated[table]:
                games[table], finished = env.game(table), finished + 1


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_a_tables_game_has_its_position_its_hands_and_its_rule_bot(game, options):
    env = vector_env(game, 6, seed=2, opponents={1: "random"}, skip_forced=True, pad=400, **options)
    obs, _ = env.reset()
    for _ in range(6):
        obs, *_ = env.step(any_choices(obs, np.random.default_rng(2)))
    games = [env.game(table) for table in range(6)]
    views = [one.view(one.to_move) for one in games]
    assert_same(obs, encode(views, pad=400))
    assert env.state().sum(axis=2).tolist() == [list(view.hand_sizes) for view in views]
    for table, view in enumerate(views):
        own_hand = obs["observation"][table, env.observation_layout["hand"]]
        if view.phase == "play":
            assert np.array_equal(env.state()[table, view.seat], own_hand)
        if len(view.legal_moves) <= 400:
            assert view.legal_moves[env.bot_choices("rule")[table]] == RuleBot().choose(view)


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_no_observation(game):
    env = vector_env(game, 5, seed=3, history=4)
    obs, _ = env.reset()
    for _ in range(9):
        obs, *_ = env.step(env.bot_choices("random"))
    views, moved = [], 0
    for table, seat in enumerate(obs["seat"].tolist()):
        real = env.game(table)
        (other,) = sample_games(real.view(seat), 1, seed=table)
        moved += set(other.view((seat + 1) % 2).hand) != set(real.view((seat + 1) % 2).hand)
        views.append(other.view(seat))
    assert moved >= 3
    assert_same(obs, encode(views, history=4))


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_one_result_on_any_number_of_threads(game):
    options = {"opponents": {1: "random"}, "history": 3}
    digests = {
        digest_of_run(vector_env(game, 150, seed=4, threads=n, **options)) for n in (1, 2, 5)
    }
    assert len(digests) == 1
    assert digest_of_run(vector_env(game, 150, seed=5, **options)) not in digests


@pytest.mark.parametrize(
    ("game", "digest"),
    [("doudizhu", "7f2130d92fb45d05"), ("hokm", "e3be9df59afbb1b2"), ("pasur", "42f6c4b4eb55b106")],
)
def test_the_deals_and_the_layout_of_a_seed_do_not_move(game, digest):
    assert digest_of_run(vector_env(game, 8, seed=1, history=2)) == digest


def test_a_reset_deals_anew_unless_it_is_given_the_seed():
    env = vector_env("hokm", 3, seed=1)
    first, second, again = (env.reset(seed=seed)[0]["observation"] for seed in (None, None, 1))
    assert np.array_equal(first, again) and not np.array_equal(first, second)
    env.close()
    assert np.array_equal(env.reset()[0]["observation"], second)


def test_the_fields_of_a_known_position():
    deal = {"hands": ["3333 4444 5555 6666 7", "777 8888 9999 TTTT JJ", "JJ QQQQ KKKK AAAA 222"]}
    game = new_game("doudizhu", landlord=0, deal={**deal, "kitty": "2 LJ BJ"})
    game.play(0, "44")
    env, obs = vector_env("doudizhu", 1), encode([game.view(1)], history=2)
    field = {name: obs["observation"][0, at] for name, at in env.observation_layout.items()}
    on = {name: np.flatnonzero(flags).tolist() for name, flags in field.items()}
    assert on["hand"] == [16, 17, 18, *range(20, 34)]
    assert (on["to_beat"], on["to_beat_kind"], on["to_beat_weight"]) == ([4, 5], [9], [1])
    assert on["played_by"] == on["landlord"] == [2]
    assert on["played"] == [2 * 54 + 4, 2 * 54 + 5]
    assert on["known"] == [54 + 48, 54 + 52, 54 + 53]
    assert on["hand_sizes"] == [16, 20 + 16, 40 + 17]
    assert field["unseen"].sum() == 35
    assert (on["kitty"], field["stake"].tolist()) == ([48, 52, 53], [1])
    assert np.flatnonzero(obs["moves"][0, env.move_layout["cards"]]).tolist() == [16, 17]
    assert obs["moves"][-1].sum() == obs["moves"][-1, env.move_layout["pass"]].sum() == 1
    assert not obs["history"][0, 0].any()
    assert obs["history"][0, 1, env.history_layout["seat"]].tolist() == [0, 0, 1]


@pytest.mark.parametrize(
    ("game", "options", "pad", "fields"),
    [
        ("doudizhu", {}, 50, ["kind", "weight"]),
        ("doudizhu", {"clumped": True}, 90, ["kind", "weight"]),
        ("doudizhu", {"wild_ranks": 1}, 330, ["kind", "weight"]),
        ("pasur", {}, 4, ["card"]),
    ],
)
def test_a_long_list_loses_other_ways_to_play_a_body_first(game, options, pad, fields):
    whole, padded = (vector_env(game, 40, seed=6, pad=size, **options) for size in (None, pad))
    (obs, _), (short, info) = whole.reset(), padded.reset()
    lists = np.split(obs["moves"], obs["offsets"][1:-1])
    assert 0 < info["cropped"] == sum(len(moves) > pad for moves in lists)

    def bodies(rows):
        return {b"".join(row[whole.move_layout[name]].tobytes() for name in fields) for row in rows}

    choices = []
    for moves, rows, mask in zip(lists, short["moves"], short["action_mask"], strict=True):
        assert len(bodies(rows[mask])) == min(len(bodies(moves)), pad) and not rows[~mask].any()
        places = [moves.tolist().index(row) for row in rows[mask].tolist()[-2:]]
        assert places == sorted(places)
        choices.append(places[-1])
    after_last_shown = padded.step(short["action_mask"].sum(axis=1) - 1)[0]["observation"]
    assert np.array_equal(whole.step(choices)[0]["observation"], after_last_shown)


def test_the_bombs_and_the_pass_go_last():
    view = observe("doudizhu", 1, "4444 55 6 789TJQ AAAA", ["3"], landlord=0)
    rows = encode([view], pad=3)["moves"][0]
    assert [str(move) for move in view.legal_moves[-3:]] == ["4-4-4-4", "A-A-A-A", "pass"]
    assert np.array_equal(rows, encode([view])["moves"][-3:])


@pytest.mark.parametrize(
    ("game", "players"), [("doudizhu", 3), ("hokm", 3), ("pasur", 3), ("pasur", 4)]
)
def test_margins_and_wins_follow_from_the_scores(game, players):
    kinds = ("score", "margin", "win")
    envs = [vector_env(game, 20, seed=7, players=players, reward=kind) for kind in kinds]
    (obs, _), *_ = [env.reset() for env in envs]
    rng, rounds = np.random.default_rng(7), 0
    for _ in range(100):
        choices = any_choices(obs, rng)
        (obs, scores, ended, *_), (_, margins, *_), (_, wins, *_) = (e.step(choices) for e in envs)
        for score, margin, win in zip(scores[ended], margins[ended], wins[ended], strict=True):
            rivals = [2] if game == "doudizhu" else [1, 3] if players == 4 else [1, 2]
            assert margin[0] == score[0] - score[rivals].mean()
            assert win[0] == np.sign(score[0] - score[rivals].max())
            rounds += 1
    assert rounds >= 20


def test_only_a_learners_first_move_may_be_forced():
    env = vector_env("doudizhu", 200, seed=8, opponents={0: "rule", 2: "rule"}, skip_forced=True)
    obs, _ = env.reset()
    is_first, forced = np.ones(200, bool), 0
    for _ in range(30):
        is_forced = np.diff(obs["offsets"]) == 1
        assert (obs["seat"] == 1).all() and not (is_forced & ~is_first).any()
        forced += is_forced.sum()
        obs, _, is_first, _, _ = env.step(env.bot_choices())
    assert forced


ONE_PLAY = {
    "hands": ["333 444 555 666 777 89", "3456 888 999 TTT JJJ Q", "7 QQ KKKK AAAA 2222 LJ BJ"],
    "kitty": "T J Q",
}


def test_a_round_with_no_learners_move_is_dealt_again_and_counted():
    env = vector_env("doudizhu", 3000, seed=1, deal=ONE_PLAY, opponents={0: "random"})
    obs, info = env.reset()
    assert 0 < info["redealt"] < 100 and (obs["seat"] == 1).all()
    with pytest.raises(ValueError, match="before any learner moves"):
        vector_env("doudizhu", 2, deal=ONE_PLAY, opponents={0: "rule"}).reset()


def test_returned_arrays_are_the_callers():
    env = vector_env("pasur", 5, seed=1, history=2)
    obs, _ = env.reset()
    kept = {name: array.copy() for name, array in obs.items()}
    later, *_ = env.step([0] * 5)
    assert_same(obs, kept)
    later["observation"][:] = 9
    assert env.step([0] * 5)[0]["observation"].max() < 9


@pytest.mark.parametrize(
    ("choices", "error", "cause"),
    [
        ([0, 0, 4], ValueError, "table 2 has choices 0 to 3, not 4"),
        (np.array([0, -1, 0], np.int8), ValueError, "table 1 has choices 0 to 3, not -1"),
        ([0, 10**30, 0], ValueError, "table 1"),
        (np.array([0, 0, 2**63], np.uint64), ValueError, "table 2"),
        ([0, 0], ValueError, "table 2 has none"),
        (np.zeros(4, int), ValueError, "table 3 does not exist"),
        (np.zeros((3, 1), int), ValueError, "table 0 must have one choice"),
        (np.array(0), ValueError, r"shape \(3,\)"),
        ([0, 1.0, 0], TypeError, "table 1 must be an int, not float"),
        ([0, 0, True], TypeError, "table 2 must be an int, not bool"),
        ([0, [0], 0], TypeError, "table 1 must be an int, not list"),
        (np.zeros(3), TypeError, "table 0 must be an int, not float"),
        (np.zeros(3, bool), TypeError, "table 0 must be an int, not bool"),
        (None, TypeError, "NoneType"),
        ("000", TypeError, "str"),
    ],
)
def test_a_wrong_choice_names_its_table_and_steps_none(choices, error, cause):
    env, twin = vector_env("hokm", 3, seed=1), vector_env("hokm", 3, seed=1)
    env.reset(), twin.reset()
    with pytest.raises(error, match=cause):
        env.step(choices)
    assert_same(env.step(np.arange(6, dtype=np.uint8)[::2] // 2)[0], twin.step([0, 1, 2])[0])


@pytest.mark.parametrize(
    ("game", "options", "error", "cause"),
    [
        ("joker", {}, ValueError, "doudizhu, hokm, pasur"),
        ("hokm", {"num_envs": 0}, ValueError, "1 to 65,536"),
        ("hokm", {"num_envs": 10**12}, ValueError, "1 to 65,536"),
        ("hokm", {"num_envs": 65_536, "pad": 30_000}, ValueError, "the limit is 4"),
        ("doudizhu", {"num_envs": 65_536, "wild_ranks": 2}, ValueError, "the limit is 4"),
        ("doudizhu", {"bidding": "loud"}, ValueError, "unknown bidding"),
        ("hokm", {"history": 10**6}, ValueError, "0 to 256"),
        ("hokm", {"pad": 1}, ValueError, "pad"),
        ("hokm", {"threads": 0}, ValueError, "threads"),
        ("hokm", {"players": 2}, ValueError, "players=3 or 4"),
        ("hokm", {"redeal": True}, ValueError, "no redeal"),
        ("hokm", {"max_rounds": 2}, ValueError, "no max_rounds"),
        ("hokm", {"rules": "open"}, ValueError, "unknown option"),
        ("hokm", {"features": "mine"}, ValueError, "standard"),
        ("hokm", {"reward": "points"}, ValueError, "score, margin, win"),
        ("pasur", {"claims": True}, ValueError, "no claims"),
        ("pasur", {"opponents": "rule"}, TypeError, "dict from seats"),
        ("pasur", {"opponents": {2: "rule"}}, ValueError, "0 to 1"),
        ("pasur", {"opponents": {1: "search"}}, ValueError, "rule, random"),
        ("pasur", {"opponents": {0: "rule", 1: "rule"}}, ValueError, "seat for a learner"),
        ("doudizhu", {"landlord": 1}, ValueError, "seat 0"),
    ],
)
def test_bad_options_are_refused_at_once(game, options, error, cause):
    with pytest.raises(error, match=cause):
        vector_env(game, **{"num_envs": 2, **options})


def test_nothing_works_before_a_reset_or_after_closing():
    env = vector_env("hokm", 1, threads=2)
    for _ in range(2):
        for call in (lambda: env.step([0]), env.state, env.bot_choices, lambda: env.game(0)):
            with pytest.raises(ValueError, match="call reset"):
                call()
        env.reset()
        env.close()


COPIERS = [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("seed", [1, None])
def test_a_copy_goes_on_from_the_same_position_and_deals_alike_only_with_a_seed(copier, seed):
    env = vector_env("doudizhu", 9, seed=seed, opponents={2: "random"}, skip_forced=True)
    env.reset()
    for _ in range(20):
        obs, *_ = env.step(env.bot_choices())
    twin = copier(env)
    assert np.array_equal(twin.state(), env.state())
    assert (digest_of_steps(twin, obs) == digest_of_steps(env, obs)) == (seed is not None)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows has no fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("seed", [1, None])
def test_a_forked_batch_gets_new_threads_and_deals_alike_only_with_a_seed(seed):
    env = vector_env("hokm", 100, seed=seed, threads=2)
    env.reset()
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(writer, digest_of_run(env).encode())
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        theirs = pipe.read()
    os.waitpid(child, 0)
    assert theirs and (theirs == digest_of_run(env)) == (seed is not None)
