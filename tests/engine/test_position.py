"""A position plays as its game does, and refuses what its game would."""

import copy
from random import Random

import pytest

import high_card
from cardrules import IllegalMove, Position, doudizhu, hokm, new_game, pasur
from cardrules.bots import RuleBot
from cardrules.engine import register_game
from games import play, table_id

TABLES = [
    *[("doudizhu", options) for options in doudizhu.TABLES.values()],
    ("doudizhu", {"landlord": 2, "base": 10, "purses": (15, 90, 30), "kitty_bonus": True}),
    ("hokm", {}),
    ("hokm", {"players": 2}),
    ("hokm", {"players": 3, "no_trump": True, "bam": True}),
    ("pasur", {}),
    ("shelem", {}),
    ("guandan", {"level": "lot"}),
    ("pasur", {"players": 3, "jack_sur": 10}),
    ("pasur", {"players": 4, "scores": [50, 0, 50, 0]}),
]


def at_the_card_play(name, seed, **options):
    game = new_game(name, seed=seed, max_rounds=1, **options)
    while (view := game.view(game.turn)).phase != "play":
        game.play(game.turn, RuleBot().choose(view))
    return game


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_it_goes_as_the_game_does_from_any_move_on(table):
    name, options = table
    for seed in range(5):
        game, random = at_the_card_play(name, seed, **options), Random(seed)
        position = game.position()
        while not game.is_over:
            position = random.choice([position, position.copy(), game.position()])
            assert (position.to_move, position.points) == (game.turn, None)
            assert position.legal_moves() == game.legal_moves()
            move = random.choice(position.legal_moves())
            position.play(move)
            game.play(game.turn, move)
        assert (position.to_move, position.legal_moves()) == (None, ())
        assert position.points == game.view(None).last_round.points


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_it_judges_another_deals_moves_as_the_game_does(table):
    name, options = table
    game, other = (at_the_card_play(name, seed, **options) for seed in (1, 2))
    random, refused = Random(1), 0
    # Only another table's wild ranks would give its plays another meaning.
    strangers = [move for move in other.legal_moves() if not getattr(move, "play", None)]
    while not game.is_over:
        position, legal = game.position(), game.legal_moves()
        strangers += random.sample(legal, min(len(legal), 4))
        for move in random.sample(strangers, min(len(strangers), 20)):
            # A position does not tell two copies of a card apart, and nor does text.
            verdict = game.check(game.turn, str(move) if name == "guandan" else move)
            if verdict:
                position.copy().play(move)
                continue
            with pytest.raises(IllegalMove) as refusal:
                position.play(move)
            refused += 1
            assert refusal.value.verdict.reason == verdict.reason
            assert refusal.value.verdict.options == legal == position.legal_moves()
        game.play(game.turn, random.choice(legal))
    assert refused > 20


@pytest.mark.parametrize("duplicate", [Position.copy, copy.copy, copy.deepcopy])
def test_a_copy_and_the_game_go_their_own_ways(duplicate):
    game = new_game("pasur", seed=1)
    position, moves = game.position(), game.legal_moves()
    duplicate(position).play(moves[0])
    assert position.legal_moves() == moves
    position.play(moves[0])
    assert game.legal_moves() == moves and game.version == 0


def test_suits_do_not_matter_in_doudizhu():
    game = new_game("doudizhu", seed=1, landlord=0)
    move = game.check(0, game.view(0).hand[0]).move
    position = game.position()
    position.play(move)
    position.play(doudizhu.Move("pass"))
    assert position.to_move == 2


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("doudizhu", doudizhu.Move("pass"), "must_lead"),
        ("doudizhu", doudizhu.Move("bid", bid=3), "invalid_move"),
        ("hokm", hokm.Move("keep"), "invalid_move"),
        ("hokm", hokm.Move("play"), "no_card"),
        ("pasur", pasur.Move("claim"), "invalid_move"),
    ],
)
def test_what_is_no_play_is_refused(name, move, reason):
    with pytest.raises(IllegalMove) as refusal:
        at_the_card_play(name, 1).position().play(move)
    assert refusal.value.verdict.reason == reason


def test_it_takes_only_its_own_games_moves_and_none_after_the_end():
    position = new_game("pasur", seed=1).position()
    for given in "7h", None, hokm.Move("keep"):
        with pytest.raises(TypeError, match="takes a Move of its own game"):
            position.play(given)
    while moves := position.legal_moves():
        position.play(last := moves[0])
    with pytest.raises(IllegalMove, match="The round is over"):
        position.play(last)


def test_there_is_none_outside_the_card_play():
    register_game(high_card.spec())
    resigned = play(new_game("hokm", seed=1), "trump h")
    resigned.resign(0)
    for game, cause in [
        (new_game("doudizhu"), 'the phase is "bid"'),
        (new_game("hokm"), 'the phase is "trump"'),
        (new_game("joker"), "joker has no native position"),
        (new_game("high_card"), "high_card has no native position"),
        (resigned, "the match is over"),
    ]:
        with pytest.raises(ValueError, match=cause):
            game.position()
