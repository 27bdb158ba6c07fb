"""Times each row. To run a few: `pytest benches -k "server and hokm"`; `--co` lists the names."""

from contextlib import ExitStack

import pytest

import rows_batch
import rows_checks
import rows_envs
import rows_games
import rows_hints
import rows_search
import rows_server
import rows_wild
from builds import our_folder, release_folder
from harness import RELEASE
from report import PeerTime, Result, paired_speed_up
from worker import Worker

ROWS = [
    *rows_checks.ROWS,
    *rows_wild.ROWS,
    *rows_envs.ROWS,
    *rows_batch.ROWS,
    *rows_games.ROWS,
    *rows_hints.ROWS,
    *rows_server.ROWS,
    *rows_search.ROWS,
]

LEAST_INPUTS = 1000
LEAST_BUILD_TURNS = 5
LEAST_PEER_TURNS = 3
LEAST_SECONDS = 1
# Long enough for a process that has just woken to warm up.
TURN_SECONDS = 0.02


def needs_more(worker, least_turns):
    spent = sum(turn.spent for turn in worker.turns)
    return len(worker.turns) < least_turns or spent < LEAST_SECONDS


def take_turns(builds, peers):
    """One at a time, so that noise hits all alike. The builds get as many turns each."""
    while True:
        due = [peer for peer in peers if needs_more(peer, LEAST_PEER_TURNS)]
        if any(needs_more(build, LEAST_BUILD_TURNS) for build in builds):
            due = builds + due
        if not due:
            return
        for worker in due:
            worker.take_turn(TURN_SECONDS)
        builds = builds[::-1]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_row(record, row):
    with ExitStack() as workers:
        ours = workers.enter_context(Worker(row.build, our_folder()))
        builds = [ours]
        if row.is_in_release:
            release = Worker(row.release_build or row.build, release_folder())
            builds.append(workers.enter_context(release))
        peers = [workers.enter_context(Worker(peer.build, our_folder())) for peer in row.peers]
        take_turns(builds, peers)

    assert all(worker.turns[0].count >= LEAST_INPUTS for worker in [ours, *peers])
    times = []
    if row.is_in_release:
        assert ours.turns[0].count == release.turns[0].count, "the two builds did different work"
        speed_up = paired_speed_up(ours.times, release.times)
        times.append(PeerTime(RELEASE, min(release.times), row.release_target, speed_up))
    for peer, worker in zip(row.peers, peers, strict=True):
        times.append(PeerTime(peer.name, min(worker.times), peer.target))
    record(Result(row.work, min(ours.times), times, row.bare.seconds() if row.bare else None))
