"""A review judges each move from its seat's own view, and does not take noise for a mistake."""

import json
import pickle
from random import Random

import pytest

import high_card
from cardrules import InvalidRecord, doudizhu, new_game, review, sample_games
from cardrules._analysis import appraisal
from cardrules.bots import RuleBot, SearchBot
from cardrules.engine import register_game
from games import TABLES, play, play_on, start, table_id


class LikesTheFirst:
    """It values each move a `step` below the one before, and keeps the views that it is shown."""

    def __init__(self, step=1.0):
        self.step, self.views = step, []

    def evaluate(self, view):
        self.views.append(view)
        return [(move, 1 - place * self.step) for place, move in enumerate(view.legal_moves)]


@pytest.mark.parametrize(
    "table", [*TABLES[:10], ("doudizhu", doudizhu.TABLES["double_wild"])], ids=table_id
)
def test_each_move_is_judged_from_the_view_that_it_was_made_in(table):
    game, random, views, moves = start(table, seed=1), Random(1), [], []
    while not game.is_over:
        views.append(game.view(game.turn))
        moves.append(game.play(game.turn, random.choice(game.legal_moves())))
    bot, told = LikesTheFirst(), []
    result = review(game.to_json(), bot=bot, progress=told.append)
    assert bot.views == views
    assert [each.number for each in result.moves] == told == list(range(1, len(moves) + 1))
    for each, view, move in zip(result.moves, views, moves, strict=True):
        assert (each.round, each.seat, each.phase) == (view.round, view.seat, view.phase)
        assert (each.move, each.margin) == (move, None)
        assert each.value == 1 - view.legal_moves.index(move)
        assert (each.grade == "forced") == (len(view.legal_moves) == 1)
    own = review(game.export(), seat=1, bot=bot)
    assert own.moves == tuple(each for each in result.moves if each.seat == 1)
    assert json.loads(json.dumps(result.to_dict()))["moves"][0]["move"]["text"] == str(moves[0])
    assert hash(pickle.loads(pickle.dumps(result))) == hash(result)


@pytest.mark.parametrize(
    ("step", "grade"), [(0.001, "best"), (0.1, "good"), (0.3, "mistake"), (0.6, "blunder")]
)
def test_grades_go_by_the_share_of_the_stake(step, grade):
    hokm = new_game("hokm", seed=1, first=0)
    hokm.play(0, hokm.legal_moves()[1])
    [reviewed] = review(hokm, bot=LikesTheFirst(step)).moves
    assert (reviewed.grade, reviewed.loss) == (grade, 0 if grade == "best" else step)
    assert (reviewed.best == reviewed.move) == (grade == "best")
    landlords = play(new_game("doudizhu", seed=1, first=0), "bid 3")
    landlords.play(0, landlords.legal_moves()[1])
    result = review(landlords, bot=LikesTheFirst(6 * step))
    assert result.moves[1].grade == grade
    assert (result.moves[1] in result.mistakes) == (step > 0.2)


def test_throwing_a_won_round_away_is_a_blunder_and_the_review_repeats_itself():
    hands = ["3456789TJQKA 33 444 555", "666 777 888 999 TTT 3 2", "JJJ QQQ KKK AAA 222 LJ BJ"]
    game = new_game("doudizhu", seed=1, landlord=0, deal={"hands": hands})
    play(game, "3456789TJQKA", "pass", "pass", "3")
    result = review(game, seat=0)
    [blunder] = [each for each in result.mistakes if each.number == 4]
    assert (blunder.grade, str(blunder.best)) == ("blunder", "5-5-5-4-4-4-3-3")
    assert result == review(game.to_json(), seat=0)


@pytest.mark.parametrize("bot", [None, SearchBot(1, playouts=400)], ids=["default", "given"])
def test_among_thousands_of_wild_moves_the_one_that_was_made_gets_its_own_value(bot):
    hands = ["3456789TJQKA 99 55 2222", "333 444 666 777 888 T 5", "TT JJJ QQQ KKK AAA 9 LJ BJ"]
    deal = {"hands": hands, "wild": "95"}
    game = new_game("doudizhu", landlord=0, wild_ranks=2, deal=deal)
    values = dict(SearchBot(1, playouts=400).evaluate(game.view(0), points=True))
    # It spends the higher wild cards where the lower would do, so the policy does not list it.
    move = game.play(0, "34678 99 TJQKA as solo_chain_12")
    assert len(values) > 1000 and values[move] == min(values.values()) < 0
    assert review(game, bot=bot).moves[0].value > 0


def test_the_hidden_cards_change_nothing():
    game = play_on(new_game("hokm", seed=1, first=0), 9)
    [other] = sample_games(game.view(1), 1, seed=1)
    assert game.view(2).hand != other.view(2).hand
    assert review(game, seat=1) == review(other, seat=1)


@pytest.mark.parametrize(("gap", "grades"), [(0, {"best", "good"}), (3, {"blunder"})])
def test_noise_is_no_mistake_but_a_real_loss_shows_through_it(monkeypatch, gap, grades):
    game = play_on(new_game("hokm", seed=1, max_rounds=1), 24)
    made = [each.move for each in review(game, bot=LikesTheFirst()).moves]

    class Noisy:
        def __init__(self, seed, playouts):
            self.seed = seed

        def evaluate(self, view):
            random, played = Random(f"{self.seed} {view.version}"), made[view.version]
            return [
                (move, random.gauss(0, 0.2) - gap * (move == played)) for move in view.legal_moves
            ]

        def _ranked(self, view, **effort):
            return self.evaluate(view)

    monkeypatch.setattr(appraisal, "SearchBot", Noisy)
    assert {each.grade for each in review(game).moves} - {"forced"} <= grades
    assert {"mistake", "blunder"} & {each.grade for each in review(game, bot=Noisy(0, 1)).moves}


def test_a_bot_that_can_give_points_is_asked_for_them():
    class InPoints:
        def evaluate(self, view, *, points=False):
            return [(move, 7 if points else 1) for move in view.legal_moves]

    assert review(play_on(new_game("pasur"), 1), bot=InPoints()).moves[0].value == 7


def test_joker_has_no_mistakes():
    moves = review(play_on(new_game("joker", seed=1), 9)).moves
    assert {(each.grade, each.value, each.loss) for each in moves} == {("unrated", None, 0)}
    assert all(each.best == each.move for each in moves)


def test_bad_input_is_named():
    game = play_on(new_game("hokm", seed=1), 1)
    assert review(new_game("hokm")).moves == ()
    with pytest.raises(InvalidRecord, match="not its file's name"):
        review("game.json")
    with pytest.raises(ValueError, match="seat must be from 0 to 3"):
        review(game, seat=4)
    for bot in RuleBot(), SearchBot:
        with pytest.raises(TypeError, match="has evaluate"):
            review(game, bot=bot)
    silent = LikesTheFirst()
    silent.evaluate = lambda view: []
    with pytest.raises(ValueError, match="no finite value for 'trump"):
        review(game, bot=silent)
    register_game(high_card.spec())
    outside = play_on(new_game("high_card", seed=1), 2)
    with pytest.raises(ValueError, match="its spec has no search"):
        review(outside)
    assert len(review(outside, bot=LikesTheFirst()).moves) == 2
