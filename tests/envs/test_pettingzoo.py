"""The PettingZoo environments."""

import hashlib
import random

import pytest

from cardrules import IllegalMove, InvalidCards, doudizhu
from cardrules.envs import from_rlcard_action, pettingzoo_env, to_rlcard_action
from games import TABLES, table_id

pettingzoo_tests = pytest.importorskip("pettingzoo.test")

# SHA-256 of RLCard 1.2.0's actions, joined by spaces.
RLCARD_ACTIONS = "2e27feb6d5c67041bad98711158996e634593e6af00ddf88e5d4be415f01ca94"


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("table", TABLES[:11], ids=table_id)
def test_pettingzoos_own_tests(table):
    name, options = table
    pettingzoo_tests.api_test(pettingzoo_env(name, **options), num_cycles=300)
    pettingzoo_tests.seed_test(lambda: pettingzoo_env(name, **options), num_cycles=30)


@pytest.mark.parametrize("table", TABLES[:11], ids=table_id)
def test_the_mask_is_the_legal_moves_and_the_rewards_add_up_to_the_scores(table):
    env, rng = pettingzoo_env(table[0], **table[1], render_mode="ansi"), random.Random(1)
    env.reset(seed=1)
    totals, meanings = dict.fromkeys(env.agents, 0), {}
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        totals[agent] += reward
        legal = seen["action_mask"].nonzero()[0]
        assert sorted(env.legal_actions) == list(legal) and len(legal) == len(
            env.game.legal_moves()
        )
        assert all(
            not env.observe(other)["action_mask"].any() for other in env.agents if other != agent
        )
        for action, move in env.legal_actions.items():
            if move.kind != "discard" and not str(move).startswith("J"):
                meaning = sorted(str(move).split())
                assert meanings.setdefault(action, meaning) == meaning
        assert "holds" in env.render()
        env.step(None if over else rng.choice(legal))
    assert tuple(totals.values()) == env.game.scores


def test_the_doudizhu_layout():
    env = pettingzoo_env("doudizhu", rules="rlcard", seed=1)
    env.reset()
    for text in "bid 2", "pass", "pass":
        env.step(next(action for action, move in env.legal_actions.items() if str(move) == text))
    pair = next(move for move in env.game.legal_moves() if move.play.pattern.kind == "pair")
    env.step(to_rlcard_action(pair))
    numbers, view = env.observe("player_1")["observation"], env.game.view(1)
    seen = {name: numbers[part].tolist() for name, part in env.observation_layout.items()}

    def counts(cards):
        text = doudizhu.to_notation(cards, "rlcard")
        return [text.count(rank) for rank in "3456789TJQKA2BR"]

    assert (seen["hand"], seen["kitty"]) == (counts(view.hand), counts(view.kitty))
    assert seen["to_beat"] == seen["played"][30:] == seen["turn_cards"][:15] == counts(pair.cards)
    assert (seen["to_beat_kind"].index(1), seen["to_beat_weight"].index(1)) == (
        9,
        pair.play.pattern.weight,
    )
    assert (seen["landlord"], seen["to_move"], seen["hand_sizes"]) == (
        [0, 0, 1],
        [1, 0, 0],
        [17, 17, 18],
    )
    assert seen["factors"] == [2, 1, 1]


def test_an_illegal_action_changes_nothing():
    env = pettingzoo_env("hokm")
    env.reset()
    with pytest.raises(IllegalMove, match="mask"):
        env.step(0)
    with pytest.raises(ValueError, match="0 to 71"):
        env.step(72)
    assert env.game.version == 0


def test_rlcards_action_ids():
    moves = [from_rlcard_action(action) for action in range(27_472)]
    texts = " ".join(doudizhu.to_notation(move.cards, "rlcard") or "pass" for move in moves)
    assert hashlib.sha256(texts.encode()).hexdigest() == RLCARD_ACTIONS
    assert list(map(to_rlcard_action, moves)) == list(range(27_472))
    assert (
        pettingzoo_env("doudizhu", rules="rlcard", landlord=0).action_space("player_0").n == 27_481
    )
    with pytest.raises(InvalidCards):
        to_rlcard_action("KKKKQQQQ")
    with pytest.raises(ValueError, match="27,471"):
        from_rlcard_action(27_472)


def test_misuse_gets_a_clear_error():
    env = pettingzoo_env("hokm", render_mode="ansi")
    for call in env.last, env.render, lambda: env.step(0):
        with pytest.raises(ValueError, match="call reset"):
            call()
    env.reset()
    with pytest.raises(ValueError, match="player_3"):
        env.observe("north")
    with pytest.raises(ValueError, match="no shuffler"):
        pettingzoo_env("hokm", shuffler=random.Random())
