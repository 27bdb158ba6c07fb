"""Pydantic and the schema take the very options that `new_game` takes."""

import json
import random

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator
from pydantic import TypeAdapter, ValidationError

import cardrules
from cardrules import Card, doudizhu, engine, hokm, json_schema, new_game
from cardrules._basics.kickers import PRESETS
from samples import ALL_TABLES

GOOD = [
    *[table for table in ALL_TABLES.values() if table[0] != "spades"],
    *[("doudizhu", {"rules": preset}) for preset in PRESETS],
    *[(name, {"players": None, "max_rounds": None}) for name in ("doudizhu", "hokm", "joker")],
    ("doudizhu", {"players": 2}),
    ("doudizhu", {"rules": {"max_repeat": 4}, "bomb_factors": {"rocket": 100}}),
    ("doudizhu", {"bomb_factors": None}),
    ("joker", {"opening": None}),
]
BAD = [
    ("doudizhu", {"biding": "rob"}, "unknown option 'biding'"),
    ("doudizhu", {"rules": {"own_rnak": False}}, "own_rnak"),
    ("doudizhu", {"rules": "rlcrad"}, "rlcrad"),
    ("doudizhu", {"rules": {"max_repeat": 5}}, "max_repeat"),
    ("doudizhu", {"bomb_factors": {"rockit": 4}}, "rockit"),
    ("doudizhu", {"bomb_factors": {"rocket": 101}}, "rocket"),
    ("hokm", {"bidding": "rob"}, "unknown option 'bidding'"),
    ("hokm", {"kot_points": [0, 3]}, "kot_points"),
    ("hokm", {"target": "3"}, "target must be an int"),
    ("hokm", {"self": 1}, "unknown option 'self'"),
    ("pasur", {"claims": None}, "claims"),
    ("joker", {"players": 9}, "players"),
]


def adapters(name):
    package = getattr(cardrules, name)
    return TypeAdapter(package.TableRules), TypeAdapter(package.Options)


def schemas_take(name, options):
    schemas = [json_schema(name) | {"$ref": "#/$defs/Options"}]
    schemas += [adapter.json_schema() for adapter in adapters(name)]
    return {Draft202012Validator(schema).is_valid(options) for schema in schemas}


@pytest.mark.parametrize(("name", "options"), GOOD, ids=str)
def test_what_new_game_takes_is_taken(name, options):
    (rules, keywords), text = adapters(name), json.dumps(options)
    wanted = new_game(name, **options).view(0).rules
    assert rules.validate_json(text) == rules.validate_python(options) == wanted
    assert rules.validate_json(rules.dump_json(wanted)) == wanted
    assert keywords.dump_python(keywords.validate_json(text)) == json.loads(text)
    assert schemas_take(name, json.loads(text)) == {True}


@pytest.mark.parametrize(("name", "options", "cause"), BAD, ids=str)
def test_what_new_game_refuses_is_refused_by_name(name, options, cause):
    for adapter in adapters(name):
        with pytest.raises(ValidationError, match=cause):
            adapter.validate_python(options)
    assert schemas_take(name, options) == {False}


def test_the_schema_lists_every_preset():
    with pytest.raises(ValueError, match=f"choose from {', '.join(PRESETS)}$"):
        doudizhu.Rules.preset("none")


def test_only_the_typed_dict_takes_a_matchs_own_keywords():
    rules, keywords = adapters("hokm")
    cards = list(map(str, cardrules.DeckDefinition.standard().cards))
    deal = {"hands": [cards[seat::4] for seat in range(4)]}
    options = {"seed": "a", "first": 1, "scores": [1, 2, 1, 2], "deal": deal, "shuffler": None}
    assert keywords.validate_json(json.dumps(options)) == options
    Draft202012Validator(keywords.json_schema()).validate(options)
    with pytest.raises(ValidationError, match="unknown option 'seed'"):
        rules.validate_python({"seed": 1})
    for bad in {"first": 4}, {"seed": []}, {"scores": [1]}, {"deal": {}}, {"shuffler": 1}, []:
        with pytest.raises(ValidationError):
            keywords.validate_python(bad)


def test_checking_uses_up_neither_a_shuffler_nor_an_iterator():
    given = {"shuffler": random.Random(1), "scores": iter([1, 2, 1, 2]), "first": 0}
    game = hokm.Game(**TypeAdapter(hokm.Options).validate_python(given))
    assert game.view(0) == hokm.Game(shuffler=random.Random(1), scores=[1, 2] * 2, first=0).view(0)


def test_a_field_with_no_check_is_read_by_its_type():
    @engine.value
    class Rules(engine.TableRules):
        players: int = 2
        marked: Card = Card("As")

    assert TypeAdapter(Rules).validate_python({"marked": "7h"}).marked == Card("7h")
    with pytest.raises(ValidationError, match="marked must be a card"):
        TypeAdapter(Rules).validate_python({"marked": 7})


def test_a_route_takes_options():
    app = FastAPI()

    @app.post("/keywords")
    def by_keywords(options: doudizhu.Options) -> doudizhu.TableRules:
        return doudizhu.Game(**options).view(None).rules

    @app.post("/rules")
    def by_rules(rules: doudizhu.TableRules) -> doudizhu.TableRules:
        return rules

    client = TestClient(app)
    assert client.get("/openapi.json").status_code == 200
    for path in "/keywords", "/rules":
        assert client.post(path, json={"players": 2, "rules": "rlcard"}).json()["bidding"] == "rob"
        refused = client.post(path, json={"biding": "rob"})
        assert refused.status_code == 422 and "unknown option 'biding'" in refused.text
