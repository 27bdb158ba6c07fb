"""Records that are safe to publish, and checking them against a pledge."""

import json
import random

import pytest

from cardrules import InvalidRecord, Pledge, Verified, load_game, new_game, verify
from games import TABLES, everything, play, play_on, start, table_id
from stored import NEW_IN_FORMAT_3, resealed
from support import PLAIN

PLEDGE = Pledge("1f" * 32)
WORDS = ["rain", "苹果", "انار", ""]


def play_to_round(game, number):
    while game.view(None).round < number:
        play_on(game, 1, seed=game.version)
    return game


def pledged(name, **options):
    return new_game(name, seed=PLEDGE.seed(WORDS), players=4, **options)


def check(record, words=WORDS, partial=False):
    return verify(record, PLEDGE.commitment, PLEDGE.secret, words, partial=partial)


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_a_finished_match_replays_whole_with_no_seed(table):
    game = play_on(start(table, 1))
    export = game.export()
    assert json.loads(export)["seed"] is None
    loaded = load_game(export)
    assert everything(loaded) == everything(game)
    assert loaded.export() == loaded.to_json() == export


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur", "joker"])
def test_an_export_tells_nothing_of_the_round_in_play(name):
    game = play_to_round(new_game(name, seed=1, max_rounds=3), 2)
    twin = load_game(game.to_json(), shuffler=None)
    export = game.export()
    play_on(twin, 9, seed=5).undo()
    assert twin.export() == export
    assert json.loads(game.to_json())["deals"][-1] not in export
    shared = load_game(export)
    assert (shared.is_over, shared.scores) == (True, game.scores)
    assert shared.events(None)[-1].type == "match_ended"
    assert shared.winners == shared.view(0).winners == shared.events(None)[-1].winners == ()


def test_a_deal_thrown_in_belongs_to_the_round_in_play():
    game = new_game("doudizhu", seed=1)
    for _ in range(3):
        game.play(game.turn, "pass")
    with pytest.raises(ValueError, match="nothing to export"):
        game.export()


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur", "joker"])
def test_one_round_keeps_its_number_cards_and_scores(name):
    game = play_to_round(new_game(name, seed=3, max_rounds=4), 2)
    opening = game.view(0)
    play_to_round(game, 3)
    one = load_game(game.export(round=2))
    assert (one.is_over, one.scores, one.view(0).round) == (True, game.scores, 2)
    assert one.export() == game.export(round=2)
    for _ in range(one.version):
        one.undo()
    view = one.view(0)
    assert (view.first, view.scores, view.hand) == (opening.first, opening.scores, opening.hand)
    assert [card.id for card in view.hand] == [card.id for card in opening.hand]
    assert everything(load_game(play_on(one, 5).to_json())) == everything(one)
    with pytest.raises(ValueError, match="round must be from 1 to 2"):
        game.export(round=3)


def test_a_deal_left_unfinished_is_exported_once_the_match_is_over():
    game = play_on(play_to_round(pledged("pasur"), 2), 5)
    game.resign(1)
    assert everything(load_game(game.export())) == everything(game)
    assert load_game(game.export(round=2)).resigned == 1
    assert load_game(game.export(round=1)).resigned is None


@pytest.mark.parametrize("name", ["hokm", "pasur", "joker"])
def test_an_honest_match_is_verified(name):
    game = play_on(pledged(name, max_rounds=3))
    for record in game.export(), game.to_json():
        assert check(record) == Verified(rounds=(1, 2, 3), scores=(0, 0, 0, 0))


def test_a_part_of_a_match_is_verified_only_if_that_is_asked_for():
    game = play_to_round(pledged("hokm"), 2)
    scores = game.scores
    play_to_round(game, 3)
    ahead = play_on(pledged("hokm", scores=[6, 0, 6, 0], max_rounds=1))
    for record, cause, covered in [
        (game.export(round=1), "stops in or after round 1", Verified((1,), (0, 0, 0, 0))),
        (game.export(round=2), "begins at round 2", Verified((2,), scores)),
        (game.export(), "stops in or after round 2", Verified((1, 2), (0, 0, 0, 0))),
        (game.to_json(), "stops in or after round 3", Verified((1, 2, 3), (0, 0, 0, 0))),
        (ahead.export(), r"scores \[6, 0, 6, 0\]", Verified((1,), (6, 0, 6, 0))),
    ]:
        with pytest.raises(InvalidRecord, match=cause):
            check(record)
        assert check(record, partial=True) == covered


def test_words_are_hashed_with_their_lengths():
    assert PLEDGE.seed(["ab", "c"]) != PLEDGE.seed(["a", "bc"])
    assert PLEDGE.secret not in repr(PLEDGE) and Pledge().secret != Pledge().secret
    assert Pledge(PLEDGE.secret.upper()).commitment == PLEDGE.commitment


def test_what_does_not_fit_is_named():
    export = play_on(pledged("hokm", max_rounds=2)).export()
    with pytest.raises(InvalidRecord, match="commitment"):
        verify(export, Pledge().commitment, PLEDGE.secret, WORDS)
    with pytest.raises(InvalidRecord, match="deal 1"):
        check(export, WORDS[::-1])
    with pytest.raises(InvalidRecord, match="4 seats"):
        check(export, WORDS[:3])
    with pytest.raises(InvalidRecord, match="checksum"):
        check(export.replace('"target":7', '"target":8'))


@pytest.mark.parametrize(
    "given",
    [
        {"first": 0},
        {"shuffler": random.Random(1)},
        {"deal": {"hands": [PLAIN[seat::4] for seat in range(4)]}},
    ],
    ids=lambda given: next(iter(given)),
)
def test_a_match_that_was_given_its_chance_is_refused(given):
    export = play_on(pledged("hokm", max_rounds=1, **given)).export()
    with pytest.raises(InvalidRecord, match=f"given its {next(iter(given))}"):
        check(export)


def test_a_cheat_who_hides_that_it_was_given_is_still_caught():
    honest_first = pledged("hokm").turn
    first = (honest_first + 1) % 4
    export = play_on(pledged("hokm", max_rounds=1, first=first)).export()
    lot = bytes((first + step) % 4 for step in range(4)).hex()
    with pytest.raises(InvalidRecord, match="lot"):
        check(resealed(export, given=[], lot=lot))

    game = play_on(pledged("hokm", max_rounds=2), 10)
    stacked = play_on(load_game(game.to_json(), shuffler=random.Random(1))).export()
    with pytest.raises(InvalidRecord, match="deal 2"):
        check(resealed(stacked, given=[]))

    game = load_game(resealed(pledged("joker").to_json(), seed="ab" * 32))
    with pytest.raises(InvalidRecord, match="chance in deal 1"):
        check(play_on(game).export())


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Pledge("1f"), ValueError),
        (lambda: Pledge(bytes(32)), TypeError),
        (lambda: PLEDGE.seed("word"), TypeError),
        (lambda: PLEDGE.seed({"a", "b"}), TypeError),
        (lambda: PLEDGE.seed([1]), TypeError),
        (lambda: verify("{}", "zz", PLEDGE.secret, WORDS), ValueError),
        (lambda: verify("{}", PLEDGE.commitment, None, WORDS), TypeError),
    ],
)
def test_bad_arguments_are_refused(call, error):
    with pytest.raises(error, match="must be"):
        call()


def test_a_server_cannot_begin_with_the_deal_that_it_likes_best():
    third_round = play_on(pledged("hokm", max_rounds=3)).export(round=3)
    with pytest.raises(InvalidRecord, match="begins with deal 3"):
        check(resealed(third_round, round=1, scores=[0, 0, 0, 0], last_round=None))


def test_a_server_cannot_move_the_first_seat_by_claiming_a_redeal():
    game = pledged("joker")
    game.abandon()
    with pytest.raises(InvalidRecord, match="middle of a round"):
        check(resealed(game.export(), redeals=4))


def step_back_to_the_start(game):
    for _ in range(game.version):
        game.undo()
    return game


@pytest.mark.parametrize("table", [("joker", {}), ("doudizhu", {"wild_ranks": 1})], ids=table_id)
@pytest.mark.parametrize("seed", range(5))
def test_an_export_that_steps_back_gives_the_same_game_again(table, seed):
    export = play_on(start(table, seed, max_rounds=2)).export()
    game = step_back_to_the_start(load_game(export))
    detoured = play_on(game.copy(), 3, seed=9)
    for _ in range(3):
        detoured.undo()
    for again in game, load_game(game.to_json()), detoured:
        assert play(again, *json.loads(export)["moves"]).export() == export


def thrown_in_after_stepping_back():
    export = play_on(new_game("doudizhu", seed=1, max_rounds=2)).export(round=1)
    return play(step_back_to_the_start(load_game(export)), "pass", "pass", "pass")


def test_an_export_that_is_thrown_in_is_dealt_again_and_ends_with_that_round():
    game = thrown_in_after_stepping_back()
    loaded = load_game(game.to_json())
    assert not game.is_over and everything(play_on(loaded)) == everything(play_on(game))
    assert game.view(None).round == 1


def test_such_a_game_opens_as_format_2_stored_it():
    record = json.loads(thrown_in_after_stepping_back().to_json())
    first_deal = {"deals": record["deals"][:1], "chance": [""], "seed": None, "cut": True}
    game = load_game(resealed(record, NEW_IN_FORMAT_3, format_version=2, **first_deal))
    assert sum(event.type == "moved" for event in game.events(None)) == 3
    assert everything(load_game(game.to_json())) == everything(game)


@pytest.mark.parametrize("name", ["doudizhu", "joker"])
def test_a_round_is_exported_whatever_the_scores_have_come_to(name):
    scores = [10**9, -(10**9), -(10**9)]
    game = play_on(new_game(name, seed=1, players=3, scores=scores, max_rounds=6))
    assert max(map(abs, load_game(game.export(round=5)).scores)) > 10**9
    assert load_game(game.export(round=6)).scores == game.scores
