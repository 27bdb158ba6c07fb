"""Any bytes give a game that can go on, or an `InvalidRecord`."""

import sys

import atheris

with atheris.instrument_imports(include=["cardrules"]):
    from cardrules import InvalidRecord, list_games, load_game
    from cardrules._records import loading

    list_games()

# Else every edit would stop at the checksum, which a forger can get past too.
loading.checksum = lambda fields: fields.get("checksum", "")


def try_record(data):
    try:
        game = load_game(data)
    except InvalidRecord:
        return
    assert load_game(game.to_json()).events(0) == game.events(0)
    game.view(0).to_dict()
    if not game.is_over:
        game.play(game.to_move, game.legal_moves()[0])
        game.undo()


atheris.Setup(sys.argv, try_record)
atheris.Fuzz()
