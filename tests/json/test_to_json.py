"""`to_json` parses to what `to_dict` gives, and `max_moves` leaves long lists out whole."""

import enum
import json
from collections import OrderedDict
from types import MappingProxyType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

import high_card
from cardrules import (
    Card,
    Rank,
    Reason,
    Suit,
    Verdict,
    doudizhu,
    engine,
    hokm,
    load_view,
    new_game,
    pasur,
    select,
    to_json,
)
from cardrules.engine._contract.writing import canonical_json
from games import TABLES, play_on, start, table_id, viewers

WILD_TABLES = [("doudizhu", {**doudizhu.TABLES[name]}) for name in ("wild", "double_wild")]
every_table = pytest.mark.parametrize("table", [*TABLES[:10], *WILD_TABLES], ids=table_id)

any_text = st.text(st.characters(), max_size=8)
plain_json = st.recursive(
    st.none() | st.booleans() | st.integers() | any_text | st.floats(-1e300, 1e300),
    lambda parts: st.lists(parts) | st.dictionaries(any_text | st.integers(), parts),
    max_leaves=12,
)


@every_table
@settings(max_examples=15)
@given(st.integers(0, 999), st.integers(0, 90), st.booleans(), st.sampled_from([0, 1, 4, 1000]))
def test_it_parses_to_to_dict(table, seed, moves_made, history, max_moves):
    game = play_on(start(table, seed, reveal_hands=True), moves_made, seed)
    for seat in viewers(game):
        view, events = game.view(seat), game.events(seat)
        verdict, picked = game.check(seat or 0, "7h"), select(view, view.hand[:1])
        written = to_json(
            {"view": view, "more": [events, verdict, picked]}, history=history, max_moves=max_moves
        )
        assert json.loads(written) == {
            "view": view.to_dict(history=history, max_moves=max_moves),
            "more": [
                [event.to_dict() for event in events],
                verdict.to_dict(max_moves=max_moves),
                picked.to_dict(),
            ],
        }


@given(plain_json)
def test_other_data_is_written_as_the_standard_library_does_but_safe_in_a_page(data):
    written = to_json(data)
    assert json.loads(written) == json.loads(json.dumps(data))
    assert written.isascii() and written.isprintable() and not {*"<>&'"} & {*written}


@settings(max_examples=500)
@given(plain_json, st.floats())
def test_a_records_checksum_is_of_the_text_that_it_always_was(data, number):
    loaded = json.loads(json.dumps([data, number, "".join(map(chr, range(300)))]))
    assert canonical_json(loaded) == json.dumps(loaded, sort_keys=True, separators=(",", ":"))


def test_the_smaller_values_and_subclasses():
    class Colour(str, enum.Enum):  # noqa: UP042
        RED = "red"

    verdicts = [
        doudizhu.check_play("999Q", "999Q", "6665", wild="Q"),
        hokm.check_play("2h Ks", "2h"),
        pasur.check_capture("7h", "Ac 3d 4s", "4s"),
    ]
    assert json.loads(to_json(verdicts)) == [verdict.to_dict() for verdict in verdicts]
    values = [Card("Th"), Rank.TEN, Suit.CLUBS, Reason.NO_CARD, Colour.RED, "\ud800", 2**70]
    assert json.loads(to_json(values)) == ["Th", "T", "c", "no_card", "red", "\ud800", 2**70]
    keyed = MappingProxyType(OrderedDict({Card("Th"): 1, None: 2, Suit.CLUBS: 3}))
    assert to_json(keyed) == '{"Th":1,"null":2,"c":3}'


def test_an_outside_games_fields_and_its_own_to_dict():
    class Noted(high_card.HighCard):
        def note(self, seat):
            return {Suit.CLUBS: frozenset([Card("2c")]), "move": Shouted("play")}

    @engine.value
    class Shouted(engine.Move):
        def to_dict(self):
            return {"loud": self.kind.upper()}

    engine.register_game(high_card.spec(round=Noted))
    view = new_game("high_card").view(0)
    assert json.loads(to_json(view)) == view.to_dict()
    assert view.to_dict()["note"] == {"c": ["2c"], "move": {"loud": "PLAY"}}
    with pytest.raises(ValueError, match="max_moves=None"):
        load_view(view.to_dict(max_moves=0) | {"note": None})


def test_what_is_not_json_is_refused():
    cycle, deep, game = {}, [], new_game("hokm")
    cycle["again"] = [cycle]
    for _ in range(10_000):
        deep = [deep]
    for value, error, cause in [
        (cycle, ValueError, "dict holds itself"),
        (deep, ValueError, "more than 100 deep"),
        ([float("nan")], ValueError, "no number nan"),
        ({"cards": {Card("2c")}}, TypeError, "type set"),
        (b"7h", TypeError, "type bytes"),
        ({(1, 2): 0}, TypeError, "key .* not tuple"),
        ([game], TypeError, "type Game"),
        (engine.round_of(game), TypeError, "type HokmRound"),
    ]:
        with pytest.raises(error, match=cause):
            to_json(value)


@pytest.mark.parametrize(("bad", "error"), [(-1, ValueError), (True, TypeError), ("9", TypeError)])
def test_a_bad_max_moves_is_named(bad, error):
    game = new_game("pasur")
    for write in game.view(0).to_dict, game.check(0, "x").to_dict, lambda **o: to_json([], **o):
        with pytest.raises(error, match="max_moves"):
            write(max_moves=bad)


@every_table
@pytest.mark.parametrize("moves_made", [0, 1, 2, 7, 12, 25])
def test_a_list_is_whole_or_null_and_loads_either_way(table, moves_made):
    game = play_on(start(table, 5), moves_made)
    seat, moves = game.turn, game.copy().legal_moves()
    assert game.view(seat).to_dict(max_moves=len(moves) - 1)["legal_moves"] is None
    assert game.check(seat, "?").to_dict(max_moves=len(moves) - 1)["options"] is None
    assert len(game.view(seat).to_dict(max_moves=len(moves))["legal_moves"]) == len(moves)
    assert game.view(None).to_dict(max_moves=0)["legal_moves"] == []
    loaded = load_view(to_json(game.view(seat), max_moves=0))
    assert loaded == game.view(seat)
    assert all(game.check(seat, move) for move in loaded.legal_moves[:20])


def test_a_long_list_loads_if_it_was_written_and_null_is_only_for_the_seat_to_move():
    game = new_game("doudizhu", seed=2, landlord=0, wild_ranks=2, rules="classic")
    assert len(game.legal_moves()) > 1000
    assert load_view(game.view(0).to_dict(max_moves=None)) == game.view(0)
    with pytest.raises(ValueError, match="not to move"):
        load_view(game.view(1).to_dict() | {"legal_moves": None})
    adapter, written = TypeAdapter(Verdict[doudizhu.Move]), game.check(0, "x").to_dict()
    assert adapter.dump_python(adapter.validate_python(written)) == written
