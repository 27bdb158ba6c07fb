"""`check_game` catches a game whose choice of suits tells which cards are kept."""

import pytest

from cardrules import Rank, Reason
from cardrules.doudizhu._rules import round
from cardrules.doudizhu._rules.ledger import AS_HELD
from cardrules.engine import Refusal, register_game
from cardrules.testing import check_game
from cardrules.testing._kept_cards import check_kept_cards
from cardrules.testing._trial import Promise, Table
from high_card import HighCard, Move, spec


@pytest.mark.parametrize("seed", range(3))
def test_doudizhu_fails_if_the_lowest_suits_go_first(monkeypatch, seed):
    monkeypatch.setattr(round, "draw_suit_order", lambda chance, known: AS_HELD)
    with pytest.raises(AssertionError, match=Promise.KEPT_CARDS):
        check_kept_cards(Table("doudizhu", {}, seed))


def test_doudizhus_suits_are_compared():
    assert check_kept_cards(Table("doudizhu", {}, seed=0)) > 10


class ByRank(HighCard):
    """Sound: a move names a rank, and chance picks the card."""

    def begin(self, deal):
        super().begin(deal)
        self.played = ()

    def legal_moves(self, seat):
        return tuple(dict.fromkeys(Move(str(card.rank)) for card in self.hands[seat]))

    def read(self, text):
        return Move(text)

    def judge(self, seat, move):
        if move not in self.legal_moves(seat):
            raise Refusal(Reason.NOT_IN_HAND, "Name a rank that you hold.")
        return move

    def apply(self, seat, move):
        card = self.pick([card for card in self.hands[seat] if card.rank is Rank(move.kind)])
        self.played += (card,)
        super().apply(seat, Move("play", cards=(card,)))

    def pick(self, cards):
        self.chance().shuffle(cards)
        return cards[0]

    def visible_cards(self, seat):
        return self.played + super().visible_cards(seat)


class HighestSuitFirst(ByRank):
    def pick(self, cards):
        return cards[-1]


def test_a_game_from_outside_may_let_chance_pick():
    register_game(spec(round=ByRank))
    check_game("high_card")


def test_a_game_from_outside_may_not_go_by_the_suits():
    register_game(spec(round=HighestSuitFirst))
    with pytest.raises(AssertionError, match=f"{Promise.KEPT_CARDS}.\n.*which it never does with"):
        check_game("high_card")
