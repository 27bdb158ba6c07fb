"""A crowd of bots shares the time that one alone would get."""

import asyncio
from pathlib import Path

from cardrules import new_game
from cardrules.bots import RuleBot


def test_a_crowd_of_bots_shares_the_time_and_gives_it_back(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "examples" / "table")
    import thinkers

    given = []

    def bot_for(level, game, think_ms):
        given.append(think_ms)
        return RuleBot()

    async def choose_at_once(bots):
        game = new_game("pasur", seed=1)
        moves = await asyncio.gather(*(shared.choose(game, "expert", 0) for _ in range(bots)))
        assert set(moves) <= set(game.legal_moves())

    monkeypatch.setattr(thinkers, "bot_for", bot_for)
    shared = thinkers.Thinkers(think_ms=200)
    shared.cores = 2
    with shared.threads:
        asyncio.run(choose_at_once(100))
        asyncio.run(choose_at_once(1))
    assert given == [4] * 100 + [200]
