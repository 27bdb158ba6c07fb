"""Storing a game and opening it again."""

import hashlib
import json

import pytest

from cardrules import InvalidRecord, load_game, new_game
from games import everything, play_on, viewers
from support import DATA, data

RECORD = play_on(new_game("hokm", seed=1), 60).to_json()


def digest(game):
    """What the seats were told, in the terms that records promise to keep."""
    told = [
        [
            (
                fields["type"],
                fields["version"],
                fields.get("cards"),
                fields.get("move", {}).get("text"),
            )
            for fields in (event.to_dict() for event in game.events(seat))
            if fields["type"] in ("round_started", "cards_dealt", "moved", "round_ended")
        ]
        for seat in viewers(game)
    ]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()[:16]


@pytest.mark.parametrize("case", data("records/expected.json"), ids=lambda case: case["file"])
def test_stored_records_open_and_continue(case):
    """Never regenerate these files: they stand for the games that users have stored."""
    game = load_game((DATA / "records" / case["file"]).read_bytes())
    assert (game.version, list(game.scores), digest(game)) == (
        case["version"],
        case["scores"],
        case["digest"],
    )
    for move in case["more_moves"].split("; "):
        game.play(game.to_move, move)
    assert (game.is_over, list(game.scores), digest(game)) == (
        True,
        case["final_scores"],
        case["final_digest"],
    )


def edited(**changes):
    record = json.loads(RECORD)
    for key, change in changes.items():
        record[key] = change(record[key]) if callable(change) else change
    return json.dumps(record)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "cut short"),
        (RECORD[:-40], "cut short"),
        (b"\xff\xfe\x00", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a cardrules record"),
        (RECORD[:-1] + ', "game": "hokm"}', "twice"),
        (" " * (2**24 + 1), "16 MiB"),
        ("、" * 2**23, "16 MiB"),
        (edited(format_version=2, novelty=1), "newer"),
        (edited(format_version=0), "format_version"),
        (edited(novelty=1), "'novelty'"),
        (edited(moves=None), '"moves"'),
        (edited(game="poker"), "poker"),
        (edited(seed="00"), "seed"),
        (edited(options={"players": 9}), "players"),
        (edited(options={"shuffler": 1}), "shuffler"),
        (edited(first=9), "first"),
        (edited(deals=lambda deals: deals[:1]), "lacks a deal"),
        (edited(deals=lambda deals: [deals[0], deals[1][3:]]), "deal 2.*lacks"),
        (edited(deals=[7]), "deal 1"),
        (edited(moves=lambda moves: [moves[0], "keep", *moves[2:]]), "move 2, 'keep'"),
        (edited(moves=[None]), "move 1"),
        (edited(skips=[[99, 2]]), "skips"),
        (edited(skips=[7]), "skips"),
        (edited(moves=lambda moves: moves[:-1]), "checksum"),
        (edited(scores=[1, 0, 1, 0]), "checksum"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_bad_record_names_the_cause(text, cause):
    with pytest.raises(InvalidRecord, match=cause):
        load_game(text)


@pytest.mark.parametrize(
    "encoding", [None, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
)
def test_a_record_opens_however_it_was_saved(encoding):
    text = (
        json.dumps(json.loads(RECORD), indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n"
    )
    saved = text.encode(encoding) if encoding else "\ufeff" + text
    assert everything(load_game(saved)) == everything(load_game(RECORD))
