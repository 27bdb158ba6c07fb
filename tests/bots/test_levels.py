"""Each level plays every game, with the best that the game's spec offers it."""

import pickle

import pytest

import high_card
from cardrules import new_game
from cardrules.bots import RuleBot, for_level
from cardrules.engine import register_game
from games import play_on

LEVELS = "easy", "medium", "hard", "expert"


def first(view):
    return view.legal_moves[0]


def last(view):
    return view.legal_moves[-1]


def likes_the_second(view, effort):
    return [float(place == 1) for place in range(len(view.legal_moves))]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "name", ["doudizhu", "hokm", "pasur", "joker", "shelem", "guandan", "high_card"]
)
def test_each_level_plays_each_game(name, level):
    register_game(high_card.spec())
    game, bot = new_game(name, seed=1), pickle.loads(pickle.dumps(for_level(level, seed=1)))
    for _ in range(4):
        game.play(game.turn, bot.choose(game.view(game.turn)))
    assert game.version == 4


@pytest.mark.parametrize(
    ("parts", "places"),
    [
        ({"rule_bot": first}, [0, 0, 0, 0]),
        ({"rule_bot": first, "beginner": last, "search": likes_the_second}, [-1, 0, 1, 1]),
    ],
)
def test_a_level_takes_its_own_part_of_a_spec_or_else_the_rule_bot(parts, places):
    register_game(high_card.spec(**parts))
    view = new_game("high_card", seed=1, first=0).view(0)
    chosen = [for_level(level).choose(view) for level in LEVELS]
    assert chosen == [view.legal_moves[place] for place in places]


def test_medium_is_the_rule_bot():
    for moves in range(30):
        game = play_on(new_game("hokm", seed=1), moves)
        view = game.view(game.turn)
        assert for_level("medium").choose(view) == RuleBot().choose(view)


@pytest.mark.parametrize("level", LEVELS)
def test_bad_input_is_named(level):
    with pytest.raises(ValueError, match="choose from easy, medium, hard, expert"):
        for_level(level.upper())
    with pytest.raises(TypeError, match="takes a view"):
        for_level(level).choose(new_game("hokm"))
    with pytest.raises(ValueError, match="not to move"):
        for_level(level).choose(new_game("hokm").view(None))
