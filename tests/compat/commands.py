"""Runs the `cardrules` command in this process, and notes its exit status and its JSON."""

import contextlib
import io
import json
import shlex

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
