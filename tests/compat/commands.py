"""Runs the `cardrules` command in this process, and notes its exit status and its JSON."""

import contextlib
import io
import json
import shlex
import tempfile
from pathlib import Path

from cardrules.cli import main

# A time, and what follows from bots' choices. Only their types are kept.
FREE_KEYS = {
    "seconds",
    "win_rate",
    "win_rate_interval",
    "mean_score",
    "mean_score_interval",
    "deal_win_rates",
    "deal_scores",
}


def run_command(words):
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(io.StringIO()):
        try:
            status = main(words)
        except SystemExit as leaving:
            status = leaving.code
    return status, output.getvalue()


def run_commands(log, seed, lines):
    words = shlex.split(lines[seed])
    status, output = run_command([*words, "--json"])
    log.text("status", f"{lines[seed]}: {status}")
    if output:
        data = json.loads(output)
        data |= {key: type(data[key]).__name__ for key in FREE_KEYS & data.keys()}
        log.json("json", f"command {words[0]} {words[1]}", data)


def run_with_files(log, seed, lines, files):
    """A word `@NAME` is a file, which holds that one of `files` if there is one.

    Each line comes with how much of its output is pinned: its "json", its "keys" or "nothing".
    """
    line, pinned = lines[seed]
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        words = shlex.split(line)
        paths = {word: Path(folder, word[1:]) for word in words if word.startswith("@")}
        status, output = run_command([str(paths.get(word, word)) for word in words])
        made = [word for word, path in paths.items() if path.exists()]
    log.text("status", f"{line}: {status}, with the files {made}")
    if pinned == "json":
        log.json("json", f"command {line}", json.loads(output))
    elif pinned == "keys":
        log.keys("json", f"command {line}", json.loads(output))
