"""Turns an exported record into the pictures of a replay, with every hand face up."""

import json
from collections import defaultdict

import cardrules
from messages import Json
from store import Replay
from telling import captions, told


def frames_of(replay: Replay, lang: str) -> Json:
    """A frame for the deal and for each move. They are found by undoing from the end."""
    game, names = cardrules.load_game(replay.record), json.loads(replay.names)
    events: dict[int, list[Json]] = defaultdict(list)
    for event in game.events(None):
        events[event.version].append(told(event, lang, names))
    frames = []
    for step in reversed(range(game.version + 1)):
        hands = [[str(card) for card in game.view(seat).hand] for seat in range(game.players)]
        public = game.view(None)
        view = {**public.to_dict(history=False), "shown": hands}
        scene = captions(game, public, lang)
        frames.append({"view": view, "scene": scene, "events": events[step]})
        if step > 0:
            game.undo()
    return {"names": names, "frames": frames[::-1]}
