"""Input that is likely a mistake keeps its result, and gets a warning at the caller's line."""

import pytest

from cardrules import Card, DeckDefinition, doudizhu, hokm, new_game, observe
from games import PAPER_DEAL


def warned(call, about):
    with pytest.warns(UserWarning, match=about) as caught:
        result = call()
    assert [warning.filename for warning in caught] == [__file__]
    return result


@pytest.mark.parametrize("to_beat", ["4s", Card("4s"), [Card("4s")]])
def test_one_card_both_in_the_hand_and_to_beat(to_beat):
    plays = warned(lambda: doudizhu.legal_plays("3s 4s 5h", to_beat), "4s is both")
    assert plays == doudizhu.legal_plays("3s 4s 5h", "4h") == [doudizhu.Play("5")]
    assert warned(lambda: doudizhu.check_play("3s 4s 5h", "5h", to_beat), "4s is both").ok


@pytest.mark.parametrize(
    ("call", "items"),
    [
        (lambda trick: hokm.trick_winner(trick, "s"), [(0, "2h"), (1, "3c")]),
        (lambda trick: hokm.check_play("4h 4c", "4h", trick).reason, [(0, "2h"), (1, "3c")]),
        (lambda hands: doudizhu.solve(hands), ["33", "45"]),
        (lambda moves: observe("doudizhu", 2, "3456789TJQKA 33 44 5", moves), ["pass", "bid 1"]),
        (lambda hand: observe("hokm", 0, hand), ["2h", "3h", "4h", "5h", "6h"]),
        (lambda hand: observe("pasur", 0, hand, table="5c 5d 5h 5s"), ["2h", "3h", "4h", "6h"]),
        (lambda cards: DeckDefinition(cards), ["2h", "3h"]),
        (
            lambda hands: new_game("pasur", deal={**PAPER_DEAL, "hands": hands}).view(0),
            PAPER_DEAL["hands"],
        ),
    ],
)
@pytest.mark.parametrize("kind", [set, frozenset])
def test_a_set_where_order_decides(call, items, kind):
    unordered = kind(items)
    assert warned(lambda: call(unordered), "a set has none") == call(list(unordered))


def test_a_set_is_welcome_where_order_decides_nothing():
    assert hokm.trick_winner({(2, "2h")}, "s") == 2
    assert doudizhu.legal_plays({"3h", "3s"}) == doudizhu.legal_plays("33")


def test_cards_named_in_the_other_seats_discard():
    def view(discard):
        return observe("hokm", 1, "2h 3h 4h 5h 6h", ["trump s", discard], players=2)

    assert warned(lambda: view("discard As Ks Qs"), "cannot see seat 0's") == view("discard")
