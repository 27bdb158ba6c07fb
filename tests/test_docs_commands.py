"""Every command that a page shows is run, or held to the files if it would install or build."""

import ast
import doctest
import os
import re
import shlex
import socket
import subprocess
import sys
import time
import tomllib
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest

from cardrules.cli import main
from pages import FLAGS, PAGES, ROOT, blocks, each_page_with, page_id, run_session, text_of

PROJECT = tomllib.loads(text_of(ROOT / "pyproject.toml"))
SERVER = "examples/table/server.py"
TRAINER = "examples/train/actor_critic.py"
SPADES = "./examples/spades"
PATIENCE_SECONDS = 300


def words_of(line):
    return shlex.split(os.path.expandvars(line), comments=True)


def stated_status(line):
    """A command that is meant to fail says so in a comment."""
    stated = re.search(r"# exits with (\d+)$", line)
    return int(stated[1]) if stated else 0


def flags_in(words):
    return {word.partition("=")[0] for word in words if word.startswith("--")}


def check_make(words):
    makefile = text_of(ROOT / "Makefile")
    for word in words:
        name, is_variable, _ = word.partition("=")
        assert f"$({name})" in makefile if is_variable else f"\n{name}:" in makefile, word


def check_pip(words):
    """It may install this package with real extras, or packages that the examples use."""
    command, *wanted = words
    assert command == "install"
    sources = [text_of(path) for path in (ROOT / "examples").glob("*/*.py")]
    known = {
        *re.findall(r"^(?:import|from) (\w+)", "\n".join(sources), re.M),
        *(f".[{extra}]" for extra in PROJECT["project"]["optional-dependencies"]),
        *[".", SPADES, "pytest", "cardrules-*.whl", "git+URL"],
        *["--no-index", "--find-links", "FOLDER"],
        *PROJECT["dependency-groups"]["table"],
    }
    assert set(wanted) <= known


def check_script(words):
    script, *arguments = words
    declared = {
        name.value
        for call in ast.walk(ast.parse(text_of(ROOT / script)))
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith(".add_argument")
        for name in call.args
    }
    assert flags_in(arguments) <= declared


def run_python(*arguments):
    """With nothing typed, so a program that asks for a move leaves at its first question."""
    return subprocess.run(
        [sys.executable, *arguments],
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )


def assert_runs(*arguments, status=0):
    done = run_python(*arguments)
    assert done.returncode == status and done.stdout, done.stdout + done.stderr


def assert_serves(script, *arguments):
    for package in PROJECT["dependency-groups"]["table"]:
        pytest.importorskip(package)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + PATIENCE_SECONDS
    with subprocess.Popen([sys.executable, script, *arguments, f"--port={port}"]) as server:
        try:
            while server.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), browser.open(f"http://127.0.0.1:{port}") as reply:
                    assert b"<html" in reply.read()
                    return
                time.sleep(0.05)
            pytest.fail("the server never answered")
        finally:
            server.kill()


def follow(line):
    """Does what one line of an `sh` block says, in the current folder."""
    match words_of(line):
        case ["cardrules", *arguments]:
            assert_runs("-m", "cardrules", *arguments, status=stated_status(line))
        case ["python", script, *arguments] if script == SERVER:
            assert_serves(ROOT / script, *arguments)
        case ["python", script, *arguments] if script == TRAINER:
            # It needs PyTorch, so only a slow test below runs it.
            check_script([script, *arguments])
        case ["python", script, *arguments]:
            assert_runs(ROOT / script, *arguments)
        case ["pip", "install", folder] if folder == SPADES:
            pytest.importorskip("flit_core")
            offline = ["--no-index", "--no-build-isolation", "--disable-pip-version-check"]
            assert_runs("-m", "pip", "install", *offline, "--target", ".", ROOT / folder)
        case ["pip", *arguments]:
            check_pip(arguments)
        case ["pytest", folder]:
            # tests/examples runs the examples' own tests.
            assert_runs("-m", "pytest", "-p", "no:cacheprovider", "--collect-only", ROOT / folder)
        case ["make", *arguments]:
            check_make(arguments)
        case _:
            pytest.fail(f"nothing checks this sort of command: {line}")


def prepare(page, monkeypatch):
    """Makes the files and variables that a page's text takes its reader to have."""
    if page.stem == "fair-deals":
        session = run_session(page, monkeypatch)
        Path("match.json").write_text(session.record, encoding="utf-8")
        monkeypatch.setenv("COMMITMENT", session.commitment)
        monkeypatch.setenv("SECRET", session.secret)
    if page.stem == "write-a-bot":
        source = doctest.script_from_examples(blocks(page, "pycon")[0])
        Path("mybot.py").write_text(source, encoding="utf-8")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@each_page_with("sh")
def test_shell_blocks(page, monkeypatch):
    prepare(page, monkeypatch)
    for line in "".join(blocks(page, "sh")).splitlines():
        follow(line)


@each_page_with("console")
def test_commands_print_what_is_shown(page, capsys):
    before, *examples = re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)
    assert not before
    for example in examples:
        line, _, expected = example.partition("\n")
        program, *arguments = words_of(line)
        assert program == "cardrules", f"nothing checks this sort of command: {line}"
        assert main(arguments) == stated_status(line), line
        printed = capsys.readouterr()
        shown = printed.out + printed.err
        assert doctest.OutputChecker().check_output(expected, shown, FLAGS), shown


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_commands_within_sentences_exist(page, capsys):
    for line in re.findall(r"`((?:cardrules|make|pip|python) [^`\n]+)`", text_of(page)):
        match words_of(line):
            case ["cardrules", "COMMAND", "--help"]:
                pass
            case ["cardrules", command, *arguments]:
                with pytest.raises(SystemExit) as stop:
                    main([command, "--help"])
                offered = set(re.findall(r"--[\w-]+", capsys.readouterr().out))
                assert stop.value.code == 0 and flags_in(arguments) <= offered, line
            case ["python", "-m", module, *_]:
                folder = ROOT / module.replace(".", "/")
                assert module == "cardrules" or (folder / "__main__.py").exists(), line
            case ["python", *arguments]:
                check_script(arguments)
            case ["pip", *arguments]:
                check_pip(arguments)
            case ["make", *arguments]:
                check_make(arguments)


@pytest.mark.slow
def test_the_trainer_trains_and_goes_on():
    for package in "torch", "matplotlib", "tqdm":
        pytest.importorskip(package)
    assert_runs(ROOT / TRAINER, "--steps", "10000", "--folder", "run", "--deals", "2")
    again = run_python(ROOT / TRAINER, "--steps", "20000", "--folder", "run", "--deals", "2")
    assert again.returncode == 0 and "Resuming" in again.stdout and "RuleBot" in again.stdout
    assert Path("run/curve.png").exists()


@pytest.mark.parametrize(
    "line",
    [
        "docker run cardrules",
        "make tset",
        "make table FLAG=--help",
        "pip install .[nothing]",
        f"python {TRAINER} --step-count 5",
        "cardrules deal hokm --players 9",
        "cardrules check hokm 2h Ks",
    ],
)
def test_a_wrong_command_fails_these_tests(line):
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        follow(line)
