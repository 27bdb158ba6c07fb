"""Edits records as a cheat, or an earlier release, would have written them."""

import hashlib
import json

NEW_IN_FORMAT_2 = "given lot round deal chance resigned abandoned".split()
NEW_IN_FORMAT_3 = "redeals last_round exported_chance lowest_suits last_deal auto".split()


def resealed(record, without=(), **changes):
    """An edited record whose checksum fits."""
    record = {**(json.loads(record) if isinstance(record, str) else record), **changes}
    for key in "checksum", *without:
        del record[key]
    content = json.dumps(record, sort_keys=True, separators=(",", ":"))
    return {**record, "checksum": hashlib.sha256(content.encode()).hexdigest()}


def in_format_1(game):
    return resealed(game.to_json(), NEW_IN_FORMAT_2 + NEW_IN_FORMAT_3, format_version=1)
