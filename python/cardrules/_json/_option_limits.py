"""What the checks on a game's options allow, in the words of JSON Schema."""

from dataclasses import MISSING, fields
from functools import partial

from .._basics.arguments import choice, whole
from .._basics.plain import plain
from ..engine import TableRules
from ..engine._contract.options import none_or_checked
from ..engine._contract.values import JsonObject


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
    return {each.name: form for each in fields(rules) if (form := each.metadata.get("schema"))}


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
