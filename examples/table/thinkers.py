"""Where the bots think: on threads, and for less time each when many are to move."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from cardrules import Move
from lobby import AnyGame, bot_for

# The search leaves the interpreter free, so bots think side by side.
MOST_THREADS = 64


def spare_cores() -> int:
    """All but the one that answers the people, and at least one."""
    if hasattr(os, "sched_getaffinity"):
        return max(len(os.sched_getaffinity(0)) - 1, 1)
    return max((os.cpu_count() or 1) - 1, 1)


class Thinkers:
    def __init__(self, think_ms: float) -> None:
        self.think_ms, self.cores = think_ms, spare_cores()
        self.threads = ThreadPoolExecutor(MOST_THREADS)
        self.bots_to_move = 0

    def share_ms(self) -> float:
        """One bot's time. If each of a crowd had it all, people's moves would wait for a core."""
        return self.think_ms * min(self.cores / self.bots_to_move, 1)

    async def choose(self, game: AnyGame, level: str, pause: float) -> Move:
        """A bot's move for the seat to move, after `pause` seconds or when it has thought."""
        move_at = monotonic() + pause
        self.bots_to_move += 1
        try:
            # Thinking comes at the pause's end, so a crowd that has just joined is seated first.
            await asyncio.sleep(pause - self.share_ms() / 1000)
            bot = bot_for(level, game, self.share_ms())
            move: Move = await asyncio.wrap_future(
                self.threads.submit(bot.choose, game.view(game.turn))
            )
            await asyncio.sleep(move_at - monotonic())
        finally:
            self.bots_to_move -= 1
        return move
