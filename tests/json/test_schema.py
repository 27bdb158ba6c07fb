"""What `to_dict` writes fits the schema, and what is wrong does not."""

import json
from dataclasses import field
from functools import cache
from typing import ClassVar, Literal, get_args, get_origin, get_type_hints

import pytest
from jsonschema import Draft202012Validator

import cardrules
import high_card
from cardrules import Card, engine, json_schema, load_view, new_game
from cardrules.cli import main
from games import play_on
from samples import every_table, register_spades, sample

GAMES = ["doudizhu", "hokm", "pasur", "joker"]


@cache
def validator(game, name):
    return Draft202012Validator(json_schema(game) | {"$ref": f"#/$defs/{name}"})


def one_of_each(values, key):
    return {key(value): value for value in values}.values()


@pytest.mark.parametrize("game", [*GAMES, "spades"])
def test_the_schema_is_valid_and_describes_every_field(game):
    register_spades()
    schema = json_schema(game)
    Draft202012Validator.check_schema(schema)
    assert json.loads(json.dumps(schema)) == schema
    for name in "View", "Move", "Verdict", "Options", "TableRules":
        assert all("description" in each for each in schema["$defs"][name]["properties"].values())
    assert not [name for name in schema["$defs"] if name.endswith("_")]


@pytest.mark.parametrize("game", GAMES)
def test_the_events_are_those_of_the_games_union(game):
    def events() -> getattr(cardrules, game).Event: ...

    members = get_args(get_type_hints(events)["return"])
    listed = [each["$ref"] for each in json_schema(game)["$defs"]["Event"]["oneOf"]]
    assert sorted(listed) == sorted(f"#/$defs/{(get_origin(m) or m).__name__}" for m in members)


@every_table
def test_a_match_fits(table):
    game, views, moves, events, verdicts = sample(table)
    for view in one_of_each(views, lambda view: view.phase):
        validator(game, "View").validate(view.to_dict())
        validator(game, "View").validate(view.to_dict(history=False))
    for move in one_of_each(moves, lambda move: move.kind):
        validator(game, "Move").validate(move.to_dict())
    for event in one_of_each(events, type):
        validator(game, "Event").validate(event.to_dict())
    for verdict in one_of_each(verdicts, lambda verdict: verdict.reason):
        validator(game, "Verdict").validate(verdict.to_dict())
    validator(game, "Options").validate(views[0].rules.to_dict())


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("View", {"game": "pasur"}),
        ("View", {"hand": ["1x"]}),
        ("View", {"seat": "0"}),
        ("View", {"trick": [[0]]}),
        ("View", {"history": [{"seat": 0}]}),
        ("View", {"last_round": {"points": [1, 0, 1, 0]}}),
        ("Move", {"cards": "7h"}),
        ("Move", {"trump": 3}),
        ("Event", {"type": "sur_made"}),
        ("Event", {"type": "moved"}),
        ("Verdict", {"reason": "bad luck"}),
        ("Verdict", {"options": ["7h"]}),
        ("TableRules", {"players": 5}),
        ("TableRules", {"max_rounds": 0}),
        ("TableRules", {"first_hakem": "eldest"}),
    ],
)
def test_a_wrong_value_does_not_fit_but_a_new_field_does(name, change):
    game = new_game("hokm", seed=1, first=0)
    value = {
        "View": game.view(0),
        "Move": game.legal_moves()[0],
        "Event": game.events(0)[0],
        "Verdict": game.check(0, "keep"),
        "TableRules": game.view(0).rules,
    }[name].to_dict()
    assert validator("hokm", name).is_valid(value | {"from_a_later_release": 1})
    assert not validator("hokm", name).is_valid(value | change)


@engine.value
class Led(engine.Event):
    type: ClassVar[Literal["led"]] = "led"
    card: Card


@engine.value
class RichView(high_card.View):
    mood: Literal["calm", "tense"] = "calm"
    """How it is going."""
    marked: frozenset[Card] = field(default=frozenset([Card("As")]))


class RichRound(high_card.HighCard):
    def view(self, seat, common) -> RichView:
        return RichView(**common, led=self.led, note=None)


def test_a_new_game_and_new_fields_need_no_work():
    engine.register_game(high_card.spec(name="rich", round=RichRound))
    definitions = json_schema("rich")["$defs"]
    assert definitions["View"]["properties"]["mood"] == {
        "type": "string",
        "enum": ["calm", "tense"],
        "description": "How it is going.",
    }
    assert {"$ref": "#/$defs/Led"} in definitions["Event"]["oneOf"]
    game = play_on(new_game("rich", seed=1), 15)
    view = game.view(game.turn)
    validator("rich", "View").validate(view.to_dict())
    assert load_view(view.to_dict()) == view


@engine.value
class Margin(engine.RoundResult):
    margin: int


class MarginRound(high_card.HighCard):
    def view(self, seat, common) -> high_card.View:
        return super().view(seat, common)

    def finish(self, result):
        super().finish(Margin(result.points, margin=max(result.points) - min(result.points)))


def test_a_result_that_the_game_never_declares_keeps_its_fields():
    engine.register_game(high_card.spec(name="margin", round=MarginRound))
    view = play_on(new_game("margin", seed=1), 15).view(0)
    assert isinstance(view.last_round, Margin)
    assert load_view(view.to_dict()) == view


def test_a_schema_is_the_callers_to_change():
    json_schema("hokm")["$defs"]["Options"]["properties"]["kot_points"]["default"].clear()
    assert json_schema("hokm")["$defs"]["Options"]["properties"]["kot_points"]["default"] == [2, 3]


def test_the_command_prints_it(capsys):
    assert main(["schema", "joker"]) == 0
    assert json.loads(capsys.readouterr().out) == json_schema("joker")
    assert main(["schema", "bridge"]) == 2
    assert "unknown game 'bridge'" in capsys.readouterr().err
