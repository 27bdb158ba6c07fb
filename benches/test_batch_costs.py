"""How soon the first batch environment is ready, and whether its memory grows."""

import subprocess
import sys
from pathlib import Path

import pytest

from builds import environment_for, our_folder
from report import Result
from rows_batch import TABLES

STARTS = 5
MOST_GROWTH_IN_MEGABYTES = 5

FIRST_ENVIRONMENT = f"""
import time
import numpy
start = time.perf_counter()
from cardrules.envs import vector_env
obs, _ = vector_env("doudizhu", {TABLES}).reset()
print(time.perf_counter() - start)
assert len(obs["seat"]) == {TABLES}
"""
LONG_RUN = """
from rows_batch import batch_steps
def megabytes():
    return int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) / 1000
run = batch_steps("doudizhu")
early_steps = sum(run() for _ in range(25))
early = megabytes()
print(early_steps, early, early_steps + sum(run() for _ in range(225)), megabytes())
"""


def numbers_from(program):
    output = subprocess.check_output(
        [sys.executable, "-c", program],
        env=environment_for(our_folder()),
        cwd=Path(__file__).parent,
    )
    return list(map(float, output.split()))


def test_batch_start(record):
    [seconds] = min(numbers_from(FIRST_ENVIRONMENT) for _ in range(STARTS))
    record(
        Result(f"import and first batch of {TABLES:,} tables, after NumPy's import", seconds, [])
    )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_batch_memory(note):
    early_steps, early, steps, late = numbers_from(LONG_RUN)
    note(
        f"the batch's peak memory: {early:.1f} MB after {early_steps:,.0f} steps, and {late:.1f} MB"
        f" after {steps:,.0f}"
    )
    assert late - early <= MOST_GROWTH_IN_MEGABYTES
