"""Any text, at any point of any game, gets a verdict that `play` agrees with."""

import json
import random
import sys

import atheris

with atheris.instrument_imports(include=["cardrules"]):
    from cardrules import IllegalMove, doudizhu, guandan, hokm, joker, pasur, shelem

    KINDS = doudizhu.Game, hokm.Game, pasur.Game, joker.Game, shelem.Game, guandan.Game


def positions():
    rng = random.Random(1)
    tables = [kind(seed=1) for kind in KINDS]
    tables += [doudizhu.Game(seed=2, bidding="rob"), hokm.Game(seed=2, players=2, no_trump=True)]
    tables += [doudizhu.Game(seed=3, wild_ranks=2)]
    tribute = guandan.Game(seed=4)
    while tribute.view(None).phase != "tribute":
        tribute.play(tribute.turn, rng.choice(tribute.legal_moves()))
    for game in [*tables, tribute]:
        last = game.version + 24
        while not game.is_over and game.version < last:
            yield game.copy()
            game.play(game.to_move, rng.choice(game.legal_moves()))


POSITIONS = list(positions())


def try_move(data):
    game = POSITIONS[int.from_bytes(data[:2]) % len(POSITIONS)].copy()
    seat, text = game.to_move, data[2:].decode("utf-8", "surrogateescape")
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
