"""One live table: its game, its bots, and the connections that watch it."""

import asyncio
import logging
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from cardrules import Game, Move
from cardrules.bots import SearchBot
from store import Store

# The search leaves the interpreter free, so bots think side by side.
THINKERS = ThreadPoolExecutor(64)


@dataclass
class Table:
    id: int
    game: Game[Any, Any]
    people: set[int]
    store: Store
    think_ms: float
    pause: float
    watchers: set[asyncio.Event] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    bots: asyncio.Task[None] | None = None

    async def play(self, seat: int, move: Move | str, version: int) -> None:
        """Plays on a copy and stores it first, so nobody sees a move that a crash could lose."""
        async with self.lock:
            game = self.game.copy()
            game.play(seat, move, version=version)
            await self.store.save(self.id, game.to_json())
            self.game = game
        for changed in self.watchers:
            changed.set()
        self.wake_bots()

    def wake_bots(self) -> None:
        if self.bots is None or self.bots.done():
            self.bots = asyncio.create_task(self.play_bots())

    async def play_bots(self) -> None:
        bot = SearchBot(think_ms=self.think_ms)
        while (seat := self.game.to_move) is not None and seat not in self.people:
            view = self.game.view(seat)
            thought = asyncio.wrap_future(THINKERS.submit(bot.choose, view))
            move, _ = await asyncio.gather(thought, asyncio.sleep(self.pause))
            try:
                await self.play(seat, move, view.version)
            except sqlite3.Error:
                logging.exception("a bot's move could not be stored")
                await asyncio.sleep(1)

    def update_for(self, seat: int, since: int) -> dict[str, Any]:
        """All that a client ever gets: its own seat's view and events."""
        events = [{**it.to_dict(), "text": str(it)} for it in self.game.events(seat, since)]
        return {"view": self.game.view(seat).to_dict(), "events": events, "people": [*self.people]}
