"""An order that leaves cards out is refused by name."""

import pytest

from cardrules.engine import CardOrder


@pytest.mark.parametrize("make", [CardOrder.by_rank, CardOrder.by_suit])
def test_an_order_for_a_short_deck_says_what_it_lacks(make):
    with pytest.raises(ValueError, match=r"needs all 54 cards.*lacks 2c"):
        make("9TJQKA")
