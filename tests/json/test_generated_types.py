"""The schema and OpenAPI name each type once, and a generator's types take real messages."""

import json
import re
import runpy
import subprocess
import sys

import pytest
from fastapi import FastAPI
from jsonschema import Draft202012Validator
from pydantic import TypeAdapter

import cardrules
from cardrules import Picked, Verdict, json_schema, select, to_json
from samples import every_table, sample

GAMES = ["doudizhu", "hokm", "pasur", "joker"]


def openapi():
    app = FastAPI()
    for name in GAMES:
        game = getattr(cardrules, name)
        for path, given, returned in [
            ("view", game.View, game.View),
            ("events", game.TableRules, list[game.Event]),
            ("check", game.Options, Verdict[game.Move]),
            ("select", game.Move, Picked[game.Move]),
        ]:

            def route(body): ...

            route.__annotations__ = {"body": list[given], "return": returned}
            app.post(f"/{name}/{path}", name=f"{name}_{path}")(route)
    return app.openapi()


def objects_in(schema):
    if isinstance(schema, list):
        return [found for part in schema for found in objects_in(part)]
    if not isinstance(schema, dict):
        return []
    return [schema] * ("required" in schema) + objects_in(list(schema.values()))


def test_openapi_names_each_type_once_as_the_schemas_do():
    whole = openapi()
    components = whole["components"]["schemas"]
    titles = {each["title"] for name in GAMES for each in json_schema(name)["$defs"].values()}
    keywords = {f"{name.title()}Keywords" for name in GAMES}
    assert components.keys() == titles | keywords | {"HTTPValidationError", "ValidationError"}
    assert {"HokmView", "DoudizhuPlay", "PasurMoved", "Card", "RoundStarted"} <= titles
    assert all(each in components.values() for each in objects_in(components))
    mapping = components["HokmEvent"]["discriminator"]["mapping"]
    assert mapping["trick_won"] == "#/components/schemas/HokmTrickWon"
    places = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(whole)))
    assert places == components.keys()


def test_phases_kinds_trumps_and_tricks_are_typed():
    types = json_schema("hokm")["$defs"]
    assert types["Phase"]["enum"] == ["trump", "discard", "draw", "play", "over"]
    assert types["Trump"]["enum"] == [*"cdhs", "saras", "naras", "taknaras"]
    assert types["Move"]["properties"]["kind"]["allOf"] == [{"$ref": "#/$defs/MoveKind"}]
    assert types["View"]["properties"]["trick"]["items"] == {"$ref": "#/$defs/SeatAndCard"}
    assert not Draft202012Validator(json_schema("hokm") | types["SeatAndCard"]).is_valid(["7h", 0])


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    pytest.importorskip("datamodel_code_generator")
    folder = tmp_path_factory.mktemp("generated")
    (folder / "openapi.json").write_text(json.dumps(openapi()), encoding="utf-8")
    flags = "--input openapi.json --input-file-type openapi --output models.py"
    flags += " --output-model-type pydantic_v2.BaseModel --disable-future-imports"
    command = [sys.executable, "-m", "datamodel_code_generator", *flags.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return runpy.run_path(str(folder / "models.py"))


@pytest.mark.slow
@every_table
def test_generated_python_types_give_real_messages_back(generated, table):
    game, views, _, events, verdicts = sample(table)
    if game not in GAMES:
        pytest.skip("the app has only this package's games")
    picks = [select(view, view.hand[:1]) for view in views]
    for kind, values in {
        "View": views,
        "Event": events,
        "Verdict": verdicts,
        "Picked": picks,
    }.items():
        adapter = TypeAdapter(generated[game.title() + kind])
        for text in map(to_json, values):
            back = adapter.dump_json(adapter.validate_json(text), exclude_unset=True)
            assert json.loads(back) == json.loads(text)
