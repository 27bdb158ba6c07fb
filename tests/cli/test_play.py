"""Playing and replaying a game in the terminal."""

import itertools
import json
import os
import signal
import subprocess
import sys
from unittest.mock import Mock

import pytest

from cardrules import load_game, new_game
from games import everything

COMMAND = [sys.executable, "-m", "cardrules"]


@pytest.mark.parametrize("game", ["doudizhu", "hokm --players 2", "hokm", "pasur", "joker"])
def test_a_whole_round_through_a_pipe(run, game):
    status, shown = run(f"play {game} --seed 1 -o max_rounds=1 --level rule --save g", "#1\n" * 200)
    assert status == 0 and "The match is over." in shown and "\x1b" not in shown
    assert "You: " in shown.partition("The round is over.")[2]
    assert "The match is over." in run("replay g")[1]


def test_refusals_hints_and_undo(run):
    typed = "undo\nzz\n\x1b[2J\nhint\nh\nundo\nhelp\nquit\n"
    status, shown = run("play hokm --seed 1 -o first=0 --level rule", typed)
    assert status == 0 and "\x1b" not in shown
    for part in (
        "no move to take back",
        "The choices are",
        "Try: trump",
        "You: trump h",
        "taken back",
        "Goodbye",
    ):
        assert part in shown


def test_illegal_cards_are_marked_and_explained(run, tmp_path):
    game = new_game("hokm", seed=1, first=3)
    for _ in range(2):
        game.play(3, game.legal_moves()[0])
    (tmp_path / "g").write_text(game.to_json())
    barred = [card for card in game.view(0).hand if not game.check(0, card)]
    shown = run("play --resume g", f"{barred[0]}\n")[1]
    hand = shown.partition("Your hand: ")[2].partition("\n")[0].split()
    assert [shown for shown in hand if "(" in shown] == [f"({card})" for card in barred]
    assert "cannot be played while the hand can follow" in shown


def test_a_pasur_card_offers_its_captures_by_number(run, tmp_path):
    for seed in range(99):
        game = new_game("pasur", seed=seed)
        first, second, *_ = game.legal_moves()
        if first.cards == second.cards:
            break
    (tmp_path / "g").write_text(game.to_json())
    assert f"You: {second}" in run("play --resume g --level rule", f"{first.cards[0]}\n2\n")[1]


def test_a_saved_game_goes_on_and_is_never_overwritten(run, tmp_path):
    run("play pasur --seed 1 --level rule --save g", "#1\n")
    stored = (tmp_path / "g").read_text()
    assert load_game(stored).version == 2
    for line in (
        "play pasur --save g",
        "play hokm --resume g",
        "play --resume absent",
        "play",
        "play hokm -o target=x",
    ):
        assert run(line)[0] == 2
    assert (tmp_path / "g").read_text() == stored
    run("play --save g --resume --level rule", "#1\n")
    assert load_game((tmp_path / "g").read_text()).version == 4
    assert os.listdir(tmp_path) == ["g"]


def test_a_failed_save_keeps_the_old_record(run, tmp_path, monkeypatch):
    run("play pasur --save g")
    stored = (tmp_path / "g").read_text()

    def full(handle, calls=itertools.count()):  # noqa: B008
        # The first save, on resuming, writes what was there already.
        if next(calls):
            raise OSError("the disk is full")

    monkeypatch.setattr(os, "fsync", full)
    status, shown = run("play --resume g", "#1\n")
    assert status == 2 and shown.endswith("cardrules: the disk is full\n")
    assert ((tmp_path / "g").read_text(), os.listdir(tmp_path)) == (stored, ["g"])


def test_a_replay_for_one_seat_hides_the_others_cards(run):
    run("play pasur --seed 1 --save g")
    theirs = str(new_game("pasur", seed=1).view(1).hand[0])
    assert theirs in run("replay g")[1] and theirs not in run("replay g --seat 0")[1]


@pytest.mark.parametrize("game", ["doudizhu", "hokm", "pasur", "joker"])
def test_deal_prints_what_the_deal_option_takes(run, game):
    deal = json.loads(run(f"deal {game} --seed 4 --json")[1])
    assert everything(new_game(game, seed=4, deal=deal)) == everything(new_game(game, seed=4))


@pytest.mark.skipif(os.name == "nt", reason="needs SIGINT")
def test_ctrl_c_leaves_cleanly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "pasur"], **pipes) as child:
        while child.stdout.read(1) not in b">":
            pass
        child.send_signal(signal.SIGINT)
        assert (child.wait(30), child.stdout.read().strip(), child.stderr.read()) == (
            0,
            b"Goodbye.",
            b"",
        )


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*COMMAND, "play", "joker", "--watch"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_locale_without_unicode(encoding):
    env = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": encoding}
    typed = "王♥\n".encode() + b"\x81\xff\n"
    done = subprocess.run([*COMMAND, "play", "pasur"], input=typed, capture_output=True, env=env)
    assert (done.returncode, done.stderr, done.stdout.count(b"Cannot read")) == (0, b"", 2)
    done = subprocess.run([*COMMAND, "check", "hokm", "2h", "王"], capture_output=True, env=env)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("encoding", ["cp1252", "gbk"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_pipes_are_utf8_whatever_the_code_page(tmp_path, encoding, mark):
    done = subprocess.run(
        [*COMMAND, *"play doudizhu --seed 1 -o first=0 --lang zh --save g".split()],
        input=f"{mark}不叫\r\n".encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        cwd=tmp_path,
    )
    assert "再见" in done.stdout.decode()
    assert load_game((tmp_path / "g").read_bytes()).view(0).history[0].move.kind == "pass"


@pytest.mark.parametrize(
    ("platform", "name", "hint"),
    [
        ("win32", "my game", '"my game"'),
        ("win32", "a&b", '"a&b"'),
        ("win32", "牌局.json", "牌局.json"),
        ("linux", "my game", "'my game'"),
    ],
)
def test_the_hint_to_resume_is_quoted_for_the_systems_shell(run, monkeypatch, platform, name, hint):
    monkeypatch.setattr("cardrules.cli._terminal.sys", Mock(platform=platform, stdout=sys.stdout))
    assert run(f"play pasur --save '{name}'")[1].endswith(f"--resume {hint}\n")


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("hokm -o first=0", "7\n"),
        ("hokm -o first=0", "trumps\n"),
        ("joker", "13\n"),
        ("doudizhu", "4\n"),
    ],
)
def test_a_refused_number_is_not_taken_for_an_option(run, tmp_path, line, typed):
    run(f"play {line} --seed 1 --save g", typed)
    assert load_game((tmp_path / "g").read_text()).version == 0


@pytest.mark.skipif(os.name == "nt", reason="needs SIGINT")
def test_ctrl_c_stops_a_comparison_on_several_workers():
    line = "compare hokm search rule --deals 1000000 --workers 2"
    code = f"""
import os, signal, sys, threading, cardrules.cli
threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
sys.exit(cardrules.cli.main({line.split()}))
"""
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60).returncode
        == 130
    )


@pytest.mark.parametrize(
    ("platform", "file", "status"), [("win32", None, 141), ("win32", "a?b", 2), ("linux", None, 2)]
)
def test_a_closed_pipe_as_windows_reports_it(platform, file, status):
    code = f"""
import builtins, errno, sys, cardrules.cli, cardrules.joker
def closed(*parts, file=None, print=print):
    if file is None:
        sys.platform = {platform!r}
        raise OSError(errno.EINVAL, "Invalid argument", {file!r})
    print(*parts, file=file)
builtins.print = closed
sys.exit(cardrules.cli.main(["deal", "joker"]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, b"Invalid argument" in done.stderr) == (status, status == 2)


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("play hokm --seed 1 -o first=0", "h\nxx\n"),
        ("play pasur --seed 1", "B\n"),
        ("check hokm xx 2h", ""),
        ("check hokm 2h xx", ""),
    ],
)
def test_a_game_with_no_jokers_gives_no_advice_about_them(run, line, typed):
    shown = run(line, typed)[1].lower()
    assert "cannot read" in shown and "doudizhu" not in shown and "joker" not in shown
