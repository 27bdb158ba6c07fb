import pytest

import rows_checks  # noqa: F401
import rows_envs  # noqa: F401
import rows_games  # noqa: F401
import rows_search  # noqa: F401
from harness import OURS, ROWS


@pytest.mark.parametrize(
    ("row", "contender"),
    [pytest.param(row, it, id=f"{row.work}: {it}") for row in ROWS for it in [OURS, *row.peers]],
)
def test_row(benchmark, record, row, contender):
    run = row.build()[contender]
    benchmark.group = row.work
    count = benchmark(run)
    assert count >= 1000
    record(row.work, contender, benchmark.stats.stats.min / count, row.peers.get(contender))
    if contender == OURS and hasattr(run, "bare"):
        record(row.work, "bare", run.bare(), None)
