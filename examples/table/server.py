"""A card table in the browser. It uses only the public API of cardrules, and holds no rule."""

import argparse
import asyncio
import json
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

import cardrules
from store import Store
from table import Table

MAX_MESSAGE = 1024
UNKNOWN_SEAT = 4404
EVENTS_ON_JOINING = 12


def read_message(text: str | bytes | None, **shape: type) -> list[Any]:
    """The values of a JSON object that has these keys with these types."""
    if text is None or len(text) > MAX_MESSAGE:
        raise ValueError(f"A message must be text of at most {MAX_MESSAGE} characters.")
    with suppress(ValueError, RecursionError):
        message = json.loads(text)
        if isinstance(message, dict) and all(type(message.get(it)) is shape[it] for it in shape):
            return [message[key] for key in shape]
    raise ValueError(f"A message must be a JSON object with {' and '.join(shape)}.")


class Server:
    def __init__(self, store: Store, think_ms: float, pause: float) -> None:
        self.store, self.bot_settings = store, (think_ms, pause)
        # A table stays in memory only while a connection or a bot is using it.
        self.tables: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self.opening = asyncio.Lock()

    async def list_games(self, request: Request) -> JSONResponse:
        return JSONResponse(cardrules.list_games())

    async def create_table(self, request: Request) -> JSONResponse:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_MESSAGE:
                break
        try:
            if not request.headers.get("content-type", "").startswith("application/json"):
                raise ValueError("A message must be sent as application/json.")
            name, players, people = read_message(body, game=str, players=int, people=list)
            game = cardrules.new_game(name, players=players)
            tokens = {seat: secrets.token_urlsafe(24) for seat in range(players) if seat in people}
            if not tokens or len(tokens) != len(people):
                raise ValueError(f"people must list different seats from 0 to {players - 1}.")
        except ValueError as error:
            return JSONResponse({"error": str(error)}, 400)
        await self.store.create(game.to_json(), tokens)
        return JSONResponse({"tokens": tokens})

    async def open_table(self, number: int) -> Table:
        async with self.opening:
            if (table := self.tables.get(number)) is None:
                record, people = await self.store.load(number)
                game = cardrules.load_game(record)
                table = Table(number, game, people, self.store, *self.bot_settings)
                self.tables[number] = table
            return table

    async def sit(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            # The token is the first message, so that it stays out of URLs that get logged.
            token = (await socket.receive()).get("text") or ""
            if (found := await self.store.find_seat(token)) is None:
                await socket.close(UNKNOWN_SEAT)
                return
            table, changed = await self.open_table(found[0]), asyncio.Event()
            table.watchers.add(changed)
            table.wake_bots()
            sender = asyncio.create_task(send_updates(socket, table, found[1], changed))
            try:
                await take_moves(socket, table, found[1])
            finally:
                table.watchers.discard(changed)
                sender.cancel()


async def send_updates(socket: WebSocket, table: Table, seat: int, changed: asyncio.Event) -> None:
    """Each connection has its own sender, so a slow one holds up nobody else."""
    since = table.game.version - EVENTS_ON_JOINING
    with suppress(WebSocketDisconnect):
        while True:
            changed.clear()
            update, since = table.update_for(seat, since), table.game.version
            await socket.send_json(update)
            await changed.wait()


async def take_moves(socket: WebSocket, table: Table, seat: int) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            await table.play(seat, *read_message(message.get("text"), move=str, version=int))
        except cardrules.IllegalMove as refused:
            await socket.send_json({"refused": refused.verdict.to_dict()})
        except ValueError as error:
            await socket.send_json({"error": str(error)})
        except sqlite3.Error:
            await socket.send_json({"error": "The move could not be stored. Try again."})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--db", type=Path, default=Path("tables.sqlite"))
    parser.add_argument("--think-ms", type=float, default=200, help="a bot's time for a move")
    parser.add_argument("--pause", type=float, default=0.9, help="seconds before a bot moves")
    given = parser.parse_args()
    server = Server(Store(given.db), given.think_ms, given.pause)
    routes = [
        Route("/games", server.list_games),
        Route("/tables", server.create_table, methods=["POST"]),
        WebSocketRoute("/seat", server.sit),
        Mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True)),
    ]
    # A message past even this closes its connection, with the code for "too big".
    uvicorn.run(Starlette(routes=routes), host=given.host, port=given.port, ws_max_size=2**20)


if __name__ == "__main__":
    main()
