"""The two commands that draw pictures, and the levels that commands take."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cardrules import new_game, review, tournament
from cardrules._analysis import appraisal
from cardrules.bots import RandomBot, RuleBot
from cardrules.cli._tournament_picture import picture
from games import play, play_on

MARKUP = "<script>x</script>&amp;"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [given[attribute] for _, given in self.tags if attribute in given]


@pytest.fixture(autouse=True)
def hasty_judge(monkeypatch):
    """These tests are of how a review is shown, and tests/analysis has those of its judgement."""
    monkeypatch.setattr(appraisal, "_PLAYOUTS", 20)


@pytest.fixture
def game(run):
    """The landlord could have gone out at the fourth move. It is stored as `g`."""
    hands = ["3456789TJQKA 33 444 555", "666 777 888 999 TTT 3 2", "JJJ QQQ KKK AAA 222 LJ BJ"]
    game = new_game("doudizhu", seed=1, landlord=0, deal={"hands": hands})
    Path("g").write_text(play(game, "3456789TJQKA", "pass", "pass", "3").to_json())
    return game


def test_a_review_as_text_and_as_json(run, game):
    status, shown = run("review g --seat 0 --names Ann Bo Cy")
    assert status == 0
    assert re.search(r"4\. Ann: 3 \(blunder: 4-4-4-5-5-5-3-3 was better by \d\.\d\d\)", shown)
    assert shown.count("Hand:") == len(review(game, seat=0).mistakes)
    assert "Ann: choices 2," in shown and "Bo: choices" not in shown
    assert json.loads(run("review g --json")[1]) == review(game).to_dict()


@pytest.mark.parametrize(("language", "direction"), [("zh", "ltr"), ("fa", "rtl")])
def test_a_review_in_the_players_languages(run, game, language, direction):
    status, shown = run(f"review g --lang {language} --html page.html")
    assert status == 0 and not re.search("[a-z]", shown)
    written = Page(Path("page.html").read_text(encoding="utf-8"))
    assert written.tags[0] == ("html", {"lang": language, "dir": direction})
    printed = run(f"review g --lang {language} --html")[1]
    assert printed.isascii() and Page(printed).text == written.text


def test_the_page_stands_alone_and_names_stay_text(run, game):
    page = Page(run(f"review g --names '{MARKUP}' b c --html")[1])
    tags = [tag for tag, _ in page.tags]
    assert MARKUP in page.text and "script" not in tags
    assert (tags.count("svg"), tags.count("polyline"), tags.count("circle")) == (1, 3, 4)
    assert not page.values("src")
    assert sorted(page.values("href")) == [f"#{name}" for name in page.values("id")]


@pytest.mark.parametrize("moves", [0, 5])
def test_a_game_with_nothing_to_chart(run, moves):
    Path("g").write_text(play_on(new_game("joker", seed=1), moves).to_json())
    status, shown = run("review g --html page.html")
    assert status == 0 and ("not rated" if moves else "no move to review") in shown
    assert "<svg" not in Path("page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("review g --html g", "would overwrite the record"),
        ("review g --html no/page.html", "a folder that exists"),
        ("review g --json --html", "needs a FILE"),
        ("review g --seat 3", "--seat must be from 0 to 2"),
        ("review g --names a b", "each of the 3 seats"),
        ("tournament hokm rule", "at least two"),
        ("tournament hokm rule rule", "rule is named twice"),
        ("tournament hokm rule best", "choose from easy, medium"),
        ("tournament hokm rule cardrules.bots:Best", "cannot be loaded"),
        ("tournament hokm rule random --deals 1", "deals must be from 2"),
        ("tournament hokm rule random -o bots=3", "not one of a game's options"),
    ],
)
def test_bad_input_is_named(run, game, line, cause):
    status, shown = run(line)
    assert status == 2 and cause in shown


def test_a_tournament_as_text_json_and_picture(run):
    line = "tournament hokm random cardrules.bots:RuleBot --deals 6 --workers 2"
    expected = tournament("hokm", {"random": RandomBot, "cardrules.bots:RuleBot": RuleBot}, deals=6)
    assert json.loads(run(f"{line} --json")[1]) == expected.to_dict()
    rate = f"{expected.result('cardrules.bots:RuleBot', 'random').win_rate:.1%}"
    assert re.search(rf"RuleBot +random +any +{rate}", run(f"{line} --svg t.svg")[1])
    assert rate in ElementTree.parse("t.svg").getroot().itertext()
    assert run(f"{line} --svg")[1] == Path("t.svg").read_text(encoding="utf-8")


def test_a_bots_name_stays_text_in_the_picture():
    svg = picture(tournament("pasur", {MARKUP: RuleBot, "b": RuleBot}, deals=2))
    assert MARKUP in ElementTree.fromstring(svg).itertext()


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert", "random", "rule", "search"])
def test_play_takes_every_level(run, level):
    status, shown = run(f"play joker --watch --seed 1 --level {level} -o max_rounds=1")
    assert status == 0 and "The match is over" in shown
