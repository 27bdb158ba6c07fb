"""mypy and pyright accept a user's program, and catch its typos."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from support import slow

HERE = Path(__file__).parent
PROGRAMS = ["accepted.py", "typos.py"]


class Complaint(NamedTuple):
    file: str
    line: int
    message: str


def run(checker, *arguments, folder):
    # Without this, pyright's launcher asks PyPI whether there is a newer version.
    environment = os.environ | {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
    command = [sys.executable, "-m", checker, *arguments, *PROGRAMS]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return done.stdout


def mypy(folder):
    lines = run("mypy", "--strict", "--output=json", folder=folder).splitlines()
    return [
        Complaint(Path(found["file"]).name, found["line"], found["message"])
        for found in map(json.loads, filter(None, lines))
        if found["severity"] == "error"
    ]


def pyright(folder):
    report = run("pyright", "--outputjson", "--pythonpath", sys.executable, folder=folder)
    return [
        Complaint(Path(found["file"]).name, found["range"]["start"]["line"] + 1, found["message"])
        for found in json.loads(report)["generalDiagnostics"]
        # A value of unknown type only follows from a mistake, so it does not count as catching one.
        if found["file"].endswith("accepted.py") or "Unknown" not in found.get("rule", "")
    ]


@pytest.fixture(scope="module", params=[slow(mypy), pyright])
def complaints(request, tmp_path_factory):
    """One run of a checker, away from this project's settings, as a user would run it."""
    pytest.importorskip(request.param.__name__)
    folder = tmp_path_factory.mktemp("program")
    for name in PROGRAMS:
        shutil.copy(HERE / name, folder)
    return request.param(folder)


def test_a_users_program_is_accepted(complaints):
    assert [complaint for complaint in complaints if complaint.file != "typos.py"] == []


def test_each_typo_is_caught_on_its_own_line(complaints):
    lines = (HERE / "typos.py").read_text(encoding="utf-8").splitlines()
    caught = {complaint.line for complaint in complaints if complaint.file == "typos.py"}
    wrong = [line for line in lines if line.endswith("# wrong")]
    assert [lines[number - 1] for number in sorted(caught)] == wrong != []
