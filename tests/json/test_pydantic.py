"""Pydantic and FastAPI take the package's values, and write them as `to_dict` does."""

import subprocess
import sys
from typing import Annotated, Any

import pytest
from fastapi import Body, FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator
from pydantic import BaseModel, TypeAdapter, ValidationError, create_model

import cardrules
from cardrules import Card, Turn, Verdict, doudizhu, hokm, joker, new_game, pasur
from cardrules.events import Moved, RoundEnded
from samples import ALL_TABLES, sample

GAMES = ["doudizhu", "hokm", "pasur", "joker"]


def first_sample(name):
    return sample(next(key for key, table in ALL_TABLES.items() if table[0] == name))


def model_of(module):
    return create_model(
        f"Everything_{module.__name__.rpartition('.')[2]}",
        views=(list[module.View], ...),
        moves=(list[module.Move], ...),
        events=(list[module.Event], ...),
        verdicts=(list[Verdict[module.Move]], ...),
    )


def values_of(name):
    _, views, moves, events, verdicts = first_sample(name)
    events = list({event.type: event for event in events}.values())
    return {"views": views[-3:], "moves": moves[:20], "events": events, "verdicts": verdicts[-4:]}


def as_dicts(values):
    return {key: [value.to_dict() for value in each] for key, each in values.items()}


@pytest.mark.parametrize("name", GAMES)
def test_a_model_writes_and_reads_a_games_values(name):
    model, values = model_of(getattr(cardrules, name)), values_of(name)
    everything = model(**values)
    assert everything.views[0] is values["views"][0]
    assert everything.model_dump() == everything.model_dump(mode="json") == as_dicts(values)
    assert model.model_validate_json(everything.model_dump_json()) == everything


def test_the_base_classes_write_any_games_values_and_read_only_views():
    values = values_of("hokm")
    assert model_of(cardrules)(**values).model_dump() == as_dicts(values)
    view, turn = values["views"][0], Turn(0, values["moves"][0])
    assert TypeAdapter(Turn).dump_python(turn) == turn.to_dict()
    assert TypeAdapter(cardrules.View).validate_python(view.to_dict()) == view
    with pytest.raises(ValidationError, match="a game's own class"):
        TypeAdapter(cardrules.Move).validate_python(values["moves"][0].to_dict())


def test_cards_plays_options_and_unions():
    class Other(BaseModel):
        size: int

    class Model(BaseModel):
        cards: list[Card | Other | None]
        check: Verdict[doudizhu.Play]
        rules: hokm.TableRules

    check = doudizhu.check_play("KKKKQQQQ", "KKKKQQQQ as four_two_pair")
    model = Model(cards=["10♥", {"size": 1}, None], check=check, rules={"target": 3})
    assert model.model_dump() == {
        "cards": ["Th", {"size": 1}, None],
        "check": check.to_dict(),
        "rules": hokm.TableRules(target=3).to_dict(),
    }
    assert Model.model_validate_json(model.model_dump_json()) == model


@pytest.mark.parametrize(
    ("hint", "given", "cause"),
    [
        (Card, "1x", "1x"),
        (Card, 7, "must be a card"),
        (hokm.Move, {"kind": "keep"}, 'lacks "text"'),
        (hokm.Move, pasur.Move("lay"), "not JSON"),
        (hokm.View, new_game("pasur").view(0).to_dict(), "another game"),
        (hokm.TableRules, {"players": 7}, "players must be from 2 to 4"),
        (doudizhu.Play, doudizhu.Play("3Q", wild="Q").to_dict(), "which ranks are wild"),
    ],
)
def test_bad_input_is_a_validation_error(hint, given, cause):
    with pytest.raises(ValidationError, match=cause):
        TypeAdapter(hint).validate_python(given)


def test_fastapi_returns_them_all_as_its_openapi_says():
    app = FastAPI()
    for name in GAMES:
        model = model_of(getattr(cardrules, name))
        app.get(f"/{name}", response_model=model)(lambda game: values_of(game))

    @app.post("/advice")
    def advice(view: hokm.View) -> hokm.Move:
        return view.legal_moves[0]

    client = TestClient(app)
    openapi = client.get("/openapi.json").json()
    for name in GAMES:
        returned = client.get(f"/{name}", params={"game": name}).json()
        assert returned == as_dicts(values_of(name))
        promised = openapi["paths"][f"/{name}"]["get"]["responses"]["200"]["content"]
        validator = Draft202012Validator(openapi | promised["application/json"]["schema"])
        validator.validate(returned)
        assert not validator.is_valid(returned | {"moves": [{"kind": 1}]})
    view = new_game("hokm", first=0).view(0)
    assert client.post("/advice", json=view.to_dict()).json() == view.legal_moves[0].to_dict()
    assert client.post("/advice", json=view.to_dict(history=False)).status_code == 422


def test_a_class_with_type_arguments_is_written_as_to_dict_does():
    _, views, moves, events, _ = first_sample("hokm")
    latest = {event.type: event for event in events}
    for hint, value in [
        (Moved[hokm.Move], latest["moved"]),
        (RoundEnded[hokm.RoundResult], latest["round_ended"]),
        (Turn[hokm.Move], Turn(0, moves[0])),
        (cardrules.Solution[hokm.Move], cardrules.Solution(1, (moves[0],))),
        (cardrules.View[Any, Any], views[3]),
        (joker.Draw, joker.Draw(0, 1, Card("7h"), True)),
    ]:
        app = FastAPI()

        @app.post("/")
        def echo(sent: Annotated[hint, Body()]) -> hint:
            return sent

        assert TypeAdapter(hint).validate_python(value.to_dict()) == value
        assert TestClient(app).post("/", json=value.to_dict()).json() == value.to_dict()


def test_only_a_generic_class_takes_arguments():
    with pytest.raises(TypeError, match="not subscriptable"):
        hokm.Move[int]


@pytest.mark.parametrize("name", GAMES)
def test_a_verdict_is_read_back(name):
    adapter = TypeAdapter(Verdict[getattr(cardrules, name).Move])
    for verdict in first_sample(name).verdicts[:40]:
        assert adapter.validate_json(adapter.dump_json(verdict)) == verdict


def test_a_base_class_refuses_a_dict_whose_fields_it_would_lose():
    passed = doudizhu.Move("pass")
    for hint, value in [
        (cardrules.RoundResult, first_sample("hokm").views[-1].last_round),
        (Turn, Turn(0, passed)),
        (Moved, Moved(1, 0, passed)),
        (Verdict, doudizhu.check_play("34", "5")),
    ]:
        with pytest.raises(ValidationError, match="a game's own class"):
            TypeAdapter(hint).validate_python(value.to_dict())


def test_nothing_else_imports_pydantic_and_a_game_does_not_load_this_layer():
    code = """
import sys, cardrules
view = cardrules.new_game("hokm").view(0).to_dict()
assert "cardrules._json" not in sys.modules
cardrules.load_view(view), cardrules.json_schema("hokm")
assert "pydantic" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@cardrules.engine.value
class Annotation(Moved[pasur.Move]):
    note: str = ""


def test_a_subclass_of_an_event_shows_its_own_fields_only_as_itself():
    event = Annotation(1, 0, new_game("pasur", seed=1, first=0).legal_moves()[0], note="secret")
    assert b"secret" not in TypeAdapter(Moved[pasur.Move]).dump_json(event)
    adapter = TypeAdapter(Annotation)
    assert adapter.validate_json(adapter.dump_json(event)) == event


def test_a_seed_of_bytes_is_not_written_as_another_seed():
    adapter = TypeAdapter(hokm.Options)
    assert adapter.dump_python({"seed": b"abc"}) == {"seed": b"abc"}
    with pytest.raises(ValueError, match="a seed of bytes"):
        adapter.dump_json({"seed": b"abc"})
