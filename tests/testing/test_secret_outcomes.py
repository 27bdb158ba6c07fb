"""The checks on secret moves and chance have something to compare in the built-in games."""

from cardrules import doudizhu
from cardrules.testing._secret_outcomes import check_secret_chance, check_secret_moves
from cardrules.testing._trial import Table


def test_a_contests_secret_doubles_are_compared():
    assert check_secret_moves(Table("doudizhu", {"doubling": "contest"}, seed=0)) > 0


def test_starts_with_a_wild_rank_not_yet_shown_are_compared():
    assert check_secret_chance(Table("doudizhu", doudizhu.TABLES["wild"], seed=0)) > 0
