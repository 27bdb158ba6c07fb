"""The commands in other languages, and `cardrules verify`."""

import re

import pytest

from cardrules import Pledge, new_game


@pytest.mark.parametrize(
    ("line", "status", "shown"),
    [
        ("check doudizhu 3399KK 33 --to-beat 88 --lang zh", 1, "33管不上88。\n可选：99、KK"),
        ("check hokm '2h Ks' Ks --trick 9h --lang fa", 1, "باید از خال زمینه بازی کنید"),
        ("check pasur 7h 'Ac 3d 4s' --lang zh", 1, "可选：梅花A 方块3、黑桃4"),
        ("deal --seed 1 --lang zh", 0, "底牌："),
        ("solve doudizhu 3455KK 345522 --lang zh", 0, "0号玩家一方获胜。可以出：4、5"),
        ("deal --lang de", 2, "the languages are en, fa, zh"),
    ],
)
def test_commands_take_a_language(run, line, status, shown):
    outcome, printed = run(line)
    assert outcome == status and shown in printed


@pytest.mark.parametrize(("lang", "you"), [("zh", "你："), ("fa", "\u2068شما\u2069: ")])
@pytest.mark.parametrize("game", ["doudizhu", "hokm", "pasur", "joker"])
def test_a_round_and_its_replay_have_no_english(run, game, lang, you):
    played = run(f"play {game} --seed 1 -o max_rounds=1 --save g --lang {lang}", "#1\n" * 99)
    for status, shown in played, run(f"replay g --seat 0 --lang {lang}"):
        assert status == 0 and you in shown
        assert set(re.findall("[A-Za-z]*[a-z]", shown)) <= {"Hokm", "Pasur"}


def test_the_terminals_own_words(run):
    typed = "帮助\n悔牌\n主牌 红桃\nundo\n选项\n退出\n#1\n"
    status, shown = run("play hokm --seed 1 -o first=0 --lang zh --save g", typed)
    for part in "提示：给一个建议", "没有可以收回", "你：主牌 红桃", "已收回", "--lang zh\n":
        assert status == 0 and part in shown
    assert "你：主牌 梅花" not in shown


def test_nonsense_gets_a_players_sentence(run):
    shown = run("play hokm --seed 1 -o first=0", "h\nxx\n")[1]
    assert 'Cannot read "xx". Cards are written like 7h, 10s or Kd.' in shown


SECRET = "07" * 32
PROOF = f"--commitment {Pledge(SECRET).commitment} --secret {SECRET}"


@pytest.mark.parametrize(
    ("line", "status", "shown"),
    [
        (f"g {PROOF} --word rain --word=-雨", 0, "verified"),
        (f"g {PROOF} --word rain snow", 1, "does not fit: deal 1"),
        (f"g {PROOF} --word rain", 1, "2 seats"),
        (f"g {PROOF} --secret {'08' * 32} --word a b", 1, "not the one that the commitment"),
        (f"g {PROOF} --secret 07 --word a b", 2, "secret"),
        (f"cut {PROOF} --word a b", 2, "cardrules: "),
        (f"absent {PROOF} --word a b", 2, "absent"),
        (f"g {PROOF}", 2, "--word"),
    ],
)
def test_verify(run, tmp_path, line, status, shown):
    game = new_game("pasur", seed=Pledge(SECRET).seed(["rain", "-雨"]))
    game.abandon()
    (tmp_path / "g").write_text(game.export())
    (tmp_path / "cut").write_text(game.export()[:50])
    outcome, printed = run(f"verify {line}")
    assert outcome == status and shown in printed


def test_verify_passes_a_part_only_if_asked_and_says_which(run, tmp_path):
    game = new_game("pasur", seed=Pledge(SECRET).seed(["a", "b"]))
    while game.view(None).round == 1:
        game.play(game.turn, game.legal_moves()[0])
    game.abandon()
    for number in 1, 2:
        (tmp_path / "g").write_text(game.export(round=number))
        status, printed = run(f"verify g {PROOF} --word a b")
        assert status == 1 and "not a whole match" in printed
        status, printed = run(f"verify g {PROOF} --partial --word a b")
        assert status == 0 and f"only for rounds {number} to {number}" in printed
