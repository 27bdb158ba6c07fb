"""A new process: how soon it has a first answer, and how much memory it takes."""

import compileall
import subprocess
import sys
from pathlib import Path

import pytest

import cardrules

LOOKUPS = {
    "cardrules": "from cardrules import doudizhu; doudizhu.patterns('33344')",
    "RLCard": "from rlcard.games.doudizhu.utils import CARD_TYPE; CARD_TYPE[0]['33344']",
}
FIRST_VIEW = "import cardrules; cardrules.new_game('doudizhu').view(0)"
BATCH = "from test_envs import Batch; batch = Batch('doudizhu'); batch.start()"
PEAK_KILOBYTES = "print(open('/proc/self/status').read().partition('VmHWM:')[2].split()[0])"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def run(program):
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, cwd=Path(__file__).parent)


def time_process(benchmark, work, program, who="cardrules"):
    # As pip does when it installs a package.
    compileall.compile_dir(cardrules.__path__[0], quiet=1)
    benchmark.group = work
    benchmark.extra_info.update(who=who, count=1, reach=None)
    benchmark(run, program)


def test_bare_python(benchmark):
    time_process(benchmark, "Start Python", "pass")


@pytest.mark.parametrize("who", LOOKUPS)
def test_first_lookup(benchmark, who):
    time_process(benchmark, "Start Python, and read a first play", LOOKUPS[who], who)


def test_first_view(benchmark):
    time_process(benchmark, "Start Python, and take a first game's view", FIRST_VIEW)


def megabytes_added(before, after):
    early, late = map(int, run("\n".join([before, PEAK_KILOBYTES, after, PEAK_KILOBYTES])).split())
    return (late - early) / 1000


@on_linux
def test_the_rule_checks_take_little_memory():
    assert megabytes_added("pass", LOOKUPS["cardrules"]) <= 10


@on_linux
def test_a_batch_does_not_grow():
    assert megabytes_added(f"{BATCH}; batch.step(500)", "batch.step(4500)") <= 5
