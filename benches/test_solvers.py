"""The solvers' times, which vary too much between positions for a mean to tell."""

import statistics

import pytest

from builds import our_folder, release_folder
from harness import AT_MOST_A_TENTH_SLOWER, RELEASE
from report import PeerTime, Result, paired_speed_up
from solver_passes import POSITIONS, doudizhu_endgames, pasur_rounds
from worker import Worker


@pytest.mark.parametrize(
    ("work", "build", "aim_ms", "target"),
    [
        pytest.param(
            "pasur.solve, a whole round", pasur_rounds, 10, AT_MOST_A_TENTH_SLOWER, id="pasur"
        ),
        pytest.param("doudizhu.solve, two hands of 13", doudizhu_endgames, 100, 4, id="doudizhu"),
    ],
)
def test_solver(record, note, work, build, aim_ms, target):
    with Worker(build, our_folder()) as ours, Worker(build, release_folder()) as release:
        builds = [ours, release]
        for _ in range(POSITIONS):
            for worker in builds:
                worker.take_turn()
            builds.reverse()

    our_median = statistics.median(ours.times)
    speed_up = paired_speed_up(ours.times, release.times)
    peer = PeerTime(RELEASE, statistics.median(release.times), target, speed_up)
    record(Result(f"{work}, median", our_median, [peer]))

    times_ms = [seconds * 1000 for seconds in ours.times]
    median, slow = our_median * 1000, statistics.quantiles(times_ms, n=10)[-1]
    aim = f"aim {aim_ms} ms" if median < aim_ms else f"aim {aim_ms} ms, MISSED"
    spread = f"90% under {slow:.1f}, slowest {max(times_ms):.0f}"
    note(f"{work}: median {median:.1f} ms ({aim}), {spread}")
