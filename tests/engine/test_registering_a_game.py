"""A game from outside the package joins by `register_game`, or by an entry point."""

import io
import pickle

import pytest

from cardrules import IllegalMove, compare, envs, hints, list_games, load_game, new_game, observe
from cardrules.bots import RandomBot, RuleBot, SearchBot, for_level
from cardrules.cli import main
from cardrules.engine import Encoder, Game, Observer, RoundResult, _registry, register_game, value
from cardrules.engine.encoding import Field
from games import everything, play_on
from high_card import HighCard, Move, Rules, spec

SPEC = spec()


def test_a_bare_spec_is_a_whole_game(capsys, monkeypatch):
    assert "high_card" not in list_games()
    register_game(SPEC)
    assert list_games()["high_card"] == (2,)
    game = play_on(new_game("high_card", seed=1), 15)
    for twin in load_game(game.to_json()), pickle.loads(pickle.dumps(game)):
        assert everything(twin) == everything(game)
    assert compare("high_card", RandomBot, RandomBot, deals=2).games == 4
    monkeypatch.setattr("sys.stdin", io.StringIO("hint\n" + "#1\n" * 12))
    assert main(["play", "high_card"]) == 0 and "The match is over" in capsys.readouterr().out


@pytest.mark.parametrize("bot", [RuleBot, SearchBot])
def test_a_bot_says_that_it_does_not_know_the_game(bot):
    register_game(SPEC)
    with pytest.raises(ValueError, match=f"{bot.__name__} does not know high_card"):
        bot().choose(new_game("high_card").view(0))


def test_a_spec_teaches_the_bots():
    register_game(
        spec(
            rule_bot=lambda view: view.legal_moves[2],
            search=lambda view, effort: range(len(view.legal_moves)),
        )
    )
    view = new_game("high_card").view(0)
    assert RuleBot().choose(view) == view.legal_moves[2]
    assert SearchBot().choose(view) == view.legal_moves[-1]


def test_a_spec_teaches_the_easy_level_and_the_hints():
    register_game(
        spec(
            beginner=lambda view: view.legal_moves[3],
            hint_order=lambda view: view.legal_moves[::-1],
        )
    )
    view = new_game("high_card").view(0)
    assert for_level("easy").choose(view) == view.legal_moves[3]
    assert hints(view) == view.legal_moves[::-1]


def test_the_plain_observer_rebuilds_a_seats_view():
    register_game(spec(observer=Observer))
    game = new_game("high_card", seed=1)
    hand = game.view(1).hand
    view = play_on(game, 5).view(1)
    assert observe("high_card", 1, hand, view.history).to_dict() == view.to_dict()
    with pytest.raises(IllegalMove):
        observe("high_card", 1, hand, [hand[0]])


def test_an_encoder_makes_an_environment():
    pytest.importorskip("pettingzoo")

    class HandSize(Encoder):
        def __init__(self, rules):
            self.actions = 6

        def action_ids(self, view):
            return range(len(view.legal_moves))

        def fields(self, view, seat):
            return {"hand_size": Field([len(view.hand)], most=6)}

    register_game(spec(encoder=HandSize))
    env = envs.pettingzoo_env("high_card")
    env.reset(seed=1)
    env.step(0)
    assert list(env.observation_layout) == ["hand_size", "to_move", "first", "round", "scores"]
    assert env.observe("player_0")["observation"].tolist() == [5, 0, 1, 1, 0, 1, 0, 0]
    assert env.observation_space("player_0")["observation"].high[0] == 6


def test_registering_twice_changes_nothing():
    register_game(SPEC)
    first = type(new_game("high_card"))
    register_game(spec())
    assert type(new_game("high_card")) is first


@pytest.mark.parametrize("name", ["hokm", "high_card"])
def test_a_taken_name_is_refused(name):
    register_game(SPEC)
    before = list_games()
    with pytest.raises(ValueError, match=f"already called {name}"):
        register_game(spec(name=name, players=(5,)))
    assert list_games() == before


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"name": "High Card"}, ValueError, "name"),
        ({"name": None}, ValueError, "name"),
        ({"round": Move}, TypeError, "subclass of Round"),
        ({"options": Rules()}, TypeError, "subclass of TableRules"),
        ({"players": 2}, TypeError, "tuple of counts"),
        ({"players": ()}, TypeError, "tuple of counts"),
    ],
)
def test_a_bad_spec_is_refused(changes, error, words):
    with pytest.raises(error, match=words):
        spec(**changes)


@pytest.mark.parametrize("game", ["high_card", Game, None])
def test_only_a_spec_or_a_game_class_is_registered(game):
    with pytest.raises(TypeError, match="a game is a GameSpec"):
        register_game(game)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts on the path the metadata that an installer writes for an entry point."""

    def write(entry_point):
        folder = tmp_path / "some_game-1.0.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: some-game\nVersion: 1.0\n")
        (folder / "entry_points.txt").write_text(f"[cardrules.games]\n{entry_point}\n")
        monkeypatch.syspath_prepend(tmp_path)
        _registry._installed.cache_clear()

    yield write
    _registry._installed.cache_clear()


def test_an_entry_point_may_name_a_bare_spec(install):
    install(f"high_card = {__name__}:SPEC")
    assert play_on(new_game("high_card")).is_over


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("no_such_module:Game", "cannot be loaded from no_such_module"),
        ("high_card:Rules", "a game is a GameSpec"),
        (f"{__name__}:SPEC", "leads to a game called high_card"),
    ],
)
def test_a_broken_entry_point_spoils_only_its_own_game(install, place, words):
    install(f"broken = {place}")
    with pytest.raises(ImportError, match=words):
        new_game("broken")
    games = list_games()
    assert "hokm" in games and "broken" not in games


def test_an_entry_point_cannot_replace_a_built_in_game(install):
    install(f"hokm = {__name__}:SPEC")
    assert new_game("hokm").players == 4


@value
class LooselyTyped(RoundResult):
    anything: tuple
    count: int


class LooseRound(HighCard):
    def finish(self, result):
        super().finish(LooselyTyped(result.points, (1, (2, "3")), True))


def test_a_later_round_loads_whatever_the_types_of_the_result_before_it():
    register_game(spec(name="loose", round=LooseRound))
    game = play_on(new_game("loose", seed=1))
    loaded = load_game(game.export(round=2))
    loaded.undo()
    assert loaded.view(0).last_round.anything == (1, (2, "3"))
