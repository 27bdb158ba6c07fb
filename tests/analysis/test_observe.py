"""Building a view from what one seat saw."""

import itertools

import pytest

from cardrules import (
    Card,
    IllegalMove,
    InvalidCards,
    Reason,
    doudizhu,
    load_view,
    observe,
    parse_cards,
    sample_games,
)
from cardrules.bots import RuleBot, SearchBot
from games import TABLES, play_on, start, table_id


def as_observed(game, seat):
    """The view built from what that seat was told of the deal in play."""
    view, events = game.view(seat), game.events(seat)
    events = events[max(at for at, event in enumerate(events) if event.type == "round_started") :]
    own = [event for event in events if getattr(event, "seat", None) == seat]
    options = view.rules.to_dict() | {"first": view.first, "scores": view.scores}
    if view.game == "doudizhu":
        options["kitty"] = view.kitty
    elif view.game == "pasur":
        options["table"] = next(event.cards for event in events if event.type == "table_dealt")
    elif view.rules.players == 2:
        pairs = [
            (event.card, after)
            for event, after in zip(own, own[2:] + [None] * 2, strict=False)
            if event.type == "card_offered"
        ]
        seen = [
            [top, *({event.taken, event.discarded} - {top} if event else ())]
            for top, event in pairs
        ]
        options["stock"] = [card for pair in seen for card in pair]
    hand = [card for event in own if event.type == "cards_dealt" for card in event.cards]
    return observe(view.game, seat, hand, view.history, **options)


@pytest.mark.parametrize("table", TABLES[:9], ids=table_id)
def test_it_gives_the_view_that_the_game_gives(table):
    for seed in range(4):
        game = start(table, seed, max_rounds=1)
        while not game.is_over:
            seat = game.version % game.players
            real, built = game.view(seat).to_dict(), as_observed(game, seat).to_dict()
            for view in real, built:
                del view["version"]
                if table[0] == "doudizhu":
                    view["table"] = doudizhu.normalize(view["table"])
                    view["played"] = [doudizhu.normalize(cards) for cards in view["played"]]
                    view["hand"] = doudizhu.normalize(view["hand"])
            assert built == real
            play_on(game, 1, seed + game.version)


def test_bots_take_the_view():
    view = observe(
        "doudizhu", 2, "3345 777 99 JQKA 22 LJ 8", ["bid 3", "6s 6h", "pass"], kitty="4 T K"
    )
    assert str(RuleBot().choose(view)) == "9-9"
    assert len(SearchBot(playouts=50).evaluate(view)) == len(view.legal_moves) == 4


HEARTS = "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh 2c"
LOW = {"hand": "3334445556667778 8", "kitty": "9 T BJ"}
PASUR = {"hand": "7h 9s Qc 2d", "table": "Ac 3d 8s 5h"}


@pytest.mark.parametrize(
    ("game", "known", "moves", "reason"),
    [
        ("doudizhu", LOW, "bid 2,bid 1", Reason.BID_TOO_LOW),
        ("doudizhu", LOW, "bid 3,33", Reason.NOT_IN_HAND),
        ("doudizhu", LOW, "bid 3,3,4,BJ", Reason.NOT_IN_HAND),
        ("doudizhu", LOW, "bid 3,3,9", Reason.NOT_IN_HAND),
        ("doudizhu", LOW, "bid 3,K,pass,Q", Reason.DOES_NOT_BEAT),
        ("doudizhu", LOW, "bid 3,JJJQQQKKKAAA JQKA,pass,pass,22", Reason.NOT_IN_HAND),
        ("doudizhu", LOW, "bid 3,zz", Reason.UNREADABLE_MOVE),
        ("hokm", {"hand": HEARTS}, "trump s,2h", Reason.NOT_IN_HAND),
        ("hokm", {"hand": HEARTS}, "trump s,Ac,2h", Reason.MUST_FOLLOW_SUIT),
        ("hokm", {"hand": HEARTS}, "trump s,Ac,2c,2d,3c,Kc,2h,Qc", Reason.NOT_IN_HAND),
        ("hokm", {"hand": HEARTS}, "trump s,Ac,2c,2d,3d,Ah,2h,4d,5d,As", Reason.MUST_FOLLOW_SUIT),
        ("pasur", PASUR, "Ac", Reason.NOT_IN_HAND),
        ("pasur", PASUR, "7d", Reason.MUST_CAPTURE),
        ("pasur", PASUR, "Kd,9s,Kd", Reason.NOT_IN_HAND),
    ],
)
def test_an_impossible_history_names_the_move_at_fault(game, known, moves, reason):
    moves = moves.split(",")
    observe(game, 1, moves=moves[:-1], **known)
    with pytest.raises(IllegalMove, match=f"Move {len(moves)}, '{moves[-1]}'") as raised:
        observe(game, 1, moves=moves, **known)
    assert raised.value.verdict.reason is reason


@pytest.mark.parametrize(
    ("game", "known", "error", "cause"),
    [
        ("joker", {"hand": "BJ"}, ValueError, "no advice"),
        ("pasur", {"hand": "7h 9s Qc 2d"}, InvalidCards, "the table lacks"),
        ("pasur", PASUR | {"hand": "7h 9s Qc"}, InvalidCards, "the hand lacks"),
        ("pasur", PASUR | {"hand": "7h 9s Qc Ac"}, InvalidCards, "Ac is given twice"),
        ("pasur", PASUR | {"seed": 1}, ValueError, "no seed"),
        ("hokm", {"hand": "2h 3h", "moves": ["trump s"]}, InvalidCards, "after move 1"),
        ("hokm", {"hand": HEARTS + " 3c"}, InvalidCards, "at most 13"),
        ("doudizhu", {"hand": LOW["hand"], "landlord": 1}, InvalidCards, "the kitty lacks"),
        ("doudizhu", LOW | {"kitty": "339"}, InvalidCards, "rank 3"),
        ("doudizhu", LOW | {"moves": itertools.repeat("pass")}, IllegalMove, "Move 4"),
    ],
)
def test_missing_or_impossible_cards(game, known, error, cause):
    with pytest.raises(error, match=cause):
        observe(game, 1, **known)


def test_a_seats_own_suits_are_kept():
    hand = "3c 3d 4c 5c 7c 7d 7h 8c 9c 9d Jc Qc Kc Ac 2c 2d LJ"
    known = {"kitty": "4d Td Kd", "landlord": 0}
    assert str(observe("doudizhu", 0, hand, ["3d"], **known).hand[0]) == "3c"
    with pytest.raises(IllegalMove, match="3s is not in the hand"):
        observe("doudizhu", 0, hand, ["3s"], **known)


HAND = "3c 3d 4c 5c 7c 7d 7h 8c 9c 9d Jc Qc Kc Ac 2c 2d LJ"
BARE_HAND = "33 4 5 777 8 99 J Q K A 22 LJ"


@pytest.mark.parametrize("hand", [HAND, BARE_HAND])
@pytest.mark.parametrize("kitty", ["8s Kh Ah", "8 K A", "8s", None])
@pytest.mark.parametrize("eight", ["8d", "♦8", "方块8", Card("8d"), [Card("8d")]])
def test_a_suit_that_was_given_is_kept(hand, kitty, eight):
    view = observe("doudizhu", 1, hand, [eight, "9d", "Ts"], kitty=kitty, landlord=0)
    assert view.played == tuple(map(parse_cards, ["8d", "9d", "Ts"]))
    assert [str(turn.move) for turn in view.history] == ["8d", "9d", "Ts"]
    assert view.table == parse_cards("Ts") and Card("9d") not in view.hand
    assert load_view(view.to_dict()) == view
    assert all(game.view(1).played == view.played for game in sample_games(view, 3, seed=1))


@pytest.mark.parametrize("suit", "dhs")
def test_a_suit_that_is_made_up_leaves_room_for_one_that_is_given_later(suit):
    moves = ["8", "pass", "pass", f"8{suit}"]
    first, second = observe("doudizhu", 1, HAND, moves, kitty="8s Kh Ah", landlord=0).played[0]
    assert second == Card(f"8{suit}") and first not in (second, Card("8c"))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["8c"], "Move 1.*8c cannot be"),
        (["3h", "pass", "8s"], "Move 3.*8s cannot be"),
        (["8d", "pass", "pass", "8d"], "Move 4.*8d cannot be"),
        (
            ["8d", "pass", "pass", "3", "pass", "8h", "9", "pass", "T", "pass", "pass", "8"],
            "Move 12",
        ),
    ],
)
def test_suits_that_cannot_all_be_true(moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        observe("doudizhu", 1, HAND, moves, kitty="8s Kh Ah", landlord=0)


def test_cards_named_in_the_other_seats_discard():
    with pytest.raises(IllegalMove, match="Nobody else sees what seat 0 discards"):
        observe("hokm", 1, "2h 3h 4h 5h 6h", ["trump s", "discard As Ks Qs"], players=2)


def test_a_misspelt_keyword_is_offered_those_that_observe_takes():
    with pytest.raises(ValueError, match=r"'tabel': choose from moves, table, ") as refused:
        observe("pasur", 1, "7h 9s Qc 2d", tabel="Ac 3d 8s 5h")
    assert "seed" not in str(refused.value)
