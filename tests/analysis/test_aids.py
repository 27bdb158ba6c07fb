"""Hints and the card counter."""

import pytest

from cardrules import Card, doudizhu, hints, new_game, observe, unseen
from cardrules.bots import RuleBot
from cardrules.engine import round_of
from games import TABLES, play_on, start, table_id
from support import texts

ALL_TABLES = TABLES + [("doudizhu", dict(options)) for options in doudizhu.TABLES.values()]


@pytest.mark.parametrize("table", ALL_TABLES, ids=table_id)
def test_hints_are_the_legal_moves_with_the_rule_bots_first(table):
    game = start(table, 1, max_rounds=1)
    while not game.is_over:
        view = game.view(game.turn)
        offered = hints(view)
        assert sorted(map(str, offered)) == sorted(map(str, view.legal_moves))
        assert hints(view) == offered
        assert game.name == "joker" or offered[0] == RuleBot().choose(view)
        assert hints(game.view((game.turn + 1) % game.players)) == hints(game.view(None)) == ()
        play_on(game, 3, seed=game.version)


def leads(hand, kitty):
    return texts(hints(observe("doudizhu", 0, hand, landlord=0, kitty=kitty)))


def test_the_first_hints_leave_the_hand_in_shape():
    offered = leads("33 444 6 777 8 999 TT J Q", "KK2")
    for breaking in "3", "4", "7", "4-4", "K":
        assert offered.index(breaking) > offered.index("3-3")
    assert not {"3", "4", "7"} & set(offered[:15])


def test_the_rocket_a_bomb_and_a_straight_are_broken_last():
    view = observe("doudizhu", 1, "34567 9 JJJJ KK A 22 LJ BJ", ["3"], landlord=0, kitty="88T")
    offered = texts(hints(view))
    passing = offered.index("pass")
    assert set(offered[:passing]) == {"9", "A", "J-J-J-J", "BJ-LJ"}
    assert set(offered[passing + 1 :]) == {"4", "5", "6", "7", "J", "K", "2", "LJ", "BJ"}


def out_of_sight(game, seat):
    """From the round's own piles."""
    round = round_of(game)
    others = [other for other in range(game.players) if other != seat]
    piles = [round.hands[other] for other in others]
    if game.name == "hokm":
        piles += [round.stock, *(round.discards[other] for other in others)]
        piles += round.undealt if round.phase == "trump" else []
    elif game.name == "pasur":
        piles += round.undealt
    elif game.name == "shelem" and (seat is None or seat != round.hakem):
        piles.append(round.widow if round.hakem is None else round.discards)
    return {card for pile in piles for card in pile}


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_the_counter_has_what_a_seat_cannot_see(table):
    game = play_on(start(table, 2, max_rounds=1), 12)
    while not game.is_over:
        for seat in 0, None:
            counted = unseen(game.view(seat))
            assert set(counted) == out_of_sight(game, seat)
            assert counted == game.spec.round.order.sorted(counted)
        play_on(game, 5)


def test_the_counter_knows_each_tables_deck_and_tells_no_id():
    counted = unseen(new_game("doudizhu", players=2).view(0))
    assert len(counted) == 46 - 17 and Card("3c") not in counted
    assert {card.id for card in counted} == {None}
    assert Card("2d") not in unseen(new_game("hokm", players=3).view(None))


@pytest.mark.parametrize("aid", [hints, unseen])
def test_a_game_is_not_a_view(aid):
    with pytest.raises(TypeError, match="takes a view"):
        aid(new_game("hokm"))
