"""What the checks on a game's options allow, in the words of JSON Schema."""

from dataclasses import MISSING, fields
from functools import partial

from .._basics.arguments import choice, whole
from .._basics.kickers import MOST_REPEATS, PRESETS
from .._native import Rules, plain
from ..doudizhu._bomb_factors import LARGEST_FACTOR, PLAIN_FACTORS, read_bomb_factors
from ..doudizhu._options import read_kicker_rules
from ..engine import TableRules
from ..engine._options import none_or_checked
from ..engine._values import JsonObject
from ..hokm._options import MOST_KOT_POINTS, read_kot_points


def limits_of(rules: type[TableRules]) -> dict[str, JsonObject]:
    """For each option, its default and its bounds or choices."""
    limits = {}
    for option in fields(rules):
        limits[option.name] = _allowed_by(option.metadata.get("check"))
        # A default of `None` may only mean that other options decide.
        if option.default is not MISSING and option.default is not None:
            limits[option.name]["default"] = plain(option.default)
    return limits


def defaults_of(rules: type[TableRules]) -> JsonObject:
    return {each.name: plain(each.default) for each in fields(rules) if each.default is not MISSING}


def forms_of(rules: type[TableRules]) -> dict[str, JsonObject]:
    """All that may be given for each option whose check takes other than its type says."""
    kickers: JsonObject = {name: {"type": "boolean"} for name in Rules().to_dict()}
    kickers["max_repeat"] = _from_one_to(MOST_REPEATS)
    factors = {sort: _from_one_to(LARGEST_FACTOR) for sort in PLAIN_FACTORS}
    points = [_from_one_to(MOST_KOT_POINTS) for _ in range(2)]
    by_check: dict[object, JsonObject] = {
        read_kicker_rules: {"anyOf": [{"type": "string", "enum": list(PRESETS)}, _only(kickers)]},
        read_bomb_factors: {"anyOf": [_only(factors), {"type": "null"}]},
        read_kot_points: {"type": "array", "prefixItems": points, "minItems": 2, "maxItems": 2},
    }
    checks = {option.name: option.metadata.get("check") for option in fields(rules)}
    return {
        name: forms
        for name, check in checks.items()
        for known, forms in by_check.items()
        if check is known
    }


def _from_one_to(most: int) -> JsonObject:
    return {"type": "integer", "minimum": 1, "maximum": most}


def _only(properties: JsonObject) -> JsonObject:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _allowed_by(check: object) -> JsonObject:
    if not isinstance(check, partial):
        return {}
    if check.func is whole:
        return {"minimum": check.keywords["least"], "maximum": check.keywords["most"]}
    if check.func is choice:
        return {"enum": list(check.keywords["good"])}
    if check.func is none_or_checked:
        allowed = _allowed_by(check.keywords["check"])
        return {"enum": [*allowed["enum"], None]} if "enum" in allowed else allowed
    return {}
