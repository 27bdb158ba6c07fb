"""`select` against a brute force over the legal moves."""

import dataclasses
import gc
import json
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import high_card
from cardrules import (
    Card,
    InvalidCards,
    doudizhu,
    engine,
    load_view,
    new_game,
    pasur,
    select,
    to_json,
)
from games import TABLES, filled, play_on, start, table_id, viewers
from support import PLAIN, texts

WILD_TABLES = [
    ("doudizhu", {"landlord": 0, "wild_ranks": 1}),
    ("doudizhu", {"landlord": 0, "wild_ranks": 2, "rules": "rlcard"}),
    ("doudizhu", {"landlord": 0, "wild_ranks": 2, "clumped": True, "rules": "classic"}),
    ("doudizhu", {"landlord": 0, "clumped": True}),
    ("doudizhu", {"players": 2, "doubling": "app"}),
]
BIG_WILD_HAND = {"seed": 234, "landlord": 0, "wild_ranks": 2, "rules": "classic"}


def brute_force(view, chosen):
    """In DouDizhu only ranks count."""
    named = (lambda card: getattr(card, "rank", card)) if view.game == "doudizhu" else str
    uses = [Counter(map(named, m.cards + getattr(m, "captured", ()))) for m in view.legal_moves]
    picked = Counter(map(named, chosen))
    wanted = {name for cards in uses if picked <= cards for name in cards - picked}
    others = [card for card in cards_on_screen(view) if card not in chosen]
    moves = [move for move, cards in zip(view.legal_moves, uses, strict=True) if cards == picked]
    return moves, [card for card in others if named(card) in wanted]


def cards_on_screen(view):
    return view.hand + (view.table if view.game == "pasur" else ())


@pytest.mark.parametrize("table", [*TABLES[:10], *WILD_TABLES], ids=table_id)
@settings(max_examples=40)
@given(st.integers(0, 10**6), st.sampled_from([0, 0, 1, 2, 3, 5, 9, 14, 30]), st.randoms())
def test_select_agrees_with_a_brute_force(table, seed, moves_made, random):
    game = play_on(start(table, seed), moves_made, seed)
    view, chosen = game.view(game.to_move), []
    while True:
        picked = select(view, chosen)
        assert (list(picked.moves), list(picked.addable)) == brute_force(view, chosen)
        for move in picked.moves[:3]:
            assert str(game.check(view.seat, move).move) == str(move)
            assert {*chosen} - {*getattr(move, "captured", ())} <= {*move.cards} or all(
                card.suit is None for card in chosen
            )
        others = [card for card in cards_on_screen(view) if card not in chosen]
        if not others or (not picked.addable and random.random() < 0.7):
            return
        chosen.append(random.choice(random.choice([picked.addable or others] * 5 + [others])))


@pytest.mark.parametrize("table", [*TABLES[:10], *WILD_TABLES[:2]], ids=table_id)
def test_select_needs_and_tells_no_more_than_the_view(table):
    game = play_on(start(table, 3), 9)
    for view in map(game.view, viewers(game)):
        loaded = load_view(view.to_dict(max_moves=0))
        for chosen in (), view.hand[:1], view.hand[-2:]:
            picked = select(view, chosen)
            assert picked == select(loaded, texts(chosen))
            assert view.seat == view.to_move or picked.to_dict() == {"moves": [], "addable": []}


def test_a_pasur_capture_is_built_from_either_end():
    table = "Ac 3d 4s Kd"
    hands = filled(PLAIN, [4, 24, 24], table, "7h Qc Qd Qh")[1:]
    view = pasur.Game(deal={"table": table, "hands": hands}).view(0)
    assert texts(select(view, "7h").addable) == ["Ac", "3d", "4s"]
    assert texts(select(view, "3d").addable) == ["7h", "Ac"]
    assert texts(select(view, "3d 7h Ac").moves) == ["7h x Ac 3d"]


def test_cards_that_cannot_be_chosen_are_refused_by_name():
    game = new_game("doudizhu", seed=1, landlord=0)
    view, theirs = game.view(0), game.view(1).hand[0]
    own = view.hand[0]
    for cards, cause in [
        ([own, theirs], f"{theirs} is not among"),
        (f"{own} {own}", f"{own} is chosen twice"),
        ("99", "9 needs a suit"),
        ("xx", "xx"),
    ]:
        with pytest.raises(InvalidCards, match=cause):
            select(view, cards)
    with pytest.raises(TypeError, match="takes a view"):
        select(game, [own])


def test_an_outside_game_may_name_ranks_or_hold_copies():
    engine.register_game(high_card.spec())
    view = new_game("high_card", seed=1).view(0)
    assert select(view).addable == view.hand
    first, second, king = Card("9s"), Card("9h"), Card("Kd")
    pair = high_card.Move("play", cards=(first.rank, first))
    view = dataclasses.replace(view, hand=(first, second, king, king), legal_moves=(pair,))
    assert select(view, "9s").addable == (second,)
    assert select(view, "9s 9h").moves[0].cards == (second, first)
    assert select(view, "Kd Kd") == select(view, "Kd")


def test_a_wild_hands_moves_wait_until_they_are_asked_for():
    def moves_alive():
        return sum(isinstance(thing, doudizhu.Move) for thing in gc.get_objects())

    before, game = moves_alive(), new_game("doudizhu", **BIG_WILD_HAND)
    view, verdict = game.view(0), game.check(0, "x")
    assert view.to_dict()["legal_moves"] is verdict.to_dict()["options"] is None
    assert select(view, view.hand[:1]).moves and load_view(view.to_dict()).hand == view.hand
    game.play(0, view.hand[0])
    assert moves_alive() - before < 100
    moves = new_game("doudizhu", **BIG_WILD_HAND).legal_moves()
    assert len(moves) > 10_000 and view.legal_moves == moves
    assert verdict.options is view.legal_moves


def test_moves_that_wait_keep_no_way_to_the_other_hands():
    game = new_game("doudizhu", seed=1, landlord=0)
    kept, seen = [game.view(0), game.check(0, "x")], set()
    assert b"Later" not in pickle.dumps(game.view(0)) + pickle.dumps(game.check(0, "x"))
    while kept:
        thing = kept.pop()
        assert not isinstance(thing, engine.Round | engine.Game)
        assert "Position" not in type(thing).__name__
        if id(thing) not in seen and not isinstance(thing, type | type(gc)):
            seen.add(id(thing))
            kept += gc.get_referents(thing)


def test_no_game_lists_moves_that_nobody_asks_for():
    class Counted(high_card.HighCard):
        listings = 0

        def legal_moves(self, seat):
            Counted.listings += 1
            return super().legal_moves(seat)

    engine.register_game(high_card.spec(round=Counted))
    game = new_game("high_card", seed=1)
    game.play(0, engine.round_of(game).hands[0][0])
    game.view(0), game.events(1), game.copy().undo(), game.to_json()
    assert Counted.listings == 0
    assert game.view(1).legal_moves is game.legal_moves() and Counted.listings == 1


@dataclasses.dataclass(frozen=True, slots=True)
class SlottedView(high_card.View):
    def to_dict(self, *, history=True):
        return engine.View.to_dict(self, history=history) | {"more": 1}


@pytest.mark.parametrize(("view_type", "listings"), [(high_card.View, 0), (SlottedView, 1)])
def test_an_outside_game_can_put_its_moves_off(view_type, listings):
    asked = []

    class Patient(high_card.HighCard):
        def move_lister(self, seat):
            moves = self.legal_moves(seat)
            return lambda most: asked.append(most) or moves

        def view(self, seat, common):
            return view_type(**common, led=self.led, note=None)

    engine.register_game(high_card.spec(round=Patient))
    game = new_game("high_card", seed=1)
    view = game.view(0)
    assert len(asked) == listings
    assert json.loads(to_json(view)) == view.to_dict() and view.legal_moves == game.legal_moves()
