"""A card table in the browser. It uses only the public API of cardrules, and holds no rule."""

import argparse
import asyncio
import logging
import mimetypes
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from weakref import WeakValueDictionary

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

import cardrules
import lobby
import telling
from connection import Connection
from messages import Json, error_reply, field, read_object
from replay import frames_of
from state import Promise, State
from store import Replay, Store, trouble
from table import Table
from thinkers import Thinkers
from tokens import new_invitation, new_token, token_for

MAX_REQUEST = 4096
SECONDS_TO_STOP = 5
TRY_AGAIN_LATER = 1013
UNKNOWN_LANGUAGE = 4400
UNKNOWN_SEAT = 4404
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


class Server:
    def __init__(self, store: Store, think_ms: float, pause: float) -> None:
        self.store, self.thinkers, self.pause = store, Thinkers(think_ms), pause
        # A table stays in memory only while a connection or a bot is using it.
        self.tables: WeakValueDictionary[int, Table] = WeakValueDictionary()

    async def list_games(self, request: Request) -> JSONResponse:
        return JSONResponse(cardrules.list_games())

    async def list_choices(self, request: Request) -> JSONResponse:
        return JSONResponse(lobby.choices())

    async def show_glossary(self, request: Request) -> JSONResponse:
        return JSONResponse(telling.glossary(language_of(request)))

    async def create_table(self, request: Request) -> JSONResponse:
        try:
            body = await read_body(request)
            state = new_state(body)
            opener = lobby.read_people(body, state.setup.players)[0]
            tokens = {} if field(body, "invite_all", bool, False) else {opener: new_token()}
        except ValueError as error:
            return JSONResponse(error_reply(error), 400)
        invitations = {seat: new_invitation() for seat in sorted(state.people - tokens.keys())}
        await self.store.create(state.stored(), tokens, invitations)
        return JSONResponse({"tokens": tokens, "invitations": invitations})

    async def accept_invitation(self, request: Request) -> JSONResponse:
        try:
            body = await read_body(request)
            invitation = field(body, "invitation", str)
            token = token_for(invitation, body)
        except ValueError as error:
            return JSONResponse(error_reply(error), 400)
        is_seated = await self.store.accept(invitation, token)
        if is_seated is None:
            return refusal(404, "There is no such invitation.")
        if not is_seated:
            return refusal(409, "This invitation has already been used.")
        return JSONResponse({"token": token})

    async def find_replay(self, request: Request) -> Replay:
        if (replay := await self.store.find_replay(request.path_params["key"])) is None:
            raise HTTPException(404, "There is no such replay.")
        return replay

    async def tell_replay(self, request: Request) -> JSONResponse:
        lang, replay = language_of(request), await self.find_replay(request)
        return JSONResponse(await asyncio.to_thread(frames_of, replay, lang))

    async def give_record(self, request: Request) -> Response:
        return Response((await self.find_replay(request)).record, media_type="application/json")

    async def open_table(self, number: int) -> Table:
        """Takes no lock. If two seats load one table at once, the first to finish is kept."""
        if (table := self.tables.get(number)) is not None:
            return table
        state = State.restore(await self.store.load(number))
        loaded = Table(number, state, self.store, self.thinkers, self.pause)
        return self.tables.setdefault(number, loaded)

    async def sit(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            # The token is the first message, so that it stays out of URLs that get logged.
            first = await socket.receive()
            if first["type"] != "websocket.receive":
                return
            lang = socket.query_params.get("lang", "en")
            if lang not in telling.LANGUAGES:
                await socket.close(UNKNOWN_LANGUAGE)
                return
            try:
                if (place := await self.store.find_seat(first.get("text") or "")) is None:
                    await socket.close(UNKNOWN_SEAT)
                    return
                table = await self.open_table(place.table)
            except sqlite3.Error as error:
                logging.warning("A table could not be read: %s", error)
                await socket.close(TRY_AGAIN_LATER, "The database could not be read. Try again.")
                return
            await Connection(socket, table, place.seat, lang).serve()


async def ask_to_retry(request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"error": trouble(error), "retry": True}, 503, {"retry-after": "1"})


def refusal(status: int, why: str) -> JSONResponse:
    return JSONResponse({"error": why}, status)


def language_of(request: Request) -> str:
    if (lang := request.query_params.get("lang", "en")) not in telling.LANGUAGES:
        raise HTTPException(400, f"lang must be one of {', '.join(telling.LANGUAGES)}.")
    return lang


async def read_body(request: Request) -> Json:
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_REQUEST:
                break
    except ClientDisconnect:
        raise ValueError("The request was cut short.") from None
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise ValueError("A message must be sent as application/json.")
    return read_object(body, MAX_REQUEST)


def new_state(request: Json) -> State:
    """A table that is to have a proof waits for its players' words. Any other is dealt at once."""
    setup = lobby.read_setup(request)
    people = set(lobby.read_people(request, setup.players))
    return State(
        setup=setup,
        people=people,
        names=lobby.read_names(request, setup.players),
        upcoming=Promise.fresh(setup.players, people),
        game=None if field(request, "proof", bool, False) else setup.deal(),
    )


def app_for(server: Server) -> Starlette:
    # Windows takes these from its registry, where .js may be text/plain, which no browser runs.
    for ending, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    routes = [
        Route("/games", server.list_games),
        Route("/lobby", server.list_choices),
        Route("/glossary", server.show_glossary),
        Route("/replays/{key}", server.tell_replay),
        Route("/replays/{key}/match.json", server.give_record),
        Route("/tables", server.create_table, methods=["POST"]),
        Route("/seats", server.accept_invitation, methods=["POST"]),
        WebSocketRoute("/seat", server.sit),
        Mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True)),
    ]
    return Starlette(routes=routes, exception_handlers={sqlite3.Error: ask_to_retry})


def exit_on_signals() -> None:
    """Uvicorn stops and then repeats the signal, which would end us with the store still open."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--db", type=Path, default=Path("tables.sqlite"))
    parser.add_argument("--think-ms", type=float, default=200, help="an expert's time for a move")
    parser.add_argument("--pause", type=float, default=0.9, help="seconds before a bot moves")
    given = parser.parse_args()
    exit_on_signals()
    try:
        store = Store(given.db)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"{given.db} cannot be opened: {error}")
    with closing(store):
        uvicorn.run(
            app_for(Server(store, given.think_ms, given.pause)),
            host=given.host,
            port=given.port,
            # A message past even this closes its connection, with the code for "too big".
            ws_max_size=2**20,
            timeout_graceful_shutdown=SECONDS_TO_STOP,
        )


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
