"""Plays the example by clicking in Chromium. `make test-browser` runs it; `make test` does not."""

import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardrules import Rank, new_game
from games import PAPER_DEAL, filled, play, play_on
from support import PLAIN

PHONE, DESK = {"width": 375, "height": 667}, {"width": 1100, "height": 720}
SIDEWAYS = {"width": 844, "height": 390}, {"width": 740, "height": 340}
MY_TURN = "#table[data-mine=true]"
NAMES = {"en": "Sam", "zh": "阿强", "fa": "رضا"}
# A game has up to six tables: one for each language at each size.
TABLES = {
    "doudizhu": ["wild", "app", "double_wild", "contest", "two_player", ""],
    "hokm": [4, 4, 2, 3, 4, 4],
    "shelem": [4],
    "guandan": [4],
    "pasur": [2, 4, 3, 2, 4, 2],
    "joker": [8, 4, 5, 8, 6, 7],
}
SETTINGS = [(lang, screen) for lang in NAMES for screen in (PHONE, DESK)]
expect.set_options(timeout=30_000)

# A move by a player who follows the hints. It runs in the page, which is many times faster than
# a round trip for each click. It gives what has left the screen, or is covered.
FOLLOW_A_HINT = """async () => {
  const one = (selector) => document.querySelector(selector), table = one("#table");
  const before = table.dataset.version, faults = [];
  const press = (node) => {
    node.scrollIntoView({ block: "nearest" });
    const { left, top } = node.getBoundingClientRect();
    const y = top + Math.min(node.offsetHeight / 2, 20);
    if (!node.contains(document.elementFromPoint(left + 8, y))) faults.push(node.outerHTML);
    node.click();
  };
  for (const node of document.querySelectorAll("#hand .card, .seat, #middle .card")) {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    if (!fits) faults.push(node.outerHTML);
  }
  const all = (selector) => [...document.querySelectorAll(selector)];
  const meet = (one, other) =>
    one.left < other.right && other.left < one.right &&
    one.top < other.bottom && other.top < one.bottom;
  const others = all(".seat, .seat *, #actions, #news, #standing .chip, .side, #table header");
  for (const node of innerHeight < 500 ? all("#middle .card, #hand .card") : []) {
    const box = node.getBoundingClientRect();
    const covers = others.filter((other) => meet(box, other.getBoundingClientRect()));
    faults.push(...covers.map((other) => other.outerHTML));
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  if (one("#hint")) press(one("#hint"));
  while (table.dataset.asking === "true" && !one("#notice").textContent) await pause();
  const choices = ["#actions .hinted", "#play:enabled", "#hand .chosen", "#middle button", ".word"];
  press(choices.map(one).find(Boolean));
  while (table.dataset.version === before && !one("#notice").textContent) {
    if (one("#actions .choice") && !one("#hint")) one("#actions .choice").click();
    await pause();
  }
  return one("#notice").textContent ? [one("#notice").textContent] : faults;
}"""


@pytest.fixture
def server(lasting_server):
    return lasting_server


@pytest.fixture
def page(browser, server):
    context, faults = browser.new_context(viewport=DESK, reduced_motion="reduce"), []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on(
        "request", lambda request: request.url.startswith(server.url) or faults.append(request.url)
    )
    yield context.new_page()
    context.close()
    assert not faults


def fill_in_lobby(page, server, game, table, lang="en"):
    """`table` is a number of players, or the name of a table."""
    page.goto(server.url)
    if lang != "en":
        page.select_option("#lobby .language", lang)
        page.wait_for_selector(f"html[lang={lang}]")
    page.check(f"#games [value={game}]")
    page.select_option("#players" if isinstance(table, int) else "#preset", str(table))
    page.select_option("#level", "medium")
    page.locator("#seats input").first.fill(NAMES[lang])


def deal(page):
    page.click("#start")
    page.click("#ready")


def version(page):
    return page.locator("#table[data-version]").get_attribute("data-version")


def click_card(card):
    card.click(position={"x": 8, "y": 24})


def make_a_move(page):
    page.wait_for_selector(MY_TURN)
    assert page.evaluate(FOLLOW_A_HINT) == []


def play_a_round(page, name):
    for turn in range(1000):
        page.wait_for_function(f"() => document.querySelector('{MY_TURN}, #results[open]')")
        if page.locator("#results[open]").count():
            return
        if turn == 5:
            snap(page, name)
        assert page.evaluate(FOLLOW_A_HINT) == []
    pytest.fail("the round does not end")


def snap(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{page.viewport_size['width']}-{name}.png")


@pytest.mark.parametrize(
    ("game", "table", "lang", "screen"),
    [
        pytest.param(game, table, lang, screen, id=f"{game}-{table}-{lang}-{screen['width']}")
        for game, tables in TABLES.items()
        for table, (lang, screen) in zip(tables, SETTINGS, strict=False)
    ],
)
def test_a_round_by_following_the_hints(page, server, game, table, lang, screen):
    page.set_viewport_size(screen)
    fill_in_lobby(page, server, game, table, lang)
    deal(page)
    play_a_round(page, f"{game}-{lang}")
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if lang == "fa" else "ltr")
    expect(page.locator("#breakdown")).not_to_be_empty()
    expect(page.locator("#scores")).to_contain_text(NAMES[lang])
    if game in ("doudizhu", "joker"):
        expect(page.locator("#scores .card").first).to_be_visible()
    snap(page, f"end-{game}-{lang}")
    page.click("#go-on")
    if game in ("hokm", "pasur"):
        make_a_move(page)


@pytest.mark.parametrize("screen", SIDEWAYS, ids=lambda screen: screen["width"])
@pytest.mark.parametrize(
    ("game", "table", "lang"),
    [
        ("doudizhu", "double_wild", "zh"),
        ("hokm", 4, "fa"),
        ("shelem", 4, "fa"),
        ("guandan", 4, "zh"),
        ("pasur", 2, "fa"),
        ("joker", 8, "en"),
    ],
)
def test_on_its_side_nothing_covers_the_cards(page, server, game, table, lang, screen):
    page.set_viewport_size(screen)
    fill_in_lobby(page, server, game, table, lang)
    deal(page)
    play_a_round(page, f"{game}-{lang}")
    snap(page, f"end-{game}-{lang}")


def seated_at(page, server, game, **request):
    table = server.ask_for_table(game.name, game.players, [0], invite_all=True, **request)
    server.replace_game(game)
    page.goto(f"{server.url}/#invitation={table['invitations']['0']}")
    page.click("#accept")


def test_the_hakem_of_shelem_picks_four_cards_to_discard(page, server):
    page.set_viewport_size(PHONE)
    seated_at(page, server, play(new_game("shelem", seed=1), "shelem"))
    for place in range(4):
        click_card(page.locator("#hand .card").nth(place))
    snap(page, "discard")
    page.click("#play")
    expect(page.locator("#hand .card")).to_have_count(12)


@pytest.mark.parametrize("screen", [PHONE, *SIDEWAYS], ids=lambda screen: screen["width"])
def test_each_of_27_cards_can_be_tapped_and_copies_are_told_apart(page, server, screen):
    game = new_game("guandan", seed=1, first=0)
    page.set_viewport_size(screen)
    seated_at(page, server, game)
    expect(cards := page.locator("#hand .card")).to_have_count(27)
    lefts = cards.evaluate_all("cards => cards.map((card) => card.getBoundingClientRect().left)")
    assert min(right - left for left, right in pairwise(lefts) if right > left) >= 24
    hand = game.view(0).hand
    first = next(place for place in range(26) if hand[place] == hand[place + 1])
    click_card(cards.nth(first + 1))
    expect(page.locator("#hand .chosen")).to_have_count(1)
    click_card(cards.nth(first))
    snap(page, "27-cards")
    page.click("#play")
    expect(cards).to_have_count(25)


def test_a_tribute_is_given_by_a_tap(page, server):
    for seed in range(99):
        game = new_game("guandan", seed=seed)
        while game.view(None).round == 1:
            play_on(game, 1, game.version)
        if game.view(None).phase == "tribute" and game.turn == 0:
            break
    page.set_viewport_size(PHONE)
    seated_at(page, server, game)
    click_card(page.locator("#hand .card:not(.dim)").first)
    snap(page, "tribute")
    page.click("#play")
    expect(page.locator("#log")).to_contain_text("went from seat 1")


def test_open_hands_leave_the_longest_play_clear(page, server):
    game = new_game("doudizhu", seed=1, landlord=2, open_hands=True, purses=(500, 500, 500))
    for _ in range(3):
        game.play(game.turn, "show")
    game.play(2, max(game.legal_moves(), key=lambda move: len(move.cards)))
    page.set_viewport_size(SIDEWAYS[1])
    seated_at(page, server, game)
    expect(page.locator(".seat .small")).to_have_count(2)
    expect(page.locator(".seat.me")).to_contain_text("Coins 500")
    snap(page, "open-hands")
    make_a_move(page)


def test_the_last_trick_is_shown_before_the_results(page, server):
    game = new_game("hokm", seed=1)
    while game.view(0).round == 1:
        game.play(game.turn, game.legal_moves()[0])
    game.undo()
    while game.turn != 0:
        game.undo()
    seated_at(page, server, game)
    page.wait_for_selector(MY_TURN)
    expect(page.locator("#round")).to_have_text("Round 1")
    for _ in range(13):
        page.wait_for_selector(f"{MY_TURN}, #table[data-last-play=true]")
        if not page.locator(MY_TURN).count():
            break
        before = version(page)
        click_card(page.locator("#hand .card:not(.dim)").first)
        page.wait_for_selector(f"#table:is(:not([data-version='{before}']), [data-last-play=true])")
    expect(page.locator("#table[data-last-play=true] #middle .card")).to_have_count(4)
    assert not page.locator("#results[open]").count()
    expect(page.locator("#results[open]")).to_be_visible()


def test_a_move_for_an_absent_player_is_marked(page, server):
    seated_at(page, server, new_game("doudizhu", seed=1, first=0), clock=1)
    expect(page.locator(".seat.me .away")).to_have_text("Away")
    expect(page.locator("#log")).to_contain_text("Seat 1 (away): pass")


def test_the_lobby_names_the_rule_at_fault_in_the_players_language(page, server):
    fill_in_lobby(page, server, "doudizhu", "two_player", "zh")
    page.click("#lobby summary")
    page.select_option("[name=bidding]", "points")
    page.click("#start")
    expect(page.locator("#refusal")).to_have_text(
        "没能开桌。 这些自定规则超出范围，或者不能一起用： 叫牌方式"
    )


def test_a_dimmed_card_is_refused_with_its_reason(page, server):
    fill_in_lobby(page, server, "hokm", 4, "fa")
    deal(page)
    while page.wait_for_selector(MY_TURN) and not page.locator(".dim").count():
        page.keyboard.press("Escape")
        make_a_move(page)
    before = version(page)
    page.keyboard.press("Escape")
    click_card(page.locator(".dim").first)
    expect(page.locator("#notice")).to_contain_text("خال زمینه")
    expect(page.locator(".badge.partner")).to_have_text("یار")
    assert version(page) == before


def test_wild_cards_are_marked_and_an_ambiguous_play_offers_its_readings(page, server):
    code = server.ask_for_table("doudizhu", 3, [0], invite_all=True)["invitations"]["0"]
    server.replace_game(game := a_lead_with_a_wild_queen())
    page.set_viewport_size(PHONE)
    page.goto(f"{server.url}/#invitation={code}")
    page.click("#accept")
    hand = game.view(0).hand
    expect(page.locator("#hand .wild")).to_have_count(sum(card.rank is Rank.QUEEN for card in hand))
    for rank in "4567Q":
        click_card(page.locator(f"#hand [data-card^='{rank}']").first)
    page.click("#play")
    readings = page.locator("#actions .choice")
    expect(readings).to_have_text(["straight – 3 4 5 6 7", "straight – 4 5 6 7 8"])
    snap(page, "readings")
    readings.last.click()
    expect(page.locator("#log")).to_contain_text("(as 4-5-6-7-8)")


def test_in_pasur_a_capture_is_picked_on_the_table(page, server):
    code = server.ask_for_table("pasur", 2, [0, 1], invite_all=True)["invitations"]["0"]
    server.replace_game(new_game("pasur", deal=PAPER_DEAL))
    page.goto(f"{server.url}/#invitation={code}")
    page.click("#accept")
    click_card(page.locator("#hand [data-card=Qc]"))
    expect(page.locator("#middle [data-card=Qc]")).to_be_visible()
    table = "2c 3c 4h 5h"
    hands = filled(PLAIN, [4, 24, 24], table, "6s 6c Qc Qd")[1:]
    code = server.ask_for_table("pasur", 2, [0, 1], invite_all=True)["invitations"]["0"]
    server.replace_game(new_game("pasur", deal={"table": table, "hands": hands}))
    page.goto(f"{server.url}/#invitation={code}")
    page.click("#accept")
    click_card(page.locator("#hand [data-card='6s']"))
    expect(page.locator("#middle .takeable")).to_have_count(3)
    page.click("#middle [data-card='2c']")
    expect(page.locator("#middle .takeable")).to_have_count(1)
    page.click("#actions .choice")
    expect(page.locator("#middle .card")).to_have_count(2)


def a_lead_with_a_wild_queen():
    games = (new_game("doudizhu", seed=seed, landlord=0, wild_ranks=1) for seed in range(9999))
    return next(
        game
        for game in games
        if game.view(0).wild == (Rank.QUEEN,)
        and {str(card.rank) for card in game.view(0).hand} >= {*"4567Q"}
    )


def test_options_a_clock_resigning_the_proof_a_replay_and_a_rematch(page, server, tmp_path):
    page.set_viewport_size(PHONE)
    fill_in_lobby(page, server, "hokm", 4)
    page.locator("#seats input").first.fill("<img src=x>{0}")
    page.select_option("#clock", "60")
    snap(page, "lobby")
    page.click("#lobby summary")
    page.fill("[name=target]", "3")
    page.click("#start")
    expect(page.locator("#terms")).to_contain_text("Points to win: 3")
    commitment = page.inner_text("#commitment")
    page.fill("#word", "rain")
    snap(page, "room")
    page.click("#ready")
    make_a_move(page)
    expect(page.locator(f"{MY_TURN} #timer")).not_to_be_empty()
    page.click("#more")
    snap(page, "drawer")
    page.click("#resign")
    page.click("#sure")
    expect(page.locator("#ending")).to_contain_text("<img src=x>{0} resigned.")
    assert not page.locator("img").count()

    expect(page.locator("#proof")).to_have_attribute("data-outcome", "proofFits")
    page.click("#proof summary")
    with page.expect_download() as download:
        page.click("#record a")
    download.value.save_as(tmp_path / "match.json")
    snap(page, "proof")
    command = shlex.split(page.inner_text("#command"))
    assert commitment in command and "rain" in command
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)

    replay = page.context.new_page()
    replay.set_viewport_size(PHONE)
    replay.goto(page.input_value("#replay-link input"))
    replay.get_by_role("button", name="Next").click()
    expect(replay.locator("#table .card:not(.back)")).to_have_count(52)
    snap(replay, "replay")

    page.click("#rematch")
    expect(page.locator("#commitment")).not_to_have_text(commitment)
    page.click("#ready")
    expect(page.locator("#table")).to_have_attribute("data-match", "2")
    make_a_move(page)
    page.click("#more")
    page.click("#earlier summary")
    assert shlex.split(page.inner_text("#earlier code")) == command
    snap(page, "earlier")


def test_a_friend_a_double_click_a_reload_and_a_killed_server(page, server):
    fill_in_lobby(page, server, "joker", 4)
    page.locator("#seats select").nth(1).select_option("person")
    deal(page)
    friend = page.context.new_page()
    friend.goto(page.input_value("#invitations input"))
    friend.click("#accept")
    friend.fill("#name", "Mina")
    friend.click("#ready")
    page.locator("#middle button.card").first.dblclick()
    friend.wait_for_selector(MY_TURN)
    expect(page.locator("#prompt")).to_contain_text("Mina")
    expect(page.locator("#table")).to_have_attribute("data-version", "1")
    hand = page.locator("#hand").inner_text()
    assert page.reload() and version(page) == "1" and page.locator("#hand").inner_text() == hand
    server.kill()
    expect(friend.locator("#notice")).to_have_text("Reconnecting…")
    server.start()
    expect(friend.locator("#notice")).to_be_empty()
    make_a_move(friend)
    expect(page.locator("#table")).to_have_attribute("data-version", "4")

    page.click("#more")
    page.click("#resign")
    page.click("#sure")
    # The friend does not take up the rematch.
    page.click("#rematch")
    page.click("#ready")
    expect(page.locator("#ready")).to_be_disabled()
    page.reload()
    page.click("#last-results")
    expect(page.locator("#proof")).to_have_attribute("data-outcome", "proofFits")


@pytest.mark.parametrize(
    ("lang", "used"), [("en", "already been used"), ("zh", "已被使用"), ("fa", "به کار رفته")]
)
def test_an_invitation_seats_one_browser_even_if_a_reply_is_lost(browser, page, server, lang, used):
    fill_in_lobby(page, server, "pasur", 2, lang)
    page.set_viewport_size(PHONE)
    page.locator("#seats select").nth(1).select_option("person")
    deal(page)
    link, own_address = page.input_value("#invitations input"), page.url
    page.goto(link)
    expect(page.locator("#accept")).to_be_visible()
    snap(page, f"invited-{lang}")

    with browser.new_context() as elsewhere:
        friend = elsewhere.new_page()
        friend.goto(own_address)
        expect(friend.locator("#welcome")).to_contain_text("only in the browser that took it")
        friend.goto(link)
        friend.route("**/seats", lambda route: route.fetch() and route.abort(), times=1)
        friend.click("#accept")
        expect(friend.locator("#notice")).to_contain_text("Try again")
        friend.reload()
        friend.dblclick("#accept")
        friend.click("#ready")
        expect(friend.locator("#hand .card")).to_have_count(4)
        friend.reload()
        expect(friend.locator("#hand .card")).to_have_count(4)
        assert friend.url == link

    page.click("#accept")
    expect(page.locator("#welcome")).to_contain_text(used)
    expect(page.locator("#accept")).to_be_hidden()
    snap(page, f"used-{lang}")
    page.goto(own_address)
    expect(page.locator("#hand .card")).to_have_count(4)


def test_a_token_cannot_be_passed_off_as_an_invitation(page, server):
    [token] = server.table("pasur", 2, [0])
    page.goto(f"{server.url}/#{token}")
    expect(page.locator("#welcome")).to_have_text("This link is for no seat.")


def test_a_link_of_0_2_0_opens_its_seat_and_leaves_the_address_bar(browser, own_server):
    with closing(sqlite3.connect(own_server.db)) as db:
        db.executescript((Path(__file__).parent / "released-0.2.0.sql").read_text("utf-8"))
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{own_server.start().url}/#playing-0")
        assert version(page) == "16" and "playing-0" not in page.url
        assert page.reload() and version(page) == "16"
