"""Import and first lookup, in a new process."""

import compileall
import subprocess
import sys
from pathlib import Path

import pytest

import cardrules
from harness import OURS

WORK = "import and first lookup"
LOOKUPS = {
    OURS: "from cardrules import doudizhu; found = doudizhu.patterns('33344')",
    "RLCard": "from rlcard.games.doudizhu.utils import CARD_TYPE; found = CARD_TYPE[0]['33344']",
}
PROGRAM = """
import time
def megabytes():
    return int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) / 1000
bare, start = megabytes(), time.perf_counter()
{lookup}
print(time.perf_counter() - start, megabytes() - bare, len(found))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("contender", LOOKUPS)
def test_startup(benchmark, record, note, contender):
    # As pip does when it installs a wheel.
    compileall.compile_dir(Path(cardrules.__file__).parent, quiet=1)
    command, runs = [sys.executable, "-c", PROGRAM.format(lookup=LOOKUPS[contender])], []

    def start():
        runs.append(tuple(map(float, subprocess.check_output(command).split())))

    benchmark.group = WORK
    benchmark.pedantic(start, rounds=10)
    seconds, megabytes, found = min(runs)
    assert found == 1
    record(WORK, contender, seconds, 8)
    record("the same, with Python's own start", contender, benchmark.stats.stats.min, None)
    target = " (at most 10)" * (contender == OURS)
    note(f"{WORK}, {contender}: {megabytes:.1f} MB over bare Python{target}")
