import os
import shutil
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


@pytest.fixture(scope="module")
def browser():
    # Only `make test-browser` installs Playwright.
    from playwright.sync_api import sync_playwright

    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "install Chromium, or set CHROMIUM to its path"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
