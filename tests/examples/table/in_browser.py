"""Plays the example by clicking in Chromium. `make test-browser` runs it; `make test` does not."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE, DESK = {"width": 375, "height": 720}, {"width": 900, "height": 640}
CHOICES = re.compile("Take|chain|four two")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "install Chromium, or set CHROMIUM to its path"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, server):
    context, faults = browser.new_context(viewport=DESK), []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on(
        "request", lambda request: request.url.startswith(server.url) or faults.append(request.url)
    )
    yield context.new_page()
    context.close()
    assert not faults


def deal(page, server, game, players, friend=None):
    page.goto(server.url)
    page.select_option("#game", game)
    page.select_option("#players", str(players))
    if friend:
        page.get_by_label(f"Seat {friend}").check()
    page.get_by_role("button", name="Deal").click()


def version(page):
    return page.locator("#table[data-version]").get_attribute("data-version")


def click_card(cards):
    cards.first.click(position={"x": 8, "y": 30})


def make_a_move(page):
    before, buttons = version(page), page.locator("#actions button")
    legal, backs = page.locator("#hand .card:not(.dim)"), page.locator("#middle button.card")
    if backs.count():
        backs.last.click()
    elif "hint" in buttons.all_text_contents():
        page.get_by_role("button", name="hint").click()
        buttons.first.click()
    elif buttons.count():
        buttons.first.click()
    else:
        click_card(legal)
    # A capture, or cards with several readings, takes one more click.
    moved = f"#table:not([data-version='{before}'])"
    choice = page.locator(f"#table[data-version='{before}'] #actions button", has_text=CHOICES)
    page.locator(moved).or_(choice).first.wait_for()
    if choice.count():
        choice.first.click()
    page.wait_for_selector(moved)


def snap(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


@pytest.mark.parametrize(
    ("game", "players", "screen"),
    [
        ("doudizhu", 3, DESK),
        ("doudizhu", 3, PHONE),
        ("hokm", 4, DESK),
        ("hokm", 2, PHONE),
        ("pasur", 2, PHONE),
        ("joker", 4, PHONE),
    ],
)
def test_a_round_by_clicking(page, server, game, players, screen):
    page.set_viewport_size(screen)
    deal(page, server.start(), game, players)
    for turn in range(500):
        page.wait_for_selector("#table[data-mine=true], #score")
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
        if page.locator("#score").count():
            break
        if turn == 3:
            snap(page, f"{game}-{screen['width']}")
        make_a_move(page)
    expect(page.locator("#score")).to_contain_text("The round is over")
    expect(page.locator("#notice")).to_be_empty()
    snap(page, f"{game}-{screen['width']}-end")


def test_a_dimmed_card_is_refused_with_its_reason(page, server):
    deal(page, server.start(), "hokm", 4)
    while page.wait_for_selector("#table[data-mine=true]") and not page.locator(".dim").count():
        make_a_move(page)
    before = version(page)
    click_card(page.locator(".dim"))
    expect(page.locator("#notice")).to_contain_text("cannot be played while the hand can follow")
    expect(page.locator("#last")).to_contain_text("Seat 3: ")
    assert version(page) == before


def test_a_friend_a_double_click_a_reload_and_a_killed_server(page, server):
    deal(page, server.start(), "joker", 4, friend=1)
    snap(page, "lobby")
    friend = page.context.new_page()
    friend.goto(page.get_by_label("Link for seat 1").input_value())
    page.goto(page.get_by_role("link", name="Take your seat").get_attribute("href"))
    page.locator("#middle button.card").first.dblclick()
    expect(friend.locator("#me")).to_contain_text("Your turn")
    expect(page.locator("#table")).to_have_attribute("data-version", "1")
    hand = page.locator("#hand").inner_text()
    assert page.reload() and version(page) == "1" and page.locator("#hand").inner_text() == hand
    server.kill()
    expect(friend.locator("#notice")).to_have_text("Reconnecting…")
    server.start()
    expect(friend.locator("#notice")).to_be_empty()
    make_a_move(friend)
    expect(page.locator("#table")).to_have_attribute("data-version", "4")
