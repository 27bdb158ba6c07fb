"""Loads the example server with many tables, each of one person and bots, and times the people.

It starts a server of its own on a loopback port. A move's latency runs from sending it to getting
the view that confirms it, which the server sends only after the move is on the disk.
"""

import argparse
import asyncio
import json
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

SERVER = Path(__file__).parents[1] / "examples" / "table" / "server.py"
LOOPBACK = "127.0.0.1"
PLAYERS = {"doudizhu": 3, "hokm": 4, "pasur": 2, "joker": 4}
SECONDS_TO_START = 60
SECONDS_TO_ANSWER = 120
MOST_SECONDS_TO_THINK = 2


@dataclass
class Seat:
    connection: ClientConnection
    view: dict

    async def hear(self) -> None:
        message = {"events": []}
        while message.keys() == {"events"}:
            message = json.loads(await asyncio.wait_for(self.connection.recv(), SECONDS_TO_ANSWER))
        if "view" not in message:
            raise RuntimeError(f"the server answered {message}")
        self.view = message["view"]


def request(port: int, path: str, body: dict | None = None) -> dict:
    data = None if body is None else json.dumps(body).encode()
    asked = urllib.request.Request(
        f"http://{LOOPBACK}:{port}{path}", data, {"content-type": "application/json"}
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asked) as reply:
        return json.load(reply)


@contextmanager
def running_server(flags: list[str]) -> Iterator[int]:
    """Gives the port of a new server with an empty database."""
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "log"), "w") as log:
        place = [f"--host={LOOPBACK}", f"--port={port}", f"--db={Path(folder, 'db')}"]
        server = subprocess.Popen([sys.executable, SERVER, *place, *flags], stdout=log, stderr=log)
        try:
            wait_until_serving(server, port)
            yield port
        finally:
            server.kill()
            server.wait()
            if "Traceback" in (logged := Path(log.name).read_text()):
                sys.exit(logged)


def wait_until_serving(server: subprocess.Popen, port: int) -> None:
    deadline = time.monotonic() + SECONDS_TO_START
    while server.poll() is None and time.monotonic() < deadline:
        try:
            request(port, "/games")
            return
        except OSError:
            time.sleep(0.1)
    raise RuntimeError("the server did not start")


def open_table(port: int, game: str, level: str | None) -> str:
    wanted = {"game": game, "players": PLAYERS[game], "people": [0]}
    if level:
        wanted["level"] = level
    return request(port, "/tables", wanted)["tokens"]["0"]


async def sit(port: int, token: str) -> Seat:
    # With a language the server sends all that the page gets, hints included.
    address = f"ws://{LOOPBACK}:{port}/seat?lang=en"
    connection = await connect(address, proxy=None, open_timeout=SECONDS_TO_ANSWER, max_size=None)
    await connection.send(token)
    seat = Seat(connection, {})
    await seat.hear()
    return seat


async def play(seat: Seat, chance: random.Random, until: float) -> list[float]:
    """Plays the hints, and gives each move's latency. A move that is under way is waited for."""
    latencies = []
    while seat.view["to_move"] is not None and time.monotonic() < until:
        if seat.view["to_move"] != seat.view["seat"]:
            try:
                await asyncio.wait_for(seat.hear(), until - time.monotonic())
            except TimeoutError:
                break
            continue
        await asyncio.sleep(chance.uniform(0, MOST_SECONDS_TO_THINK))
        version = seat.view["version"]
        await seat.connection.send(json.dumps({"do": "hint", "version": version}))
        move = json.loads(await seat.connection.recv())["hint"]["text"]
        sent = time.monotonic()
        await seat.connection.send(json.dumps({"move": move, "version": version}))
        while seat.view["version"] == version:
            await seat.hear()
        latencies.append(time.monotonic() - sent)
    return latencies


async def load(port: int, tokens: list[str], seconds: float) -> None:
    began = time.monotonic()
    seats = await asyncio.gather(*(sit(port, token) for token in tokens))
    print(f"{len(seats)} tables seated in {time.monotonic() - began:.2f} s")
    until, chance = time.monotonic() + seconds, random.Random(1)
    by_seat = await asyncio.gather(*(play(seat, chance, until) for seat in seats))
    latencies = [1000 * latency for of_seat in by_seat for latency in of_seat]
    percentiles = statistics.quantiles(latencies, n=100, method="inclusive")
    in_all = sum(seat.view["version"] for seat in seats)
    print(f"{len(latencies):,} moves by people, and {in_all - len(latencies):,} by bots")
    print(f"latency: median {percentiles[49]:.0f} ms, 95th percentile {percentiles[94]:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=20, help="how long to play")
    parser.add_argument("--level", help="the bots' level (default: the server's)")
    parser.add_argument("--think-ms", help="a bot's time for a move (default: the server's)")
    given = parser.parse_args()
    server_flags = [f"--think-ms={given.think_ms}"] if given.think_ms else []
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    print(f"cores that the server and its clients share: {cores}")
    with running_server(server_flags) as port:
        games = islice(cycle(PLAYERS), given.tables)
        tokens = [open_table(port, game, given.level) for game in games]
        asyncio.run(load(port, tokens, given.seconds))


if __name__ == "__main__":
    main()
