"""The built manual, read in Chromium. `make test-browser` builds it and runs this."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardrules

SITE = Path(__file__).parent.parent / "site"
# Each page indexes the whole site for its search, which is slow on a busy machine.
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def site():
    handler = partial(SimpleHTTPRequestHandler, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def page(browser, site):
    """A page that may fetch nothing from another host."""
    context, elsewhere = browser.new_context(base_url=site), []

    def refuse(route):
        elsewhere.append(route.request.url)
        route.abort()

    context.route(lambda url: not url.startswith(site), refuse)
    context.set_default_timeout(PATIENCE_MS)
    yield context.new_page()
    context.close()
    assert not elsewhere


def test_the_search_finds_a_word(page):
    page.goto("index.html")
    page.get_by_role("textbox", name="Search").press_sequentially("taknaras")
    expect(page.locator(".md-search-result a[href*='hokm.html']").first).to_be_visible(
        timeout=PATIENCE_MS
    )


def test_persian_runs_from_the_right_and_its_code_from_the_left(page):
    page.goto("quickstart-fa.html")
    expect(page.locator("article h1")).to_have_css("direction", "rtl")
    expect(page.locator("article pre").first).to_have_css("direction", "ltr")


def test_the_reference_has_every_public_name():
    tops = cardrules, cardrules.engine, cardrules.reference
    members = [getattr(top, name) for top in tops for name in top.__all__]
    modules = [member for member in members if hasattr(member, "__all__")]
    for module in [cardrules, *modules]:
        path = SITE / f"api/{module.__name__.removeprefix('cardrules.')}.html"
        shown = re.findall(r'<h2 id="([^"]+)"', path.read_text(encoding="utf-8"))
        wanted = {f"{module.__name__}.{name}" for name in module.__all__}
        assert wanted - {each.__name__ for each in modules} <= set(shown)
