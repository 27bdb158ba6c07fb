import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from cardrules import load_game

pytest.importorskip("uvicorn")
client = pytest.importorskip("websockets.sync.client")
closed = pytest.importorskip("websockets").ConnectionClosed


@contextmanager
def seat(server, token):
    with client.connect(f"ws://127.0.0.1:{server.port}/seat", proxy=None, max_size=None) as socket:
        socket.send(token)
        yield socket


def receive(socket):
    return json.loads(socket.recv(timeout=30))


def move(socket, view):
    socket.send(json.dumps({"move": view["legal_moves"][0]["text"], "version": view["version"]}))


def stored(server):
    with closing(sqlite3.connect(server.db)) as db:
        return load_game(db.execute("SELECT record FROM tables").fetchone()[0])


def test_each_client_gets_its_own_seats_view_and_events_and_no_more(server):
    tokens = server.start().table("pasur", 2, [0, 1])
    with seat(server, tokens[0]) as first, seat(server, tokens[1]) as second:
        for number, socket in enumerate([first, second]):
            update, game = receive(socket), stored(server)
            assert update["view"] == game.view(number).to_dict()
            assert not any(f'"{card}"' in json.dumps(update) for card in game.view(1 - number).hand)
        move(second, game.view(0).to_dict())
        refused = receive(second)["refused"]
        assert (refused["reason"], refused["options"]) == ("not_your_turn", [])
    assert tokens[0].encode() not in server.db.read_bytes() + server.log.read_bytes()


def test_an_unknown_token_gets_no_seat(server):
    server.start().table("pasur", 2, [0])
    with seat(server, "' OR 1=1 --") as socket, pytest.raises(closed, match="4404"):
        receive(socket)


def test_a_move_sent_twice_is_played_once(server):
    with seat(server, server.start().table("joker", 4, [0, 1])[0]) as socket:
        view = receive(socket)["view"]
        move(socket, view)
        move(socket, view)
        replies = {key: part for _ in range(2) for key, part in receive(socket).items()}
    assert (replies["refused"]["reason"], stored(server).version) == ("stale_version", 1)


def test_the_match_goes_on_after_a_kill_even_on_a_bots_turn(server):
    [token] = server.start(pause=600).table("pasur", 2, [0])
    with seat(server, token) as socket:
        move(socket, receive(socket)["view"])
        confirmed = receive(socket)["view"]
        server.kill()
    with seat(server.start(), token) as socket:
        assert receive(socket)["view"] == confirmed
        assert receive(socket)["view"]["version"] == 2


def test_a_move_that_cannot_be_stored_is_not_made(server):
    [token] = server.start().table("pasur", 2, [0])
    with seat(server, token) as socket, closing(sqlite3.connect(server.db)) as db:
        view = receive(socket)["view"]
        db.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        move(socket, view)
        assert "could not be stored" in receive(socket)["error"]
        db.execute("DROP TRIGGER full")
        move(socket, view)
        assert receive(socket)["view"]["history"][0]["move"] == view["legal_moves"][0]


def test_a_thinking_bot_blocks_no_other_table(server):
    server.start(think_ms=600_000)
    [slow], (quick, _) = server.table("pasur", 2, [1]), server.table("pasur", 2, [0, 1])
    with seat(server, slow) as waiting, seat(server, quick) as socket:
        assert receive(waiting)["view"]["to_move"] == 0
        move(socket, receive(socket)["view"])
        assert receive(socket)["view"]["version"] == 1


def test_bad_messages_get_an_error_and_the_seat_goes_on(server):
    with seat(server, server.start().table("pasur", 2, [0])[0]) as socket:
        view = receive(socket)["view"]
        for bad in (
            "{",
            "[]",
            "[" * 1000,
            '{"move": 1, "version": 0}',
            '{"move": "7h"}',
            b"\0",
            "x" * 50_000,
        ):
            socket.send(bad)
            assert "A message must" in receive(socket)["error"]
        socket.send('{"move": "\\ud800<b>", "version": 0}')
        assert receive(socket)["refused"]["reason"] == "unreadable_move"
        move(socket, view)
        assert receive(socket)["view"]["version"] >= 1
        with pytest.raises(closed, match="1009"):
            socket.send("x" * 2**21)
            [receive(socket) for _ in range(3)]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"\xff", "JSON object"),
        (b" " * 5000, "at most"),
        (b'{"game": "poker", "players": 2, "people": [0]}', "doudizhu"),
        (b'{"game": "hokm", "players": 9, "people": [0]}', "2 to 4"),
        (b'{"game": "hokm", "players": 2, "people": [[], 5]}', "seats"),
    ],
    ids=range(5),
)
def test_a_bad_request_for_a_table(server, body, cause):
    assert cause in server.start().request("/tables", body)["error"]
