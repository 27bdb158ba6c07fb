"""Runs under the released build, and moves for its bots. `against_release.py` drives it.

It keeps its own copy of the game, which the same seed deals alike, and shows each bot only a view.
"""

import json
import sys

from cardrules import bots, new_game


def main() -> None:
    for line in sys.stdin:
        order = json.loads(line)
        if "game" in order:
            game = new_game(order["game"], seed=order["seed"], **order["options"])
            bot = getattr(bots, order["bot"])(order["seed"] + " rival")
            continue
        for move in order["moves"][game.version :]:
            game.play(game.to_move, move)
        print(bot.choose(game.view(game.to_move)), flush=True)


if __name__ == "__main__":
    main()
