"""Any text, at any point of any game, gets a verdict that `play` agrees with."""

import json
import random
import sys

import atheris

with atheris.instrument_imports(include=["cardrules"]):
    from cardrules import IllegalMove, doudizhu, hokm, joker, pasur

    KINDS = doudizhu.Game, hokm.Game, pasur.Game, joker.Game


def positions():
    rng = random.Random(1)
    tables = [kind(seed=1) for kind in KINDS]
    tables += [doudizhu.Game(seed=2, bidding="rob"), hokm.Game(seed=2, players=2, no_trump=True)]
    tables += [doudizhu.Game(seed=3, wild_ranks=2)]
    for game in tables:
        while not game.is_over and game.version < 30:
            yield game.copy()
            game.play(game.to_move, rng.choice(game.legal_moves()))


POSITIONS = list(positions())


def try_move(data):
    game = POSITIONS[int.from_bytes(data[:1]) % len(POSITIONS)].copy()
    seat, text = game.to_move, data[1:].decode("utf-8", "surrogateescape")
    verdict = game.check(seat, text)
    json.dumps(verdict.to_dict(), ensure_ascii=False).encode()
    assert not verdict or verdict.move in game.legal_moves()
    assert not verdict or game.check(seat, str(verdict.move)).move == verdict.move
    try:
        assert game.play(seat, text) == verdict.move
    except IllegalMove as refused:
        assert refused.verdict == verdict


atheris.Setup(sys.argv, try_move)
atheris.Fuzz()
