"""How a piece of work is timed. Its contenders are one group, and are told apart by `who`."""

import pytest

LEAST_INPUTS = 1000


@pytest.fixture
def timed(benchmark, request):
    """Times `run`, which does the work on every input and returns how many there were.

    `reach` has the speed-up that cardrules aims for against a contender. `report.py` names a miss.
    `once` is for a pass that takes many seconds.
    """

    def timed(work, run, reach=None, once=False):
        who = request.getfixturevalue("who") if "who" in request.fixturenames else "cardrules"
        benchmark.group = work
        count = benchmark.pedantic(run) if once else benchmark(run)
        benchmark.extra_info.update(who=who, count=count, reach=(reach or {}).get(who))
        assert count >= LEAST_INPUTS

    return timed
