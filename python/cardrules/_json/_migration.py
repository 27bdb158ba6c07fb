"""Brings a view that release 0.2.0 wrote up to date. What is malformed is left to be refused."""

from ..engine._contract.values import JsonObject


def migrate_view(view: JsonObject) -> None:
    options = view.get("rules")
    if not isinstance(options, dict):
        return
    if view["game"] == "hokm":
        options.setdefault("no_trump_kot", True)
    if view["game"] != "doudizhu" or options.keys() & {"base", "purses", "resign_pays"}:
        return
    options.update(base=1, purses=None, resign_pays=False)
    _add_to(options.get("rules"), mixed_wilds=False)
    _add_to(view.get("last_round"), resigned=None)
    for holder in view, view.get("last_round"):
        factors = holder.get("factors") if isinstance(holder, dict) else None
        if isinstance(factors, dict) and type(bid := factors.get("bid")) is int:
            was_robbed = bid > 1 and options.get("bidding") == "rob"
            factors.update(base=1, robs=bid.bit_length() - 1 if was_robbed else 0)


def _add_to(part: object, **fields: object) -> None:
    if isinstance(part, dict):
        part.update(fields)
