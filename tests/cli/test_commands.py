"""The commands that ask no questions."""

import json

import pytest

from cardrules.cli import _bench, _workloads
from support import slow


@pytest.mark.parametrize(
    ("line", "status", "shown"),
    [
        ("doudizhu 3399KK 99 --to-beat 88", 0, "legal: 9-9 is legal.\noptions: 9-9, K-K\n"),
        ("doudizhu 3399KK 33 --to-beat 88", 1, "refused (does_not_beat)"),
        ("doudizhu 33334444555566667777 zz", 1, "more (--json lists all)"),
        ("doudizhu 333D 3", 2, "douzero"),
        ("doudizhu 3 3 --rules house", 2, "pagat"),
        ("hokm '2h Ks As' Ks --trick 9h", 1, "(must_follow_suit)"),
        ("hokm '2h Ks As' Ks", 0, "options: 2h, Ks, As"),
        ("hokm 2h 2h --players 9", 2, "2 to 4"),
        ("pasur 7h 'Ac 3d 4s'", 1, "options: Ac 3d, 4s"),
        ("pasur 7h 'Ac 3d 4s' 4s", 0, "7h captures 4s."),
        ("pasur 7h", 2, "usage"),
    ],
)
def test_check(run, line, status, shown):
    outcome, printed = run(f"check {line}")
    assert outcome == status and shown in printed


def test_check_as_json(run):
    status, printed = run("check pasur 7h '4c 9d' --json")
    assert status == 1
    assert json.loads(printed) == {
        "ok": False,
        "reason": "must_capture",
        "move": None,
        "message": "7h can capture, so it must.",
        "options": [["4c"]],
    }


@pytest.mark.parametrize(
    "line", ["check hokm \x1b[2J 2h", "check hokm 2h \x1b[2J", "deal --\x1b[2J"]
)
def test_typed_text_cannot_drive_the_terminal(run, line):
    assert "[2J" in run(line)[1] and "\x1b" not in run(line)[1]


def test_deal_repeats_with_a_seed(run):
    assert run("deal --seed 7") == run("deal --seed 7") != run("deal --seed 8")
    dealt = json.loads(run("deal --json")[1])
    assert len({card for pile in [*dealt["hands"], dealt["kitty"]] for card in pile}) == 54


@pytest.mark.parametrize("inputs", [20, slow(_workloads.COUNT)])
def test_bench_times_both_sides(run, inputs, monkeypatch):
    monkeypatch.setattr(_workloads, "COUNT", inputs)
    monkeypatch.setattr(_bench, "_SECONDS_FOR_EACH", 0.001)
    rows = json.loads(run("bench --json")[1])
    assert len(rows) == 8 and all(row["rust_ns"] > 0 < row["reference_ns"] for row in rows)


@pytest.mark.parametrize(
    ("line", "status", "shown"),
    [
        ("solve doudizhu 3455KK 345522", 0, "wins. Play one of: 4, 5"),
        ("solve doudizhu 3 4 5 --to-beat 2 --landlord 2 --json", 0, '{"value": -1, "moves": []}'),
        ("solve hokm --seed 1", 0, "'s side "),
        ("solve hokm --seed 1 --max-nodes 1", 2, "max_nodes"),
        ("solve pasur --seed 1", 0, "The round is worth"),
        ("solve pasur --max-nodes 1", 2, "max_nodes"),
        ("simulate pasur --rounds 100 --players 3", 0, "100 rounds and 4,800 moves"),
        ("simulate doudizhu --rounds 100 -o rules=rlcard --json", 0, '"mean_scores": ['),
        ("simulate joker", 2, "no native rounds"),
        ("compare hokm rule rule --deals 3", 0, "Won 50.0%"),
        ("compare pasur search random --deals 2 --playouts 5 --workers 2 --json", 0, '"games": 4'),
    ],
)
def test_solve_simulate_and_compare(run, line, status, shown):
    outcome, printed = run(line)
    assert outcome == status and shown in printed
