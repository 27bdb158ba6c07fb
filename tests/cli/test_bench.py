"""`cardrules bench` gives the same ratios on a busy machine, and with a coarse clock."""

import json
import random

import pytest

from cardrules.cli import _bench, _timing

WINDOWS_TICK = 1 / 64


class Machine:
    """Its processor clock moves only as work is done."""

    def __init__(self, tick, slowness):
        self.tick, self.slowness, self.used = tick, slowness, 0.0

    def clock(self):
        return self.used // self.tick * self.tick

    def function(self, microseconds, first_call=0):
        setting_up = [first_call]

        def work(size):
            self.used += microseconds * 1e-6 * size * self.slowness(self.used)
            self.used += setting_up.pop() if setting_up else 0

        return work


@pytest.fixture
def bench(run, monkeypatch):
    def bench(machine, native, reference):
        rng = random.Random(1)
        sizes = [(rng.uniform(0.5, 1.5),) for _ in range(1000)]
        row = _bench._Row("work", machine.function(*native), machine.function(*reference), sizes)
        monkeypatch.setattr(_bench, "_rows", lambda: [row])
        monkeypatch.setattr(_timing, "process_time", machine.clock)
        [result] = json.loads(run("bench --json")[1])
        return result["rust_ns"] / 1000, result["reference_ns"] / 1000

    return bench


@pytest.mark.parametrize("tick", [1e-9, WINDOWS_TICK])
@pytest.mark.parametrize("reference", [130, 2000])
def test_it_gives_the_processor_time_of_a_call_without_setting_up(bench, tick, reference):
    times = bench(Machine(tick, lambda used: 1), native=(10, 3), reference=(reference, 3))
    assert times == pytest.approx((10, reference), rel=0.1)


@pytest.mark.parametrize("tick", [1e-9, WINDOWS_TICK])
@pytest.mark.parametrize(("start", "end", "factor"), [(0.3, 9, 2), (0, 0.5, 2), (0.2, 0.3, 50)])
def test_a_slow_spell_leaves_the_ratio_alone(bench, tick, start, end, factor):
    machine = Machine(tick, lambda used: factor if start <= used < end else 1)
    native, reference = bench(machine, native=(10,), reference=(130,))
    assert reference / native == pytest.approx(13, rel=0.15)
