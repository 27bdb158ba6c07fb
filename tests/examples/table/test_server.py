import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from cardrules import describe, doudizhu, hints, load_game, new_game, pasur, select, verify
from cardrules.bots import RuleBot

pytest.importorskip("uvicorn")
client = pytest.importorskip("websockets.sync.client")
closed = pytest.importorskip("websockets").ConnectionClosed


@contextmanager
def seat(server, token, lang=None):
    address = f"ws://127.0.0.1:{server.port}/seat" + (f"?lang={lang}" if lang else "")
    with client.connect(address, proxy=None, max_size=None, max_queue=None) as socket:
        socket.send(token)
        yield socket


def receive(socket):
    """The next message, with the events of any that only led up to it."""
    text = socket.recv(timeout=30)
    assert len(text.encode()) <= 20_000
    message = json.loads(text)
    if message.keys() == {"events"}:
        following = receive(socket)
        return {**following, "events": message["events"] + following["events"]}
    return message


def as_sent(view):
    return view.to_dict(history=False, max_moves=0)


def first_move(view):
    """In Pasur or Joker."""
    if view["game"] == "joker":
        return "draw 0"
    options = pasur.capture_options(view["hand"][0], view["table"])
    return " ".join(map(str, [view["hand"][0], *(["x", *options[0]] if options else [])]))


def move(socket, view):
    socket.send(json.dumps({"move": first_move(view), "version": view["version"]}))


def ask(socket, **message):
    socket.send(json.dumps(message))
    return receive(socket)


def ask_and_play_a_hint(socket, view):
    hint = ask(socket, do="hint", version=view["version"])["hint"]
    socket.send(json.dumps({"move": hint["text"], "version": view["version"]}))


def until(socket, wanted):
    while not wanted(update := receive(socket)):
        pass
    return update


def stored(server):
    with closing(sqlite3.connect(server.db)) as db:
        return load_game(db.execute("SELECT record FROM tables").fetchone()[0])


def test_each_client_gets_its_own_seats_view_and_events_and_no_more(server):
    tokens = server.start().table("pasur", 2, [0, 1])
    with seat(server, tokens[0]) as first, seat(server, tokens[1]) as second:
        for number, socket in enumerate([first, second]):
            update, game = receive(socket), stored(server)
            assert update["view"] == as_sent(game.view(number))
            assert len(update["scene"].pop("unseen")) == 44
            assert not any(f'"{card}"' in json.dumps(update) for card in game.view(1 - number).hand)
        move(second, game.view(0).to_dict())
        refused = receive(second)["refused"]
        assert (refused["reason"], refused["options"]) == ("not_your_turn", [])
    assert tokens[0].encode() not in server.db.read_bytes() + server.log.read_bytes()


def test_an_unknown_token_gets_no_seat(server):
    server.start().table("pasur", 2, [0])
    with seat(server, "' OR 1=1 --") as socket, pytest.raises(closed, match="4404"):
        receive(socket)


def test_the_opener_gets_one_token_and_an_invitation_is_no_token(lasting_server):
    opened = lasting_server.ask_for_table("hokm", 4, [2, 0, 3])
    assert ([*opened["tokens"]], [*opened["invitations"]]) == (["2"], ["0", "3"])
    with seat(lasting_server, opened["tokens"]["2"]) as socket:
        update = receive(socket)
        assert (update["view"]["seat"], update["people"]) == (2, [0, 2, 3])
    assert lasting_server.accept(opened["invitations"]["3"])[0] == 200
    for no_token in [*opened["invitations"].values(), ""]:
        with seat(lasting_server, no_token) as socket, pytest.raises(closed, match="4404"):
            receive(socket)
    assert lasting_server.accept(opened["tokens"]["2"])[0] == 404
    for_others = lasting_server.ask_for_table("pasur", 2, [0, 1], invite_all=True)
    assert (for_others["tokens"], [*for_others["invitations"]]) == ({}, ["0", "1"])


def test_an_invitation_works_once_but_its_user_may_ask_again(server):
    code, nonce = server.start().ask_for_table("pasur", 2, [0, 1])["invitations"]["1"], "n" * 22
    with closing(HTTPConnection("127.0.0.1", server.port)) as previewer:
        previewer.request("GET", f"/seats?invitation={code}")
        assert previewer.getresponse().status in (404, 405)
    assert [server.accept(code, nonce=bad)[0] for bad in ("short", 1, None)] == [400] * 3
    assert server.accept("\ud800", nonce="\ud800" * 22)[0] == 404
    status, accepted = server.accept(code, nonce=nonce)
    server.kill()
    server.start()
    used = 409, {"error": "This invitation has already been used."}
    assert server.accept(code) == server.accept(code, nonce="m" * 22) == used
    assert server.accept(code, nonce=nonce) == (status, accepted)
    with seat(server, accepted["token"]) as socket:
        assert receive(socket)["view"]["seat"] == 1
    kept = b"".join(path.read_bytes() for path in server.db.parent.glob("db*"))
    assert not any(secret.encode() in kept for secret in (code, nonce, accepted["token"]))


def test_of_racing_uses_of_an_invitation_one_wins(lasting_server):
    code = lasting_server.ask_for_table("pasur", 2, [0, 1])["invitations"]["1"]
    with ThreadPoolExecutor(8) as pool:
        statuses = [status for status, _ in pool.map(lasting_server.accept, [code] * 8)]
    assert sorted(statuses) == [200] + [409] * 7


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
        assert receive(socket)["events"][0]["move"]["text"] == first_move(view)


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot send these signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_after_a_stop_the_database_file_alone_is_whole(server, tmp_path, name):
    # A test run in the background inherits some signals as ignored.
    before = signal.signal(stop := getattr(signal, name), signal.SIG_DFL)
    [token] = server.start(pause=600).table("pasur", 2, [0])
    signal.signal(stop, before)
    with seat(server, token) as socket, closing(sqlite3.connect(server.db)) as onlooker:
        onlooker.executescript("BEGIN; SELECT * FROM tables")
        move(socket, receive(socket)["view"])
        confirmed = receive(socket)["view"]
        server.process.send_signal(stop)
        if name == "SIGTERM":
            with pytest.raises(subprocess.TimeoutExpired):
                server.process.wait(5)
        onlooker.rollback()
        assert server.process.wait(30) == 0
        server.db = shutil.copy(server.db, tmp_path / "copy")
    assert as_sent(stored(server).view(0)) == confirmed


def test_a_locked_database_refuses_each_change_clearly_and_then_goes_on(server):
    opened = server.start().ask_for_table("pasur", 2, [0, 1])
    token, code = opened["tokens"]["0"], opened["invitations"]["1"]
    [after_a_bot] = server.table("pasur", 2, [1])
    wanted = b'{"game": "pasur", "players": 2, "people": [0]}'
    with closing(sqlite3.connect(server.db)) as db, ThreadPoolExecutor() as pool:
        db.execute("BEGIN EXCLUSIVE")
        with seat(server, after_a_bot) as waiting, seat(server, token) as socket:
            view = receive(socket)["view"]
            asked = pool.submit(server.status_and_reply, "/tables", wanted)
            accepted = pool.submit(server.accept, code)
            move(socket, view)
            for status, reply in asked.result(), accepted.result(), (503, receive(socket)):
                assert status == 503 and reply["retry"] and "locked" in reply["error"]
            assert "locked" in ask(socket, do="resign")["error"]
            assert receive(waiting)["view"]["version"] == 0
            db.rollback()
            move(socket, view)
            assert receive(socket)["view"]["version"] == receive(waiting)["view"]["version"] == 1
    assert server.accept(code)[0] == server.status_and_reply("/tables", wanted)[0] == 200


def test_a_move_that_was_not_stored_starts_the_clock_afresh(server):
    token = server.start().table("pasur", 2, [0, 1], clock=600)[0]
    with seat(server, token, "en") as socket, closing(sqlite3.connect(server.db)) as db:
        view = receive(socket)["view"]
        db.execute("BEGIN EXCLUSIVE")
        sent = time.monotonic()
        move(socket, view)
        assert receive(socket)["retry"]
        with seat(server, token, "en") as again:
            used = 600 - receive(again)["table"]["seconds_left"]
        assert used <= time.monotonic() - sent - 1


def test_a_database_that_cannot_be_read_asks_for_another_try(server):
    [token] = server.start().table("pasur", 2, [0])
    with closing(sqlite3.connect(server.db)) as db:
        db.executescript("ALTER TABLE details RENAME TO away; DROP TABLE replays")
        for path in "/replays/key", "/replays/key/match.json":
            assert server.status_and_reply(path)[0] == 503
        with seat(server, token) as socket, pytest.raises(closed, match=r"1013.*Try again"):
            receive(socket)
        db.execute("ALTER TABLE away RENAME TO details")
    with seat(server, token) as socket:
        assert receive(socket)["view"]["version"] == 0


def test_the_server_waits_for_a_locked_database_and_names_a_bad_one(server):
    server.log.touch()
    with ThreadPoolExecutor() as pool, closing(sqlite3.connect(server.db)) as db:
        db.execute("BEGIN EXCLUSIVE")
        starting = pool.submit(server.start)
        while "has locked" not in server.log.read_text() and not starting.done():
            time.sleep(0.05)
    assert "has locked" in server.log.read_text() and starting.result().table("pasur", 2, [0])
    command = [*server.process.args, f"--db={server.log}"]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert refused.stderr == f"{server.log} cannot be opened: file is not a database\n"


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
def test_a_bad_request_for_a_table(lasting_server, body, cause):
    assert cause in lasting_server.request("/tables", body)["error"]


def test_a_request_for_a_table_cannot_choose_its_cards(server):
    server.start()
    for more, cause in [
        *[
            ({"options": {name: 0}}, "options may have only")
            for name in ("seed", "deal", "first", "scores", "shuffler", "landlord", "players")
        ],
        ({"options": {"wild_ranks": 9}}, "wild_ranks"),
        ({"options": {"open_hands": "\ud800"}}, "open_hands"),
        ({"table": "poker"}, "double_wild"),
        ({"table": "two_player"}, "for 2 players"),
        ({"level": "god"}, "easy, medium, hard, expert"),
        ({"clock": -1}, "seconds"),
        ({"names": ["Ada"]}, "each seat"),
        ({"names": ["a" * 17, "", ""]}, "at most 16"),
    ]:
        assert cause in server.ask_for_table("doudizhu", 3, [0], **more)["error"]


@pytest.mark.parametrize(("old", "new"), [("rule", "medium"), ("search", "expert")])
def test_a_stored_level_gets_its_new_name(server, old, new):
    with closing(sqlite3.connect(server.db)) as db, db:
        db.executescript((Path(__file__).parent / "released-0.2.0.sql").read_text("utf-8"))
        db.execute("UPDATE details SET details = json_set(details, '$.setup.level', ?)", (old,))
    assert "level must be" in server.start().ask_for_table("pasur", 2, [0], level=old)["error"]
    with closing(sqlite3.connect(server.db)) as db:
        levels = db.execute("SELECT json_extract(details, '$.setup.level') FROM details").fetchall()
    assert set(levels) == {(new,)}


def test_a_table_of_the_first_release_goes_on(server):
    with closing(sqlite3.connect(server.db)) as db:
        db.executescript((Path(__file__).parent / "released.sql").read_text())
    before = stored(server)
    with seat(server.start(), "released-token") as socket:
        update = receive(socket)
        assert update["view"] == as_sent(before.view(0)) and before.version > 0
        ask_and_play_a_hint(socket, update["view"])
        assert receive(socket)["view"]["version"] > before.version
    with seat(server, "released-token", "zh") as socket:
        table = receive(socket)["table"]
        assert (table["proof"], table["seconds_left"]) == (None, None)


@pytest.mark.parametrize("record", ["{broken", "[]", "{}"])
def test_a_damaged_old_table_is_kept_and_does_not_close_the_others(server, record):
    with closing(sqlite3.connect(server.db)) as db:
        db.executescript((Path(__file__).parent / "released.sql").read_text())
        db.execute("INSERT INTO tables VALUES (99, ?)", (record,))
        db.commit()
    with seat(server.start(), "released-token") as socket:
        assert receive(socket)["view"]["version"] > 0
    with closing(sqlite3.connect(server.db)) as db:
        assert db.execute("SELECT record FROM tables WHERE id = 99").fetchall() == [(record,)]
        assert db.execute("PRAGMA user_version").fetchall() == [(0,)]


def test_the_tables_and_replays_of_0_2_0_go_on(server):
    with closing(sqlite3.connect(server.db)) as db:
        db.executescript((Path(__file__).parent / "released-0.2.0.sql").read_text("utf-8"))
        [(replay,)] = db.execute("SELECT key FROM replays")
    with seat(server.start(pause=600), "playing-0", "en") as socket:
        update = receive(socket)
        view, commitment = update["view"], update["table"]["proof"]["commitment"]
        assert (view["version"], view["wild"], view["rules"]["kitty_bonus"]) == (16, ["6"], True)
        assert update["table"]["names"] == ["Ada", "مینا", "Cem"]
        ask_and_play_a_hint(socket, view)
        assert receive(socket)["view"]["version"] == 17
        secret = ask(socket, do="resign")["table"]["proof"]["secret"]
        record = server.request(f"/replays/{ask(socket, do='share')['replay']}/match.json")
        verify(record, commitment, secret, ["rain", "انار", "42"])
    with seat(server, "waiting-1", "en") as socket:
        upcoming = receive(socket)["table"]["upcoming"]
        assert upcoming["ready"] == [True, False, True, True]
        dealt = ask(socket, do="ready", word="sun", commitment=upcoming["commitment"])
        assert (dealt["view"]["game"], dealt["table"]["names"][0]) == ("hokm", "Dan")
    with seat(server, "over-0", "en") as socket:
        assert receive(socket)["view"]["resigned"] == 0
    assert load_game(server.request(f"/replays/{replay}/match.json")).winners == (1,)


def test_the_rematches_and_invitations_of_0_3_0_go_on(server):
    with closing(sqlite3.connect(server.db)) as db:
        db.executescript((Path(__file__).parent / "released-0.3.0.sql").read_text("utf-8"))
    with seat(server.start(pause=600), "rematch-0", "en") as socket:
        update = receive(socket)
        view, commitment = update["view"], update["table"]["proof"]["commitment"]
        assert (view["game"], view["version"], update["table"]["names"][0]) == ("shelem", 9, "مینا")
        [earlier] = ask(socket, do="earlier", before=1)["earlier"]
        assert load_game(server.request(f"/replays/{earlier['replay']}/match.json")).resigned == 0
        ask_and_play_a_hint(socket, view)
        assert receive(socket)["view"]["version"] == 10
        proof = ask(socket, do="resign")["table"]["proof"]
        record = server.request(f"/replays/{ask(socket, do='share')['replay']}/match.json")
        verify(record, commitment, proof["secret"], proof["words"])
    with seat(server, server.accept("invited-2")[1]["token"]) as socket:
        view = receive(socket)["view"]
        assert (view["seat"], len(view["hand"]), view["rules"]["ace_tries"]) == (2, 27, 3)
        ask_and_play_a_hint(socket, view)
        assert receive(socket)["view"]["version"] == 1
    with seat(server, "inviting-0") as socket:
        assert receive(socket)["table"]["names"][0] == "小红"


def test_each_connection_is_told_in_its_own_language(server):
    tokens = server.start().table("pasur", 2, [0, 1], names=["<b>{0}\u202e", "مینا"])
    with seat(server, tokens[0], "zh") as first, seat(server, tokens[1], "fa") as second:
        game, names = stored(server), ["<b>{0}", "مینا"]
        for number, (socket, lang) in enumerate([(first, "zh"), (second, "fa")]):
            update, view = receive(socket), game.view(number)
            assert update["table"]["names"] == names
            told = [describe(event, lang, names=names) for event in game.events(number)]
            assert [event["text"] for event in update["events"]] == told
            for place, hint in enumerate(hints(view)):
                assert ask(socket, do="hint", number=place, version=0)["hint"]["text"] == str(hint)
            del update["scene"]["unseen"]
            assert not any(f'"{card}"' in json.dumps(update) for card in game.view(1 - number).hand)
            refusal = describe(game.check(number, "xx"), lang, names=names)
            assert ask(socket, move="xx", version=0)["text"] == refusal
    with seat(server, tokens[0], "xx") as socket, pytest.raises(closed, match="4400"):
        receive(socket)


def test_the_commitment_comes_before_the_words_and_the_secret_after_the_match(server):
    tokens = server.start().table("doudizhu", 3, [0, 1], table="wild", proof=True, level="medium")
    with seat(server, tokens[0], "en") as socket:
        waiting = receive(socket)
        commitment = waiting["table"]["upcoming"]["commitment"]
        assert "view" not in waiting
        assert "given a word" in ask(socket, do="resign")["error"]
        assert "commitment" in ask(socket, do="ready", word="rain", commitment="0")["error"]
        assert "letters" in ask(socket, do="ready", word="$(x)", commitment=commitment)["error"]
        assert "view" not in ask(socket, do="ready", word="rain", commitment=commitment)
    server.kill()
    with seat(server.start(pause=600), tokens[1], "en") as socket:
        assert receive(socket)["table"]["upcoming"]["ready"] == [True, False, True]
        dealt = ask(socket, do="ready", word="انار", name="Mina", commitment=commitment)
        assert dealt["table"]["proof"] == {"commitment": commitment}
        assert dealt["view"]["rules"]["wild_ranks"] == 1 and dealt["table"]["names"][1] == "Mina"
        assert "commitment" in ask(socket, do="ready", word="x", commitment=commitment)["error"]
        over = ask(socket, do="resign")["table"]
        secret, words = over["proof"]["secret"], over["proof"]["words"]
        assert words == ["rain", "انار", "bot"] and secret not in json.dumps([waiting, dealt])
        record = server.request(f"/replays/{ask(socket, do='share')['replay']}/match.json")
        verify(json.dumps(record), commitment, secret, words)

        following = over["upcoming"]["commitment"]
        assert following != commitment
        assert ask(socket, do="ready", word="x", commitment=following)["table"]["match"] == 1
        with seat(server, tokens[0], "en") as other:
            receive(other)
            rematch = ask(other, do="ready", word="y", commitment=following)
        assert (rematch["table"]["match"], rematch["view"]["version"]) == (2, 0)
        assert rematch["table"]["proof"] == {"commitment": following}
    server.kill()
    with seat(server.start(pause=600), tokens[0], "en") as socket:
        assert receive(socket)["table"]["earlier"] == 1
        [earlier] = ask(socket, do="earlier", before=1)["earlier"]
    assert earlier["proof"] == {"commitment": commitment, "secret": secret, "words": words}
    assert server.request(f"/replays/{earlier['replay']}/match.json") == record


def test_a_rematch_keeps_a_match_that_nobody_has_shared(lasting_server):
    with seat(lasting_server, lasting_server.table("pasur", 2, [0])[0], "en") as socket:
        receive(socket)
        commitment = ask(socket, do="resign")["table"]["upcoming"]["commitment"]
        ask(socket, do="ready", word="x", commitment=commitment)
        [earlier] = ask(socket, do="earlier", before=1)["earlier"]
    record = lasting_server.request(f"/replays/{earlier['replay']}/match.json")
    assert earlier["proof"] is None and load_game(record).winners == (1,)


def test_a_replay_has_the_finished_round_and_never_a_later_deal(server):
    [token] = server.start().table("pasur", 2, [0], level="random")
    with seat(server, token) as socket:
        view = receive(socket)["view"]
        assert "nothing to export" in ask(socket, do="share")["error"]
        while view["round"] == 1:
            move(socket, view)
            view = until(socket, lambda update: update["view"]["to_move"] == 0)["view"]
        key = ask(socket, do="share")["replay"]
        exported = json.loads(stored(server).export())
        ask(socket, do="resign")
    record = server.request(f"/replays/{key}/match.json")
    assert record == exported and len(record["deals"]) == 1 and not record.get("seed")
    frames = server.request(f"/replays/{key}?lang=fa")["frames"]
    assert [frame["view"]["round"] for frame in frames] == [1] * 49
    assert [len(hand) for hand in frames[0]["view"]["shown"]] == [4, 4]
    assert frames[-1]["events"][-1]["type"] in ("round_ended", "match_ended")


def test_a_clock_plays_for_an_absent_person_only_where_one_was_asked_for(server):
    timed = server.start().table("pasur", 2, [0, 1], clock=1)[1]
    untimed = server.table("pasur", 2, [0, 1])[1]
    with seat(server, untimed) as patient, seat(server, timed, "en") as socket:
        receive(patient)
        assert receive(socket)["table"]["seconds_left"] <= 1
        moved = receive(socket)["events"][0]
        assert (moved["seat"], moved["auto"]) == (0, True)
        with pytest.raises(TimeoutError):
            patient.recv(timeout=0.3)


def test_the_update_that_deals_a_round_shows_how_the_last_one_ended(server):
    tokens = server.start().table("hokm", 2, [0, 1])
    with seat(server, tokens[0]) as first, seat(server, tokens[1]) as second:
        sockets = first, second
        updates = [receive(socket) for socket in sockets]
        while (view := updates[0]["view"])["round"] == 1:
            assert "ended" not in updates[0]
            ask_and_play_a_hint(sockets[view["to_move"]], view)
            updates = [receive(socket) for socket in sockets]
    for place, update in enumerate(updates):
        ended = update["ended"]["view"]
        assert (ended["seat"], ended["round"], len(ended["last_trick"])) == (place, 1, 2)


def test_coins_are_carried_into_a_rematch(server):
    options = {"purses": [100, 100, 100], "base": 5, "mixed_wilds": True}
    [token] = server.start().table("doudizhu", 3, [0], options=options)
    server.replace_game(new_game("doudizhu", landlord=0, purses=options["purses"], base=5))
    with seat(server, token) as socket:
        assert receive(socket)["scene"]["coins"] == [100, 100, 100]
        over = ask(socket, do="resign")
        assert over["scene"]["coins"] == [90, 105, 105]
        commitment = over["table"]["upcoming"]["commitment"]
        rules = ask(socket, do="ready", word="rain", commitment=commitment)["view"]["rules"]
    assert (rules["purses"], rules["rules"]["mixed_wilds"]) == ([90, 105, 105], True)


def test_many_tables_join_at_once_and_a_tables_seats_share_it(server):
    server.start()
    tables = [server.table("pasur", 2, [0, 1]) for _ in range(20)]
    with ExitStack() as stack, ThreadPoolExecutor(40) as pool:
        tokens = [token for table in tables for token in table]
        sockets = list(pool.map(lambda token: stack.enter_context(seat(server, token)), tokens))
        views = [receive(socket)["view"] for socket in sockets]
        for first, view, second in zip(sockets[::2], views[::2], sockets[1::2], strict=True):
            move(first, view)
            assert receive(second)["view"]["version"] == 1


def test_a_request_that_is_dropped_half_way_is_no_error(server):
    with closing(HTTPConnection("127.0.0.1", server.start().port)) as connection:
        connection.request("POST", "/tables", b'{"game"', {"content-length": "100"})
        time.sleep(0.2)
    assert server.table("pasur", 2, [0])
    assert "Traceback" not in server.log.read_text()


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(server):
    like_windows = """
import mimetypes, os, runpy, sys
mimetypes.add_type("text/plain", ".js")
del sys.argv[0]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""
    server.start(python=(sys.executable, "-c", like_windows))
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", "/main.js")
        assert connection.getresponse().headers.get_content_type() == "text/javascript"


@pytest.mark.parametrize(
    ("name", "options"), [("doudizhu", doudizhu.TABLES["double_wild"]), ("joker", {"players": 8})]
)
def test_a_replay_has_every_hand_after_every_move(lasting_server, name, options):
    game, bot, hands = new_game(name, seed=1, **options), RuleBot(1), []
    while True:
        hands.append([game.view(seat).to_dict()["hand"] for seat in range(game.players)])
        if game.is_over:
            break
        game.play(game.turn, bot.choose(game.view(game.turn)))
    [token] = lasting_server.table(name, game.players, [0])
    lasting_server.replace_game(game)
    with seat(lasting_server, token) as socket:
        receive(socket)
        key = ask(socket, do="share")["replay"]
    frames = lasting_server.request(f"/replays/{key}")["frames"]
    assert [frame["view"]["shown"] for frame in frames] == hands


def test_a_kill_in_the_thick_of_play_loses_no_confirmed_move(server):
    tables, moves_before_the_kill = 8, 100
    server.start()
    slow_match = {"level": "random", "options": {"target": 1000}}
    tokens = [server.table("pasur", 2, [0], **slow_match)[0] for _ in range(tables)]
    confirmed = {}

    def play_until_killed(token):
        with suppress(closed), seat(server, token) as socket:
            while True:
                view = confirmed[token] = receive(socket)["view"]
                versions = [seen["version"] for seen in list(confirmed.values())]
                if len(versions) == tables and sum(versions) >= moves_before_the_kill:
                    server.process.kill()
                if view["to_move"] == 0:
                    move(socket, view)

    with ThreadPoolExecutor(tables) as pool:
        list(pool.map(play_until_killed, tokens))
    server.kill()
    server.start(pause=600)
    with closing(sqlite3.connect(server.db)) as db:
        records = db.execute("SELECT record FROM tables ORDER BY id").fetchall()
    for token, (record,) in zip(tokens, records, strict=True):
        game, view = load_game(record), confirmed[token]
        with seat(server, token) as socket:
            assert receive(socket)["view"]["version"] == game.version >= view["version"]
        for _ in range(game.version - view["version"]):
            game.undo()
        assert {**as_sent(game.view(0)), "version": view["version"]} == view
    assert sum(view["version"] for view in confirmed.values()) >= moves_before_the_kill


@pytest.mark.parametrize("lang", ["zh", "fa"])
def test_a_wild_table_is_played_by_selecting_with_no_list_of_moves(lasting_server, lang):
    game = new_game("doudizhu", seed=234, landlord=0, wild_ranks=2, rules="classic")
    view, token = game.view(0), lasting_server.table("doudizhu", 3, [0, 1, 2])[0]
    lasting_server.replace_game(game)
    with seat(lasting_server, token, lang) as socket:
        update = receive(socket)
        assert update["view"]["legal_moves"] is None
        assert update["scene"]["picked"]["addable"] == update["view"]["hand"]
        assert ask(socket, move="x", version=0)["refused"]["options"] is None
        cards = [str(card) for card in view.hand if card.rank in view.wild]
        cards.append([str(card) for card in view.hand if card.rank not in view.wild][5])
        picked = ask(socket, do="select", cards=cards, version=0)["picked"]
        texts = [each["text"] for each in picked["moves"]]
        assert len(texts) > 3 and texts == list(map(str, select(view, cards).moves))
        assert "twice" in ask(socket, do="select", cards=cards * 2, version=0)["error"]
        assert "text of each" in ask(socket, do="select", cards=[1], version=0)["error"]
        assert ask(socket, do="select", cards=cards, version=1) == {"stale": True}
        assert ask(socket, move=texts[-1], version=0)["view"]["version"] == 1


def test_the_longest_names_and_words_and_many_matches_come_in_small_messages(lasting_server):
    wide, seats, rematches = "\U00020000", range(8), 3
    tokens = lasting_server.table("joker", 8, [*seats], names=[wide * 16] * 8)
    with ExitStack() as stack:
        first, *others = (stack.enter_context(seat(lasting_server, t, "fa")) for t in tokens)
        for match in range(1, rematches + 1):
            first.send('{"do": "resign"}')
            over = until(first, lambda update: "upcoming" in update["table"])["table"]
            ready = {"do": "ready", "word": wide * 64, "commitment": over["upcoming"]["commitment"]}
            for socket in first, *others:
                socket.send(json.dumps(ready))
            dealt = until(first, lambda update, match=match: update["table"]["match"] == match)
            assert len(dealt["events"]) > 8
        kept = ask(first, do="earlier", before=rematches)["earlier"]
        kept = ask(first, do="earlier", before=kept[0]["place"])["earlier"] + kept
    assert [each["place"] for each in kept] == list(range(rematches))
