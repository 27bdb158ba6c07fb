"""A real view loads back equal, and anything else is a `ValueError` that names the cause."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cardrules import json_schema, load_game, load_view, new_game, observe
from cardrules.bots import RuleBot, SearchBot
from games import play, play_on
from samples import ALL_TABLES, every_table, sample


def choices(view):
    searched = [] if view.game == "spades" else [SearchBot(1, playouts=4).choose(view)]
    return [RuleBot(1).choose(view), *searched]


@every_table
def test_views_load_back_equal(table):
    views = sample(table).views
    for view in views:
        loaded = load_view(json.dumps(view.to_dict()))
        assert (loaded, hash(loaded), loaded.to_dict()) == (view, hash(view), view.to_dict())
    for view in [view for view in views if len(view.legal_moves) > 1][::3]:
        assert choices(load_view(view.to_dict())) == choices(view)


def test_rarer_views_load():
    all_passed = play(new_game("doudizhu", seed=1), *["pass"] * 30)
    with_suits = new_game("doudizhu", landlord=0, seed=1)
    with_suits.play(0, with_suits.view(0).hand[-1])
    undone = play_on(new_game("pasur", seed=1), 9)
    undone.undo()
    exported = load_game(play_on(new_game("hokm", seed=1, target=3)).export(round=2))
    observed = observe("pasur", 1, "7h 9s Qc 2d", ["Kd"], table="Ac 3d 8s 5h")
    for view in observed, *(game.view(1) for game in (all_passed, with_suits, undone, exported)):
        assert load_view(view.to_dict()).to_dict() == view.to_dict()


def mid_round(name, moves=14):
    game = play_on(new_game(name, seed=3, first=0), moves)
    return game.view(game.turn).to_dict()


def test_unknown_fields_are_ignored():
    view = mid_round("hokm")
    assert load_view(view | {"from_a_later_release": [1]}).to_dict() == view
    view, later = mid_round("doudizhu"), mid_round("doudizhu")
    for holder in later["rules"], later["rules"]["rules"], later["legal_moves"][0]:
        holder["from_a_later_release"] = 1
    assert load_view(later).to_dict() == view
    Draft202012Validator(json_schema("doudizhu") | {"$ref": "#/$defs/View"}).validate(later)


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur", "joker"])
def test_every_field_is_needed(name):
    view = mid_round(name)
    for holder in view, view["rules"], view["history"][0], view["legal_moves"][0]:
        # A view of 0.2.0 lacks that one.
        for key in holder.keys() - {"no_trump_kot"}:
            value = holder.pop(key)
            with pytest.raises(ValueError, match=key):
                load_view(view)
            holder[key] = value


def with_own_card_played(view):
    card = view["hand"][0]
    view["history"][-1]["move"] |= {"text": card, "cards": [card]}


def with_a_card_moved(view):
    others = [seat for seat in range(len(view["scores"])) if seat != view["seat"]]
    view["hand_sizes"][others[0]] += 1
    view["hand_sizes"][others[1]] -= 1


@pytest.mark.parametrize(
    ("name", "edit", "cause"),
    [
        ("hokm", {"game": "bridge"}, "unknown game 'bridge'"),
        ("hokm", {"seat": True}, "view.seat must be a whole number, not true"),
        ("hokm", {"first": -1}, "view.first names seat -1"),
        ("hokm", {"hand": ["7x"]}, r"view.hand\[0\] must be a card"),
        ("hokm", {"scores": [1, 0, 0, 0]}, "the same for partners"),
        ("hokm", {"winners": [0, 2]}, "until the match is over"),
        ("hokm", {"trump": "naras"}, "view.trump is 'naras', but must be"),
        ("hokm", lambda view: view["rules"].update(players=9), "players must be from 2 to 4"),
        ("hokm", lambda view: view["hand"].pop(), "but hand_sizes gives its seat"),
        ("hokm", lambda view: view["history"].pop(3), r"view.history\[3\] is by seat"),
        ("hokm", lambda view: view["legal_moves"].pop(), "view.legal_moves is"),
        ("hokm", with_own_card_played, "in two places"),
        ("hokm", with_a_card_moved, r"view.hand_sizes\[\d\] is"),
        ("pasur", {"scores": [10**30, 0]}, "scores are too large"),
        ("pasur", {"surs": [3, 0]}, r"view.surs\[0\] is 3"),
        ("pasur", lambda view: view["table"].append(view["hand"][0]), "in two places"),
        ("pasur", lambda view: view["legal_moves"][0].update(text="As"), r"\[0\].text is 'As'"),
        ("doudizhu", {"stake": 77}, "view.stake is 77"),
        ("doudizhu", {"played": [[], [], []]}, "view.played.* lacks the cards"),
        ("doudizhu", with_a_card_moved, r"view.hand_sizes\[\d\] is"),
        ("doudizhu", lambda view: view["history"][0]["move"].update(cards=["3"]), "to a word"),
        ("joker", lambda view: view["draws"][-1].update(seat=9), "view.draws names seat 9"),
        ("joker", lambda view: view["draws"].pop(), "as long as its history"),
        ("joker", lambda view: view["discarded"].pop(), "must be pairs"),
        ("joker", lambda view: view["legal_moves"].pop(), "a draw of each card"),
        ("joker", with_a_card_moved, "hand_sizes|each card"),
    ],
)
def test_an_edit_is_refused_with_its_cause(name, edit, cause):
    view = mid_round(name)
    edit(view) if callable(edit) else view.update(edit)
    with pytest.raises(ValueError, match=cause):
        load_view(view)


def test_a_move_that_the_hand_cannot_make_is_refused():
    game = new_game("doudizhu", landlord=0, seed=1)
    other = new_game("doudizhu", landlord=0, seed=2)
    view = game.view(0).to_dict() | {"legal_moves": other.view(0).to_dict()["legal_moves"]}
    with pytest.raises(ValueError, match=r"view\.legal_moves"):
        load_view(view)


@pytest.mark.parametrize(
    "data",
    ["", "[]", "7", b"\xff", "[" * 10**5, "9" * 10**4, '{"game": "hokm", ', None, [], {1: {2}}],
    ids=lambda data: repr(data)[:20],
)
def test_what_is_no_view_is_refused(data):
    with pytest.raises(ValueError, match=r"not JSON|must be an object"):
        load_view(data)


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 4)
    | st.integers()
    | st.floats()
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)


def pick_slot(data, holder):
    key = data.draw(st.sampled_from(list(holder) if type(holder) is dict else range(len(holder))))
    goes_deeper = isinstance(holder[key], list | dict) and holder[key] and data.draw(st.booleans())
    return pick_slot(data, holder[key]) if goes_deeper else (holder, key)


@settings(max_examples=250)
@given(st.sampled_from(list(ALL_TABLES)), st.data())
def test_a_mutated_view_is_refused_or_fit_for_the_bots(table, data):
    views = sample(table).views
    some_view = st.integers(0, len(views) - 1).map(lambda index: views[index].to_dict())
    mutated = data.draw(some_view)
    holder, key = pick_slot(data, mutated)
    match data.draw(st.sampled_from(["cut", "replace", "graft"])):
        case "cut":
            del holder[key]
        case "replace":
            holder[key] = data.draw(JSON)
        case "graft":
            donor, donor_key = pick_slot(data, data.draw(some_view))
            holder[key] = donor[donor_key]
    try:
        view = load_view(mutated)
    except ValueError:
        return
    assert view.to_dict() == mutated
    if view.legal_moves and view.game != "spades":
        assert set(choices(view)) <= set(view.legal_moves)


def test_played_cards_out_of_their_order_are_refused():
    game = new_game("doudizhu", seed=1, landlord=0)
    game.play(0, next(move for move in game.legal_moves() if len(move.cards) == 2))
    data = game.view(1).to_dict()
    data["played"][0].reverse()
    with pytest.raises(ValueError, match=r"view.played\[0\]\[0\]"):
        load_view(data)
