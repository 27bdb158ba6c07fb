"""Import and first lookup, in a new process."""

import compileall
import subprocess
import sys
import time
from dataclasses import dataclass

import pytest

from builds import environment_for, our_folder, release_folder
from harness import AT_MOST_A_TENTH_SLOWER, RELEASE
from report import PeerTime, Result, paired_speed_up

WORK = "import and first lookup"
STARTS = 100
RLCARD_STARTS = 5
RLCARD_TARGET = 8
MOST_MEGABYTES = 10

OUR_LOOKUP = "from cardrules import doudizhu; found = doudizhu.patterns('33344')"
RLCARD_LOOKUP = "from rlcard.games.doudizhu.utils import CARD_TYPE; found = CARD_TYPE[0]['33344']"
PROGRAM = """
import time
def megabytes():
    return int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) / 1000
bare, start = megabytes(), time.perf_counter()
{lookup}
print(time.perf_counter() - start, megabytes() - bare)
assert len(found) == 1
"""


@dataclass(frozen=True)
class Start:
    lookup_seconds: float
    process_seconds: float
    megabytes: float


def start(lookup, folder):
    # With -P, a cardrules in the working directory cannot come before the one in `folder`.
    command = [sys.executable, "-P", "-c", PROGRAM.format(lookup=lookup)]
    began = time.perf_counter()
    output = subprocess.check_output(command, env=environment_for(folder))
    process_seconds = time.perf_counter() - began
    lookup_seconds, megabytes = map(float, output.split())
    return Start(lookup_seconds, process_seconds, megabytes)


def result(work, ours, release, rlcard, rlcard_target=None):
    speed_up = paired_speed_up(ours, release)
    peers = [
        PeerTime(RELEASE, min(release), AT_MOST_A_TENTH_SLOWER, speed_up),
        PeerTime("RLCard", min(rlcard), rlcard_target),
    ]
    return Result(work, min(ours), peers)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_import(record, note):
    # As pip did when it installed the release.
    compileall.compile_dir(our_folder() / "cardrules", quiet=1)
    ours, release = [], []
    for _ in range(STARTS):
        ours.append(start(OUR_LOOKUP, our_folder()))
        release.append(start(OUR_LOOKUP, release_folder()))
    rlcard = [start(RLCARD_LOOKUP, our_folder()) for _ in range(RLCARD_STARTS)]

    contenders = {"cardrules": ours, RELEASE: release, "RLCard": rlcard}
    lookups = [[run.lookup_seconds for run in runs] for runs in contenders.values()]
    processes = [[run.process_seconds for run in runs] for runs in contenders.values()]
    record(result(WORK, *lookups, rlcard_target=RLCARD_TARGET))
    record(result("the same, with Python's own start", *processes))
    for name, runs in contenders.items():
        target = f" (at most {MOST_MEGABYTES})" if runs is ours else ""
        megabytes = min(run.megabytes for run in runs)
        note(f"{WORK}, {name}: {megabytes:.1f} MB over bare Python{target}")
