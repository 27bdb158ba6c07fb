"""Odd arrays, endless lists and iterators, given to the batch, `describe` and the studies."""

import copy
import itertools
import pickle
from collections.abc import Sequence
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from cardrules import (
    Card,
    Pledge,
    compare,
    describe,
    doudizhu,
    new_game,
    review,
    sample_games,
    simulate,
    tournament,
)
from cardrules.bots import PolicyBot, RandomBot, RuleBot, for_level
from cardrules.engine import register_game
from cardrules.envs import encode, gymnasium_env, vector_env
from games import play_on

VIEW = new_game("pasur", seed=1, first=0).view(0)


class Endless(Sequence):
    """It claims to have four items."""

    def __init__(self, item):
        self.item = item

    def __len__(self):
        return 4

    def __getitem__(self, place):
        return self.item


def stepped(choices):
    env = vector_env("pasur", 4, seed=1)
    env.reset()
    return env.step(choices)[0]["observation"].tolist()


def read_only(array):
    array.flags.writeable = False
    return array


ONES = {
    "strided": np.array([1, 9] * 4)[::2],
    "reversed": np.ones(4, np.int64)[::-1],
    "broadcast": np.broadcast_to(np.int64(1), 4),
    "read-only": read_only(np.ones(4, np.int64)),
    "big-endian": np.ones(4, ">i8"),
    "unaligned": np.frombuffer(b"x" + np.ones(4, np.int64).tobytes(), np.int64, offset=1),
    "unsigned": np.ones(4, np.uint64),
    "objects": np.ones(4, object),
    "endless": Endless(1),
}


@pytest.mark.parametrize("choices", ONES.values(), ids=ONES)
def test_choices_count_by_their_values_whatever_their_layout(choices):
    assert stepped(choices) == stepped([1] * 4) != stepped([0] * 4)


@pytest.mark.parametrize(
    "choices",
    [np.full(4, np.nan), np.ones(4, bool), np.full(4, 2**63, np.uint64), [10**5000] * 4, [9] * 4],
    ids=["nan", "bool", "uint64", "huge", "past the moves"],
)
def test_a_refused_step_names_a_table_and_leaves_the_batch_in_play(choices):
    env = vector_env("pasur", 4, seed=1)
    env.reset()
    with pytest.raises((TypeError, ValueError), match="table 0"):
        env.step(choices)
    with pytest.raises(TypeError, match="seed"):
        env.reset(seed=1.5)
    assert env.step([1] * 4)[0]["observation"].tolist() == stepped([1] * 4)


def step_in_gymnasium(action):
    pytest.importorskip("gymnasium")
    gymnasium_env("hokm").step(action)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (step_in_gymnasium, "action"),
        (lambda given: vector_env("hokm", given), "num_envs"),
        (lambda given: new_game("hokm", target=given), "target"),
        (lambda given: sample_games(VIEW, 1, seed=given), "a seed"),
    ],
)
@pytest.mark.parametrize("given", [np.array([1]), np.array([1, 2]), np.array(1.5)])
def test_an_array_in_place_of_an_int_is_refused_by_name(call, name, given):
    with pytest.raises(TypeError, match=f"{name} must be an int.*, not .*ndarray"):
        call(given)


@pytest.mark.parametrize(
    "call",
    [
        lambda: describe(itertools.repeat(Card("7h"))),
        lambda: describe(VIEW, names=Endless("Ali")),
        lambda: encode(itertools.repeat(VIEW)),
    ],
)
def test_an_endless_list_is_refused_for_its_length(call):
    with pytest.raises(ValueError, match="may have at most"):
        call()


def test_what_is_no_list_or_no_game_is_named_by_its_type():
    with pytest.raises(TypeError, match="a list of views, not NoneType"):
        encode(None)
    with pytest.raises(TypeError, match=r"with a spec, not str$"):
        register_game("x" * 10**5)


@pytest.mark.parametrize("form", [iter, np.array])
def test_starting_scores_may_come_in_any_form_where_they_are_used_again(form):
    def results(scores):
        env = vector_env("pasur", 1, seed=1, scores=scores())
        env.reset()
        entrants = dict.fromkeys("abc", RandomBot)
        return (
            env.game(0).scores,
            compare("pasur", RuleBot, RandomBot, deals=2, seed=1, scores=scores()),
            tournament("pasur", entrants, deals=2, scores=scores()),
        )

    assert results(lambda: form([55, 3])) == results(lambda: (55, 3))


def test_sampling_from_a_view_that_was_edited_says_so():
    view = play_on(new_game("doudizhu", seed=1, landlord=0), 3).view(0)
    with pytest.raises(ValueError, match="do not fit together"):
        sample_games(replace(view, scores=()), 1)


def test_encode_refuses_arrays_that_would_fill_the_memory():
    with pytest.raises(ValueError, match="the limit is 4: ask for fewer views"):
        encode([VIEW] * 100_000, pad=32_768)


@pytest.mark.parametrize("values", [None, [1], dict.fromkeys(VIEW.legal_moves, 1), [(1, "a")]])
def test_a_review_says_what_evaluate_must_give(values):
    bot = SimpleNamespace(evaluate=lambda view: values)
    with pytest.raises(TypeError, match="a list of pairs, each a move and a number"):
        review(play_on(new_game("pasur", seed=1), 1), bot=bot)


def test_a_contest_says_that_what_was_built_is_no_bot():
    with pytest.raises(TypeError, match=r"choose\(view\), but NoneType was built"):
        compare("pasur", lambda seed: None, RuleBot, deals=2)


def test_a_tournament_keeps_the_entrants_that_it_began_with():
    entrants = dict.fromkeys("abc", RandomBot)
    held = tournament("pasur", entrants, deals=2, progress=lambda done: entrants.clear())
    assert len(held.standings) == 3


def count_cards(obs):
    return obs["moves"].sum(axis=1)


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
)
def test_values_and_bots_can_be_copied_and_pickled(twin_of):
    values = [
        doudizhu.solve(["3455KQ", "345522"], wild="Q"),
        review(play_on(new_game("pasur", seed=1), 1), bot=for_level("hard")),
        tournament("pasur", {"a": RuleBot, "b": RandomBot}, deals=2),
        simulate("hokm", 3),
    ]
    for options in doudizhu.TABLES.values():
        game = play_on(new_game("doudizhu", seed=1, **options), 20)
        values += [game.view(0), game.events(0)]
        assert twin_of(game).to_json() == game.to_json()
    assert [twin_of(value) for value in values] == values
    pledge = Pledge()
    assert twin_of(pledge).secret == pledge.secret
    for bot in for_level("easy", 1), for_level("medium", 1), PolicyBot(count_cards):
        assert twin_of(bot).choose(VIEW) == bot.choose(VIEW)
    assert twin_of(for_level("hard")).choose(VIEW) in VIEW.legal_moves
