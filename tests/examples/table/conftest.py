import json
import socket
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest

SERVER = Path(__file__).parents[3] / "examples" / "table" / "server.py"


class Server:
    """The example, in a process of its own on a free loopback port."""

    def __init__(self, folder):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url, self.db, self.log = f"http://127.0.0.1:{self.port}", folder / "db", folder / "log"
        self.process = None

    def start(self, think_ms=2, pause=0, python=(sys.executable,)):
        flags = [
            f"--port={self.port}",
            f"--db={self.db}",
            f"--think-ms={think_ms}",
            f"--pause={pause}",
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen([*python, SERVER, *flags], stdout=log, stderr=log)
        for _ in range(600):
            try:
                self.request("/games")
                return self
            except OSError:
                assert self.process.poll() is None, self.log.read_text()
                time.sleep(0.05)
        raise TimeoutError

    def kill(self):
        self.process.kill()
        self.process.wait()

    def finish(self):
        if self.process:
            self.kill()
            assert "Traceback" not in self.log.read_text()

    def request(self, path, body=None):
        return self.status_and_reply(path, body)[1]

    def status_and_reply(self, path, body=None):
        request = urllib.request.Request(
            self.url + path, body, {"content-type": "application/json"}
        )
        try:
            reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, json.load(reply)

    def replace_game(self, game):
        sql = "UPDATE tables SET record = ? WHERE id = (SELECT max(id) FROM tables)"
        with closing(sqlite3.connect(self.db)) as db, db:
            db.execute(sql, [game.to_json()])

    def ask_for_table(self, game, players, people, **more):
        body = json.dumps({"game": game, "players": players, "people": people, **more})
        return self.request("/tables", body.encode())

    def table(self, game, players, people, **more):
        """Every person's token."""
        opened = self.ask_for_table(game, players, people, **more)
        friends = [self.accept(code)[1]["token"] for code in opened["invitations"].values()]
        return [*opened["tokens"].values(), *friends]

    def accept(self, invitation, **more):
        body = json.dumps({"invitation": invitation, **more})
        return self.status_and_reply("/seats", body.encode())


@pytest.fixture
def own_server(tmp_path):
    running = Server(tmp_path)
    yield running
    running.finish()


@pytest.fixture
def server(own_server):
    return own_server


@pytest.fixture(scope="module")
def lasting_server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server")).start()
    yield running
    running.finish()
