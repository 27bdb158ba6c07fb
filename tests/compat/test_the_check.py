"""The check catches what it must, and allows what a release may add."""

import inspect
import json
from types import SimpleNamespace

import pytest

import cardrules
from cardrules import doudizhu, engine, hokm

from . import schemas, surface
from .pins import HOME, Pin, write_pin

PIN = Pin(HOME / "a140849")
HOKM = "games/hokm,players=4,deal=made,target=1"


def changed_aspects(case=HOKM):
    return {aspect for aspects in PIN.differences(case).values() for aspect in aspects}


def breaks_of(path):
    return surface.name_breaks({path: PIN.names[path]})


@pytest.mark.parametrize(
    ("replacement", "fault"),
    [
        (lambda hand, to_beat=None, *, kickers="open": [], "rules is gone, renamed or moved"),
        (lambda hand, over=None, *, rules="open": [], "to_beat is gone, renamed or moved"),
        (lambda hand, wild=None, to_beat=None, *, rules="open": [], "to_beat is gone"),
        (lambda hand, to_beat=None, *, rules="classic": [], "the default of rules was 'open'"),
        (lambda hand, to_beat=None, *, rules="open", wild: [], "wild is required"),
    ],
)
def test_a_renamed_keyword_or_other_changed_parameter_is_caught(monkeypatch, replacement, fault):
    monkeypatch.setattr(doudizhu, "legal_plays", replacement)
    assert fault in "\n".join(breaks_of("cardrules.doudizhu.legal_plays"))


def test_a_renamed_keyword_of_a_method_is_caught(monkeypatch):
    monkeypatch.setattr(hokm.Game, "events", lambda self, seat, after=None: ())
    [fault] = breaks_of("cardrules.hokm.Game")
    assert "in events, the parameter since is gone" in fault


def test_a_new_optional_keyword_is_allowed(monkeypatch):
    def legal_plays(hand, to_beat=None, *, wild=None, rules="open"): ...

    monkeypatch.setattr(doudizhu, "legal_plays", legal_plays)
    assert breaks_of("cardrules.doudizhu.legal_plays") == []


def test_options_may_become_keywords_only_if_all_are_taken():
    old = PIN.names["cardrules.hokm.Game"]

    def faults(options):
        new = [[name, "KEYWORD_ONLY", "None"] for name in options]
        return list(surface.parameter_faults(old["parameters"], new, old["options"]))

    assert faults([*old["options"], "bam"]) == []
    assert faults(set(old["options"]) - {"no_trump"}) == ["no_trump= is not taken"]


def test_a_lost_flag_is_caught():
    assert surface.command_breaks({"deal": {"--seed": True, "--gone": False}}) == [
        "cardrules deal: --gone is gone or changed"
    ]


@pytest.mark.parametrize(("counts", "breaks"), [((3, 2), 0), ((2, 3), 1)])
def test_player_counts_may_grow_behind_the_first(monkeypatch, counts, breaks):
    games = {**cardrules.list_games(), "doudizhu": counts, "spades": (4,)}
    monkeypatch.setattr(cardrules, "list_games", lambda: games)
    assert len(surface.game_breaks(PIN.games)) == breaks


def test_a_changed_score_is_caught_and_named(monkeypatch):
    released = inspect.getattr_static(hokm.Game, "scores")

    def with_cheaper_kots(game):
        return tuple(min(score, 1) for score in released.__get__(game))

    monkeypatch.setattr(hokm.Game, "scores", property(with_cheaper_kots))
    differences = PIN.differences(HOKM)
    seeds = range(*PIN.cases[HOKM]["seeds"])
    assert 0 < len(differences) < len(seeds), "only the games with a kot have changed"
    assert all("scores" in aspects and "moves" not in aspects for aspects in differences.values())
    report = PIN.report(HOKM, differences)
    assert HOKM in report
    assert f"seed {min(differences)}: " in report


def test_another_order_of_moves_is_caught(monkeypatch):
    released = hokm.Game.legal_moves
    monkeypatch.setattr(hokm.Game, "legal_moves", lambda game: released(game)[::-1])
    assert "moves" in changed_aspects()


def test_a_lost_json_key_is_caught(monkeypatch):
    released = hokm.View.to_dict

    def to_dict(view):
        return {key: part for key, part in released(view).items() if key != "hakem"}

    monkeypatch.setattr(hokm.View, "to_dict", to_dict)
    assert "views" in changed_aspects()


def test_new_fields_new_events_and_new_wording_are_allowed(monkeypatch):
    released_dict, released_events = hokm.View.to_dict, hokm.Game.events

    def to_dict(view):
        data = json.loads(json.dumps(released_dict(view)))
        # A key that is new here, though a view has one of that name.
        data["rules"]["phase"] = "new"
        return {"novelty": None, **data}

    def events(game, seat, since=None):
        return (SimpleNamespace(type="novelty"), *released_events(game, seat, since))

    monkeypatch.setattr(hokm.View, "to_dict", to_dict)
    monkeypatch.setattr(hokm.View, "novelty", 1, raising=False)
    monkeypatch.setattr(hokm.Game, "events", events)
    monkeypatch.setattr(hokm.TrickWon, "__str__", lambda event: "Other words.")
    assert changed_aspects() == set()
    assert breaks_of("cardrules.hokm.View") == []


def test_this_build_can_be_described_and_fits_its_description():
    names = json.loads(json.dumps(surface.describe_names()))
    assert surface.name_breaks(names) == []
    assert names["cardrules.engine.FixedDeal"] == {"kind": "alias"}
    assert "bam" in names["cardrules.hokm.Options"]["declared"]


def test_a_lost_instance_attribute_is_caught(monkeypatch):
    def construct(self, reason, key, /, **details):
        self.reason = reason

    path = "cardrules.engine.Refusal"
    old = surface.describe_class(engine.Refusal, {})
    monkeypatch.setattr(engine.Refusal, "__init__", construct)
    assert surface.name_breaks({path: old}) == [f"{path}: the attribute options is gone"]


def test_a_new_abstract_method_is_caught():
    path = "cardrules.engine.Round"
    old = surface.describe_class(engine.Round, {})
    old["abstract"].remove("judge")
    assert surface.name_breaks({path: old}) == [f"{path}: a subclass must now write judge"]


def test_a_schema_may_grow_and_may_not_shrink():
    whole = schemas.without_prose(cardrules.json_schema("hokm"))
    less = json.loads(json.dumps(whole))
    parts = less["$defs"]
    del parts["View"]["properties"]["hakem"], parts["TrickWon"], parts["Event"]["oneOf"][-1]
    parts["View"]["required"].remove("hakem")
    parts["Reason"]["enum"].pop()
    parts["Options"]["properties"]["players"]["maximum"] = 3
    assert schemas.schema_breaks({"hokm": less}) == []
    assert len(list(schemas.changed_paths(whole, less, "hokm"))) == 6


def test_a_pin_is_never_overwritten(tmp_path):
    with pytest.raises(FileExistsError, match="never regenerated"):
        write_pin(tmp_path)
    assert list(tmp_path.iterdir()) == []
