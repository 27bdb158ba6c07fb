"""Storing a game and opening it again."""

import json
import random

import pytest

from cardrules import InvalidRecord, load_game, new_game
from games import everything, play_on
from stored import in_format_1, resealed
from support import PLAIN

RECORD = play_on(new_game("hokm", seed=1), 60).to_json()


def edited(**changes):
    record = json.loads(RECORD)
    for key, change in changes.items():
        record[key] = change(record[key]) if callable(change) else change
    return json.dumps(record)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "cut short"),
        (RECORD[:-40], "cut short"),
        (b"\xff\xfe\x00", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a cardrules record"),
        (RECORD[:-1] + ', "game": "hokm"}', "twice"),
        ("[]," * 2_000_001, "4,000,000 items"),
        (edited(format_version=4, novelty=1), "newer"),
        (edited(format_version=0), "format_version"),
        (edited(novelty=1), "'novelty'"),
        (edited(moves=None), '"moves"'),
        (edited(game="poker"), "poker"),
        (edited(seed="00"), "seed"),
        (edited(options={"players": 9}), "players"),
        (edited(options={"shuffler": 1}), "shuffler"),
        (edited(first=9), "first"),
        (edited(deals=lambda deals: deals[:1]), "lacks a deal"),
        (edited(deals=lambda deals: [deals[0], deals[1][3:]]), "deal 2.*lacks"),
        (edited(deals=[7]), "deal 1"),
        (edited(moves=lambda moves: [moves[0], "keep", *moves[2:]]), "move 2, 'keep'"),
        (edited(moves=[None]), "move 1"),
        (edited(skips=[[99, 2]]), "skips"),
        (edited(skips=[7]), "skips"),
        (edited(given=["luck"]), "given.*luck"),
        (edited(lot="00000000"), "start.*lot"),
        (edited(lot=""), "lot"),
        (edited(chance=["zz", ""]), "chance"),
        (edited(chance=["0100", ""]), "chance does not fit"),
        (edited(chance=[7]), "chance"),
        (edited(round=5), "round"),
        (edited(deal=-1), "deal"),
        (edited(last_deal=-1), "last_deal"),
        (edited(redeals=-1), "redeals"),
        (edited(lowest_suits=["all"]), "lowest_suits"),
        (edited(exported_chance=["zz"]), "chance"),
        (edited(last_round={}), "first round has a last_round"),
        (edited(round=2, deal=1, lot="", last_round={}), 'last_round lacks "points"'),
        (edited(resigned=9), "end.*seat"),
        (edited(resigned=0, abandoned=True), "end.*over"),
        (edited(resigned=0), "checksum"),
        ("game.json", "file's name"),
        ({**json.loads(RECORD), "moves": {1}}, "not JSON"),
        (edited(moves=lambda moves: moves[:-1]), "checksum"),
        (edited(scores=[1, 0, 1, 0]), "checksum"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_bad_record_names_the_cause(text, cause):
    with pytest.raises(InvalidRecord, match=cause):
        load_game(text)


@pytest.mark.parametrize(
    "encoding", [None, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
)
def test_a_record_opens_however_it_was_saved(encoding):
    text = (
        json.dumps(json.loads(RECORD), indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n"
    )
    saved = text.encode(encoding) if encoding else "\ufeff" + text
    assert everything(load_game(saved)) == everything(load_game(RECORD))


def test_a_record_opens_as_a_dict():
    assert everything(load_game(json.loads(RECORD))) == everything(load_game(RECORD))


@pytest.mark.parametrize(
    ("options", "given"),
    [
        ({}, []),
        ({"first": 0}, ["first"]),
        ({"shuffler": random.Random(1)}, ["shuffler"]),
        ({"first": 1, "deal": {"hands": [PLAIN[seat::4] for seat in range(4)]}}, ["first", "deal"]),
    ],
)
def test_a_record_notes_what_the_caller_gave(options, given):
    record = new_game("hokm", seed=1, **options).to_json()
    assert json.loads(record)["given"] == given
    assert load_game(record).to_json() == record


def test_a_shuffler_given_on_loading_is_noted():
    game = load_game(RECORD, shuffler=random.Random(1))
    assert json.loads(game.to_json())["given"] == ["shuffler"]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("joker", {"max_rounds": 3}),
        ("hokm", {}),
        ("pasur", {"first": 1}),
        ("hokm", {"deal": {"hands": [PLAIN[seat::4] for seat in range(4)]}}),
        ("pasur", {"shuffler": random.Random(1)}),
    ],
)
def test_format_1_becomes_the_record_that_the_game_writes_today(name, options):
    game = play_on(new_game(name, seed=1, **options), 130)
    assert load_game(in_format_1(game)).to_json() == game.to_json()


def test_chance_is_replayed_from_the_record_and_not_from_its_seed():
    game = play_on(new_game("joker", seed=1), 30)
    assert everything(load_game(resealed(game.to_json(), seed="ab" * 32))) == everything(game)


@pytest.mark.slow
def test_a_long_record_of_format_1_can_be_saved_with_its_chance():
    game = new_game("joker", players=2, opening="no_pairs", seed=1, max_rounds=22_000)
    old = json.dumps(in_format_1(play_on(game, 10**7)), separators=(",", ":"))
    saved = load_game(old).to_json()
    assert len(old) < 16 * 2**20 < len(saved) and load_game(saved).scores == game.scores


def test_loading_a_wild_game_does_not_list_the_legal_moves_at_each_turn(monkeypatch):
    game, listings = play_on(new_game("doudizhu", seed=1, landlord=0, wild_ranks=2), 12), []
    monkeypatch.setattr(game.spec.round, "legal_moves", lambda _, seat: listings.append(seat) or ())
    assert load_game(game.to_json()).version == 12 and len(listings) <= 2
