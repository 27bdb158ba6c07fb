"""What the PettingZoo environments show at every table."""

import hashlib
import random
import re
from pathlib import Path

import pytest

from cardrules import doudizhu
from cardrules.envs import pettingzoo_env
from games import table_id

pettingzoo_tests = pytest.importorskip("pettingzoo.test")

TABLES = [
    *[("doudizhu", dict(options)) for options in doudizhu.TABLES.values()],
    ("doudizhu", {"players": 2, "wild_ranks": 2, "doubling": "contest", "kitty_bonus": True}),
    ("hokm", {"redeal": True, "no_trump": True, "bam": True, "target": 2}),
    ("pasur", {"claims": True, "jack_sur": 10, "last_deal_surs": True, "target": 18}),
    ("shelem", {"max_rounds": 2}),
    ("guandan", {"max_rounds": 2}),
    ("doudizhu", {"max_rounds": 2, "must_bid": True, "scores": [-(10**9), 0, 10**9]}),
    *[("hokm", {"players": players, "target": 1}) for players in (2, 3, 4)],
    *[("pasur", {"players": players, "max_rounds": 1}) for players in (3, 4)],
    ("joker", {"players": 2}),
    ("joker", {"players": 8, "odd_card": "hidden", "pairs": "rank"}),
]


def steps(env, seed):
    """Plays an episode at random, and yields before each move and at the end."""
    rng = random.Random(seed)
    env.reset(seed=seed)
    while env.legal_actions:
        yield
        env.step(rng.choice(list(env.legal_actions)))
    yield


def say(env, *moves):
    for text in moves:
        env.step(next(action for action, move in env.legal_actions.items() if str(move) == text))


def fields(env, agent):
    numbers = env.observe(agent)["observation"]
    return {name: numbers[part] for name, part in env.observation_layout.items()}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_pettingzoos_own_tests(table):
    name, options = table
    pettingzoo_tests.api_test(pettingzoo_env(name, version=2, **options), num_cycles=100)
    pettingzoo_tests.seed_test(lambda: pettingzoo_env(name, version=2, **options), num_cycles=10)


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_every_move_has_an_action_and_every_number_is_within_small_bounds(table):
    env = pettingzoo_env(table[0], version=2, **table[1])
    assert env.state_space.low.min() >= -64 and env.state_space.high.max() <= 64
    for seed in range(3):
        for _ in steps(env, seed):
            assert tuple(env.legal_actions.values()) == tuple(env.game.legal_moves())
            assert env.state_space.contains(env.state())
    seen = [env.observe(agent)["observation"].tolist() for agent in env.possible_agents]
    assert env.state().reshape(len(seen), -1).tolist() == seen


def test_doudizhus_whole_history_can_be_read_back():
    env = pettingzoo_env("doudizhu", **doudizhu.TABLES["wild"])
    *_, _ = steps(env, 4)
    seen, kinds = fields(env, "player_0"), list(doudizhu.Kind)
    words = "pass,bid 1,bid 2,bid 3,call,rob,show,double,super,redouble".split(",")
    read = [
        (row[:3].argmax(), words[row[3:].argmax()])
        for row in seen["words"].reshape(14, -1)
        if row.any()
    ]
    for turn in reversed(range(int(seen["turn_seats"].sum()))):
        seat, kind = seen["turn_seats"].reshape(-1, 3)[turn].argmax(), int(seen["turn_kinds"][turn])
        counts = seen["turn_cards"].reshape(-1, 15)[turn].astype(int)
        cards = "".join(rank * count for rank, count in zip("3456789TJQKA2BR", counts, strict=True))
        read.append(
            (seat, (cards, kinds[kind - 1], seen["turn_weights"][turn]) if kind else "pass")
        )

    def told(move):
        if move.play is None:
            return str(move)
        pattern = move.play.pattern
        return doudizhu.to_notation(move.cards, "rlcard"), pattern.kind, pattern.weight

    assert read == [(seat, told(move)) for seat, move in env.game.view(0).history]


def test_the_most_words_and_a_slow_round_fit():
    env = pettingzoo_env("doudizhu", open_hands=True, doubling="app", first=0)
    env.reset(seed=1)
    say(env, *["pass"] * 5, "bid 1", "pass", "bid 2", *["pass"] * 6)
    assert env.game.view(None).phase == "play"
    assert fields(env, "player_0")["words"].reshape(14, -1).any(axis=1).all()
    while env.legal_actions:
        is_lead = env.game.view(None).to_beat is None
        env.step((min if is_lead else max)(env.legal_actions))
        assert env.state_space.contains(env.state())


@pytest.mark.parametrize("name", ["hokm", "pasur"])
def test_the_order_of_play_can_be_read_back(name):
    env = pettingzoo_env(name, version=2, max_rounds=1)
    *_, _ = steps(env, 2)
    seen, deck = (
        fields(env, "player_0"),
        [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"],
    )
    order, played = seen["play_order"].tolist(), seen["played"].reshape(-1, 52)
    places = [order.index(number) for number in range(1, int(max(order)) + 1)]
    turns = [(seat, str(move.cards[0])) for seat, move in env.game.view(0).history if move.cards]
    assert [(played[:, place].argmax(), deck[place]) for place in places] == turns


def test_a_contests_secret_double_is_not_shown():
    def seen_after(word):
        env = pettingzoo_env("doudizhu", doubling="contest", landlord=0)
        env.reset(seed=1)
        say(env, word)
        return [env.observe(agent)["observation"].tolist() for agent in env.agents]

    same = [
        one == other for one, other in zip(seen_after("double"), seen_after("pass"), strict=True)
    ]
    assert same == [True, False, True]


def test_a_redeal_and_a_claim_have_their_own_ids():
    env = pettingzoo_env("hokm", redeal=True)
    for seed in range(100):
        env.reset(seed=seed)
        if 71 in env.legal_actions:
            break
    assert str(env.legal_actions[71]) == "redeal"
    env = pettingzoo_env("pasur", claims=True, target=3)
    claims = {str(env.legal_actions[12_176]) for _ in steps(env, 1) if 12_176 in env.legal_actions}
    assert claims == {"claim"}


@pytest.mark.parametrize(
    ("name", "actions", "digest"),
    [
        ("doudizhu", 94371, "61c98bc09a69"),
        ("hokm", 72, "6d2cbef46b8b"),
        ("pasur", 12177, "149e74af0bc4"),
        ("joker", 27, "fd01f06db8ac"),
    ],
)
def test_the_layout_never_changes(name, actions, digest):
    env, seen = pettingzoo_env(name, version=2, max_rounds=1), hashlib.sha256()
    for _ in steps(env, 1):
        # In hundredths, since a logarithm's last bit may differ between systems.
        seen.update((env.state() * 100).round().astype("<i4").tobytes())
    assert (env.action_space("player_0").n, seen.hexdigest()[:12]) == (actions, digest)


@pytest.mark.parametrize("name", ["DouDizhu", "Hokm", "Pasur", "Joker"])
def test_the_manual_lists_the_fields(name):
    page = (Path(__file__).parents[2] / "docs/pettingzoo.md").read_text(encoding="utf-8")
    row = re.search(rf"^\| {name} \|.*", page.split("## Layout")[1], re.M)[0]
    layout = pettingzoo_env(name.lower(), version=2).observation_layout
    assert [*re.findall(r"`(\w+)`", row), "to_move", "first", "round", "scores"] == list(layout)


@pytest.mark.parametrize("version", [1, 3])
def test_only_version_2_is_taken(version):
    assert pettingzoo_env("hokm").metadata["name"] == "hokm_v2"
    with pytest.raises(ValueError, match="version must be 2"):
        pettingzoo_env("hokm", version=version)


def test_a_truncated_agent_takes_a_dead_step():
    env = pettingzoo_env("hokm")
    env.reset(seed=1)
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter(10):
        env.step(None)
    assert not env.agents and env.game.version == 0
