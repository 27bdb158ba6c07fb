"""The bots that do not search."""

import pytest

from cardrules import (
    new_game,
)
from cardrules.bots import RandomBot, RuleBot


@pytest.mark.parametrize("bot", [RandomBot, RuleBot])
def test_a_bot_needs_the_view_of_the_seat_to_move(bot):
    game = new_game("pasur")
    with pytest.raises(TypeError, match="view"):
        bot().choose(game)
    with pytest.raises(ValueError, match="not to move"):
        bot().choose(game.view(1))
