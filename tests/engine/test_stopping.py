"""Resigning, abandoning, and showing the cards that were left."""

import pickle

import pytest

from cardrules import IllegalMove, Reason, load_game, new_game, pasur
from games import TABLES, but_for_version, everything, play_on, start, table_id, viewers


@pytest.mark.parametrize("table", TABLES, ids=table_id)
@pytest.mark.parametrize("seat", [1, None], ids=["resign", "abandon"])
def test_a_stop_is_an_event_that_is_stored_and_final(table, seat):
    # DouDizhu's own tests have the resignation that pays.
    free = {"resign_pays": False} if start(table, 1).name == "doudizhu" else {}
    game = play_on(start(table, 1, **free), 4)
    before, version = game.copy(), game.version
    game.abandon(version=version) if seat is None else game.resign(seat, version=version)
    assert (game.is_over, game.to_move, game.legal_moves()) == (True, None, ())
    assert (game.version, game.scores, game.resigned) == (version + 1, before.scores, seat)
    assert bool(game.winners) == (seat is not None) and seat not in game.winners
    for viewer in viewers(game):
        view = game.view(viewer)
        assert (view.phase, view.to_move, view.legal_moves) == ("over", None, ())
        assert (view.resigned, view.winners, view.hand) == (
            seat,
            game.winners,
            before.view(viewer).hand,
        )
        stop, end = game.events(viewer, since=version)
        assert (stop.type, stop.version) == (
            "abandoned" if seat is None else "resigned",
            version + 1,
        )
        assert (end.type, end.winners, end.scores) == ("match_ended", game.winners, game.scores)
        assert game.events(viewer, since=version + 1) == ()
    for same in game.copy(), load_game(game.to_json()), pickle.loads(pickle.dumps(game)):
        with pytest.raises(ValueError, match="cannot be taken up again"):
            same.undo()
        assert everything(same) == everything(game)
    assert game.check(before.turn, before.legal_moves()[0]).reason is Reason.GAME_OVER
    game = load_game(game.export())
    game.undo()
    assert game.version == version + 2 and but_for_version(game) == but_for_version(before)
    assert everything(load_game(game.to_json())) == everything(game)
    game.resign(0)
    assert game.events(0)[-1].version == game.version == load_game(game.to_json()).version


def test_resigning_keeps_the_scores_of_the_last_round_and_loses_for_the_partner_too():
    game = play_on(new_game("hokm", seed=1), 70)
    scores = game.scores
    game.resign(3)
    assert any(scores) and (game.scores, game.winners) == (scores, (0, 2))
    assert game.view(None).last_round is not None


def test_doudizhus_sides_are_those_of_the_deal_in_play():
    for moves, seat, winners in [([], 1, (0, 2)), (["bid 3"], 1, (0,)), (["bid 3"], 0, (1, 2))]:
        game = new_game("doudizhu", seed=1)
        for move in moves:
            game.play(game.turn, move)
        game.resign(seat)
        assert game.winners == winners


def test_a_refused_stop_changes_nothing():
    game = play_on(new_game("pasur", seed=1), 3)
    record = game.to_json()
    with pytest.raises(IllegalMove) as raised:
        game.resign(0, version=2)
    assert raised.value.verdict.reason is Reason.STALE_VERSION and raised.value.__context__ is None
    with pytest.raises(ValueError, match="seat"):
        game.resign(2)
    assert game.to_json() == record
    game.resign(0)
    with pytest.raises(IllegalMove, match="over"):
        game.abandon()
    with pytest.raises(ValueError, match="over"):
        pasur.solve(game)


def test_a_spectator_sees_no_offered_card_after_a_stop():
    game = play_on(new_game("hokm", players=2, seed=1), 3)
    assert game.view(game.turn).offered
    game.abandon()
    assert game.view(None).offered is None


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur", "joker"])
def test_reveal_hands_shows_what_each_seat_still_held(name):
    game = play_on(new_game(name, seed=2, max_rounds=1, reveal_hands=True))
    hands = tuple(game.view(seat).hand for seat in range(game.players))
    assert game.view(None).last_round.hands == hands == game.events(None)[-2].result.hands
    assert any(hands) or name == "pasur"
    assert play_on(new_game(name, seed=2, max_rounds=1)).view(None).last_round.hands == ()


def test_a_move_knows_its_phase():
    game = new_game("doudizhu", seed=1)
    for move in "pass", "bid 3", str(game.view(1).hand[0]), "pass":
        game.play(game.turn, move)
    phases = [event.phase for event in game.events(None) if event.type == "moved"]
    assert phases == ["bid", "bid", "play", "play"]


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_a_seats_side_is_those_who_lose_when_it_resigns(table):
    game = play_on(start(table, 1), 4)
    side = game.side_of(1)
    with pytest.raises(ValueError, match="seat"):
        game.side_of(game.players)
    game.resign(1)
    assert side == tuple(seat for seat in range(game.players) if seat not in game.winners)
