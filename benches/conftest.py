"""How a piece of work is timed. Its contenders are one group, and are told apart by `who`."""

import pytest

LEAST_INPUTS = 1000
ROUNDS_WITH_SETUP = 20


@pytest.fixture
def timed(benchmark, request):
    """Times `run`, which does the work on every input and returns how many there were.

    `reach` has the speed-up that cardrules aims for against a contender. `report.py` names a miss.
    `once` is for a pass that takes many seconds. `setup` comes before each pass, and is not timed.
    """

    def timed(work, run, reach=None, once=False, setup=None):
        who = request.getfixturevalue("who") if "who" in request.fixturenames else "cardrules"
        benchmark.group = work
        if once or setup:
            count = benchmark.pedantic(run, setup=setup, rounds=1 if once else ROUNDS_WITH_SETUP)
        else:
            count = benchmark(run)
        benchmark.extra_info.update(who=who, count=count, reach=(reach or {}).get(who))
        assert count >= LEAST_INPUTS

    return timed
