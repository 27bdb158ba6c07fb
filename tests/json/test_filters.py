"""`include`, `exclude` and their kin work on the package's values as on any model."""

import json

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator
from pydantic import BaseModel, TypeAdapter, ValidationError, create_model

import cardrules
from cardrules import Turn, Verdict, doudizhu, hokm, joker, new_game, pasur
from games import play_on

GAME = play_on(new_game("hokm", seed=1, target=3), 60)
VIEW = GAME.view(GAME.turn)
DOUDIZHU = play_on(new_game("doudizhu", seed=1, landlord=0), 5)
JOKER_VIEW = play_on(new_game("joker", seed=1), 9).view(0)
VALUES = {
    "view": (hokm.View, VIEW),
    "any view": (cardrules.View, DOUDIZHU.view(DOUDIZHU.turn)),
    "either view": (hokm.View | joker.View | None, JOKER_VIEW),
    "events": (list[hokm.Event], list(GAME.events(0))),
    "move": (hokm.Move, VIEW.legal_moves[0]),
    "turn": (Turn[hokm.Move], VIEW.history[0]),
    "draw": (joker.Draw, JOKER_VIEW.draws[0]),
    "verdict": (Verdict[hokm.Move], GAME.check(GAME.turn, "?")),
    "play": (doudizhu.Play, doudizhu.Play("33344")),
    "result": (hokm.RoundResult, VIEW.last_round),
    "rules": (hokm.TableRules, VIEW.rules),
    "options": (hokm.Options, {"players": 2, "max_rounds": None, "kot_points": (3, 4)}),
}
SELECTIONS = [
    {"hand", "cards", "seat", "players", "ranks", "points", "message"},
    {"hand": {0, -1}, "rules": {"target"}, "move": {"cards"}, "ranks": {1}, "kot_points": {0}},
    {"history": {"__all__": {"move": {"text"}}, 1: {"seat"}}, "options": {"__all__": {"cards"}}},
    {"__all__": {"cards": {0}, "type": True, "move": {"trump"}}, 1: True},
    set(),
]


def as_models(data):
    """The same data in ordinary models, whose filtering is the one to match."""
    if isinstance(data, list):
        return [as_models(item) for item in data]
    if not isinstance(data, dict):
        return data
    return Plain(**{key: as_models(item) for key, item in data.items()})


class Plain(BaseModel, extra="allow"):
    pass


@pytest.mark.parametrize("name", VALUES)
@pytest.mark.parametrize("exclude_none", [False, True])
def test_filters_do_what_they_do_on_ordinary_models(name, exclude_none):
    hint, value = VALUES[name]
    ours = create_model("Ours", held=(hint, ...))(held=value)
    ordinary = as_models(ours.model_dump())
    filters = [{way: {"held": each}} for way in ("include", "exclude") for each in SELECTIONS]
    for chosen in {}, *filters:
        chosen["exclude_none"] = exclude_none
        wanted = ordinary.model_dump(**chosen)
        assert ours.model_dump(**chosen) == ours.model_dump(mode="json", **chosen) == wanted
        assert json.loads(ours.model_dump_json(**chosen)) == wanted


def test_only_options_have_defaults_and_every_field_counts_as_set():
    adapter = TypeAdapter(hokm.View)
    written = adapter.dump_python(VIEW, exclude_defaults=True)
    assert written == VIEW.to_dict() | {"rules": {"target": 3}}
    assert adapter.dump_python(VIEW, exclude_unset=True) == VIEW.to_dict()
    for options in doudizhu.TABLES.values():
        adapter, rules = TypeAdapter(doudizhu.TableRules), doudizhu.Game(**options).view(0).rules
        written = adapter.dump_python(rules, exclude_defaults=True)
        assert "max_rounds" not in written
        assert adapter.validate_python(written) == rules


def route(hint, returned, **settings):
    app = FastAPI()
    app.get("/", response_model=hint, **settings)(lambda: returned)
    return TestClient(app).get("/").json()


@pytest.mark.parametrize("hint", [hokm.View, pasur.View | hokm.View, cardrules.View])
@pytest.mark.parametrize("returned", [VIEW, VIEW.to_dict(), VIEW.to_dict(history=False)])
def test_a_route_sends_what_it_returned_but_for_what_it_excludes(hint, returned):
    whole = returned if isinstance(returned, dict) else returned.to_dict()
    assert route(hint, returned) == whole
    rest = {name: part for name, part in whole.items() if name != "hand"}
    assert route(hint, returned, response_model_exclude={"hand"}) == rest
    assert route(hint, returned, response_model_include={"seat"}) == {"seat": VIEW.seat}
    assert None not in route(hint, returned, response_model_exclude_none=True).values()


def test_a_view_without_its_history_never_becomes_a_view():
    short, adapter = JOKER_VIEW.to_dict(history=False), TypeAdapter(joker.View)
    assert adapter.validate_python(short) is short
    assert route(list[joker.View], [short]) == [short]
    with pytest.raises(ValidationError, match='lacks "history"'):
        adapter.validate_json(json.dumps(short))
    with pytest.raises(ValidationError, match="another game"):
        TypeAdapter(hokm.View).validate_python(short)
    assert Draft202012Validator(adapter.json_schema(mode="serialization")).is_valid(short)


def test_a_key_that_was_added_to_a_view_is_not_sent():
    for history in True, False:
        returned = VIEW.to_dict(history=history)
        returned["seed"] = 1
        assert route(hokm.View, returned) == VIEW.to_dict(history=history)
