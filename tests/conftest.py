import signal

import pytest
from hypothesis import HealthCheck, settings

from cardrules.engine import _registry

# A shell's background jobs ignore SIGINT, and so would the processes that the Ctrl-C tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    """A game that a test or a page of the docs registers is forgotten afterwards."""
    monkeypatch.setattr(_registry, "_loaded", _registry._loaded.copy())
